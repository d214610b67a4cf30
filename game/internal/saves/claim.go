package saves

import (
	"errors"

	"github.com/glasswick/glasswick/engine/history"
	"github.com/glasswick/glasswick/engine/say"
)

func errElsewhere() error {
	return errors.New(say.Text("another window or tab of Glasswick is using the saves"))
}

// Claim keeps later windows and tabs from writing, until this one ends or calls
// [Store.Release]. If an earlier one has done so, it is this one that only reads.
func (s *Store) Claim() {
	if s.lock == nil {
		return
	}
	release, taken := s.lock()
	if s.release = release; taken {
		s.fault = errElsewhere()
	}
}

// Release undoes Claim.
func (s *Store) Release() {
	if s.release != nil {
		s.release()
		s.release = nil
	}
}

// Fault returns why nothing can be saved, if that is known without trying.
func (s *Store) Fault() error { return s.fault }

func unavailable(why error) *Store { return &Store{files: history.Memory{}, fault: why} }

// guarded is a store's files, which refuse all change once it has a fault.
type guarded struct{ *Store }

func (g guarded) Read(name string) ([]byte, error) { return g.files.Read(name) }
func (g guarded) Names() ([]string, error)         { return g.files.Names() }

func (g guarded) Write(name string, data []byte) error {
	if g.fault != nil {
		return g.fault
	}
	err := g.files.Write(name, data)
	if err == nil && hasSpare(name) {
		g.writeSpare(name, data)
	}
	return err
}

func (g guarded) Remove(name string) error {
	if g.fault != nil {
		return g.fault
	}
	return g.files.Remove(name)
}
