package engine

import "github.com/glasswick/glasswick/engine/content"

// A paneIndex is what the places of the panes come to. It is worked out when the lantern changes, and not at each search.
type paneIndex struct {
	// hooks has for each slot those of its pane and of the one that it mirrors, or none if it does not shine. all is their union.
	hooks [indexedPanes]content.Hook
	all   content.Hook
	// mirrored is [Collection.Mirrored] of each slot.
	mirrored [indexedPanes]int8
	// These have a bit for each slot.
	outranked, twice uint16
}

// indexedPanes has room for a [Gift], which is set even in a full lantern.
const indexedPanes = content.MostPanes + 1

// setLantern changes the panes, and indexes them. Whatever sets up a run in another way ends with collectHooks, which calls this.
func (r *Run) setLantern(lantern []Pane) {
	s := &r.s
	s.Lantern, s.panes.all, s.panes.outranked, s.panes.twice = lantern, 0, 0, 0
	for slot := range lantern {
		passive := &lantern[slot].faces().Pane
		hooks, seen := passive.Hooks, -1
		switch {
		case !lantern[slot].shines():
			hooks = 0
		case passive.Limited() && Outranked(lantern, slot):
			s.panes.outranked |= 1 << slot
		default:
			if passive.Mirrors != content.NoSide {
				seen = mirrored(lantern, s.Kind, slot)
			}
			if r.form().Twice != nil && s.shared().CountsTwice(slot) {
				s.panes.twice |= 1 << slot
			}
		}
		if seen >= 0 {
			hooks |= lantern[seen].faces().Pane.Hooks
		}
		s.panes.hooks[slot], s.panes.mirrored[slot] = hooks, int8(seen)
		s.panes.all |= hooks
	}
	r.keeper().hooks |= s.panes.all
}
