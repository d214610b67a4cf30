// Package saves keeps the current run, the settings and the added packs between
// launches, and moves all of a player's saves as one zip.
//
// Every save first copies the run that it replaces, so one good copy outlives any
// damage to the other. Settings, added packs and pages of history are written twice.
// A file that cannot be opened is never overwritten: it is set aside under a new
// name. The packs that a run is pinned to are stored once, under their hash, for as
// long as any run file or replay names them. What storage refuses is held in
// memory, for an export to take.
package saves

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"

	"github.com/glasswick/glasswick/engine/history"
)

// A Store is the saves of one player.
type Store struct {
	files history.Files
	// place is the files' folder, if they have one.
	place string
	// fault, if set, is why nothing may be written.
	fault error
	// refused has the latest version of each file that could not be written.
	refused history.Memory
	// notice waits for LoadRun to hand it on.
	notice string

	// lock, if set, takes the files for this window, or finds them taken.
	lock    func() (release func(), taken bool)
	release func()

	// good is the run file as last loaded or saved, which needs no second check.
	good []byte
	// current is whether the run file was last seen to be good or absent.
	current bool
	// pinned is the hash of the packs known to be stored.
	pinned string
	// pruned is whether unused packs have been dropped since pinned changed.
	pruned bool
}

func (s *Store) storage() history.Files { return guarded{s} }

// History opens the past runs, which are kept beside the current one and share its packs.
func (s *Store) History() *history.Book { return history.Open(s.storage()) }

// latest reads a file as it was last meant to be.
func (s *Store) latest(name string) ([]byte, error) {
	if data, held := s.refused[name]; held {
		return data, nil
	}
	return s.files.Read(name)
}

func (s *Store) hold(name string, data []byte) {
	if s.refused == nil {
		s.refused = history.Memory{}
	}
	s.refused[name] = data
}

// setAside keeps data under a name of its own, unless it is already kept. The format takes a number.
func (s *Store) setAside(format string, data []byte) (name string, err error) {
	for n := 1; ; n++ {
		name = fmt.Sprintf(format, n)
		there, err := s.files.Read(name)
		if errors.Is(err, fs.ErrNotExist) {
			return name, s.storage().Write(name, data)
		} else if err != nil || bytes.Equal(there, data) {
			return name, err
		}
	}
}
