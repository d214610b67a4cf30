package hunt

import (
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// Narrow leaves in each pool only the cards to keep, by their places in it. The limits stay those of the whole library.
func (h *Hunt) Narrow(keep func(int, *content.Card) bool) {
	for _, p := range h.pools {
		p.cards = slices.DeleteFunc(p.cards, func(c *card) bool { return !keep(c.index, c.def) })
		for i, c := range p.cards {
			c.index = i
		}
		p.link()
	}
}

// Glimpses spells what is glimpsed of each pair, by a shard that reports on it or by one that does not.
func (h *Hunt) Glimpses(own bool) (seen []string) {
	for _, j := range h.pairs() {
		j.own = own
		e := examiner{crew: &crew{Hunt: h}, bench: newBench(), job: j}
		g := e.examine()
		seen = append(seen, fmt.Sprint(j.cards.ids(), g.found, g.heat, g.plays, g.burst, g.long))
	}
	return seen
}
