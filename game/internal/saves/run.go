package saves

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/history"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
)

const (
	runPrefix    = "run."
	runName      = runPrefix + "json"
	previousName = runPrefix + "previous.json"
	asideFormat  = runPrefix + "kept-%d.json"
	packsPrefix  = "packs-"
	packsSuffix  = ".gz"
)

// damage marks an error that no other version or pack could put right.
type damage struct{ error }

// LoadRun returns the saved run, or nil, and a sentence for the player if
// anything was wrong with it or with the files that were read before it.
func (s *Store) LoadRun(current *content.Library) (session *record.Session, notice string) {
	session, notice = s.loadRun(current)
	notice, s.notice = say.Sentences(notice, s.notice), ""
	return session, notice
}

func (s *Store) loadRun(current *content.Library) (*record.Session, string) {
	if held, unsaved := s.refused[runName]; unsaved { // the game is starting over after a panic
		if session, err := s.open(held, current); err == nil {
			return session, ""
		}
	}
	data, err := s.files.Read(runName)
	if s.current = errors.Is(err, fs.ErrNotExist); s.current {
		return nil, ""
	} else if err != nil {
		return nil, say.Text("The saved run cannot be read: %v.", err)
	}
	session, err := s.open(data, current)
	if _, damaged := errors.AsType[damage](err); damaged {
		return s.fallBack(data, current)
	} else if err != nil {
		return nil, say.Text("The saved run cannot be continued: %v. A new run will keep it under another name.", err)
	}
	s.good, s.current = data, true
	return session, ""
}

func (s *Store) open(data []byte, current *content.Library) (*record.Session, error) {
	file, err := record.Parse(data)
	if errors.Is(err, record.ErrNewer) {
		return nil, err
	} else if err != nil {
		return nil, damage{err}
	}
	lib, err := file.Library(current, func(hash string) ([]byte, error) { return s.latest(record.PacksName(hash)) })
	if err != nil {
		return nil, err
	}
	session, err := file.Continue(lib)
	if err != nil {
		return nil, damage{err}
	}
	return session, nil
}

// fallBack puts the previous copy in the place of a damaged run file.
func (s *Store) fallBack(damaged []byte, current *content.Library) (*record.Session, string) {
	var session *record.Session
	previous, err := s.files.Read(previousName)
	if err == nil {
		session, err = s.open(previous, current)
	}
	notice := say.Text("The last save was damaged, so the one before it was loaded.")
	if err != nil {
		notice = say.Text("The saved run is damaged, and there is no good earlier copy.")
	}
	kept, err := s.setAside(asideFormat, damaged)
	if err != nil {
		return session, notice // the file stays where it is, and SaveRun tries again
	}
	// If what follows fails, the next launch comes this way again and loses nothing.
	if session != nil {
		s.good = previous
		_ = s.storage().Write(runName, previous)
	} else {
		if previous != nil {
			_, _ = s.setAside(asideFormat, previous)
		}
		_ = s.storage().Remove(runName)
	}
	return session, say.Sentences(notice, say.Text("The damaged file is kept as %s.", kept))
}

// SaveRun makes session the saved run. If it fails, the last save still stands.
func (s *Store) SaveRun(session *record.Session) error {
	data := session.Save()
	err := s.saveRun(session, data)
	if errors.Is(err, history.ErrFull) && s.prunePacks() == nil {
		s.pinned = "" // packs that were stored for this very save have gone too
		err = s.saveRun(session, data)
	}
	maps.DeleteFunc(s.refused, func(name string, _ []byte) bool { return name == runName || strings.HasPrefix(name, packsPrefix) })
	if err != nil {
		s.hold(runName, data)
		s.hold(record.PacksName(session.ContentHash()), session.Packs())
	}
	return err
}

func (s *Store) saveRun(session *record.Session, data []byte) error {
	if s.fault != nil {
		return s.fault
	}
	replaced, err := s.files.Read(runName)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = nil
	case err == nil && !bytes.Equal(replaced, data):
		err = s.keep(replaced)
	}
	if err != nil {
		return err
	}
	if err := s.storePacks(session); err != nil {
		return err
	}
	if err := s.storage().Write(runName, data); err != nil {
		return err
	}
	// Other packs are needed for as long as the previous copy is pinned to them.
	if !s.pruned {
		s.pruned = s.prunePacks() == nil && bytes.Contains(replaced, []byte(s.pinned))
	}
	s.good, s.current = data, true
	return nil
}

// keep copies the run file that is about to be replaced. If another window has
// saved a run since this one looked, as it can where there are no locks, that run stands.
func (s *Store) keep(replaced []byte) error {
	if s.good == nil || !bytes.Equal(replaced, s.good) {
		s.pinned = "" // whoever wrote it may have dropped our packs
		if _, err := s.open(replaced, nil); err == nil && s.current {
			s.fault = errElsewhere()
			return s.fault
		}
		_, err := s.setAside(asideFormat, replaced)
		return err
	}
	return s.storage().Write(previousName, replaced)
}

func (s *Store) storePacks(session *record.Session) error {
	hash := session.ContentHash()
	if hash == s.pinned {
		return nil
	}
	if stored, err := s.files.Read(record.PacksName(hash)); err != nil || !bytes.Equal(stored, session.Packs()) {
		if err := s.storage().Write(record.PacksName(hash), session.Packs()); err != nil {
			return err
		}
	}
	s.pinned, s.pruned = hash, false
	return nil
}

// prunePacks drops the packs that no run file or replay names. It searches for the hash
// instead of parsing, so that damaged and newer files keep their packs too.
func (s *Store) prunePacks() error {
	names, err := s.files.Names()
	if err != nil {
		return err
	}
	var runs [][]byte
	for _, name := range names {
		if strings.HasPrefix(name, runPrefix) {
			data, err := s.files.Read(name)
			if err != nil {
				return err
			}
			runs = append(runs, data)
		} else if !strings.HasPrefix(name, packsPrefix) {
			runs = append(runs, []byte(name)) // a replay has the hash in its name
		}
	}
	for _, name := range names {
		hash := strings.TrimSuffix(strings.TrimPrefix(name, packsPrefix), packsSuffix)
		needs := func(run []byte) bool { return bytes.Contains(run, []byte(hash)) }
		if name == record.PacksName(hash) && !slices.ContainsFunc(runs, needs) {
			err = errors.Join(err, s.storage().Remove(name))
		}
	}
	return err
}
