package bot

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// positional reports whether a pane cares where it or the others sit.
func positional(pane engine.Pane) bool {
	placed := func(c *content.Condition, per content.Count) bool {
		return per == content.PerPaneToLeft || per == content.PerPaneToRight ||
			c != nil && (c.Place != content.AnyPlace || c.Beside != "" || c.Pane != content.NoSide && c.Pane != content.AnyPane)
	}
	rules := pane.Faces().Pane.Rules
	for i := range rules {
		if placed(rules[i].If, rules[i].Per) {
			return true
		}
		for j := range rules[i].Effects {
			if e := &rules[i].Effects[j]; placed(e.If, e.Per) {
				return true
			}
		}
	}
	return false
}

// newPaneSlot returns the slot of a pane that has come since the lantern was put in
// order, if its place may matter, or else −1.
func (s *roomChooser) newPaneSlot(lantern []engine.Pane) int {
	slot := slices.IndexFunc(lantern, func(pane engine.Pane) bool {
		return !slices.ContainsFunc(s.arranged, func(old engine.Pane) bool { return old.UID == pane.UID })
	})
	if slot < 0 || !positional(lantern[slot]) && (s.trials == nil || !slices.ContainsFunc(lantern, positional)) {
		return -1
	}
	return slot
}

// bestOrder returns the best slot for the pane in from, and the strength with it there.
// With from at −1 nothing is moved.
func (s *roomChooser) bestOrder(owned engine.Collection, from int) (to int, best points) {
	to, best = from, s.strength(owned)
	for slot := 0; from >= 0 && slot < len(owned.Lantern); slot++ {
		if slot == from {
			continue
		}
		s.lantern = slices.Delete(append(s.lantern[:0], owned.Lantern...), from, from+1)
		s.lantern = slices.Insert(s.lantern, slot, owned.Lantern[from])
		moved := engine.Collection{Deck: owned.Deck, Lantern: s.lantern, Slots: owned.Slots}
		if strength := s.strength(moved); strength > best+0.01 { // a gain that is only rounding is none
			to, best = slot, strength
		}
	}
	return to, best
}

// rearrange finds the move of one pane that gains the most, once the lantern has changed.
func (s *roomChooser) rearrange(run *engine.Run) (c engine.Command, ok bool) {
	owned := run.Inspect().Collection()
	if slices.Equal(owned.Lantern, s.arranged) {
		return c, false
	}
	s.lookAhead(run)
	// The worth of damage must not depend on the order of the panes, or a new bot could undo what the last one did.
	s.lantern = append(s.lantern[:0], owned.Lantern...)
	slices.SortFunc(s.lantern, func(a, b engine.Pane) int { return cmp.Compare(a.UID, b.UID) })
	s.weighDamage(engine.Collection{Deck: owned.Deck, Lantern: s.lantern, Slots: owned.Slots})
	s.judge = s.appraiserFor(owned)
	// The leftmost pane is the first to crack.
	s.moves++
	if s.moves <= len(owned.Lantern) && (s.judge.cracks > 0 || slices.ContainsFunc(owned.Lantern, positional)) {
		best := lost
		for from, pane := range owned.Lantern {
			if to, strength := s.bestOrder(owned, from); to != from && strength > best {
				best, c, ok = strength, engine.Command{Type: engine.MovePane, Card: pane.UID, Item: to + 1}, true
			}
		}
	}
	if !ok {
		s.arranged, s.moves = append(s.arranged[:0], owned.Lantern...), 0
	}
	return c, ok
}
