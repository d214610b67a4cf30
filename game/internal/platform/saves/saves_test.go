//go:build !js

package saves

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/profile"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/game/internal/packs"
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// A window has some saves open until the test ends.
type window struct {
	*Place
	*store.Store
}

func open(tb testing.TB, dir string, access Access) window {
	place, device := Open(dir, access)
	tb.Cleanup(func() { _ = place.Close() }) // some tests leave a fault
	return window{place, store.New(device)}
}

func (w window) put(name, text string) error {
	w.Write(name, []byte(text))
	w.Flush()
	return w.Err()
}

// text is "" for a file that is not there.
func text(read func(string) ([]byte, error), name string) string {
	data, _ := read(name)
	return string(data)
}

func wantFiles(t *testing.T, dir string, want ...string) {
	t.Helper()
	if got := must(folder(dir).names()); !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestDefaultFolder(t *testing.T) {
	for _, variable := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(variable, t.TempDir())
	}
	w := open(t, "", Sole)
	check(w.put(store.Run, "{}"))
	check(w.Wait())
	wantFiles(t, filepath.Join(must(os.UserConfigDir()), "glasswick"), store.Run)
}

func TestASecondWindowWritesNothingUntilTheFirstCloses(t *testing.T) {
	dir := t.TempDir()
	first := open(t, dir, Exclusive)
	check(first.put(store.Run, "early"))
	second := open(t, dir, Exclusive)
	check(first.put(store.Run, "late"))
	if got, err := text(second.Read, store.Run), second.put(store.Run, "stale"); got != "early" || !errors.Is(err, store.ErrElsewhere) {
		t.Errorf("the second window reads %q, and writing gives %v", got, err)
	}
	aSecond := func() (device store.Device) {
		for ticks := 0; ticks < 60 && device == nil; ticks++ {
			device = second.Poll()
		}
		return device
	}
	if aSecond() != nil {
		t.Fatal("it took the saves from an open window")
	}
	check(first.Close())
	if device := aSecond(); device == nil || device.Fault() != nil || text(device.Read, store.Run) != "late" {
		t.Error("it did not take the saves as they were left")
	}
}

func TestTheWorkshopStoresOnlyItsSettings(t *testing.T) {
	dir := t.TempDir()
	workshop := open(t, dir, SettingsOnly)
	check(errors.Join(workshop.put(store.Run, "a trial"), workshop.put(store.Settings, "{}")))
	wantFiles(t, dir, store.Settings, "spare."+store.Settings)
}

func TestOnlyOldHalfWrittenSavesAreSweptUp(t *testing.T) {
	dir := t.TempDir()
	for name, age := range map[string]time.Duration{"run.json123": 2 * time.Hour, "spare.settings.json7": 2 * time.Hour, "run.json456": 0, "notes.json1": 2 * time.Hour} {
		check(os.WriteFile(filepath.Join(dir, name), nil, 0o600))
		check(os.Chtimes(filepath.Join(dir, name), time.Time{}, time.Now().Add(-age)))
	}
	open(t, dir, Sole)
	wantFiles(t, dir, "notes.json1", "run.json456")
}

func TestNoNameLeadsOutsideTheFolder(t *testing.T) {
	outer := t.TempDir()
	check(os.WriteFile(filepath.Join(outer, "secret.gz"), nil, 0o600))
	_, device := Open(filepath.Join(outer, "saves"), Sole)
	for _, name := range []string{"../secret.gz", "packs-/../../secret.gz", filepath.Join(outer, "secret.gz")} {
		_, err := device.Read(name)
		errs := []error{err}
		for _, remove := range []bool{false, true} {
			device.Commit([]store.Change{{Name: name, Remove: remove}}, func(_ int, err error) { errs = append(errs, err) })
		}
		if slices.ContainsFunc(errs, func(err error) bool { return !errors.Is(err, fs.ErrInvalid) }) {
			t.Errorf("%s gives %v", name, errs)
		}
	}
}

// BenchmarkSaveRun times what a move waits for.
func BenchmarkSaveRun(b *testing.B) {
	w, lib := open(b, b.TempDir(), Sole), must(packs.Load())
	p := profile.Open(w.Store, lib, time.Now)
	for b.Loop() {
		if !p.Playing() {
			run, _, err := record.Start(lib, engine.Setup{Seed: "saves"})
			p.Begin(must(run, err), record.Marks{})
		}
		must(p.Current().Apply(p.Current().Run().Legal(nil)[0]))
		p.Save()
		b.StopTimer()
		check(w.Wait()) // a player is slower than the disk
		b.StartTimer()
	}
}
