package shelf

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// A Listing is one line of the list of packs.
type Listing struct {
	// Name is that of its file, and is unique on the shelf. Title is its manifest's, or else the name.
	Name, Title     string
	Version, Author string
	// Note says why it may not be doing what the player expects.
	Note string
	// Mark tells it from another that has its title, if any has.
	Mark           string
	On, Standalone bool
	// Edited marks one that was made or changed here, so that this may be its only copy.
	Edited, FromCommandLine bool
}

// Packs lists the packs in the order in which they were added. That is the order of loading, but that a pack waits for those it needs.
func (s *Shelf) Packs() []Listing {
	list := make([]Listing, len(s.entries))
	for i, e := range s.entries {
		m := e.manifest
		list[i] = Listing{Name: e.Name, Title: e.title(), Version: m.Version, Author: m.Author, Note: s.note(e), On: e.On, Standalone: m.Standalone}
		list[i].Edited, list[i].FromCommandLine, list[i].Mark = e.Edited, e.fromCommandLine, s.mark(i)
	}
	return list
}

// mark says that a pack is the edited one among its namesakes, or else gives its file's name.
func (s *Shelf) mark(i int) string {
	e := s.entries[i]
	twins := slices.DeleteFunc(slices.Delete(slices.Clone(s.entries), i, i+1), func(other entry) bool { return other.title() != e.title() })
	switch {
	case len(twins) == 0:
		return ""
	case e.Edited && !slices.ContainsFunc(twins, func(twin entry) bool { return twin.Edited }):
		return say.Text("Edited here")
	}
	return e.Name
}

func (s *Shelf) note(e entry) string {
	g := s.gameOf(e)
	switch first, here := s.first(g); {
	case e.problem != "":
		return e.problem
	case s.shadowed(e):
		return say.Text("Another version is in use.")
	case g == s.played() || e.manifest.Standalone && !s.fixed():
	case e.manifest.Standalone:
		return say.Text("Another game, which cannot be played from this one.")
	case here && g != "":
		return say.Text("For %s.", first.title())
	default:
		return say.Text("For %s.", "Glasswick")
	}
	if clashes := s.clashes(e); len(clashes) > 0 {
		return say.Text("Clashes with %s.", clashes[0].With)
	} else if e.fromCommandLine {
		return say.Text("From the command line.")
	}
	return ""
}

// Details is what there is to know of a pack beyond its listing.
type Details struct {
	content.Manifest
	// Needs has the title of each pack that the manifest names, or its id if it is not here.
	Needs   []string
	Clashes []Clash
	// ExportName is the one that [Shelf.Export] gives it.
	ExportName string
}

// A Clash is all that a pack and one other both change.
type Clash struct {
	With string
	// Wins is set if this pack's changes are the ones that hold.
	Wins bool
	What []string
}

// Details describes the pack at an index of [Shelf.Packs].
func (s *Shelf) Details(i int) Details {
	e := s.entries[i]
	d := Details{Manifest: e.manifest, Clashes: s.clashes(e), ExportName: e.exportName()}
	for _, id := range e.manifest.Needs {
		if needed := s.find(id); needed >= 0 {
			id = s.entries[needed].title()
		} else if id == s.base.manifest.ID {
			id = s.base.title()
		}
		d.Needs = append(d.Needs, id)
	}
	return d
}

func (s *Shelf) clashes(e entry) (clashes []Clash) {
	loaded := s.lib.Packs()
	own := slices.IndexFunc(loaded, func(p content.Pack) bool { return e.On && p.Name == e.Name })
	for _, c := range s.lib.Conflicts() {
		if c.Earlier != own && c.Later != own {
			continue
		}
		other := c.Earlier + c.Later - own
		clash := Clash{With: entry{Pack: loaded[other], manifest: s.lib.Manifests()[other]}.title(), Wins: c.Later == own}
		i := slices.IndexFunc(clashes, func(known Clash) bool { return known.With == clash.With })
		if i < 0 {
			i, clashes = len(clashes), append(clashes, clash)
		}
		clashes[i].What = append(clashes[i].What, c.What)
	}
	return clashes
}
