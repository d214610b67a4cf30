package profile_test

import (
	"maps"
	"slices"
	"testing"

	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/profile"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/store"
)

type bystander struct {
	store.Device
	shared store.Memory
}

func (b bystander) HandOver(data []byte) { b.shared[store.HandoverPrefix+"0.json"] = data }

// secondTab opens the saves while this device has them.
func (d *device) secondTab() *device {
	tab := bystander{store.ReadOnly(maps.Clone(d.disk.Memory), store.ErrElsewhere), d.disk.Memory}
	return &device{Profile: profile.Open(store.New(tab), d.lib, now), t: d.t, lib: d.lib}
}

func TestATabThatCouldNotSaveCatchesUp(t *testing.T) {
	first, _ := sharing(t, record.Marks{})
	second := first.secondTab()
	second.win()
	second.begin()
	mine, playing := second.play(2), second.Current()
	theirs := first.stray()

	check(second.MoveTo(store.New(first.disk)))
	if second.Current() != playing || second.Unsaved() != nil {
		t.Errorf("the run on the screen is no longer the current one, or %v", second.Unsaved())
	}
	first.wantRuns(mine, theirs)
	first.wantHistory(1, 1, 1)
}

func TestATabThatPlayedNothingTakesTheSavesAsTheyAre(t *testing.T) {
	first, _ := sharing(t, record.Marks{})
	second := first.secondTab()
	further := first.play(3)
	check(second.MoveTo(store.New(first.disk)))
	first.wantRuns(further)
	if second.hash() != further {
		t.Error("the second tab still has its stale copy")
	}
}

func TestWhatATabPlayedBeforeItWasClosedIsAddedAtTheNextLaunch(t *testing.T) {
	first, _ := sharing(t, record.Marks{})
	second := first.secondTab()
	second.win()
	must(second.Shelf.Add(et.Pack(tonic)))
	second.begin()
	theirs := second.play(2)
	first.stray()
	first.win() // under the number that the other's win has there
	first.begin()
	mine := first.play(1)

	for changes, survived := 0, false; !survived; changes++ {
		d := &device{t: t, lib: first.lib, disk: &disk{maps.Clone(first.disk.Memory), changes}}
		survived = profile.Open(store.New(d.disk), d.lib, now).Unsaved() == nil
		d.disk.left = plenty
		profile.Open(store.New(d.disk), d.lib, now)
		d.wantRuns(mine, theirs)
		d.wantHistory(2, 2, 2)
		d.relaunch("")
		if len(d.named(store.HandoverPrefix)) > 0 || len(d.Shelf.Packs()) != len(second.Shelf.Packs()) {
			t.Fatalf("killed after %d changes, the handover is still there, or the pack is not", changes)
		}
	}
	first.relaunch("in another window or tab has been added")
}

func TestPacksThatATabRemovedOrSwitchedStaySo(t *testing.T) {
	first := newDevice(t, game(t))
	must(first.Shelf.Add(et.Pack(tonic)))
	must(first.Shelf.Add(et.Pack(frail)))
	second := first.secondTab()
	check(second.Shelf.Remove(0))
	check(second.Shelf.Switch(0, false))
	want := second.Shelf.Packs()
	check(second.MoveTo(store.New(first.disk)))
	if got := first.clone().Shelf.Packs(); !slices.Equal(got, want) {
		t.Errorf("the packs are %+v, want %+v", got, want)
	}
}
