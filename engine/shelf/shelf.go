// Package shelf keeps the packs that a player has added, and which are switched on.
//
// Every change is compiled before it is stored, so the packs that are on always
// make a library, and a faulty pack changes nothing. Only a [Bench] puts that off, until it is closed.
//
// A standalone pack that is on is the game that is played. Every other pack is for the
// game that it needs, or else for Glasswick, and waits while another is played.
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
	// Edited marks a pack that was made or changed here, so that this may be its only copy.
	Edited bool `json:"edited,omitempty"`
	// fromCommandLine marks a pack from the command line, which is not stored.
	fromCommandLine bool
	problem         string
	manifest        content.Manifest
}

func describe(pack content.Pack) entry { return entry{Pack: pack, manifest: pack.Manifest()} }

// A Shelf is the packs that have been added. A change that fails changes nothing.
type Shelf struct {
	// Changed, if set, is called after each change.
	Changed func()

	rack
	files *store.Store
	lib   *content.Library
	// unreadable is why the stored shelf must not be overwritten, if it must not.
	unreadable error
}

// Open returns the stored packs, on top of a library of the built-in pack, or a game, and the packs of the command line.
func Open(files *store.Store, base *content.Library) *Shelf {
	s := &Shelf{files: files, lib: base}
	kept, err := read(files)
	if err != nil {
		s.unreadable = fmt.Errorf("the stored packs cannot be read, and are left as they are: %w", err)
	}
	// The command line comes last, so that a pack being worked on wins over its stored copy.
	s.entries = kept
	for i, pack := range base.Packs() {
		if e := (entry{Pack: pack, manifest: base.Manifests()[i], fromCommandLine: true}); i == 0 {
			s.base = e
		} else if pack.Shipped {
			s.shipped = append(s.shipped, e)
		} else {
			s.entries = append(s.entries, e)
			s.switchOnAlone(len(s.entries) - 1)
		}
	}
	if !slices.ContainsFunc(s.entries, func(e entry) bool { return e.On && !e.fromCommandLine && s.gameOf(e) == s.played() }) {
		return s
	}
	if lib, err := s.compile(s.played()); err == nil {
		s.lib = lib
	} else {
		s.keepWhatLoads(s.played())
	}
	return s
}

// keepWhatLoads switches off a game's stored packs that no longer fit, since an update or an edit.
func (s *Shelf) keepWhatLoads(g game) {
	var suspects []int
	for _, i := range s.inOrderOfNeed() {
		if e := s.entries[i]; e.On && !e.fromCommandLine && s.gameOf(e) == g && !s.shadowed(e) {
			suspects = append(suspects, i)
		}
	}
	for _, i := range suspects {
		s.entries[i].On = false
	}
	for _, i := range suspects {
		s.entries[i].On = true
		lib, err := s.compile(g)
		if err == nil {
			if g == s.played() {
				s.lib = lib
			}
			continue
		}
		s.entries[i].On, s.entries[i].problem = false, noLongerLoads()
		if s.entries[i].manifest.Standalone { // Glasswick is played instead, with packs of its own
			s.keepWhatLoads(s.played())
			return
		}
	}
}

func noLongerLoads() string { return say.Text("Switched off, because it no longer loads.") }

// Library returns the content that the packs that are on make.
func (s *Shelf) Library() *content.Library { return s.lib }

// Switch turns the pack at an index of Packs on, with those that it needs, or off.
func (s *Shelf) Switch(i int, on bool) error {
	next := s.with(slices.Clone(s.entries))
	if on {
		next.switchOn(i)
	} else {
		next.entries[i].On, next.entries[i].problem = false, ""
	}
	return s.commit(next, s.entries[i], on)
}

// Remove forgets the pack at an index of Packs.
func (s *Shelf) Remove(i int) error {
	return s.commit(s.with(slices.Delete(slices.Clone(s.entries), i, i+1)), s.entries[i], false)
}

func (s *Shelf) with(entries []entry) rack { return rack{s.base, s.shipped, entries} }

// commit stores a change to one pack, which is now on or is not. Its game must still load, whichever is played.
func (s *Shelf) commit(next rack, changed entry, on bool) error {
	if s.unreadable != nil {
		return s.unreadable
	}
	g := next.gameOf(changed)
	if _, here := next.first(g); g != next.played() && (on || here && !changed.manifest.Standalone) {
		if _, err := next.compile(g); err != nil {
			return err
		}
	}
	return s.store(next)
}

// store takes up the packs, unless the game that is played would not load.
func (s *Shelf) store(next rack) error {
	lib, err := next.compile(next.played())
	if err != nil {
		return err
	}
	err = write(s.files, next.entries)
	if err == nil {
		s.rack, s.lib = next, lib
		if s.Changed != nil {
			s.Changed()
		}
	}
	return err
}
