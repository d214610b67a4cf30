package bot

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
)

// A reserve is a pane that works only once a copy of it has cracked, with its worth each turn then.
type reserve struct {
	slot  int
	worth points
}

// appraiseWhole sets the judge of a fight. It takes every pane to be mended, so that it knows what mending is worth.
func (f *greedyPlayer) appraiseWhole(owned engine.Collection) {
	f.whole, f.reserves = f.whole[:0], f.reserves[:0]
	for _, pane := range owned.Lantern {
		f.whole = append(f.whole, engine.Pane{Card: pane.Card})
	}
	for slot, pane := range f.whole {
		if engine.PaneWorks(f.whole, slot) {
			continue
		}
		owned.Lantern = slices.Clone(f.whole)
		for i := range owned.Lantern {
			owned.Lantern[i].Cracked = i != slot && owned.Lantern[i].Def == pane.Def
		}
		f.reserves = append(f.reserves, reserve{slot, f.appraiserFor(owned).panes[slot]})
	}
	owned.Lantern = f.whole
	f.judge = f.appraiserFor(owned)
}

// lostToCracks is how much less the fight's lantern gives each turn than it would whole.
func (f *greedyPlayer) lostToCracks(lantern []engine.Pane) (worth points) {
	for slot, pane := range lantern {
		if pane.Cracked && slot < len(f.judge.panes) {
			worth += f.judge.panes[slot]
		}
	}
	for _, r := range f.reserves {
		if r.slot < len(lantern) && engine.PaneWorks(lantern, r.slot) {
			worth -= r.worth
		}
	}
	return worth
}
