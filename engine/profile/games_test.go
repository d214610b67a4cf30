package profile_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/profile"
	"github.com/glasswick/glasswick/engine/shelf"
	"github.com/glasswick/glasswick/engine/store"
)

// bare is the built-in game with no pack of the command line, which would keep any other game off.
func bare() *content.Library { return must(content.Load(et.Base())) }

// standalone is a short game with the same keeper and cards as the built-in one, and an id of its own.
func standalone(id string, more ...string) content.Pack {
	pack := et.Pack(append(more, "pack: {standalone: true, id: "+id+"}")...)
	pack.Name = id + ".zip"
	maps.Copy(pack.Files, et.Base().Files)
	return pack
}

func (d *device) shelved(pack content.Pack) int {
	return slices.IndexFunc(d.Shelf.Packs(), func(l shelf.Listing) bool { return l.Name == pack.Name })
}

// playBoth leaves Glasswick with a win and a run, and the pack's game, which is on, with two wins and a run.
func (d *device) playBoth(pack content.Pack) (ours, theirs string) {
	d.begin()
	d.win()
	d.begin()
	ours = d.play(1)
	must(d.Shelf.Add(pack))
	if d.Current() != nil || d.History.Len() != 0 || d.History.Unlocked("tester") != 0 {
		d.t.Fatal("the new game has Glasswick's run, history or Dusk")
	}
	for range 2 {
		d.begin()
		d.win()
	}
	d.begin()
	return ours, d.play(2)
}

// wantBoth expects what playBoth left.
func (d *device) wantBoth(pack content.Pack, ours, theirs string) {
	d.t.Helper()
	must(d.Shelf.Add(pack))
	d.wantRuns(theirs)
	d.wantHistory(2, 2, 2)
	check(d.Shelf.Switch(d.shelved(pack), false))
	d.wantRuns(ours)
	d.wantHistory(1, 1, 1)
	if d.hash() != ours || d.History.Unlocked("tester") != 1 {
		d.t.Error("Glasswick's run or Dusk did not come back without a relaunch")
	}
}

func TestEachGameHasItsOwnSaves(t *testing.T) {
	for _, id := range []string{"high-table", "Игра", strings.Repeat("long", 11)} {
		d, pack := newDevice(t, bare()), standalone(id)
		d.SetSettings([]byte(`{"speed":2}`))
		ours, theirs := d.playBoth(pack)
		if string(d.Settings()) != `{"speed":2}` {
			t.Errorf("%s has the settings %s", id, d.Settings())
		}
		must(d.Shelf.Add(standalone("third")))
		d.wantRuns()
		d.wantHistory(0, 0, 0)
		d.wantBoth(pack, ours, theirs)
	}
}

func TestAnUpdatedGameKeepsItsSaves(t *testing.T) {
	d, pack := newDevice(t, bare()), standalone("table")
	_, theirs := d.playBoth(pack)
	check(d.Shelf.Replace(d.shelved(pack), standalone("table", tonic)))
	d.wantRuns(theirs)
	d.wantHistory(2, 2, 2)
}

func TestAnExportCarriesAGameWhosePackIsGone(t *testing.T) {
	d, pack := newDevice(t, bare()), standalone("table")
	ours, theirs := d.playBoth(pack)
	check(d.Shelf.Remove(d.shelved(pack)))

	between, last := newDevice(t, d.lib), newDevice(t, d.lib)
	if in := between.take(d.export()); in.OtherGames != 1 || in.PastRuns != 1 || len(in.Runs) != 1 {
		t.Errorf("the import counts %d other games, %d past runs and %d in progress", in.OtherGames, in.PastRuns, len(in.Runs))
	}
	if !between.plan(d.export()).Empty() {
		t.Error("a second import would add something")
	}
	must(last.Shelf.Add(pack)) // so that Glasswick is the other game
	last.take(between.export())
	last.wantBoth(pack, ours, theirs)
}

func TestSettingsAreNotImportedOnceAnyGameHasBeenPlayed(t *testing.T) {
	from, to, pack := newDevice(t, bare()), newDevice(t, bare()), standalone("table")
	from.SetSettings([]byte(`{"speed":2}`))
	must(to.Shelf.Add(pack))
	to.begin()
	check(to.Shelf.Remove(to.shelved(pack)))
	if to.plan(from.export()).Settings {
		t.Error("the settings would be replaced")
	}
}

func TestEveryGamePlayedInASecondTabIsKept(t *testing.T) {
	pack := standalone("table")
	for _, closed := range []bool{false, true} {
		first := newDevice(t, bare())
		second := first.secondTab()
		ours, theirs := second.playBoth(pack)
		if closed {
			first.relaunch("in another window or tab has been added")
		} else {
			check(second.MoveTo(store.New(first.disk)))
			first.Profile = second.Profile
		}
		first.wantBoth(pack, ours, theirs)
	}
}

func TestSwitchingGamesLosesNothingThatStorageRefused(t *testing.T) {
	d, pack := newDevice(t, bare()), standalone("table")
	d.disk.left = 0
	ours, theirs := d.playBoth(pack)
	other := newDevice(t, d.lib)
	other.take(d.export())
	other.wantBoth(pack, ours, theirs)
}

func TestARunFileOfAnotherGameIsNotContinued(t *testing.T) {
	d := newDevice(t, bare())
	must(d.Shelf.Add(standalone("table")))
	d.begin()
	files := store.Memory{store.Run: d.Current().Export()}
	before := maps.Clone(files)
	p := profile.Open(store.New(files), d.lib, now)
	if notices := strings.Join(p.Notices(), " "); p.Current() != nil || !strings.Contains(notices, "another game, table") {
		t.Errorf("the run was continued, or the notice is %q", notices)
	}
	if !slices.Equal(files[store.Run], before[store.Run]) {
		t.Error("the file was changed")
	}
}

func TestShippedPacksCannotBeLeft(t *testing.T) {
	mod, own := et.Pack(tonic, "pack: {id: tonics}"), standalone("table")
	mod.Shipped, own.Shipped = true, true
	for _, shipped := range [][]content.Pack{{et.Base(), mod}, {own}, {own, mod}} {
		d := newDevice(t, must(content.Load(shipped...)))
		game := d.Game()
		if listed := d.Shelf.Packs(); len(listed) > 0 {
			t.Errorf("the player could switch %+v", listed)
		}
		must(d.Shelf.Add(standalone("other")))
		addOn := et.Pack(frail, "pack: {needs: ["+shipped[len(shipped)-1].Manifest().ID+"]}")
		addOn.Name = "add-on"
		must(d.Shelf.Add(addOn))
		d.relaunch("")
		if lib := d.Library(); d.Game() != game || len(lib.Packs()) != len(shipped)+1 || len(lib.BuiltIn()) != len(shipped) {
			t.Errorf("%q has become %q, with %d packs of which %d are built in", game, d.Game(), len(lib.Packs()), len(lib.BuiltIn()))
		}
	}
}
