package bot

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// positional reports whether a pane cares where it or the others sit.
func positional(pane engine.Pane) bool {
	face := &pane.Faces().Pane
	found := face.Mirrors != content.NoSide
	content.Visitor{
		Selector:  func(s *content.Selector) { found = found || s.In.Positional() },
		Condition: func(c *content.Condition) { found = found || c.Pane != content.NoSide && c.Pane != content.AnyPane },
	}.Passive(face)
	return found
}

// newPaneSlot returns the slot of a pane that has come since the lantern was put in
// order, if its place may matter, or else −1.
func (rc *roomChooser) newPaneSlot(owned belongings) int {
	lantern := owned.Lantern
	slot := slices.IndexFunc(lantern, func(pane engine.Pane) bool {
		return !slices.ContainsFunc(rc.arranged, func(old engine.Pane) bool { return old.UID == pane.UID })
	})
	if slot < 0 || !placesMatter(owned.Form()) && !positional(lantern[slot]) && (rc.trials == nil || !slices.ContainsFunc(lantern, positional)) {
		return -1
	}
	return slot
}

// bestOrder returns the best slot for the pane in from, and the strength with it there.
// With from at −1 nothing is moved.
func (rc *roomChooser) bestOrder(owned belongings, from int) (to int, best points) {
	to, best = from, rc.strength(owned)
	for slot := 0; from >= 0 && slot < len(owned.Lantern); slot++ {
		if slot == from {
			continue
		}
		rc.lantern = slices.Delete(append(rc.lantern[:0], owned.Lantern...), from, from+1)
		rc.lantern = slices.Insert(rc.lantern, slot, owned.Lantern[from])
		if strength := rc.strength(owned.withLantern(rc.lantern)); strength > best+0.01 { // a gain that is only rounding is none
			to, best = slot, strength
		}
	}
	return to, best
}

// rearrange finds the move of one pane that gains the most, once the lantern has changed.
func (rc *roomChooser) rearrange(run *engine.Run) (c engine.Command, ok bool) {
	owned := belongingsOf(run.Inspect())
	if slices.Equal(owned.Lantern, rc.arranged) {
		return c, false
	}
	rc.lookAhead(run)
	// The worth of damage must not depend on the order of the panes, or a new bot could undo what the last one did.
	rc.lantern = append(rc.lantern[:0], owned.Lantern...)
	slices.SortFunc(rc.lantern, func(a, b engine.Pane) int { return cmp.Compare(a.UID, b.UID) })
	rc.weighDamage(owned.withLantern(rc.lantern))
	rc.judge = rc.appraiserFor(owned)
	// The leftmost pane is the first to crack.
	rc.moves++
	if rc.moves <= len(owned.Lantern) && (rc.judge.cracks > 0 || placesMatter(owned.Form()) || slices.ContainsFunc(owned.Lantern, positional)) {
		best := lost
		for from, pane := range owned.Lantern {
			if to, strength := rc.bestOrder(owned, from); to != from && strength > best {
				best, c, ok = strength, engine.Command{Type: engine.MovePane, Card: pane.UID, Item: to + 1}, true
			}
		}
	}
	if !ok {
		rc.arranged, rc.moves = append(rc.arranged[:0], owned.Lantern...), 0
	}
	return c, ok
}
