//go:build !js

package saves

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/glasswick/glasswick/engine/history"
)

func TestNoFlippedBitLoadsAWrongRunOrLosesTheFile(t *testing.T) {
	files, c := history.Memory{}, career{lib: brief()}
	var places []string
	for store := (&Store{files: files}); len(places) < 3; places = append(places, c.place()) {
		c.step()
		check(store.SaveRun(c.session))
	}
	for at := range files[runName] {
		spoilt, flipped := maps.Clone(files), slices.Clone(files[runName])
		flipped[at] ^= 1 << (at % 8)
		spoilt[runName] = flipped
		var notice string
		c.session, notice = (&Store{files: spoilt}).LoadRun(c.lib)
		var fine bool
		switch {
		case notice == "": // such as a key's case, which JSON ignores
			fine = c.session != nil && c.place() == places[2]
		case strings.Contains(notice, "newer version"): // the format's own digit
			fine = c.session == nil && bytes.Equal(spoilt[runName], flipped)
		default:
			fine = c.session != nil && c.place() == places[1] && bytes.Equal(spoilt["run.kept-1.json"], flipped)
		}
		if !fine {
			t.Fatalf("a flip at byte %d gives the notice %q and the wrong run or files", at, notice)
		}
	}
}

func TestWithNoLocksAStaleWindowStillOverwritesNothing(t *testing.T) {
	first := newPlayer(t)
	first.begin(core())
	second := *first
	second.relaunch(first.play(), "")
	first.play()
	latest := first.play()
	for range 2 {
		second.move()
		if err := second.store.SaveRun(second.session); err == nil || !strings.Contains(err.Error(), "another window") {
			t.Errorf("saving gives %v", err)
		}
	}
	first.relaunch(latest, "")
}

func TestADamagedShelfIsKeptAndANewOneBegun(t *testing.T) {
	p := newPlayer(t)
	check(p.store.SaveShelf([]byte(`{"format":1,"packs":[]}`)))
	damaged := p.alter(shelfName, cutShort)
	if _, err := p.store.LoadShelf(); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("loading gives %v, want no shelf", err)
	}
	if _, notice := p.store.LoadRun(core()); !strings.Contains(notice, "kept as kept-1.shelf.json.gz") {
		t.Errorf("the notice is %q", notice)
	}
	p.wantFile("kept-1.shelf.json.gz", damaged)
}

func TestOnlyOldHalfWrittenSavesAreSweptUp(t *testing.T) {
	p := newPlayer(t)
	for name, age := range map[string]time.Duration{"run.json123": 2 * time.Hour, "spare.settings.json7": 2 * time.Hour, "run.json456": 0, "notes.json1": 2 * time.Hour} {
		check(os.WriteFile(p.files.path(name), nil, 0o600))
		check(os.Chtimes(p.files.path(name), time.Time{}, time.Now().Add(-age)))
	}
	p.relaunch("", "")
	if left := must(fs.Glob(os.DirFS(string(p.files)), "*")); !slices.Equal(left, []string{"notes.json1", "run.json456"}) {
		t.Errorf("the folder holds %q", left)
	}
}

func TestNoNameLeadsOutsideTheFolder(t *testing.T) {
	outer := t.TempDir()
	check(os.WriteFile(filepath.Join(outer, "secret.gz"), nil, 0o600))
	files := Open(filepath.Join(outer, "saves")).files
	for _, name := range []string{"../secret.gz", "packs-/../../secret.gz", filepath.Join(outer, "secret.gz")} {
		_, err := files.Read(name)
		for _, err := range []error{err, files.Write(name, nil), files.Remove(name)} {
			if !errors.Is(err, fs.ErrInvalid) {
				t.Errorf("%s gives %v", name, err)
			}
		}
	}
}
