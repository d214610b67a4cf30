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

// darkChanges says which of the panes that two lanterns share go dark, or stop being so.
func darkChanges(before, after glazing) (changes []string) {
	for i, pane := range after.Lantern {
		switch old := paneIndex(before.Collection, pane.UID); {
		case old < 0 || before.dark(old) == after.dark(i):
		case after.dark(i):
			changes = append(changes, say.Text("%s goes dark.", pane.Title()))
		default:
			changes = append(changes, say.Text("%s is no longer dark.", pane.Title()))
		}
	}
	return changes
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
