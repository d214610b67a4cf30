package pilot_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

// frail replaces the keeper, so that a new run shows whether the pack is on.
const frail = "keepers: [{id: lamplighter, title: Frail, hp: 7, deck: [spark]}]"

func zipped(t *testing.T, yaml string) []byte {
	t.Helper()
	return zipOf(t, fstest.MapFS{"pack/pack.yaml": {Data: []byte(yaml)}})
}

func zipOf(t *testing.T, files fstest.MapFS) []byte {
	t.Helper()
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	check(t, errors.Join(w.AddFS(files), w.Close()))
	return data.Bytes()
}

func drop(p *pilot.Pilot, name string, data []byte) {
	p.App.AddFile(name, func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil })
}

func withShelf(file []byte) *pilot.Pilot {
	files := store.Memory{}
	if file != nil {
		files[store.Shelf] = file
	}
	return pilot.New(core(), "packs", phone, &pilot.Store{Files: files})
}

// nextKeeper launches the game again, and returns the keeper of a new run.
func nextKeeper(t *testing.T, saves *pilot.Store) string {
	t.Helper()
	p := withShelf(saves.Files[store.Shelf])
	check(t, p.Begin(""))
	return p.Run().View().Keeper.Title
}

func TestAPackIsPickedSwitchedAndRemoved(t *testing.T) {
	for i, screen := range screens {
		store := &pilot.Store{Home: fstest.MapFS{"Downloads/notes.txt": {}, "games/Frail.ZIP": {Data: zipped(t, frail)}}}
		p := pilot.New(core(), "packs", screen, store)
		p.Device = pilot.Device(i % 3)
		for _, step := range []struct {
			controls []string
			keeper   string
		}{
			{[]string{"packs", "add-pack", "up", "file:games", "file:games/Frail.ZIP"}, "Frail"},
			{[]string{"pack:0"}, "Lamplighter"},
			{[]string{"pack:0"}, "Frail"},
			{[]string{"cancel", "new-run", "begin", "menu", "title", "packs", "about-pack:0", "remove-pack", "confirm", "cancel"}, "Lamplighter"},
		} {
			for _, id := range step.controls {
				checkReach(t, p, screen)
				check(t, p.Use(id))
			}
			if got := nextKeeper(t, store); got != step.keeper {
				t.Fatalf("after %v a new run has the keeper %s, want %s", step.controls, got, step.keeper)
			}
		}
		p = pilot.New(core(), "packs", screen, store)
		check(t, p.Use("continue"))
		if got := p.Run().View().Keeper.Title; got != "Frail" {
			t.Errorf("the run in progress has lost its pack: its keeper is %s", got)
		}
	}
}

func TestAChangeThatFailsChangesNoPack(t *testing.T) {
	const needsFrail = "keepers: [{id: lamplighter, title: Heir, hp: 9, deck: [heirloom]}]"
	const heirloom = "\ncards: [{id: heirloom, title: Heirloom, rarity: starter, play: {type: skill, cost: 0}, pane: {rules: [{modify: gold, add: 1}]}}]"
	for name, fail := range map[string]func(*pilot.Pilot){
		"not a zip": func(p *pilot.Pilot) { drop(p, "a.zip", []byte("hello")) },
		"a faulty pack": func(p *pilot.Pilot) {
			drop(p, "heir.zip", zipped(t, strings.Replace(needsFrail, "heirloom", "sparc", 1)))
		},
		"switching off what another needs": func(p *pilot.Pilot) { check(t, p.Use("pack:0")) },
	} {
		p := pilot.New(core(), "packs", phone, &pilot.Store{})
		drop(p, "frail.zip", zipped(t, frail+heirloom))
		drop(p, "heir.zip", zipped(t, needsFrail))
		check(t, p.Use("packs"))
		fail(p)
		if _, unexplained := p.Find("pack:0"); unexplained {
			t.Errorf("%s: no message covers the list", name)
		}
		check(t, p.Use("cancel", "cancel", "new-run", "begin"))
		if now, next := p.Run().View().Keeper.Title, nextKeeper(t, p.Store); now != "Heir" || next != "Heir" {
			t.Errorf("%s: the keeper is %s, and %s at the next launch", name, now, next)
		}
	}
}

func TestAFileThatWouldBeLostKeepsItsPackOut(t *testing.T) {
	for file, c := range map[string]struct{ text, want string }{
		"frail.svg":     {"<svg>\n<text/></svg>", "this motif cannot be drawn: <text>"},
		"more.yaml.txt": {"cards: []", "more.yaml.txt is not read"},
	} {
		data := zipOf(t, fstest.MapFS{"pack.yaml": {Data: []byte(frail)}, file: {Data: []byte(c.text)}})
		for _, add := range []func(*pilot.Pilot){
			func(p *pilot.Pilot) { drop(p, "frail.zip", data) },
			func(p *pilot.Pilot) { check(t, p.Use("packs", "add-pack", "file:frail.zip")) },
		} {
			p := pilot.New(core(), "packs", phone, &pilot.Store{Home: fstest.MapFS{"frail.zip": {Data: data}}})
			add(p)
			wantControl(t, p, "notes", file)
			wantControl(t, p, "notes", c.want)
			wantPacks(t, p)
		}
	}
}

func TestStoredPacksThatCannotBeUsedAreKept(t *testing.T) {
	p := pilot.New(core(), "packs", phone, &pilot.Store{})
	drop(p, "frail.zip", zipped(t, frail))
	plain, err := store.Limit{Bytes: 1 << 20, Values: 1000}.Unpack(p.Store.Files[store.Shelf])
	check(t, err)
	edited := func(old, with string) []byte {
		return store.Compress(bytes.Replace(plain, []byte(old), []byte(with), 1), func() {})
	}
	newer := edited(`"format":1`, `"format":2`)
	p = withShelf(newer)
	drop(p, "other.zip", zipped(t, frail))
	if !bytes.Equal(p.Store.Files[store.Shelf], newer) {
		t.Error("a newer version's packs were overwritten")
	}

	// "a2VlcGVyczogW3t9XQ==" is "keepers: [{}]", which does not load.
	p = withShelf(edited(`"packs":[`, `"packs":[{"name":"old","on":true,"files":{"a.yaml":"a2VlcGVyczogW3t9XQ=="}},`))
	check(t, p.Use("packs"))
	label := func(c scenes.Control, _ bool) string { return c.Label }
	if old, good := label(p.Find("pack:0")), label(p.Find("pack:1")); old != "old: Off" || !strings.HasSuffix(good, ": On") || nextKeeper(t, p.Store) != "Frail" {
		t.Errorf("the outdated pack is %s and the good one %s", old, good)
	}
}

func wantPacks(t *testing.T, p *pilot.Pilot, want ...string) {
	t.Helper()
	p = withShelf(p.Store.Files[store.Shelf])
	check(t, p.Use("packs"))
	var got []string
	for _, c := range p.App.Controls() {
		if strings.HasPrefix(c.ID, "pack:") {
			got = append(got, c.Label)
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("the packs are %q, want %q", got, want)
	}
}

func TestAPackWithANamesakeReplacesItOnlyWhenToldTo(t *testing.T) {
	for answer, want := range map[string]struct {
		keeper string
		packs  []string
	}{
		"cancel":    {"Frail", []string{"dawn.zip: On"}},
		"confirm":   {"Hale", []string{"dawn.zip: On"}},
		"keep-both": {"Hale", []string{"dawn.zip: On", "dawn (2).zip: On"}},
	} {
		p := pilot.New(core(), "packs", phone, &pilot.Store{})
		drop(p, "dawn.zip", zipped(t, frail))
		drop(p, "dawn.zip", zipped(t, strings.Replace(frail, "Frail", "Hale", 1)))
		check(t, p.Use(answer))
		wantPacks(t, p, want.packs...)
		if nextKeeper(t, p.Store) != want.keeper {
			t.Errorf("after %s the keeper is not %s", answer, want.keeper)
		}
	}
}

func TestAPackThatWasDownloadedTwiceIsAddedOnce(t *testing.T) {
	p := pilot.New(core(), "packs", phone, &pilot.Store{})
	drop(p, "dawn.zip", zipped(t, frail))
	check(t, p.Use("packs", "pack:0"))
	drop(p, "dawn (1).zip", zipped(t, frail))
	wantPacks(t, p, "dawn.zip: On")
}

func TestAPackDroppedOnNewRunIsInThatRun(t *testing.T) {
	p := pilot.New(core(), "packs", phone, &pilot.Store{})
	check(t, p.Use("new-run"))
	drop(p, "frail.zip", zipped(t, frail))
	check(t, p.Use("begin"))
	if view := p.Run().View(); view.Keeper.Title != "Frail" || p.Store.Session.Setup().Seed != "packs" {
		t.Errorf("the run has the keeper %s and the seed %q", view.Keeper.Title, p.Store.Session.Setup().Seed)
	}
}

func TestAPackThatCannotBeStoredIsToldOfAndStoredLater(t *testing.T) {
	p := pilot.New(core(), "packs", phone, &pilot.Store{Err: errors.New("the disk is full")})
	drop(p, "frail.zip", zipped(t, frail))
	p.Settle()
	wantControl(t, p, "message", "The disk is full")
	p.Store.Err = nil
	check(t, p.Use("cancel", "new-run", "begin"))
	wantPacks(t, p, "frail.zip: On")
}
