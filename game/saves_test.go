//go:build !js

package game

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/game/internal/platform/saves"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

// A saver is a handset with a folder of its own, whose lessons are done.
type saver struct {
	*handset
	dir string
}

func (h *handset) check(err error) {
	h.t.Helper()
	if err != nil {
		h.t.Fatal(err)
	}
}

func launchIn(t *testing.T, dir string, changes ...func(*Game)) saver {
	core := func(g *Game) { g.library = pilot.Core() }
	return saver{launchPhone(t, dir, append(changes, core)...), dir}
}

func newSaver(t *testing.T) saver { return launchIn(t, t.TempDir()) }

func (s saver) relaunched() saver { return launchIn(s.t, s.dir) }

// use presses controls as a screen reader does, so that none has to be scrolled to.
func (h *handset) use(ids ...string) {
	h.t.Helper()
	for _, id := range ids {
		h.centreOf(id)
		h.input.Add(scenes.Input{Kind: scenes.Activate, Control: id})
		for h.settle(); h.app.Busy(); {
			h.settle()
		}
	}
}

// play begins a run if none is open, and makes some moves.
func (h *handset) play(moves int) {
	h.t.Helper()
	if h.shows("new-run") {
		h.use("new-run", "begin")
	}
	for range moves {
		run := h.app.Run().Run()
		h.use(pilot.Route(run, pilot.Decide(run))...)
	}
}

func (h *handset) giveUp() { h.use("menu", "give-up", "confirm", "title") }

func (h *handset) hash() string {
	if run := h.app.Run(); run != nil {
		return run.Run().Hash()
	}
	return ""
}

func (h *handset) export() []byte {
	h.t.Helper()
	if h.shows("menu") {
		h.use("menu", "title")
	}
	h.use("settings", "export", "cancel")
	return h.shared
}

func (h *handset) wantMessage(parts ...string) {
	h.t.Helper()
	message := ""
	if i := slices.IndexFunc(h.app.Controls(), func(c scenes.Control) bool { return c.ID == "message" }); i >= 0 {
		message = h.app.Controls()[i].Label
	}
	for _, part := range parts {
		if !strings.Contains(message, part) {
			h.t.Fatalf("the message is %q, want %q in it", message, part)
		}
	}
}

// offer hands the game a zip, and expects a message about it.
func (h *handset) offer(zipped []byte, message ...string) {
	h.t.Helper()
	h.Receive("some.zip", zipped)
	h.settle()
	h.wantMessage(message...)
}

func (s saver) want(hash string, pastRuns int) {
	s.t.Helper()
	again := s.relaunched()
	if got := again.config.Profile.History.Len(); hash != "" && again.hash() != hash || got != pastRuns || again.shows("message") {
		s.t.Errorf("the next launch has the run %q and %d past ones, want %q and %d, with no notice", again.hash(), got, hash, pastRuns)
	}
}

func zipOf(h *handset, files map[string]string) []byte {
	var zipped bytes.Buffer
	tree, w := fstest.MapFS{}, zip.NewWriter(&zipped)
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	h.check(errors.Join(w.AddFS(tree), w.Close()))
	return zipped.Bytes()
}

func TestEverythingMovesToANewDevice(t *testing.T) {
	old, fresh := newSaver(t), newSaver(t)
	old.offer(zipOf(old.handset, map[string]string{"a.yaml": "keepers: [{id: lamplighter, title: Moved, hp: 99, deck: [spark]}]"}))
	old.use("settings", "speed:4", "cancel")
	old.play(1)
	old.giveUp()
	old.play(3)

	fresh.offer(old.export(), "a run in progress (Moved", "1 past run", "1 pack", "their settings")
	fresh.use("confirm")
	fresh.want(old.hash(), 1)
	fresh = fresh.relaunched()
	if !bytes.Contains(fresh.config.Profile.Settings(), []byte(`"speed":4`)) || fresh.config.Profile.Shelf.Library().Keepers[0].Title != "Moved" {
		t.Error("the settings or the pack stayed behind")
	}
	fresh.offer(old.shared, "nothing that is not here")
	fresh.use("cancel", "history", "run:1", "watch", "close")
}

func TestARunGoesBackAndForthAndCountsOnce(t *testing.T) {
	desk, phone := newSaver(t), newSaver(t)
	desk.play(1)
	early := desk.export()
	phone.offer(early)
	phone.use("confirm", "continue")
	phone.play(2)
	desk.offer(phone.export(), "a run in progress")
	desk.use("confirm")
	desk.want(phone.hash(), 0)
	desk.offer(early, "nothing that is not here")
	desk.use("cancel")

	phone.use("continue")
	phone.play(1)
	phone.giveUp()
	desk.offer(phone.export(), "1 past run", "played further and ended there")
	desk.use("confirm")
	desk.want("", 1)
	if desk.shows("continue") {
		t.Error("the run that ended on the other device can be continued")
	}
	desk.offer(early, "nothing that is not here")
}

func TestAnImportKeepsAnotherRunAndThePlayerPicks(t *testing.T) {
	here, there := newSaver(t), newSaver(t)
	here.play(3)
	there.use("settings", "speed:4", "cancel", "daily", "begin")
	there.play(1)
	mine := here.hash()
	here.offer(there.export(), "is kept too")
	here.use("confirm")
	here.want(mine, 0)
	if bytes.Contains(here.config.Profile.Settings(), []byte(`"speed":4`)) {
		t.Error("a device that has been played on took the other's settings")
	}
	for _, want := range []string{there.hash(), mine} { // the run that was played last comes first
		here = here.relaunched()
		here.use("continue", "resume:1")
		if here.hash() != want || !here.shows("menu") {
			t.Errorf("the other run is at %q, want %q", here.hash(), want)
		}
	}
}

func TestCopiesThatWerePlayedOnDifferentlyAreBothKept(t *testing.T) {
	desk, phone := newSaver(t), newSaver(t)
	for desk.play(1); desk.app.Run().Run().Phase() != engine.InCombat; {
		desk.play(1)
	}
	phone.offer(desk.export())
	phone.use("confirm", "continue")
	phone.play(3)
	desk.use("continue")
	desk.use(pilot.Route(desk.app.Run().Run(), engine.Command{Type: engine.EndTurn})...)
	mine := desk.hash()
	desk.offer(phone.export(), "played on differently", "Both are kept")
	desk.use("confirm", "continue", "resume:1")
	desk.want(phone.hash(), 0)
	desk.giveUp()
	desk.use("continue")
	desk.want(mine, 1)
	if desk.config.Profile.History.Overall().Runs != 0 {
		t.Error("the copy that was given up counts as a loss")
	}
}

func TestABadArchiveIsNamedAndChangesNothing(t *testing.T) {
	s := newSaver(t)
	s.play(1)
	s.offer(zipOf(s.handset, map[string]string{"glasswick-saves.json": `{"format":4}`}), "some.zip", "newer version")
	s.use("cancel")
	s.offer(zipOf(s.handset, map[string]string{"glasswick-saves.json": `{"format":1}`, "run.json": "{"}), "nothing that is not here", "damaged")
	s.want(s.hash(), 0)
}

func TestALaunchMendsDamagedFilesAndSaysSo(t *testing.T) {
	s := newSaver(t)
	s.use("settings", "speed:4", "cancel")
	s.play(1)
	s.giveUp()
	for _, name := range []string{"settings.json", "history-1.json.gz"} {
		s.check(os.Truncate(filepath.Join(s.dir, name), 5))
	}
	s = s.relaunched()
	s.wantMessage("kept-1.settings.json", "kept-1.history-1.json.gz")
	s.use("cancel", "history", "run:1", "watch", "close")
	s.want("", 1)
	if !bytes.Contains(s.config.Profile.Settings(), []byte(`"speed":4`)) {
		t.Error("the setting was lost")
	}
}

func TestWithNowhereToSaveTheGamePlaysAndExports(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	s := launchIn(t, filepath.Join(file, "saves"))
	s.wantMessage("cannot be made", "export")
	s.use("cancel")
	s.play(1)
	s.giveUp()
	s.play(2)
	s.use("menu", "export")

	other := newSaver(t)
	other.offer(s.shared)
	other.use("confirm")
	other.want(s.hash(), 1)
}

func TestStorageThatFailsMidRunSaysSoAndLaterRecovers(t *testing.T) {
	s := newSaver(t)
	s.play(1)
	away := s.dir + "-away"
	s.check(os.Rename(s.dir, away))
	s.play(1)
	s.wantMessage("export")
	s.use("confirm")
	s.wantMessage("could not be read")
	s.use("cancel")
	other := newSaver(t)
	other.offer(s.shared)
	other.use("confirm")
	other.want(s.hash(), 0)

	s.play(1) // it does not ask again
	s.check(os.Rename(away, s.dir))
	s.play(1)
	s.want(s.hash(), 0)
}

func TestASecondWindowWaitsAndThenTakesOverWithWhatBothPlayed(t *testing.T) {
	window := func(g *Game) { g.saves.access = saves.Exclusive }
	first := launchIn(t, t.TempDir(), window)
	first.play(1)
	second := launchIn(t, first.dir, window)
	second.wantMessage("Another window")
	second.use("cancel", "continue")
	second.play(1)
	second.giveUp()
	second.play(1)
	if !bytes.Equal(first.read(filepath.Join(first.dir, "run.json")), first.app.Run().Save()) {
		t.Error("the second window has written over the first one's run")
	}

	first.play(2)
	first.check(first.saves.place.Close())
	second.settle()
	second.play(1) // where it was
	second.check(second.saves.place.Close())
	second.want(second.hash(), 1)
	second = second.relaunched()
	second.use("continue", "resume:1")
	if second.hash() != first.hash() {
		t.Error("the first window's run has gone")
	}
}

func TestWhatASecondWindowPlayedOutlivesIt(t *testing.T) {
	window := func(g *Game) { g.saves.access = saves.Exclusive }
	first := launchIn(t, t.TempDir(), window)
	second := launchIn(t, first.dir, window)
	second.use("cancel")
	second.play(3)
	first.check(first.saves.place.Close())
	first.relaunched().wantMessage("has been added")
	first.want(second.hash(), 0)
}

func TestADailyInProgressIsStillOfferedAfterAnotherTryIsImported(t *testing.T) {
	here, there := newSaver(t), newSaver(t)
	there.use("daily", "begin")
	there.giveUp()
	here.use("daily", "begin")
	here.play(1)
	mine := here.hash()
	here.offer(there.export())
	here.use("confirm", "daily", "continue")
	if here.hash() != mine || !here.shows("menu") {
		t.Error("the daily did not go on")
	}
}
