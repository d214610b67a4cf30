//go:build !js

package saves

import (
	"os"

	"github.com/gofrs/flock"
)

// lockName is the file in a folder of saves that its writer holds.
const lockName = "lock"

// A lock is undone by the system when the process ends, however it does.
type lock struct{ file *flock.Flock }

// tryLock reports false only if another holds the file: not every file system has locks.
func tryLock(path string) (l lock, got bool) {
	for {
		l.file = flock.New(path)
		if got, err := l.file.TryLock(); !got {
			return l, err != nil
		}
		// The last holder may have removed the file between its opening here and its locking.
		held, err := l.file.Stat()
		if named, _ := os.Stat(path); err != nil || os.SameFile(held, named) {
			return l, true
		}
		l.release()
	}
}

func (l lock) release() {
	if l.file != nil {
		_ = l.file.Unlock() // the process's end undoes it all the same
	}
}

// remove releases the lock and leaves no file.
func (l lock) remove() {
	err := os.Remove(l.file.Path())
	l.release()
	if err != nil { // Windows removes only a file that nobody has open
		_ = os.Remove(l.file.Path())
	}
}
