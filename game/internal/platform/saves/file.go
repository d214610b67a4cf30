//go:build !js

package saves

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/game/internal/platform/replace"
)

// errInUse is the error for a file that something else is saving to.
var errInUse = errors.New("a game or another pipe is saving to it")

// resolved follows links, since a write is a rename, which would replace the link.
func resolved(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// ReadFile reads a run file, and returns it with its game's files in the same folder. It writes nothing.
func ReadFile(path string) (data []byte, beside *store.Store, err error) {
	path = resolved(path)
	game, name := store.CutGame(filepath.Base(path))
	beside = store.New(ReadOnlyView(filepath.Dir(path))).Of(game)
	data, err = beside.Read(name)
	return data, beside, err
}

// A File is a run file that only this process may write.
type File struct {
	path string
	lock lock
	// ownsLock is false if the lock is a game's, whose file stays.
	ownsLock bool
}

// Claim takes a run file for writing. One that is named as a game's is taken together with its folder.
func Claim(path string) (*File, error) {
	f := &File{path: resolved(path), ownsLock: true}
	if info, missing := os.Lstat(f.path); missing == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is not an ordinary file")
	}
	dir, name := filepath.Split(f.path)
	lockPath, games := filepath.Join(dir, "."+name+".lock"), store.IsSave(name)
	if games {
		lockPath = filepath.Join(dir, lockName)
		_, missing := os.Lstat(lockPath)
		f.ownsLock = missing != nil
	}
	var got bool
	f.lock, got = tryLock(lockPath)
	if !got {
		return nil, errInUse
	}
	if games { // or what a game that was killed left pending would later be put over this process's saves
		if err := openJournal(folder(filepath.Dir(f.path))).wait(); err != nil {
			f.Close()
			return nil, err
		}
	}
	return f, nil
}

// Write replaces the file, whole or not at all.
func (f *File) Write(data []byte) error { return replace.File(f.path, data) }

// Close lets others have the file.
func (f *File) Close() {
	if f.ownsLock {
		f.lock.remove()
	} else {
		f.lock.release()
	}
}

// SameFile reports whether two paths lead to one file.
func SameFile(a, b string) bool {
	first, err := os.Stat(a)
	second, also := os.Stat(b)
	return err == nil && also == nil && os.SameFile(first, second)
}
