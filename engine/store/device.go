package store

import (
	"io/fs"
	"maps"
	"slices"

	"github.com/glasswick/glasswick/engine/say"
)

// ErrElsewhere is the fault of a device whose saves another window or tab has.
var ErrElsewhere error = elsewhere{}

type elsewhere struct{}

func (elsewhere) Error() string {
	return say.Text("another window or tab of the game is using the saves")
}

// A Change replaces a file whole, or removes it.
type Change struct {
	Name   string
	Data   []byte
	Remove bool
}

// A Device is where files last. Nobody changes the bytes that pass in or out.
type Device interface {
	// Read fails with fs.ErrNotExist when there is no such file.
	Read(name string) ([]byte, error)
	Names() ([]string, error)
	// Commit makes changes in order, each whole or not at all, and tells done how many it made
	// and why not the rest. It may call done later, but never while the Store is in use.
	Commit(changes []Change, done func(made int, err error))
	// Fault returns why changes would not last, if that is known without trying.
	Fault() error
}

// Memory is a [Device] that lasts as long as the process.
type Memory map[string][]byte

// Read returns a file.
func (m Memory) Read(name string) ([]byte, error) {
	if data, ok := m[name]; ok {
		return data, nil
	}
	return nil, fs.ErrNotExist
}

// Names lists the files in order.
func (m Memory) Names() ([]string, error) { return slices.Sorted(maps.Keys(m)), nil }

// Commit makes all the changes.
func (m Memory) Commit(changes []Change, done func(made int, err error)) {
	for _, c := range changes {
		m.Apply(c)
	}
	done(len(changes), nil)
}

// Apply makes one change.
func (m Memory) Apply(c Change) {
	if c.Remove {
		delete(m, c.Name)
	} else {
		m[c.Name] = c.Data
	}
}

// Fault is always nil.
func (Memory) Fault() error { return nil }

// ReadOnly returns a device that refuses every change, for a reason.
func ReadOnly(d Device, why error) Device { return readOnly{d, why} }

type readOnly struct {
	Device
	why error
}

func (r readOnly) Commit(_ []Change, done func(int, error)) { done(0, r.why) }
func (r readOnly) Fault() error                             { return r.why }
