package combat

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/lantern"
)

// A glazing is a collection with how each of its panes stands.
type glazing struct {
	engine.Collection
	standings []engine.PaneStanding
	language  *say.Language
}

func glazingOf(owned engine.Collection) glazing {
	return glazing{owned, owned.Standings(), say.Current()}
}

// dark leaves out a pane that only waits for the beam, which its shutter shows.
func (g *glazing) dark(index int) bool {
	return g.standings[index].Dark && g.standings[index].Reason != engine.DarkShaded
}

// shiftWords tells a shift that leads to this lantern, in sentences.
func (g *glazing) shiftWords(shift engine.Shift) (losses, gains []string) {
	titles := func(slots []int) string {
		var titles []string
		for _, slot := range slots {
			titles = append(titles, g.Lantern[slot].Title())
		}
		return say.List(titles...)
	}
	if n := int64(len(shift.Darkened)); n > 0 {
		losses = append(losses, say.Plural(n, "%s goes dark.", "%s go dark.", titles(shift.Darkened)))
	}
	if n := int64(len(shift.Shaded)); n > 0 {
		losses = append(losses, say.Plural(n, "%s leaves the beam.", "%s leave the beam.", titles(shift.Shaded)))
	}
	if len(shift.Dimmed) > 0 {
		losses = append(losses, say.Text("Part of %s stops working.", titles(shift.Dimmed)))
	}
	for _, pair := range shift.Cut {
		losses = append(losses, say.Text("Unlinks %s from %s.", titles(pair[:1]), titles(pair[1:])))
	}
	for _, slot := range shift.Woken {
		gains = append(gains, say.Text("%s is no longer dark.", g.Lantern[slot].Title()))
	}
	return losses, gains
}

// links lists the lead that is lit. Two panes that bear on each other have one link.
func (g *glazing) links() (links []lantern.Link) {
	for from, standing := range g.standings {
		for _, to := range standing.Links {
			if to < from && slices.Contains(g.standings[to].Links, from) {
				continue
			}
			first, last := min(from, to), max(from, to)
			links = append(links, lantern.Link{
				From: lantern.PlaceOf(g.Collection, from), To: lantern.PlaceOf(g.Collection, to),
				Round: last > first+1 && g.Neighbour(last, content.ToRight) == first,
			})
		}
	}
	return links
}
