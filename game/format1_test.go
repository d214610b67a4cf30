//go:build !js

package game

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/history"
	"github.com/glasswick/glasswick/engine/profile"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/scenario"
	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/game/internal/packs"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
)

// The files in testdata/format1 are as that format's release wrote them. Never change them, or what is expected of them.
const (
	format1     = "testdata/format1/"
	format1Hash = "dd6695a806cbb94eb9e8398809e2a2cb" // of the run in progress
)

func (h *handset) read(path string) []byte {
	data, err := os.ReadFile(path)
	h.check(err)
	return data
}

// unpacked returns a folder that holds a sample's files.
func unpacked(t *testing.T, sample string) string {
	h, dir := &handset{t: t}, t.TempDir()
	data := h.read(sample + "saves.zip")
	files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	h.check(err)
	h.check(os.CopyFS(dir, files))
	return dir
}

func withFormat1(t *testing.T) saver { return launchIn(t, unpacked(t, format1)) }

// wantReplays expects past runs with these numbers of commands, each of which replays to its summary.
func (s saver) wantReplays(lengths ...int) {
	s.t.Helper()
	book := s.config.Profile.History
	for i, commands := range lengths {
		run, err := book.Run(i + 1)
		s.check(err)
		tape, err := book.Recording(run)
		s.check(err)
		lib, err := book.Library(run, s.config.Profile.Shelf.Library())
		s.check(err)
		reel, err := tape.Timeline(lib)
		s.check(err)
		end, _ := reel.Seek(commands)
		end.Mark(reel.Marks)
		again := history.Summarise(end, run.Ended)
		again.Number, again.ID = run.Number, run.ID
		if !reflect.DeepEqual(&again, run) {
			s.t.Errorf("run %d is listed as\n%+v\nand replays as\n%+v", i+1, *run, again)
		}
	}
}

func (s saver) wantFormat1Runs() {
	s.t.Helper()
	book := s.config.Profile.History
	if want := (history.Totals{Runs: 3, Wins: 1, BestScore: 1352, BestStreak: 1}); book.Overall() != want || book.Unlocked("apprentice") != 1 {
		s.t.Errorf("the totals are %+v, want %+v and Dusk 1 unlocked", book.Overall(), want)
	}
	if daily, _ := book.Daily("2026-12-22"); daily == nil || daily.Score != 234 || len(daily.Twists) != 2 {
		s.t.Errorf("the daily is %+v", daily)
	}
	s.wantReplays(568, 128, 220)
	if s.hash() != format1Hash {
		s.t.Fatalf("the run in progress has the hash %q", s.hash())
	}
	s.use("continue", "undo")
	s.play(5)
	_, err := s.app.Run().Recording().Timeline(s.app.Run().Library())
	s.check(err)
}

func TestFormat1OpensWhole(t *testing.T) {
	s := withFormat1(t)
	var before, after map[string]json.RawMessage
	s.check(json.Unmarshal(s.config.Profile.Settings(), &before))
	s.use("settings", "speed:2", "cancel") // which writes all that the game made of them
	s.check(json.Unmarshal(s.config.Profile.Settings(), &after))
	for name, value := range before {
		if !bytes.Equal(after[name], value) {
			t.Errorf("the setting %s was %s, and is %s", name, value, after[name])
		}
	}
	if shelved := s.config.Profile.Shelf.Packs(); len(shelved) != 1 || !shelved[0].On {
		t.Errorf("the packs are %+v", shelved)
	}
	s.wantFormat1Runs()
}

func TestFormat1Imports(t *testing.T) {
	s := newSaver(t)
	s.offer(s.read(format1+"saves.zip"), "3 past runs", "1 pack")
	s.use("confirm")
	s.relaunched().wantFormat1Runs()
}

func TestFormat1PlaysOnAfterARebalanceAndWithItsPackRemoved(t *testing.T) {
	s := withFormat1(t)
	s.use("packs", "about-pack:0", "remove-pack", "confirm")
	rebalance := content.Pack{Name: "rebalance", Files: map[string][]byte{"spark.yaml": []byte(`cards:
  - {id: spark, title: Spark, rarity: starter, play: {type: skill, cost: 3}, pane: {rules: [{modify: shield, add: 9}]}}`)}}
	lib, err := content.Load(append(slices.Clone(pilot.Core().Packs()), rebalance)...)
	s.check(err)
	saver{launchPhone(t, s.dir, func(g *Game) { g.library = lib }), s.dir}.wantFormat1Runs()
}

func TestFormat1sPortableRunAndPackStandAlone(t *testing.T) {
	h := &handset{t: t}
	file, err := record.Parse(h.read(format1 + "portable.json"))
	h.check(err)
	lib, err := file.Library(nil, nil)
	h.check(err)
	replayed, err := file.Replay(lib)
	h.check(err)
	continued, err := file.Continue(lib)
	h.check(err)
	if replayed.Hash() != format1Hash || continued.Run().Hash() != format1Hash || continued.Run().Phase() != engine.InCombat {
		t.Errorf("it replays to %s, and continues at %s", replayed.Hash(), continued.Run().Hash())
	}

	// Its scenario counts on the core pack of its time.
	pack, err := packs.Read(filepath.FromSlash(format1 + "pack"))
	h.check(err)
	lib, err = content.Load(lib.Packs()[0], pack)
	h.check(err)
	if report := scenario.Check(lib); len(report.Errors) > 0 || report.Counts.Scenarios != 1 {
		t.Errorf("checking the pack gives %+v", report)
	}
}

// A mortal device takes some changes, and no more.
type mortal struct {
	store.Memory
	left int
}

func (m *mortal) Commit(changes []store.Change, done func(int, error)) {
	made := min(len(changes), m.left)
	m.left -= made
	for _, c := range changes[:made] {
		m.Apply(c)
	}
	if made < len(changes) {
		done(made, errors.New("killed"))
	} else {
		done(made, nil)
	}
}

func TestFormat1OpensWholeWhereverItsConversionIsKilled(t *testing.T) {
	h := &handset{t: t}
	files, err := profile.OpenArchive(h.read(format1 + "saves.zip"))
	h.check(err)
	// Without the run, the bundle of packs is one that the conversion removes.
	delete(files, store.Run)
	delete(files, store.PreviousRun)
	delete(files, store.Shelf)
	convert := func(files store.Memory, changes int) (*profile.Profile, int) {
		device := &mortal{files, changes}
		p := profile.Open(store.New(device), pilot.Core(), nil)
		maps.DeleteFunc(files, func(name string, _ []byte) bool { return !store.IsSave(name) }) // a spare is made again when its file is read
		return p, changes - device.left
	}
	whole := maps.Clone(files)
	_, all := convert(whole, math.MaxInt)
	if bundles, _ := store.New(whole).Names(store.BundlePrefix); len(bundles) > 0 {
		t.Errorf("the conversion leaves %v", bundles)
	}
	for changes := 0; changes < all; changes = max(changes+1, min(changes+200, all-8)) { // the first are all files of packs
		left := maps.Clone(files)
		convert(left, changes)
		if p, _ := convert(left, math.MaxInt); len(p.Notices()) > 0 || !maps.EqualFunc(left, whole, bytes.Equal) {
			t.Errorf("killed after %d of %d changes, it ends with other files, or a notice", changes, all)
		}
	}
	dir := t.TempDir()
	for name, data := range whole {
		h.check(os.WriteFile(filepath.Join(dir, name), data, 0o600))
	}
	launchIn(t, dir).wantReplays(568, 128, 220)
}
