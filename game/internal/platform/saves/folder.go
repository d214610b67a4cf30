//go:build !js

package saves

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/game/internal/platform/replace"
)

// A folder is files in a directory.
type folder string

// path refuses a name with a folder in it, because a save names other files by the hashes inside it.
func (f folder) path(name string) (string, error) {
	if !filepath.IsLocal(name) || filepath.Base(name) != name {
		return "", fmt.Errorf("%q leads outside the folder for saves: %w", name, fs.ErrInvalid)
	}
	return filepath.Join(string(f), name), nil
}

// read cuts a file off just past the size that every reader refuses.
func (f folder) read(name string) ([]byte, error) {
	path, err := f.path(name)
	if err != nil {
		return nil, err
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	const byteOrderMark = 3
	data, err := io.ReadAll(io.LimitReader(file, record.MostFileBytes+byteOrderMark+1))
	return data, errors.Join(err, file.Close())
}

func (f folder) names() ([]string, error) {
	entries, err := os.ReadDir(string(f))
	var names []string
	for _, entry := range entries {
		if !entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

// halfWritten matches the temporary file of [replace.File].
var halfWritten = regexp.MustCompile(`\.(json|gz)\d+$`)

// sweep removes what a process was writing when it died. A recent file may be another's.
func (f folder) sweep() {
	names, _ := f.names() // they do no harm but take room
	for _, name := range names {
		if halfWritten.MatchString(name) && store.IsSaveOrSpare(halfWritten.ReplaceAllString(name, ".$1")) {
			path := filepath.Join(string(f), name)
			if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()) > time.Hour {
				_ = os.Remove(path)
			}
		}
	}
}

// A secondWindow has the saves as they were when it opened, while another window goes on with them.
type secondWindow struct {
	store.Device
	folder    folder
	handovers handovers
}

func (b *secondWindow) HandOver(data []byte) {
	name, last := b.handovers.next()
	if os.WriteFile(filepath.Join(string(b.folder), name), data, 0o600) != nil {
		name, last = last, name // the earlier one stands
		b.handovers.last = name
	}
	if last != "" {
		_ = os.Remove(filepath.Join(string(b.folder), last)) // the writer may have taken it
	}
}

// settingsOnly is a device that writes the settings and a crash's report straight to a folder, and keeps all else in memory.
type settingsOnly struct {
	store.Memory
	folder folder
}

func (s settingsOnly) Commit(changes []store.Change, done func(made int, err error)) {
	for i, c := range changes {
		if path, err := s.folder.path(c.Name); err == nil && (store.IsSettings(c.Name) || c.Name == store.Crash) {
			if err := replace.File(path, c.Data); err != nil {
				done(i, err)
				return
			}
		}
		s.Apply(c)
	}
	done(len(changes), nil)
}
