// Package workbench keeps the workshop in step with a pack's folder: it notices
// outside edits, and writes the workshop's own.
package workbench

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/natefinch/atomic"
	"golang.org/x/text/unicode/norm"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/draft"
	"github.com/glasswick/glasswick/game/internal/packs"
	"github.com/glasswick/glasswick/game/internal/platform/replace"
)

// A Bench is a pack's folder, open for editing.
type Bench struct {
	dir        string
	under      []content.Pack
	checkMotif content.MotifCheck

	seen  content.Pack // what the folder held when it was last read
	good  *draft.Draft
	fault error
}

// Open reads the pack in dir, which goes on top of others. A pack with mistakes
// opens all the same, since the workshop is a place to mend them.
func Open(dir string, under []content.Pack, checkMotif content.MotifCheck) *Bench {
	b := &Bench{dir: dir, under: under, checkMotif: checkMotif}
	b.Refresh()
	return b
}

// Draft returns the last version of the pack that loaded, or nil if none has.
func (b *Bench) Draft() *draft.Draft { return b.good }

// Fault returns why the folder does not load as it is now, or nil.
func (b *Bench) Fault() error { return b.fault }

// Refresh reads the folder again, and reports whether it has changed. It
// compares contents, since sizes and times can stay the same through an edit.
func (b *Bench) Refresh() bool {
	pack, err := packs.Read(b.dir)
	if errors.Is(err, content.ErrNoFiles) { // the workshop makes the first
		pack, err = content.Pack{Name: filepath.ToSlash(filepath.Clean(b.dir)), Files: map[string][]byte{}}, nil
	}
	if err != nil {
		changed := b.fault == nil || b.fault.Error() != err.Error()
		b.seen, b.fault = content.Pack{}, err
		return changed
	}
	if b.seen.Files != nil && maps.EqualFunc(pack.Files, b.seen.Files, bytes.Equal) {
		return false
	}
	next, err := draft.Open(b.under, pack)
	b.seen, b.fault = pack, errors.Join(err, b.checkMotifs(pack))
	if b.fault == nil {
		b.good = next
	}
	return true
}

// checkMotifs passes over those that are as they were in the last good version.
func (b *Bench) checkMotifs(pack content.Pack) error {
	if b.good != nil {
		pack.Files = maps.Clone(pack.Files)
		maps.DeleteFunc(pack.Files, func(file string, data []byte) bool {
			return len(data) > 0 && bytes.Equal(data, b.good.Pack().Files[file])
		})
	}
	if problems := b.checkMotif.Problems(pack); problems != nil {
		return problems
	}
	return nil
}

// Save writes an edit, unless the pack would then not load, or the file is no
// longer the one that the edit was made from.
func (b *Bench) Save(edit draft.Edit) error {
	b.Refresh()
	if b.fault != nil {
		return errors.New("the pack's files have a mistake; mend it in your editor first")
	}
	next, err := b.good.With(edit)
	if err == nil {
		err = b.checkMotifs(next.Pack())
	}
	if err != nil {
		return err
	}
	parts := edit.Parts()
	for i, part := range parts {
		if err := b.write(part); err != nil {
			for _, written := range parts[:i] {
				err = errors.Join(err, b.write(written.Reverse()))
			}
			return err
		}
	}
	b.seen, b.good = next.Pack(), next
	return nil
}

func (b *Bench) write(edit draft.Edit) error {
	switch file := b.onDisk(edit.File); {
	case edit.Creates:
		return create(b.dir, file, edit)
	case edit.Deletes:
		return remove(file, edit)
	default:
		return rewrite(file, edit)
	}
}

// onDisk returns the path of a pack's file, whose accents the disk may spell another way.
// It passes over links, as reading the pack did.
func (b *Bench) onDisk(file string) string {
	found := b.dir
	for name := range strings.SplitSeq(file, "/") {
		entries, _ := os.ReadDir(found) // opening the file will report what is wrong
		matches := func(e fs.DirEntry) bool { return e.Type()&fs.ModeSymlink == 0 && norm.NFC.String(e.Name()) == name }
		if i := slices.IndexFunc(entries, matches); i >= 0 {
			name = entries[i].Name()
		}
		found = filepath.Join(found, name)
	}
	return found
}

// create writes a new file, and any folders above it. It goes through a root, so that no link leads out of the pack.
func create(dir, file string, edit draft.Edit) error {
	name, err := filepath.Rel(dir, file)
	if err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }() // it holds nothing unwritten
	if err := root.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	created, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return draft.ErrChanged
	} else if err != nil {
		return err
	}
	_, err = created.Write(edit.After)
	if err := errors.Join(err, created.Sync(), created.Close()); err != nil {
		return errors.Join(err, root.Remove(name))
	}
	return nil
}

func remove(file string, edit draft.Edit) error {
	if err := checkUnchanged(file, edit); err != nil {
		return err
	}
	return replace.Retry(func() error { return os.Remove(file) })
}

func checkUnchanged(file string, edit draft.Edit) error {
	now, err := os.ReadFile(file)
	if err == nil && !bytes.Equal(now, edit.Before) {
		return draft.ErrChanged
	}
	return err
}

// rewrite swaps the file for its edited form in one step. Loading and syncing
// take time, so the last look for an outside edit comes after both.
func rewrite(file string, edit draft.Edit) error {
	info, err := os.Stat(file)
	if err != nil {
		return err
	}
	if info.Mode().Perm()&0o200 == 0 {
		return fmt.Errorf("%s is read-only", edit.File)
	}
	temporary, err := os.CreateTemp(filepath.Dir(file), ".workshop-*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(temporary.Name()) }() // it is gone already if all went well
	_, err = temporary.Write(edit.After)
	if err := errors.Join(err, temporary.Chmod(info.Mode().Perm()), temporary.Sync(), temporary.Close()); err != nil {
		return err
	}
	if err := checkUnchanged(file, edit); err != nil {
		return err
	}
	return replace.Retry(func() error { return atomic.ReplaceFile(temporary.Name(), file) })
}
