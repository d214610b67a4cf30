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

// An arranger is the memory for putting the lantern in order.
type arranger struct {
	// arranged is the lantern that was last put in order, and moves how many the present one has had.
	arranged, tried []engine.Pane
	moves           int
}

func (a *arranger) isNew(pane engine.Pane) bool {
	return !slices.ContainsFunc(a.arranged, func(old engine.Pane) bool { return old.UID == pane.UID })
}

func orderMatters(owned *belongings) bool {
	return placesMatter(owned.Form()) || slices.ContainsFunc(owned.Lantern, positional)
}

// newPaneSlot returns the slot of a pane that has come since the lantern was put in
// order, if its place may matter, or else −1.
func (rc *roomChooser) newPaneSlot(owned belongings) int {
	if slot := slices.IndexFunc(owned.Lantern, rc.isNew); slot >= 0 && orderMatters(&owned) {
		return slot
	}
	return -1
}

// bestOrder returns the best slot for the pane in from, and the strength with it there. With from at −1 nothing is moved.
// Only the ends and the middle are tried at a glance, or for a pane whose own place is no matter, unless it is to be tried everywhere.
func (rc *roomChooser) bestOrder(owned belongings, from int, everywhere bool) (to int, best points) {
	strength, last := rc.strength, len(owned.Lantern)-1
	if rc.glancing {
		strength = func(owned belongings) points { return rc.draft.workOut(owned, rc.usual, rc.foe) }
	}
	to, best = from, strength(owned)
	few := from >= 0 && (rc.glancing || !positional(owned.Lantern[from]) && !placesMatter(owned.Form()) && !everywhere)
	for slot := 0; from >= 0 && slot <= last; slot++ {
		if slot == from || few && slot != 0 && slot != (last+1)/2 && slot != last {
			continue
		}
		rc.tried = moved(rc.tried[:0], owned.Lantern, from, slot)
		if there := strength(owned.withLantern(rc.tried)); there > best+0.01 { // a gain that is only rounding is none
			to, best = slot, there
		}
	}
	return to, best
}

// moved appends a lantern to an empty list, with one pane in another slot.
func moved(list, lantern []engine.Pane, from, to int) []engine.Pane {
	return slices.Insert(slices.Delete(append(list, lantern...), from, from+1), to, lantern[from])
}

// rearrange finds the move of one pane that gains the most, once the lantern has changed. Greedy moves only new panes.
func (rc *roomChooser) rearrange(run *engine.Run) (c engine.Command, ok bool) {
	owned := belongingsOf(run.Inspect())
	if slices.Equal(owned.Lantern, rc.arranged) {
		return c, false
	}
	rc.lookAhead(run)
	if rc.thorough || rc.judge == nil || !rc.glancing {
		// The judge must not depend on the order of the panes, or a new bot could undo what the last one did.
		rc.appraise(owned.withLantern(slices.SortedFunc(slices.Values(owned.Lantern), func(a, b engine.Pane) int { return cmp.Compare(a.UID, b.UID) })))
	}
	rc.moves++
	best, from, to := lost, 0, 0
	if rc.moves <= len(owned.Lantern) && (orderMatters(&owned) || rc.judge.cracks > 0) { // the leftmost pane is the first to crack
		for slot, pane := range owned.Lantern {
			if !rc.thorough && !rc.isNew(pane) {
				continue
			}
			if there, strength := rc.bestOrder(owned, slot, true); there != slot && strength > best {
				best, from, to, ok = strength, slot, there, true
			}
		}
	}
	if ok {
		c = engine.Command{Type: engine.MovePane, Card: owned.Lantern[from].UID, Item: to + 1}
	}
	if !ok || !rc.thorough && len(rc.arranged) > 0 {
		rc.arranged, rc.moves = append(rc.arranged[:0], owned.Lantern...), 0
		if ok {
			rc.arranged = moved(rc.arranged[:0], owned.Lantern, from, to)
		}
	}
	return c, ok
}
