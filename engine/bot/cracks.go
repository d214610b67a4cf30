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
func (gp *greedyPlayer) appraiseWhole(owned belongings, foe output) {
	gp.whole, gp.reserves = gp.whole[:0], gp.reserves[:0]
	for _, pane := range owned.SetPanes() {
		gp.whole = append(gp.whole, engine.Pane{Card: pane.Card})
	}
	for slot, pane := range gp.whole {
		if engine.PaneWorks(gp.whole, slot) {
			continue
		}
		owned.Lantern = slices.Clone(gp.whole)
		for i := range owned.Lantern {
			owned.Lantern[i].Cracked = i != slot && owned.Lantern[i].Def == pane.Def
		}
		gp.reserves = append(gp.reserves, reserve{slot, gp.appraiserFor(owned, foe).panes[slot]})
	}
	owned.Lantern = gp.whole
	gp.judge = gp.appraiserFor(owned, foe)
}

// lostToCracks is how much less the fight's lantern gives each turn than it would whole, and with nothing stolen.
func (gp *greedyPlayer) lostToCracks(lantern []engine.Pane) (worth points) {
	for slot, pane := range lantern {
		out := pane.Cracked || pane.Stolen
		if !out && len(gp.reserves) == 0 {
			continue
		}
		// A pane that has left the lantern has shifted the others.
		began := slot
		if slot >= len(gp.whole) || gp.whole[slot].UID != pane.UID {
			began = slices.IndexFunc(gp.whole, func(whole engine.Pane) bool { return whole.UID == pane.UID })
		}
		if out && began >= 0 && began < len(gp.judge.panes) {
			worth += gp.judge.panes[began]
		}
		for _, r := range gp.reserves {
			if r.slot == began && standsIn(lantern, slot) {
				worth -= r.worth
			}
		}
	}
	return worth
}

// standsIn reports whether the pane in slot counts because a copy of it has cracked, and not because one has been broken.
func standsIn(lantern []engine.Pane, slot int) bool {
	pane := &lantern[slot]
	return !pane.Cracked && !engine.Outranked(lantern, slot) &&
		slices.ContainsFunc(lantern, func(other engine.Pane) bool { return other.Cracked && other.Def == pane.Def })
}
