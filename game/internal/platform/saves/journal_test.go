//go:build !js

package saves

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/glasswick/glasswick/engine/store"
)

// stalled returns a window whose disk finishes no flush until it is released.
func stalled(t *testing.T, dir string) (w window, release func()) {
	w, flushed := open(t, dir, Sole), make(chan struct{})
	w.journal.disk.sync = func(*os.File) error {
		<-flushed
		return nil
	}
	release = sync.OnceFunc(func() { close(flushed) })
	t.Cleanup(release)
	return w, release
}

// copyOf is the folder as a kill would leave it.
func copyOf(t *testing.T, dir string) string {
	left := t.TempDir()
	check(os.CopyFS(left, os.DirFS(dir)))
	return left
}

func TestASaveWaitsForNoFlushAndStillOutlivesTheProcess(t *testing.T) {
	dir := t.TempDir()
	check(os.WriteFile(filepath.Join(dir, store.Run), []byte("old"), 0o600))
	check(os.WriteFile(filepath.Join(dir, "packs-0.gz"), nil, 0o600))
	w, release := stalled(t, dir)
	w.Remove("packs-0.gz")
	check(errors.Join(w.put(store.Run, "first"), w.put(store.Run, "second")))
	if got := text(folder(dir).read, store.Run); got != "old" {
		t.Errorf("%q was put in place before it was flushed", got)
	}
	if got, names := text(ReadOnlyView(dir).Read, store.Run), must(ReadOnlyView(dir).Names()); got != "second" || !slices.Equal(names, []string{store.Run}) {
		t.Errorf("a reader finds %q among %q", got, names)
	}
	left := copyOf(t, dir)
	release()
	for dir, w := range map[string]window{dir: w, left: open(t, left, Sole)} {
		check(w.Wait())
		wantFiles(t, dir, store.Run)
		if text(folder(dir).read, store.Run) != "second" {
			t.Error("the last save is not in place")
		}
	}
}

func TestAPowerCutLosesOnlyTheChangesFromSomePointOn(t *testing.T) {
	dir := t.TempDir()
	w, _ := stalled(t, dir)
	saves := []string{"", "one", "two", "three"}
	for _, save := range saves[1:] {
		check(w.put(store.Run, save))
	}
	for how, spoil := range map[string]func(string) error{"missing": os.Remove, "cut short": func(path string) error { return os.Truncate(path, 1) }} {
		for i, name := range must(folder(dir).names())[1:] {
			left := copyOf(t, dir)
			check(spoil(filepath.Join(left, name)))
			check(open(t, left, Sole).Wait())
			wantFiles(t, left, store.Run)
			if text(folder(left).read, store.Run) != saves[i+1] {
				t.Errorf("with %q %s, the run is not %q", saves[i+2], how, saves[i+1])
			}
		}
	}
}

var errHeld = errors.New("access is denied")

// scanned has a window's renames fail a number of times.
func scanned(w window, failures int) {
	w.journal.disk.rename = func(from, to string) error {
		failures--
		if failures >= 0 {
			return errHeld
		}
		return os.Rename(from, to)
	}
}

func TestARenameIsTriedAgainWhileAScannerHoldsTheFile(t *testing.T) {
	dir := t.TempDir()
	w := open(t, dir, Sole)
	scanned(w, 3)
	if err := errors.Join(w.put(store.Run, "saved"), w.Wait()); err != nil {
		t.Error(err)
	}
	wantFiles(t, dir, store.Run)
}

func TestARenameThatKeepsFailingIsReportedAndLosesNothing(t *testing.T) {
	dir := t.TempDir()
	w := open(t, dir, Sole)
	scanned(w, 1000)
	check(w.put(store.PreviousRun, "earlier"))
	if err := w.Wait(); !errors.Is(err, errHeld) || !errors.Is(w.Err(), errHeld) || text(ReadOnlyView(dir).Read, store.PreviousRun) != "earlier" {
		t.Errorf("it gives %v and %v, or has lost the save", err, w.Err())
	}
	scanned(w, 0)
	w.Write(store.Run, nil)
	w.Flush()
	check(errors.Join(w.Wait(), w.Err()))
	wantFiles(t, dir, store.Run, store.PreviousRun)
}
