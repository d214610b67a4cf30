package store

import (
	"cmp"
	"io/fs"
	"maps"
	"slices"
	"strings"
)

// A Store is a device's files, together with the changes that it has yet to take.
type Store struct {
	*state
	game Game
}

// state is what the stores of all the games on a device share. Its names are the stored ones.
type state struct {
	device  Device
	waiting map[string]waiting
	// changes counts those made so far, and handedOver those in the last handover.
	changes, handedOver int
	lanes               [lanes]struct {
		busy bool  // the device is making a commit
		err  error // of the last one
	}
	notices []string
}

type waiting struct {
	Change
	lane lane
	rank int
	// first and last count the changes at which the file began to wait, and at which it became as it is.
	first, last int
}

// New returns the store on a device.
func New(device Device) *Store {
	return &Store{state: &state{device: device, waiting: map[string]waiting{}}}
}

// Read returns a file as it was last written, or fails with fs.ErrNotExist.
func (s *Store) Read(name string) ([]byte, error) {
	name = s.game.file(name)
	switch w, ok := s.waiting[name]; {
	case !ok:
		return s.device.Read(name)
	case w.Remove:
		return nil, fs.ErrNotExist
	default:
		return w.Data, nil
	}
}

// Names lists in order the files whose names have a prefix. After an error it still has those that are waiting.
func (s *Store) Names(prefix string) ([]string, error) {
	own := s.game.file("")
	prefix = own + prefix
	names, err := s.device.Names()
	names = slices.DeleteFunc(slices.AppendSeq(names, maps.Keys(s.waiting)), func(name string) bool {
		return !strings.HasPrefix(name, prefix) || s.waiting[name].Remove
	})
	for i, name := range names {
		names[i] = name[len(own):]
	}
	slices.Sort(names)
	return slices.Compact(names), err
}

// Snapshot copies the saves that can be read.
func (s *Store) Snapshot() Memory {
	files := Memory{}
	names, _ := s.Names("")
	for _, name := range slices.DeleteFunc(names, func(name string) bool { return !IsSaveOrSpare(name) }) {
		if data, err := s.Read(name); err == nil {
			files[name] = data
		}
	}
	return files
}

// Write replaces a file, and its spare if it has one.
func (s *Store) Write(name string, data []byte) { s.changeWithSpare(Change{Name: name, Data: data}) }

// Remove deletes a file, and its spare if it has one.
func (s *Store) Remove(name string) { s.changeWithSpare(Change{Name: name, Remove: true}) }

func (s *Store) changeWithSpare(c Change) {
	s.change(c)
	if k, _ := kindOf(c.Name); k.spared {
		c.Name = sparePrefix + c.Name
		s.change(c)
	}
}

func (s *Store) change(c Change) {
	s.changes++
	c.Name = s.game.file(c.Name)
	k, _ := kindOf(c.Name)
	s.waiting[c.Name] = waiting{c, k.lane, rank(c), cmp.Or(s.waiting[c.Name].first, s.changes), s.changes}
}

// Flush hands the device all that is waiting. [Store.Busy] and [Store.Err] say how that goes.
func (s *Store) Flush() {
	for l := range lanes {
		s.flush(l)
	}
}

func (s *Store) flush(l lane) {
	state := &s.lanes[l]
	if state.busy {
		return
	}
	var batch []waiting
	for _, w := range s.waiting {
		if w.lane == l {
			batch = append(batch, w)
		}
	}
	if len(batch) == 0 {
		return
	}
	slices.SortFunc(batch, func(a, b waiting) int { return cmp.Or(a.rank-b.rank, a.first-b.first) })
	changes := make([]Change, len(batch))
	for i, w := range batch {
		changes[i] = w.Change
	}
	state.busy = true
	s.device.Commit(changes, func(made int, err error) {
		for _, w := range batch[:made] {
			if s.waiting[w.Name].last == w.last {
				delete(s.waiting, w.Name)
			}
		}
		state.busy, state.err = false, err
		if err == nil {
			s.flush(l)
		} else {
			s.handOver(err)
		}
	})
}

// Busy reports whether the device has yet to answer a flush.
func (s *Store) Busy() bool {
	for _, state := range s.lanes {
		if state.busy {
			return true
		}
	}
	return false
}

// Err returns why changes are not being stored, or nil.
func (s *Store) Err() error {
	err := s.device.Fault()
	for _, state := range s.lanes {
		err = cmp.Or(err, state.err)
	}
	return err
}

// Waiting reports whether the device has yet to take a change to a file.
func (s *Store) Waiting(name string) bool {
	_, ok := s.waiting[s.game.file(name)]
	return ok
}

// Stored reports whether the device has taken every change.
func (s *Store) Stored() bool { return len(s.waiting) == 0 }

// Notify leaves a sentence for the player about the state of the files.
func (s *Store) Notify(notice string) {
	if !slices.Contains(s.notices, notice) {
		s.notices = append(s.notices, notice)
	}
}

// Notices returns, once each, what [Store.Notify] was given.
func (s *Store) Notices() []string {
	notices := s.notices
	s.notices = nil
	return notices
}
