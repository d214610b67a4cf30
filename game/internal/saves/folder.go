//go:build !js

package saves

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"github.com/glasswick/glasswick/engine/record"
)

// Open returns the saves in dir, which it creates if need be. An empty dir means
// the glasswick folder in the user's configuration directory. Where there can be
// no such folder the game still plays, and [Store.Fault] says why.
func Open(dir string) *Store {
	if dir == "" {
		config, err := os.UserConfigDir()
		if err != nil {
			return unavailable(fmt.Errorf("there is no folder for saves: %w", err))
		}
		dir = filepath.Join(config, "glasswick")
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return unavailable(fmt.Errorf("the folder for saves cannot be made: %w", err))
	}
	f := folder(dir)
	f.sweep()
	return &Store{files: f, place: dir, lock: f.lock}
}

// A folder is storage in a directory.
type folder string

const lockName = "lock"

// lock is undone by the system when the process ends, however it does.
func (f folder) lock() (release func(), taken bool) {
	file := flock.New(f.path(lockName))
	got, err := file.TryLock()
	return func() { _ = file.Unlock() }, !got && err == nil // not every file system has locks
}

// halfWritten matches the temporary file of an atomic write.
var halfWritten = regexp.MustCompile(`\.(json|gz)\d+$`)

// sweep removes what a process was writing when it died. A recent file may be another window's.
func (f folder) sweep() {
	entries, _ := os.ReadDir(string(f)) // they do no harm but take room
	for _, entry := range entries {
		name := strings.TrimPrefix(entry.Name(), sparePrefix)
		if halfWritten.MatchString(name) && isSave(halfWritten.ReplaceAllString(name, ".$1")) {
			if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > time.Hour {
				_ = f.Remove(entry.Name())
			}
		}
	}
}

func (f folder) path(name string) string { return filepath.Join(string(f), name) }

// checkName matters because a save names other files, by the hashes inside it.
func checkName(name string) error {
	if !filepath.IsLocal(name) || filepath.Base(name) != name {
		return fmt.Errorf("%q leads outside the folder for saves: %w", name, fs.ErrInvalid)
	}
	return nil
}

// Read cuts a file off just past the size that every reader refuses.
func (f folder) Read(name string) ([]byte, error) {
	if err := checkName(name); err != nil {
		return nil, err
	}
	file, err := os.Open(f.path(name))
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, record.MostFileBytes+1))
	return data, errors.Join(err, file.Close())
}

func (f folder) Write(name string, data []byte) error {
	if err := checkName(name); err != nil {
		return err
	}
	if err := atomic.WriteFile(f.path(name), bytes.NewReader(data)); err != nil {
		return plainly(err)
	}
	return nil
}

// systemsWords matches the end of an error from package atomic, which wraps none.
var systemsWords = regexp.MustCompile(`: ([^:]+)$`)

// plainly keeps the cause, such as "no space left on device", and drops the name of the temporary file.
func plainly(err error) error {
	if cause := systemsWords.FindStringSubmatch(err.Error()); cause != nil {
		return errors.New(cause[1])
	}
	return err
}

func (f folder) Remove(name string) error {
	if err := checkName(name); err != nil {
		return err
	}
	return os.Remove(f.path(name))
}

func (f folder) Names() ([]string, error) {
	entries, err := os.ReadDir(string(f))
	var names []string
	for _, entry := range entries {
		if !entry.IsDir() && !halfWritten.MatchString(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names, err
}
