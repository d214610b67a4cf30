package profile_test

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/profile"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/store"
)

func playing(t *testing.T, files ...string) *device {
	d := newDevice(t, game(t, files...))
	d.begin()
	return d
}

// continues relaunches, and expects the current run to have a hash ("" for no run).
func (d *device) continues(hash, notice string) {
	d.t.Helper()
	d.relaunch(notice)
	if d.hash() != hash {
		d.t.Fatalf("the run is at %q, want %q", d.hash(), hash)
	}
}

func TestEverySaveContinues(t *testing.T) {
	d := playing(t)
	for range 12 {
		d.continues(d.play(1), "")
	}
	if got := d.named(store.RunPrefix); !slices.Equal(got, []string{store.Run, store.PreviousRun}) {
		t.Errorf("the run files are %v", got)
	}
}

func TestALaunchThatFindsNothingWrongWritesNothing(t *testing.T) {
	d := playing(t)
	d.win()
	d.begin()
	d.play(2)
	d.relaunch("")
	if d.disk.left != plenty {
		t.Errorf("it made %d changes", plenty-d.disk.left)
	}
}

func TestDamagedSaveFallsBackAndIsKept(t *testing.T) {
	for name, spoil := range map[string]func([]byte) []byte{
		"cut short": cutShort,
		"emptied":   func([]byte) []byte { return []byte{} },
		"zeroed":    func(data []byte) []byte { return make([]byte, len(data)) },
		"edited":    replacing(`"saves"`, `"caves"`),
	} {
		t.Run(name, func(t *testing.T) {
			d := playing(t)
			before := d.play(1)
			d.play(1)
			d.Save() // again, which must not push the earlier copy out
			damaged := d.alter(store.Run, spoil)
			d.continues(before, "one before it was loaded. The damaged file is kept as run.kept-1.json")
			d.continues(before, "")
			d.continues(d.play(2), "")
			d.wantFile("run.kept-1.json", damaged)
		})
	}
}

func TestNoFlippedBitLoadsAWrongRunOrLosesOne(t *testing.T) {
	d := playing(t)
	previous, last := d.play(1), d.play(1)
	for at := range d.disk.Memory[store.Run] {
		files, flipped := maps.Clone(d.disk.Memory), slices.Clone(d.disk.Memory[store.Run])
		flipped[at] ^= 1 << (at % 8)
		files[store.Run] = flipped
		p := profile.Open(store.New(files), d.lib, nil)
		notices := p.Notices()
		if p.Current() == nil {
			t.Fatalf("a flip at byte %d loses the run, with the notices %q", at, notices)
		}
		fine := p.Current().Run().Hash() == last // such as a key's case, which JSON ignores
		if len(notices) > 0 {
			fine = (fine || p.Current().Run().Hash() == previous) && bytes.Equal(files["run.kept-1.json"], flipped)
		}
		if !fine {
			t.Fatalf("a flip at byte %d gives the notices %q and the wrong run or files", at, notices)
		}
	}
}

func TestAFlippedFormatDigitCostsNoMove(t *testing.T) {
	for _, digit := range []string{"3", "5", "9"} {
		d := playing(t)
		last := d.play(2)
		flipped := d.alter(store.Run, replacing(`"format":1`, `"format":`+digit))
		d.continues(last, "has been mended")
		d.wantFile("run.kept-1.json", flipped)
	}
}

func TestBothCopiesDamagedAreBothKept(t *testing.T) {
	d := playing(t)
	d.play(1)
	last, previous := d.alter(store.Run, cutShort), d.alter(store.PreviousRun, cutShort)
	d.continues("", "no good earlier copy")
	d.begin()
	d.continues(d.play(1), "")
	d.wantFile("run.kept-1.json", last)
	d.wantFile("run.kept-2.json", previous)
}

func TestDamageWhilePlayingNeverBecomesThePreviousCopy(t *testing.T) {
	d := playing(t)
	d.play(1)
	previous, damaged := must(d.disk.Read(store.PreviousRun)), d.alter(store.Run, cutShort)
	d.play(1)
	d.wantFile(store.PreviousRun, previous)
	d.wantFile("run.kept-1.json", damaged)
}

func TestNewerSaveIsRefusedAndKeptWithItsPacks(t *testing.T) {
	d := playing(t, tonic)
	d.play(1)
	bundle := record.PacksName(d.Current().ContentHash())
	packs := must(d.disk.Read(bundle))
	d.alter(store.PreviousRun, replacing(`"format":`, `"format":9`))
	newer := d.alter(store.Run, replacing(`"format":`, `"format":9`))
	d.lib = game(t)
	d.continues("", "newer version")
	d.wantFile(store.Run, newer)
	d.begin()
	d.continues(d.play(2), "")
	d.wantFile("run.kept-1.json", newer)
	d.wantFile(bundle, packs)
}

func TestARunThatWaitsHasASpare(t *testing.T) {
	a, b := sharing(t, record.Marks{})
	here, there := a.stray(), b.play(2)
	a.take(b.export())
	for _, spoil := range []func([]byte) []byte{cutShort, replacing(`"format":1`, `"format":3`)} {
		d := a.clone()
		d.alter(d.named(store.OtherRunPrefix)[0], spoil)
		d.relaunch("spare copy")
		d.wantRuns(here, there)
	}
}

func TestWithNoLocksTwoWindowsKeepEachOthersMoves(t *testing.T) {
	first := playing(t)
	first.play(1)
	second := *first
	second.relaunch("")
	theirs := first.play(3)
	first.wantRuns(second.stray(), theirs)
}

func TestAFailedSaveLeavesTheLastOneAndIsMadeUpLater(t *testing.T) {
	for changes := range 2 {
		d := playing(t)
		saved := d.play(1)
		d.disk.left = changes
		d.play(1)
		if !errors.Is(d.Unsaved(), errRefused) {
			t.Errorf("saving gives %v", d.Unsaved())
		}
		d.wantRuns(saved)
		d.disk.left = plenty
		d.wantRuns(d.play(1))
		if d.Unsaved() != nil {
			t.Errorf("saving still gives %v", d.Unsaved())
		}
	}
}

func TestFullStorageDeletesNothingAndAnExportHasItAll(t *testing.T) {
	d := playing(t)
	d.win()
	before := maps.Clone(d.disk.Memory)
	d.disk.left = 0
	d.begin()
	d.win()
	d.begin()
	d.play(2)
	if !maps.EqualFunc(d.disk.Memory, before, bytes.Equal) {
		t.Error("the files have changed")
	}
	other := newDevice(t, d.lib)
	other.take(d.export())
	other.wantRuns(d.hash())
	other.wantHistory(2, 2, 2)
}

func TestARunIsPlayedToItsLimitAndEverySaveOfItOpens(t *testing.T) {
	const limit = 200_000
	d := playing(t, et.Keeper("hp: 50, deck: [block]"))
	d.play(1)
	run, moves := d.Current(), []engine.Command{d.legal()[0], {Type: engine.Undo}}
	for n := 0; len(run.Commands()) < limit; n++ {
		must(run.Apply(moves[n%2]))
	}
	d.Save()
	d.continues(d.hash(), "")
	if _, err := d.Current().Apply(d.legal()[0]); err == nil || !strings.Contains(err.Error(), "at most 200000 moves") {
		t.Errorf("one more move gives %v", err)
	}
	d.giveUp()
	d.relaunch("")
	if tape := must(d.History.Recording(must(d.History.Run(1)))); len(tape.Commands) != limit+1 {
		t.Errorf("its replay has %d commands", len(tape.Commands))
	}
}

func TestASpoiltFileIsKeptAndItsSpareLoaded(t *testing.T) {
	whole := playing(t)
	whole.win()
	whole.SetSettings([]byte(`{"speed":2}`))
	must(whole.Shelf.Add(et.Pack(tonic)))
	for _, name := range []string{store.Settings, store.Shelf, "history-1.json.gz"} {
		d := whole.clone()
		spoilt := d.alter(name, cutShort)
		d.relaunch("spare copy was loaded. The damaged file is kept as kept-1." + name)
		d.relaunch("")
		d.wantFile(name, whole.disk.Memory[name])
		d.wantFile("kept-1."+name, spoilt)
	}
}
