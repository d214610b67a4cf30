package workbench

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/glasswick/glasswick/engine/draft"
)

func wantAlone(t *testing.T, file, text string) {
	t.Helper()
	entries, _ := os.ReadDir(filepath.Dir(file))
	if data, err := os.ReadFile(file); err != nil || string(data) != text || len(entries) != 1 {
		t.Errorf("the file holds %q (%v), want %q; its folder has %v", data, err, text, entries)
	}
}

func write(t *testing.T, name, text string, mode os.FileMode) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), name)
	if err := errors.Join(os.WriteFile(file, []byte(text), mode), os.Chmod(file, mode)); err != nil {
		t.Fatal(err)
	}
	return file
}

var edit = draft.Edit{File: "caf\u00e9.yaml", Before: []byte("cards: [] # before"), After: []byte("cards: [] # after")}

func TestSavingKeepsAFilesNameAndMode(t *testing.T) {
	file := write(t, "cafe\u0301.yaml", string(edit.Before), 0o664)
	if err := Open(filepath.Dir(file), nil, nil).Save(edit); err != nil {
		t.Fatal(err)
	}
	wantAlone(t, file, string(edit.After))
	if info, err := os.Stat(file); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o664 {
		t.Errorf("the file is now %v (%v)", info, err)
	}
}

func TestAReadOnlyFileIsLeftAlone(t *testing.T) {
	file := write(t, edit.File, string(edit.Before), 0o444)
	if err := Open(filepath.Dir(file), nil, nil).Save(edit); err == nil {
		t.Error("it was saved")
	}
	wantAlone(t, file, string(edit.Before))
}

func TestAnOutsideEditDuringASaveWins(t *testing.T) {
	file := write(t, edit.File, "# theirs", 0o644)
	if err := rewrite(file, edit); !errors.Is(err, draft.ErrChanged) {
		t.Errorf("replacing gave: %v", err)
	}
	wantAlone(t, file, "# theirs")
}

func TestNoSaveReachesOutsideThePack(t *testing.T) {
	outside := write(t, "a.yaml", string(edit.Before), 0o644)
	empty := write(t, "b.yaml", "", 0o644)
	dir := t.TempDir()
	// The link is spelt as the folder is, but for its accent, and comes first.
	if err := errors.Join(os.Symlink(filepath.Dir(outside), filepath.Join(dir, "e\u0301")), os.Mkdir(filepath.Join(dir, "\u00e9"), 0o755)); err != nil {
		t.Skip("this file system has no links, or has one spelling for an accent:", err)
	}
	inside := filepath.Join(dir, "\u00e9", "a.yaml")
	if err := os.WriteFile(inside, edit.Before, 0o644); err != nil {
		t.Fatal(err)
	}
	bench := Open(dir, nil, nil)
	if err := bench.Save(draft.Edit{File: "\u00e9/a.yaml", Before: edit.Before, After: edit.After}); err != nil {
		t.Error(err)
	}
	climb, _ := filepath.Rel(dir, empty)
	if err := bench.Save(draft.Edit{File: filepath.ToSlash(climb), After: edit.After}); err == nil {
		t.Errorf("%s was saved", climb)
	}
	wantAlone(t, inside, string(edit.After))
	wantAlone(t, outside, string(edit.Before))
	wantAlone(t, empty, "")
}

func TestAFileIsMadeInAnEmptyFolderAndUnmade(t *testing.T) {
	dir := t.TempDir()
	bench := Open(dir, nil, nil)
	made := bench.Draft().Write("more/a.yaml", edit.After)
	if err := bench.Save(made); err != nil {
		t.Fatal(err)
	}
	wantAlone(t, filepath.Join(dir, "more", "a.yaml"), string(edit.After))
	if err := bench.Save(made); !errors.Is(err, draft.ErrChanged) {
		t.Errorf("making it again gave: %v", err)
	}
	if err := bench.Save(made.Reverse()); err != nil || bench.Refresh() || len(bench.Draft().Pack().Files) > 0 {
		t.Errorf("after an undo (%v) the pack has %v", err, bench.Draft().Pack().Files)
	}
}

func TestAnEditOfTwoFilesIsMadeWholeOrNotAtAll(t *testing.T) {
	file := write(t, edit.File, string(edit.Before), 0o444)
	bench := Open(filepath.Dir(file), nil, nil)
	both := bench.Draft().Write("a.yaml", edit.After)
	both.Along = []draft.Edit{edit}
	if err := bench.Save(both); err == nil {
		t.Error("it was saved")
	}
	wantAlone(t, file, string(edit.Before))
}
