package shelf

import (
	"cmp"
	"errors"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/draft"
)

// Create stores a pack that was made here, and returns its index in [Shelf.Packs]. It is on, unless
// it does not load beside those that are, or is a game: nobody has chosen to leave the one that is played.
func (s *Shelf) Create(pack content.Pack) (int, error) {
	e := describe(pack)
	e.Name, e.Edited = e.exportName(), true
	name, err := s.insert(e, !e.manifest.Standalone)
	if err != nil {
		name, err = s.insert(e, false)
	}
	return s.named(name), err
}

// A Bench is a stored pack that is being edited. It is a [draft.Workbench].
//
// An edit is stored at once, and loads only the pack and what that needs. So the other packs
// cannot hold an edit up, and [Shelf.Library] stays as it was until [Bench.Close].
type Bench struct {
	shelf *Shelf
	name  string
	good  *draft.Draft
	fault error
	// moved is set until Refresh has reported it, and edited until Close.
	moved, edited bool
}

// Bench opens the pack at an index of [Shelf.Packs], which is not from the command line.
func (s *Shelf) Bench(i int) *Bench {
	b := &Bench{}
	b.open(s, i)
	return b
}

func (b *Bench) open(s *Shelf, i int) {
	pack := s.Source(i)
	loaded, err := draft.OpenAmong(s.stock(i), pack)
	b.shelf, b.name, b.good, b.fault = s, pack.Name, cmp.Or(loaded, b.good), err
}

// stock has the packs other than the one at an index, as they are now.
func (s *Shelf) stock(i int) draft.Stock {
	frozen := &Shelf{rack: s.with(slices.Clone(s.entries))}
	stock := draft.Stock{Under: frozen.Under}
	for _, e := range s.entries {
		if id := e.manifest.ID; id != "" && id != s.entries[i].manifest.ID {
			stock.IDs = append(stock.IDs, id)
		}
	}
	return stock
}

// Index returns the pack's index in [Shelf.Packs].
func (b *Bench) Index() int { return b.shelf.named(b.name) }

// Listing returns the pack's line of that list.
func (b *Bench) Listing() Listing { return b.shelf.Packs()[b.Index()] }

// Draft returns the last version of the pack that loaded, or nil if none has.
func (b *Bench) Draft() *draft.Draft { return b.good }

// Fault returns why the pack does not load, or nil.
func (b *Bench) Fault() error { return b.fault }

// Refresh reports whether the bench has moved since it was last asked. Nothing else changes the pack.
func (b *Bench) Refresh() (changed bool) {
	changed, b.moved = b.moved, false
	return changed
}

// Save stores an edit, unless the pack would then not load, or the shelf would be too full.
func (b *Bench) Save(edit draft.Edit) error {
	if b.fault != nil {
		return errors.New("the pack does not load")
	}
	next, err := b.good.With(edit)
	if err != nil {
		return err
	}
	s, i := b.shelf, b.Index()
	entries := slices.Clone(s.entries)
	entries[i] = describe(next.Pack())
	entries[i].On, entries[i].Edited = s.entries[i].On, true
	if err := checkRoom(entries); err != nil {
		return err
	}
	if err := write(s.files, entries); err != nil {
		return err
	}
	s.entries, b.good, b.edited = entries, next, true
	return nil
}

// MoveTo finds the pack on the shelf that has taken the place of its own, and reports whether it is there.
// If it was edited on both, that shelf has two versions, and the bench stays with its own.
func (b *Bench) MoveTo(s *Shelf) bool {
	i := s.IndexByFiles(b.shelf.entries[b.Index()].Pack)
	if i < 0 {
		i = s.named(b.name)
	}
	if i >= 0 {
		b.open(s, i)
		b.moved, b.edited = true, false
	}
	return i >= 0
}

// Close gives new runs the pack as it is now. It switches off the packs that no longer load, and returns their titles.
func (b *Bench) Close() (switchedOff []string, err error) {
	if !b.edited {
		return nil, nil
	}
	b.edited = false
	s, i := b.shelf, b.Index()
	before := slices.Clone(s.entries)
	if s.entries[i].On {
		s.switchOn(i) // its needs may have changed
	}
	if g := s.gameOf(s.entries[i]); g != s.played() {
		if _, err := s.compile(g); err != nil {
			s.keepWhatLoads(g)
		}
	}
	if err = s.store(s.rack); err != nil {
		s.keepWhatLoads(s.played())
		err = s.store(s.rack)
	}
	for j, e := range s.entries {
		if before[j].On && !e.On {
			switchedOff = append(switchedOff, e.title())
		}
	}
	return switchedOff, err
}
