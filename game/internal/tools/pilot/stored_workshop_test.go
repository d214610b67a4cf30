package pilot_test

import (
	"bytes"
	"errors"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/shelf"
	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/game/internal/packs/languages"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

// pebbles is a pack whose card is all of the first keeper's deck.
const pebbles = `pack: {id: pebbles, title: Pebbles}
keepers: [{id: tester, title: Tester, hp: 50, deck: [pebble]}]
cards:
  - id: pebble
    title: Pebble
    rarity: starter
    tags: [stone]
    play: {type: skill, cost: 0, effects: [{do: shield, amount: 1}]}
    pane: {rules: [{modify: gold, add: 1}]}
`

const (
	disc   = `<svg viewBox="0 0 200 200"><circle cx="100" cy="100" r="60" fill="#ffb23e"/></svg>`
	square = `<svg viewBox="0 0 200 200"><rect x="40" y="40" width="120" height="120" fill="#2f6fe0"/></svg>`
)

// small stands in for the core pack, which every edit would load again.
var small = sync.OnceValue(func() *content.Library {
	base, err := os.ReadFile("../../../../engine/internal/enginetest/base.yaml")
	lib, unloaded := content.Load(content.Pack{Name: "base", Files: map[string][]byte{"base.yaml": base}})
	if err := errors.Join(err, unloaded); err != nil {
		panic(err)
	}
	return lib
})

// editPebbles adds the pack and opens it in the workshop.
func editPebbles(t *testing.T, saves *pilot.Store) *pilot.Pilot {
	t.Helper()
	p := pilot.New(small(), "packs", desktop, saves)
	drop(p, "pebbles.zip", zipped(t, pebbles))
	check(t, p.Use("packs", "about-pack:0", "edit-pack"))
	return p
}

func retitle(t *testing.T, p *pilot.Pilot, title string) {
	t.Helper()
	check(t, p.Use("plain:title"))
	p.Settle()
	p.Tick(scenes.Input{Kind: scenes.Rewrite, Control: "text", Text: title})
	check(t, p.Use("confirm"))
}

func storedShelf(files store.Memory) *shelf.Shelf {
	return shelf.Open(store.New(maps.Clone(files)), small())
}

// pebbleTitles has the card's title in each stored pack.
func pebbleTitles(t *testing.T, files store.Memory) (titles []string) {
	t.Helper()
	packs := storedShelf(files)
	for i := range packs.Packs() {
		titles = append(titles, content.InfoOf(packs.Bench(i).Draft().Library.Definition("cards", "pebble")).Title)
	}
	return titles
}

func wantPebbles(t *testing.T, files store.Memory, want ...string) {
	t.Helper()
	if got := pebbleTitles(t, files); !slices.Equal(got, want) {
		t.Errorf("the stored packs have %q, want %q", got, want)
	}
}

func exportedPack(t *testing.T, saves *pilot.Store, under *content.Library) *content.Library {
	t.Helper()
	pack, err := content.ReadZip(saves.ExportedName, saves.Exported)
	check(t, err)
	lib, err := content.MotifCheck(scenes.CheckMotif).Load(under.Packs(), pack)
	check(t, err)
	return lib
}

func firstCard(p *pilot.Pilot) string { return p.App.Run().Library().Keepers[0].Deck[0].Title }

func TestEveryStartOpensInTheWorkshopAndIsExported(t *testing.T) {
	for i, start := range []string{"empty", "card", "keeper", "game"} {
		screen := screens[i%len(screens)]
		p := pilot.New(core(), "packs", screen, &pilot.Store{})
		p.Device = pilot.Device(i)
		check(t, p.Use("packs", "new-pack", "start:"+start, "pack-title"))
		checkReach(t, p, screen)
		p.Type("high table")
		check(t, p.Use("confirm", "create"))
		check(t, p.UseTool("export-pack"))
		manifests := exportedPack(t, p.Store, core()).Manifests()
		if m := manifests[len(manifests)-1]; m.Title != "High Table" || m.Standalone != (start == "game") || p.Store.ExportedName != "high-table.zip" {
			t.Errorf("%s: %s has %+v", start, p.Store.ExportedName, m)
		}
		check(t, p.Use("cancel"))
		check(t, p.UseTool("close-workshop"))
		wantControl(t, p, "pack:0", map[bool]string{false: "High Table: On", true: "High Table: Play"}[start == "game"])
	}
}

func TestAPackMadeWhileAGameIsPlayedIsForThatGame(t *testing.T) {
	p := pilot.New(small(), "packs", desktop, &pilot.Store{})
	check(t, p.Use("packs"))
	check(t, p.NewPack("game", "Road"))
	check(t, p.Use("close-workshop", "pack:0"))
	if _, listed := p.Find("new-pack"); !listed {
		check(t, p.Use("packs"))
	}
	check(t, p.NewPack("empty", "Lane"))
	if manifests := storedShelf(p.Store.Files).Library().Manifests(); len(manifests) != 2 || manifests[0].Title != "Road" || manifests[1].Title != "Lane" {
		t.Errorf("new runs have %+v", manifests)
	}
}

func TestTheWorkshopLeavesThePlayersRunAsItWas(t *testing.T) {
	p := pilot.New(small(), "packs", desktop, &pilot.Store{})
	drop(p, "pebbles.zip", zipped(t, pebbles))
	check(t, p.Use("new-run", "begin", "menu", "title", "packs", "about-pack:0"))
	p.Wait(second)
	before := maps.Clone(p.Store.Files)
	check(t, p.Use("edit-pack"))
	retitle(t, p, "Flint")
	check(t, p.Use("try", "confirm", "end-turn", "menu", "workshop"))
	p.TapAt(2, 2) // empty space, which must not close it
	check(t, p.Use("undo"))
	retitle(t, p, "Shard")
	p.Press(scenes.KeyCancel)
	wantControl(t, p, "pack:0", "On")
	for name, data := range p.Store.Files {
		if !strings.Contains(name, store.Shelf) && !bytes.Equal(data, before[name]) {
			t.Errorf("the workshop wrote %s", name)
		}
	}
	check(t, p.Use("cancel", "continue"))
	if got := firstCard(p); got != "Pebble" {
		t.Errorf("the run in progress now has %s", got)
	}
	check(t, p.Use("menu", "title", "new-run", "begin", "confirm"))
	if got := firstCard(p); got != "Shard" {
		t.Errorf("a new run has %s", got)
	}
}

func TestAnAuthorSeesTheirOwnTextInAnyLanguage(t *testing.T) {
	stretched, err := languages.Stretched()
	check(t, err)
	t.Cleanup(func() { say.Use(say.English) })
	p := editPebbles(t, &pilot.Store{Languages: []*say.Language{stretched}})
	retitle(t, p, "Spark") // a title that the language translates
	check(t, p.Use("try", "confirm", "menu", "workshop"))
	wantControl(t, p, "face:0", "Spark")
	check(t, p.Use("close-workshop", "cancel", "new-run", "begin"))
	if got := firstCard(p); got == "Spark" {
		t.Error("a run after the workshop is not translated")
	}
}

func TestAnEditThatBreaksAnotherPackIsKeptAndSwitchesThatOff(t *testing.T) {
	const heir = "pack: {id: heir, title: Heir, needs: [pebbles]}\nchange: {cards: [{id: pebble, play: {effects: {1: {amount: 9}}}}]}"
	p := pilot.New(small(), "packs", desktop, &pilot.Store{})
	drop(p, "pebbles.zip", zipped(t, pebbles))
	drop(p, "heir.zip", zipped(t, heir))
	check(t, p.Use("packs", "about-pack:0", "edit-pack", "actions:play.effects[1]", "option:remove"))
	if unclosed := storedShelf(p.Store.Files).Packs(); !unclosed[0].On || unclosed[1].On {
		t.Errorf("a launch after the edit has %+v", unclosed)
	}
	check(t, p.Use("close-workshop"))
	wantControl(t, p, "message", "now off: Heir")
	check(t, p.Use("cancel", "cancel", "new-run", "begin"))
	if effects := p.App.Run().Library().Keepers[0].Deck[0].Plain.Play.Effects; len(effects) != 0 {
		t.Errorf("in a new run the card still has %+v", effects)
	}
}

func TestAPackCanComeToNeedAnotherThatIsHere(t *testing.T) {
	p := pilot.New(small(), "packs", desktop, &pilot.Store{})
	drop(p, "pebbles.zip", zipped(t, pebbles))
	check(t, p.Use("packs", "pack:0"))
	check(t, p.NewPack("empty", "Heir"))
	check(t, p.Use("others"))
	if _, offered := p.Find("option:pebble"); offered {
		t.Error("it can change the card of a pack that it does not need")
	}
	check(t, p.Use("cancel", "kinds", "option:pack", "add:", "option:needs", "option:pebbles"))
	check(t, p.Use("kinds", "option:cards", "others", "option:pebble", "option:change"))
	retitle(t, p, "Flint")
	check(t, p.Use("close-workshop", "cancel", "new-run", "begin"))
	if got := firstCard(p); got != "Flint" {
		t.Errorf("a new run has %s", got)
	}
}

func TestEditsThatCannotBeStoredAreToldOfAndExported(t *testing.T) {
	p := editPebbles(t, &pilot.Store{})
	p.Store.Err = errors.New("the disk is full")
	retitle(t, p, "Flint")
	p.Settle()
	wantControl(t, p, "message", "The disk is full")
	check(t, p.Use("confirm", "cancel"))
	if got := exportedPack(t, p.Store, small()).Keepers[0].Deck[0].Title; got != "Flint" {
		t.Errorf("the zip has %s", got)
	}
	wantControl(t, p, "unsaved", "not being saved")
	p.Store.Err = nil
	check(t, p.Use("close-workshop"))
	wantPebbles(t, p.Store.Files, "Flint")
}

func TestAnEditedPackIsNotGivenUpUnawares(t *testing.T) {
	const warning = "lost for good"
	for answer, want := range map[string][]string{"cancel": {"Flint"}, "keep-both": {"Flint", "Pebble"}, "confirm": {"Pebble"}} {
		p := editPebbles(t, &pilot.Store{})
		retitle(t, p, "Flint")
		drop(p, "pebbles.zip", zipped(t, pebbles))
		wantControl(t, p, "message", "must be closed")
		check(t, p.Use("confirm"))
		wantControl(t, p, "message", warning)
		check(t, p.Use("export-pack", "cancel", answer))
		wantPebbles(t, p.Store.Files, want...)
		if got := exportedPack(t, p.Store, small()).Keepers[0].Deck[0].Title; got != "Flint" {
			t.Errorf("the zip has %s", got)
		}

		p = pilot.New(small(), "packs", phone, p.Store)
		check(t, p.Use("packs", "about-pack:0", "remove-pack"))
		message, _ := p.Find("message")
		if edited := want[0] == "Flint"; strings.Contains(message.Label, warning) != edited || strings.Contains(message.Label, "not touched") == edited {
			t.Errorf("after %s, Remove says %q", answer, message.Label)
		}
	}
}

func TestImportedSavesNeverReplaceAnEditedPack(t *testing.T) {
	there := editPebbles(t, &pilot.Store{})
	retitle(t, there, "Shard")
	here := editPebbles(t, &pilot.Store{})
	retitle(t, here, "Flint")
	drop(here, "saves.zip", zipOf(t, fstest.MapFS{"glasswick-saves.json": {Data: []byte(`{"format":3}`)}, store.Shelf: {Data: there.Store.Files[store.Shelf]}}))
	check(t, here.Use("confirm", "confirm"))
	wantPebbles(t, here.Store.Files, "Flint", "Shard")
	if packs := storedShelf(here.Store.Files).Packs(); !packs[0].On || packs[1].On || !packs[1].Edited {
		t.Errorf("the packs are %+v", packs)
	}
}

func TestTheWorkshopFollowsItsPackBetweenTabs(t *testing.T) {
	for name, c := range map[string]struct {
		here  bool
		there func(*pilot.Pilot)
		want  []string
	}{
		"edited here":    {true, func(*pilot.Pilot) {}, []string{"Flint!"}},
		"edited there":   {false, func(p *pilot.Pilot) { retitle(t, p, "Shard") }, []string{"Shard!"}},
		"edited in both": {true, func(p *pilot.Pilot) { retitle(t, p, "Shard") }, []string{"Shard", "Flint!"}},
		"edited here and removed there": {true, func(p *pilot.Pilot) {
			check(t, p.Use("close-workshop", "about-pack:0", "remove-pack", "confirm"))
		}, []string{"Flint!"}},
	} {
		t.Run(name, func(t *testing.T) {
			here, there := editPebbles(t, &pilot.Store{}), editPebbles(t, &pilot.Store{})
			here.Store.Err = store.ErrElsewhere
			if c.here {
				retitle(t, here, "Flint")
			}
			c.there(there)
			here.App.MoveTo(store.New(there.Store.Files))
			for here.Wait(second); slices.ContainsFunc(here.App.Controls(), func(c scenes.Control) bool { return c.ID == "message" }); {
				check(t, here.Use("cancel"))
			}
			check(t, here.Use("plain:title"))
			here.Type("!")
			check(t, here.Use("confirm"))
			wantPebbles(t, there.Store.Files, c.want...)
		})
	}
}

func TestTheWorkshopClosesIfAnotherTabRemovedItsPack(t *testing.T) {
	p := editPebbles(t, &pilot.Store{})
	p.App.MoveTo(store.New(store.Memory{}))
	check(t, p.Use("new-run", "begin"))
	if got := firstCard(p); got == "Pebble" {
		t.Error("the pack is still on")
	}
}

func TestAStoredPackThatDoesNotLoadCanBeExportedAndLeft(t *testing.T) {
	p := pilot.New(small(), "packs", phone, &pilot.Store{})
	drop(p, "pebbles.zip", zipped(t, pebbles))
	drop(p, "heir.zip", zipped(t, "pack: {id: heir, needs: [pebbles]}"))
	check(t, p.Use("packs", "pack:1", "about-pack:0", "remove-pack", "confirm", "about-pack:0", "edit-pack"))
	wantControl(t, p, "faults", `needs the pack "pebbles"`)
	check(t, errors.Join(p.UseTool("export-pack"), p.Use("cancel"), p.UseTool("close-workshop")))
	wantControl(t, p, "pack:0", "heir: Off")
	if p.Store.ExportedName != "heir.zip" {
		t.Errorf("%q was exported", p.Store.ExportedName)
	}
}

func TestAPictureIsPickedOrDroppedForWhatIsShown(t *testing.T) {
	p := editPebbles(t, &pilot.Store{Home: fstest.MapFS{"My Disc.SVG": {Data: []byte(disc)}}})
	wantMotif := func(want string) {
		t.Helper()
		lib := storedShelf(p.Store.Files).Library()
		if icon := lib.Keepers[0].Deck[0].Icon; lib.HasMotif(icon) != (want != "") || want != "" && string(lib.Motif(icon)) != want {
			t.Errorf("the motif %s is %.60s, want %q", icon, lib.Motif(icon), want)
		}
	}
	check(t, p.Use("picture", "file:My Disc.SVG"))
	wantMotif(disc)
	drop(p, "square.svg", []byte(square))
	wantMotif(square)
	drop(p, "words.svg", []byte("<svg>\n<text/></svg>"))
	wantControl(t, p, "notes", "line 2: <text>")
	check(t, p.Use("cancel", "undo"))
	wantMotif(disc)
	check(t, p.Use("undo"))
	wantMotif("")

	check(t, p.Use("close-workshop"))
	drop(p, "disc.svg", []byte(disc))
	wantControl(t, p, "message", "in the workshop")
}

func TestAPictureInAFolderReplacesNoOthers(t *testing.T) {
	text := strings.NewReplacer("title: Pebble", "title: Pebble\n    icon: quoit", "rarity: special\n    play:\n", "rarity: special\n    icon: quoit\n    play:\n").Replace(myCards)
	a := newAuthorOver(t, small().Packs(), desktop, pilot.Mouse, myCards)
	a.write("quoit.svg", square)
	a.write("cards.yaml", text)
	drop(a.Pilot, "disc.svg", []byte(disc))
	lib := a.bench.Draft().Library
	for id, want := range map[string]string{"quoit": disc, "pebble": square} {
		if icon := content.InfoOf(lib.Definition("cards", id)).Icon; string(lib.Motif(icon)) != want {
			t.Errorf("%s has the motif %s", id, icon)
		}
	}
	check(t, a.Use("undo"))
	a.bench.Refresh()
	if files := a.bench.Draft().Pack().Files; len(files) != 2 || string(files["cards.yaml"]) != text {
		t.Errorf("Undo leaves %q", files)
	}
}
