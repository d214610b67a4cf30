package profile_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/store"
)

// sharing returns two devices with the same run, a move into its first fight.
func sharing(t *testing.T, marks record.Marks) (a, b *device) {
	lib := game(t)
	a, b = newDevice(t, lib), newDevice(t, lib)
	a.beginWith(engine.Setup{Seed: "shared"}, marks)
	a.play(1)
	b.take(a.export())
	b.wantRuns(a.hash())
	return a, b
}

func TestStartingTheDailyElsewhereLeavesAFurtherRunAlone(t *testing.T) {
	a, b := sharing(t, record.Marks{})
	further := b.play(5)
	backup := b.export()
	a.beginWith(engine.Setup{Seed: "daily"}, record.Marks{Daily: "2026-12-25"})
	daily := a.play(1)

	if in := b.take(a.export()); len(in.Stays) != 1 || len(in.Ends) != 0 {
		t.Errorf("the import says that %d runs stay and %d end", len(in.Stays), len(in.Ends))
	}
	b.wantRuns(further, daily)
	b.wantHistory(1, 0, 0)

	a.wantHistory(1, 1, 0)
	a.take(backup)
	a.wantRuns(daily, further)
	a.wantHistory(1, 0, 0)
}

func TestAWinComesOverAfterItsStaleCopyWasGivenUp(t *testing.T) {
	a, b := sharing(t, record.Marks{Daily: "2026-12-25"})
	a.giveUp()
	b.win()
	stale := a.export()
	a.take(b.export())
	b.take(stale)
	for _, d := range []*device{a, b} {
		d.wantHistory(2, 1, 1)
		d.relaunch("")
		if daily, _ := d.History.Daily("2026-12-25"); d.UnlockedDusk("tester") != 1 || !daily.Won || d.History.Overall().Streak != 1 {
			t.Errorf("Dusk %d is open, the daily is %+v, and the totals are %+v", d.UnlockedDusk("tester"), daily, d.History.Overall())
		}
	}
}

func TestCopiesThatDivergedAreBothKeptAndEitherCanBeContinued(t *testing.T) {
	a, b := sharing(t, record.Marks{})
	short, long := a.stray(), b.play(6)
	if in := a.take(b.export()); len(in.Runs) != 1 || !in.Runs[0].Diverges {
		t.Errorf("the import brings %+v, want a copy that diverges", in.Runs)
	}
	a.wantRuns(short, long)
	a.Resume(a.InProgress()[1])
	a.wantRuns(long, short)
	a.win()
	a.wantRuns(short)
	a.Resume(a.InProgress()[0])
	a.win()
	a.wantHistory(2, 2, 2)
}

func TestACopyGivesWayToOneThatContinuesIt(t *testing.T) {
	a, b := sharing(t, record.Marks{})
	early := a.export()
	a.Current().Mark(record.Marks{Hinted: true})
	a.Save()
	further := b.play(4)
	a.take(b.export())
	a.wantRuns(further)
	if !a.clone().Current().Marks().Hinted {
		t.Error("the hint has been forgotten")
	}
	b.win()
	if in := a.take(b.export()); len(in.Ends) != 1 {
		t.Errorf("the import says that %d runs end", len(in.Ends))
	}
	a.wantRuns()
	a.wantHistory(1, 1, 1)
	if !a.plan(early).Empty() {
		t.Error("an early copy of a run that has ended can be imported")
	}
}

func TestGivingUpEveryCopyIsOneLoss(t *testing.T) {
	a, b := sharing(t, record.Marks{})
	a.giveUp()
	b.play(3)
	b.giveUp()
	a.take(b.export())
	a.wantHistory(2, 1, 0)
}

func TestAnImportThatIsKilledLosesNothingAndCanBeRepeated(t *testing.T) {
	a, b := sharing(t, record.Marks{})
	here := a.stray()
	shared := b.Current()
	there := b.play(3)
	must(b.Shelf.Add(content.Pack{Name: "tonic", Files: map[string][]byte{"a.yaml": []byte(tonic)}}))
	other := newDevice(t, b.Library())
	for range 2 {
		other.begin()
		other.win()
	}
	b.take(other.export())
	b.Resume(shared)
	zipped := b.export()
	for changes, survived := 0, false; !survived; changes++ {
		d := a.clone()
		d.disk.left = changes
		d.take(zipped)
		survived = d.Unsaved() == nil
		d.relaunch("")
		if d.hash() != here {
			t.Fatalf("killed after %d changes, the run here has gone", changes)
		}
		d.take(zipped)
		d.wantRuns(here, there)
		d.wantHistory(2, 2, 2)
		run := must(d.History.Run(2))
		must(must(d.History.Recording(run)).Timeline(must(d.History.Library(run, nil))))
		if packs := d.Shelf.Packs(); len(packs) != len(a.Shelf.Packs())+1 {
			t.Errorf("killed after %d changes, the packs are %+v", changes, packs)
		}
	}
}

func TestAnImportMendsADamagedHistory(t *testing.T) {
	whole := newDevice(t, game(t))
	whole.begin()
	whole.win()
	whole.begin()
	for notice, names := range map[string][]string{"is damaged": {"history-1.json.gz", "spare.history-1.json.gz"}, "": whole.named(store.ReplayPrefix)} {
		d := whole.clone()
		for _, name := range names {
			d.alter(name, cutShort)
		}
		d.relaunch(notice)
		if in := d.take(whole.export()); !in.Repairs || in.PastRuns != 0 {
			t.Errorf("with %v damaged, the import is %+v; want it only to mend", names, in)
		}
		d.relaunch("")
		d.watch(1)
	}
}

func TestSettingsGoOnlyToADeviceWithNoRuns(t *testing.T) {
	a, b := sharing(t, record.Marks{})
	a.SetSettings([]byte(`{"speed":4}`))
	fresh := newDevice(t, a.lib)
	fresh.take(a.export())
	b.take(a.export())
	if got := string(fresh.clone().Settings()); got != `{"speed":4}` || b.Settings() != nil {
		t.Errorf("a new device has the settings %s, and a used one %s", got, b.Settings())
	}
}

func TestACopyThatHasNotMovedOnYetOutlivesTheOthersGivingUp(t *testing.T) {
	a, b := sharing(t, record.Marks{})
	here := b.hash()
	a.giveUp()
	b.take(a.export())
	b.wantRuns(here)
	b.wantHistory(1, 0, 0)
	if !a.plan(b.export()).Empty() {
		t.Error("the very copy that was given up comes back")
	}
}

func TestTheDailyThatEndedFirstCountsInAnyOrderOfImport(t *testing.T) {
	const date = "2026-12-25"
	lib := game(t)
	early, late := newDevice(t, lib), newDevice(t, lib)
	early.beginWith(engine.Setup{}, record.Marks{Daily: date})
	late.beginWith(engine.Setup{}, record.Marks{Daily: date})
	early.giveUp()
	late.win()
	late.take(early.export())
	early.take(late.export())
	for _, d := range []*device{early, late} {
		if first, _ := d.clone().History.Daily(date); first.Won {
			t.Error("the later try is the result")
		}
	}
}
