// Package shelf keeps the packs that a player has added, and which are switched on.
//
// Every change is compiled before it is stored, so the packs that are on always
// make a library, and a faulty pack changes nothing.
package shelf

import (
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/store"
)

type entry struct {
	content.Pack
	On bool `json:"on"`
	// fromCommandLine marks a pack from the command line, which is not stored.
	fromCommandLine bool
	problem         string
}

// A Shelf is the packs that have been added. A change that fails changes nothing.
type Shelf struct {
	files   *store.Store
	core    content.Pack
	entries []entry
	lib     *content.Library
	// unreadable is why the stored shelf must not be overwritten, if it must not.
	unreadable error
}

// Open returns the stored packs, on top of a library of the core pack and those of the command line.
func Open(files *store.Store, base *content.Library) *Shelf {
	s := &Shelf{files: files, core: base.Packs()[0], lib: base}
	kept, err := read(files)
	if err != nil {
		s.unreadable = fmt.Errorf("the stored packs cannot be read, and are left as they are: %w", err)
	}
	var lent []entry
	for _, pack := range base.Packs()[1:] {
		lent = append(lent, entry{Pack: pack, On: true, fromCommandLine: true})
	}
	// The command line comes last, so that a pack being worked on wins over its stored copy.
	s.entries = slices.Concat(kept, lent)
	if !slices.ContainsFunc(kept, func(e entry) bool { return e.On }) {
		return s
	}
	if lib, err := s.compile(s.entries); err == nil {
		s.lib = lib
		return s
	}
	// Something no longer fits, perhaps since an update. Keep as much as still does.
	for i := range kept {
		s.entries[i].On = false
	}
	for i, e := range kept {
		s.entries[i].On = e.On
		if !e.On {
			continue
		}
		if lib, err := s.compile(s.entries); err == nil {
			s.lib = lib
		} else {
			s.entries[i].On, s.entries[i].problem = false, noLongerLoads()
		}
	}
	return s
}

func noLongerLoads() string { return say.Text("Switched off, because it no longer loads.") }

func (s *Shelf) compile(entries []entry) (*content.Library, error) {
	packs := []content.Pack{s.core}
	for _, e := range entries {
		if e.On {
			packs = append(packs, e.Pack)
		}
	}
	return content.Load(packs...)
}

// Library returns the content that the packs that are on make.
func (s *Shelf) Library() *content.Library { return s.lib }

// A Listing is one line of the list of packs.
type Listing struct {
	Name, Note string
	On         bool
}

// Packs lists the packs in the order in which they load.
func (s *Shelf) Packs() []Listing {
	list := make([]Listing, len(s.entries))
	for i, e := range s.entries {
		list[i] = Listing{Name: e.Name, On: e.On, Note: e.problem}
		if e.fromCommandLine {
			list[i].Note = say.Text("From the command line.")
		}
	}
	return list
}

// Switch turns the pack at an index of Packs on or off.
func (s *Shelf) Switch(i int, on bool) error {
	entries := slices.Clone(s.entries)
	entries[i].On, entries[i].problem = on, ""
	return s.commit(entries)
}

// Remove forgets the pack at an index of Packs.
func (s *Shelf) Remove(i int) error { return s.commit(slices.Delete(slices.Clone(s.entries), i, i+1)) }

func (s *Shelf) commit(entries []entry) error {
	if s.unreadable != nil {
		return s.unreadable
	}
	lib, err := s.compile(entries)
	if err != nil {
		return err
	}
	err = write(s.files, entries)
	if err == nil {
		s.entries, s.lib = entries, lib
	}
	return err
}
