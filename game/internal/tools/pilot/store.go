package pilot

import (
	"bytes"
	"io/fs"
	"strings"
	"time"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/history"
	"github.com/glasswick/glasswick/engine/job"
	"github.com/glasswick/glasswick/engine/profile"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/store"
)

// A Store is a [store.Device] in memory, with all else that outlasts a launch.
type Store struct {
	// Jobs, if set, does the workshop's in place of a runner with a small budget.
	Jobs job.Runner
	// Session is the run that was last saved, and Saves how often one was. A launch finds it as the current run.
	Session  *record.Session
	Saves    int
	Settings []byte
	// Untaught is a newcomer's store. Any other starts with the lessons done.
	Untaught bool
	// Files holds all else.
	Files store.Memory
	// Home, if set, is where packs are picked from.
	Home fs.FS
	// Languages are those that the settings offer.
	Languages []*say.Language
	// Err, if set, is why nothing is stored.
	Err error
	// Browser, if set, is the one that the game is in.
	Browser store.Browser
	// Exported is the last file that the game handed over.
	Exported     []byte
	ExportedName string
	// Address, if set, is that of the game's page, and Link what follows it at the next launch alone.
	Address, Link string

	// Now is what the clock says.
	Now time.Time
	// Copied is on the clipboard. CopyErr, if set, is what copying gives.
	Copied  string
	CopyErr error

	profile *profile.Profile
	// refused is the save of the run that was last refused, which each later commit offers again.
	refused []byte
}

func (s *Store) copy(text string) <-chan error {
	if s.CopyErr == nil {
		s.Copied = text
	}
	result := make(chan error, 1)
	result <- s.CopyErr
	return result
}

func (s *Store) files() store.Memory {
	if s.Files == nil {
		s.Files = store.Memory{}
	}
	return s.Files
}

// History opens the past runs, as a launch does.
func (s *Store) History() *history.History { return history.Open(store.New(s.files())) }

// open reads the saves as a launch does.
func (s *Store) open(lib *content.Library) *profile.Profile {
	if run := s.Session; run != nil {
		s.files()[store.Run], s.Files[record.PacksName(run.ContentHash())] = run.Save(), run.Packs()
	}
	s.profile = nil
	s.profile = profile.Open(store.New(s), lib, func() time.Time { return s.Now })
	s.Session = s.profile.Current()
	return s.profile
}

// Read returns a file.
func (s *Store) Read(name string) ([]byte, error) {
	switch {
	case name != store.Settings:
		return s.files().Read(name)
	case !s.Untaught:
		return taught(s.Settings), nil
	case s.Settings == nil:
		return nil, fs.ErrNotExist
	default:
		return s.Settings, nil
	}
}

// Names lists the files.
func (s *Store) Names() ([]string, error) { return s.files().Names() }

// Fault is nil, as a disk's is until it has been tried.
func (*Store) Fault() error { return nil }

// Commit counts a save of the run even if it fails.
func (s *Store) Commit(changes []store.Change, done func(made int, err error)) {
	for _, c := range changes {
		if (c.Name == store.Run || strings.HasSuffix(c.Name, "."+store.Run)) && s.profile != nil && !bytes.Equal(c.Data, s.refused) {
			s.Session, s.refused = s.profile.Current(), nil
			s.Saves++
			if s.Err != nil {
				s.refused = c.Data
			}
		} else if c.Name == store.Settings {
			s.Settings = c.Data
		}
	}
	if s.Err != nil {
		done(0, s.Err)
		return
	}
	s.files().Commit(changes, done)
}
