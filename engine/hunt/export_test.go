package hunt

import (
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
