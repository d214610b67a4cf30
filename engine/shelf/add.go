package shelf

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/store"
)

// The most that is kept, switched on or not. Each change stores all of it again.
const (
	mostPacks = 50
	mostBytes = 32 << 20
)

// IndexByFiles returns the index in [Shelf.Packs] of the stored pack that has the very same files, or -1.
// A pack is known by its files, since a browser renames what it downloads twice.
func (s *Shelf) IndexByFiles(pack content.Pack) int {
	return slices.IndexFunc(s.entries, func(e entry) bool { return !e.fromCommandLine && maps.EqualFunc(e.Files, pack.Files, bytes.Equal) })
}

// copyNumber is what browsers and file managers add to a name that is taken.
var copyNumber = regexp.MustCompile(` ?\(\d+\)$`)

func stem(name string) string {
	return copyNumber.ReplaceAllString(strings.TrimSuffix(name, path.Ext(name)), "")
}

// IndexByID returns the index in [Shelf.Packs] of the stored pack that this one is another version of, or -1.
func (s *Shelf) IndexByID(pack content.Pack) int {
	stored := slices.DeleteFunc(slices.Clone(s.entries), func(e entry) bool { return e.fromCommandLine }) // they come last
	return s.with(stored).find(pack.Manifest().ID)
}

// IndexByName returns the index in [Shelf.Packs] of a stored pack that this one may be a new version of, or -1.
// Two packs that both have ids are known by those, whatever their files are called.
func (s *Shelf) IndexByName(pack content.Pack) int {
	hasID := pack.Manifest().ID != ""
	unsure := func(e entry) bool { return !e.fromCommandLine && (!hasID || e.manifest.ID == "") }
	if i := s.named(pack.Name); i >= 0 && unsure(s.entries[i]) {
		return i
	}
	return slices.IndexFunc(s.entries, func(e entry) bool { return unsure(e) && strings.EqualFold(stem(e.Name), stem(pack.Name)) })
}

func (s *Shelf) named(name string) int {
	return slices.IndexFunc(s.entries, func(e entry) bool { return !e.fromCommandLine && e.Name == name })
}

// Add switches a pack on, and returns its name on the shelf. It replaces no other, and is never there twice.
func (s *Shelf) Add(pack content.Pack) (name string, err error) {
	if i := s.IndexByFiles(pack); i >= 0 {
		return s.entries[i].Name, s.Switch(i, true)
	}
	return s.insert(describe(pack), true)
}

// insert puts a pack after the stored ones, with a number if its name is taken.
func (s *Shelf) insert(added entry, on bool) (name string, err error) {
	for n, given := 2, added.Name; s.named(added.Name) >= 0; n++ {
		added.Name = fmt.Sprintf("%s (%d)%s", stem(given), n, path.Ext(given))
	}
	at := slices.IndexFunc(s.entries, func(e entry) bool { return e.fromCommandLine })
	if at < 0 {
		at = len(s.entries)
	}
	return added.Name, s.put(slices.Insert(slices.Clone(s.entries), at, added), at, on)
}

// Replace gives the pack at an index of [Shelf.Packs] the files of another, and switches it on.
func (s *Shelf) Replace(i int, pack content.Pack) error {
	entries := slices.Clone(s.entries)
	pack.Name = entries[i].Name
	entries[i] = describe(pack)
	return s.put(entries, i, true)
}

// put commits entries of which one is new.
func (s *Shelf) put(entries []entry, i int, on bool) error {
	if err := checkRoom(entries); err != nil {
		return err
	}
	next := s.with(entries)
	if entries[i].On = false; on {
		next.switchOn(i)
	}
	return s.commit(next, entries[i], on)
}

func checkRoom(entries []entry) error {
	packs, size := 0, 0
	for _, e := range entries {
		if !e.fromCommandLine {
			packs++
			for name, data := range e.Files {
				size += len(name) + len(data)
			}
		}
	}
	if packs > mostPacks || size > mostBytes {
		return errors.New(say.Text("the game keeps at most %d packs, of %d MB in all; remove one first", mostPacks, mostBytes>>20))
	}
	return nil
}

// An Import is the packs of another device that a shelf lacks.
type Import struct {
	shelf   *Shelf
	entries []entry
}

// PlanImport reads another device's packs.
func (s *Shelf) PlanImport(other *store.Store) (Import, error) {
	theirs, err := read(other)
	if len(theirs) > mostPacks {
		return Import{}, checkRoom(theirs)
	}
	return Import{s, slices.DeleteFunc(theirs, func(e entry) bool { return s.IndexByFiles(e.Pack) >= 0 })}, err
}

// Len is how many packs there are.
func (a Import) Len() int { return len(a.entries) }

// Apply adds the packs, on or off as they were. One stays off if it does not load here, or is a game, or has
// a namesake: nobody has chosen to leave the game that is played here, or to override that pack.
func (a Import) Apply() error {
	s, ours, theirs := a.shelf, *a.shelf, rack{entries: a.entries}
	var errs []error
	for _, i := range theirs.inOrderOfNeed() {
		e := a.entries[i]
		if s.IndexByFiles(e.Pack) >= 0 {
			continue
		}
		on := e.On && !e.manifest.Standalone && ours.IndexByName(e.Pack) < 0 && ours.IndexByID(e.Pack) < 0
		_, err := s.insert(e, on)
		if err != nil && on {
			e.problem = noLongerLoads()
			_, err = s.insert(e, false)
		}
		if err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", e.Name, err))
		}
	}
	return errors.Join(errs...)
}
