package shelf

import (
	"cmp"
	"errors"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// A game is known by the id of its standalone pack. Glasswick's is empty.
type game string

// A rack is the packs of a shelf, as they are or as a change would leave them.
type rack struct {
	// base is the built-in pack, or the game that the program was started with.
	base entry
	// shipped are the other packs that the program or the site was published with. They are always on, and are not listed.
	shipped []entry
	entries []entry
}

// find returns the index of the pack that an id stands for, or -1. One that is on comes first, and of those the last.
func (r rack) find(id string) int {
	found := -1
	for i, e := range r.entries {
		if id != "" && e.manifest.ID == id && (found < 0 || e.On || !r.entries[found].On) {
			found = i
		}
	}
	return found
}

// needs returns the indexes of the packs that one needs, directly or through others.
func (r rack) needs(m content.Manifest) (needed []int) {
	for queue := slices.Clone(m.Needs); len(queue) > 0; queue = queue[1:] {
		if i := r.find(queue[0]); i >= 0 && !slices.Contains(needed, i) {
			needed, queue = append(needed, i), append(queue, r.entries[i].manifest.Needs...)
		}
	}
	slices.Sort(needed)
	return needed
}

// inOrderOfNeed returns every index in turn, but that each waits for those of the packs that it needs.
func (r rack) inOrderOfNeed() (order []int) {
	seen := map[int]bool{}
	var place func(int)
	place = func(i int) {
		if i < 0 || seen[i] {
			return
		}
		seen[i] = true
		for _, id := range r.entries[i].manifest.Needs {
			place(r.find(id))
		}
		order = append(order, i)
	}
	for i := range r.entries {
		place(i)
	}
	return order
}

// gameOf returns the game that a pack is, or is made for.
func (r rack) gameOf(e entry) game {
	if e.fromCommandLine {
		return r.baseGame()
	}
	family := []content.Manifest{e.manifest}
	for _, i := range r.needs(e.manifest) {
		family = append(family, r.entries[i].manifest)
	}
	for _, m := range family {
		if m.Standalone {
			return game(m.ID)
		} else if slices.ContainsFunc(m.Needs, r.builtIn) {
			return r.baseGame()
		}
	}
	return ""
}

func (r rack) baseGame() game {
	if r.base.manifest.Standalone {
		return game(r.base.manifest.ID)
	}
	return ""
}

// builtIn reports whether an id is that of the base, or of a pack that was shipped with it.
func (r rack) builtIn(id string) bool {
	return id == r.base.manifest.ID || slices.ContainsFunc(r.shipped, func(e entry) bool { return e.manifest.ID == id })
}

// foundation returns the packs of a game that are not the player's to switch.
func (r rack) foundation(first entry, g game) []content.Pack {
	packs := []content.Pack{first.Pack}
	for _, e := range r.shipped {
		if g == r.baseGame() {
			packs = append(packs, e.Pack)
		}
	}
	return packs
}

// fixed reports whether the program plays only the game that it was started or published with.
func (r rack) fixed() bool { return r.baseGame() != "" || len(r.shipped) > 0 }

// played returns the game whose runs begin now.
func (r rack) played() game {
	i := slices.IndexFunc(r.entries, func(e entry) bool { return e.On && e.manifest.Standalone })
	if i < 0 || r.fixed() {
		return r.baseGame()
	}
	return game(r.entries[i].manifest.ID)
}

// first returns the pack that a game's others go on top of. A program that was started with a game has no Glasswick.
func (r rack) first(g game) (entry, bool) {
	if g == r.baseGame() {
		return r.base, true
	} else if i := r.find(string(g)); i >= 0 {
		return r.entries[i], true
	}
	return entry{}, false
}

// shadowed reports whether the program was started with another version of a stored pack.
func (r rack) shadowed(e entry) bool {
	id := e.manifest.ID
	return id != "" && !e.fromCommandLine && (r.builtIn(id) ||
		slices.ContainsFunc(r.entries, func(other entry) bool { return other.fromCommandLine && other.On && other.manifest.ID == id }))
}

// compile loads a game with those of its packs that are on.
func (r rack) compile(g game) (*content.Library, error) {
	first, here := r.first(g)
	if !here {
		return nil, errors.New(say.Text("it is not made for %s; a pack that is has `needs: [%s]`", r.base.title(), r.base.manifest.ID))
	}
	packs := r.foundation(first, g)
	for _, e := range r.entries {
		if e.On && !e.manifest.Standalone && !r.shadowed(e) && r.gameOf(e) == g {
			packs = append(packs, e.Pack)
		}
	}
	return content.Load(packs...)
}

// switchOn also switches on what the pack needs, other than its game, and switches off what cannot be on beside it.
func (r rack) switchOn(i int) {
	r.switchOnAlone(i)
	for _, needed := range r.needs(r.entries[i].manifest) {
		if e := r.entries[needed]; !e.On && !e.manifest.Standalone {
			r.switchOnAlone(needed)
		}
	}
}

func (r rack) switchOnAlone(i int) {
	chosen := r.entries[i]
	for j := range r.entries {
		e := &r.entries[j]
		otherVersion := chosen.manifest.ID != "" && e.manifest.ID == chosen.manifest.ID && e.fromCommandLine == chosen.fromCommandLine
		if otherVersion || !r.fixed() && rivals(chosen, *e) {
			e.On = false
		}
	}
	r.entries[i].On, r.entries[i].problem = true, ""
}

// rivals reports whether two packs call for different games. Those of the command line are for the game that it started.
func rivals(a, b entry) bool {
	return a.manifest.Standalone && (b.manifest.Standalone || b.fromCommandLine) || a.fromCommandLine && b.manifest.Standalone
}

func (e entry) title() string { return cmp.Or(e.manifest.Title, e.Name) }

// Under returns what a pack loads on top of by itself: its game, and the packs that it needs.
// For one with no id, which cannot say, those are all of its game's that are on before it.
func (s *Shelf) Under(pack content.Pack) []content.Pack {
	e := describe(pack)
	g := s.gameOf(e)
	first, here := s.first(g)
	if e.manifest.Standalone || !here {
		return []content.Pack{s.base.Pack}
	}
	under, needed := s.foundation(first, g), s.needs(e.manifest)
	for i, other := range s.entries {
		if e.manifest.ID == "" && other.Name == e.Name {
			break
		}
		before := e.manifest.ID == "" && other.On && !other.fromCommandLine && s.gameOf(other) == g
		if (before || slices.Contains(needed, i)) && !other.manifest.Standalone {
			under = append(under, other.Pack)
		}
	}
	return under
}
