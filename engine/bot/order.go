package bot

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A reading is a set of things that an effect depends on, and that an earlier play may change.
type reading uint8

const (
	readsShield reading = 1 << iota
	readsStacks
	readsOther
	readsAnything = readsShield | readsStacks | readsOther
)

func readingOf(e *content.Effect) (r reading) {
	if e.If != nil {
		r = readsOther
		if !hasParts(e.If) && e.If.Same == content.NoLikeness {
			r = 0
			for i := range e.If.Tests {
				r |= countReading(e.If.Tests[i].Count) | countReading(e.If.Tests[i].Other)
			}
		}
	}
	if e.Counter != nil && !onItself(e) {
		r |= readsOther
	}
	return r | countReading(e.Per) | countReading(e.TimesPer)
}

func countReading(c *content.Count) reading {
	switch {
	case c == nil || c.Kind == content.CountNumber || c.Cards != nil && (c.Cards.In == content.ThisCard || c.Cards.In.OfPanes()):
		return 0
	case c.Kind == content.CountStacks:
		return readsStacks
	case c.Is(content.GaugeShield):
		return readsShield
	case c.Is(content.GaugeGold) || c.Is(content.GaugeTurn) || c.Is(content.GaugeEmptySlots) || c.Is(content.GaugeAttacking) || c.Is(content.GaugeEnemies):
		return 0
	}
	return readsOther
}

// feeds reports whether playing an activity may change something that another reads.
func (act *activity) feeds(other *activity) bool {
	return other.reads&readsOther != 0 || other.reads&readsShield != 0 && act.shield > 0 || other.reads&readsStacks != 0 && act.grants[0].status != nil
}

// inOrder returns the best play, or another that the turn has room for and that should come before it.
func (gp *greedyPlayer) inOrder(in engine.Inspector, rated []*rating) *rating {
	best, first, firstUrge := rated[0], rated[0], gp.urge(in, rated[0], nil)
	energy := in.Energy() - best.cost*best.copies
	for i, other := range rated[1:] {
		sameCard := func(r *rating) bool {
			return r.command.Card == other.command.Card || isLight(r.command) && isLight(other.command)
		}
		if other.worth <= 0 || other.cost > max(0, energy) || slices.ContainsFunc(rated[:i+1], sameCard) {
			continue
		}
		energy -= other.cost * other.copies
		if urge := gp.urge(in, other, best); urge > firstUrge {
			first, firstUrge = other, urge
		}
	}
	return first
}

// An urge is how early in a turn a play should come.
type urge uint8

const (
	lastOfAll urge = iota
	anyTime
	beforeWhatReadsIt
	beforeOtherPlays
	beforeEnergyIsSpent
)

// urge is for a play that is to be made in the same turn as the best, which is nil for the best itself.
func (gp *greedyPlayer) urge(in engine.Inspector, r, best *rating) urge {
	switch act := r.deed; {
	case r.last:
		return lastOfAll
	case act == nil:
		if shapesPlaysWhenLit(cardIn(in.Hand(), r.command.Card)) {
			return beforeOtherPlays
		}
	case act.draws > 0 && act.discards < 2:
		return beforeEnergyIsSpent
	case gp.shapesPlays(in, act):
		return beforeOtherPlays
	case best != nil && best.deed != nil && act.feeds(best.deed) && !best.deed.feeds(act):
		return beforeWhatReadsIt
	}
	return anyTime
}

// shapesPlays reports whether an activity changes what other plays do: by a status, a counter or their cards.
func (gp *greedyPlayer) shapesPlays(in engine.Inspector, act *activity) bool {
	if act.handlesCards || len(act.counters) > 0 {
		return true
	}
	for _, given := range act.grants {
		if given.status != nil && (heardByPlays(given.status, given.onKeeper) || asksAbout(in.Collection().Lantern, given.status)) {
			return true
		}
	}
	return false
}

// heardByPlays reports whether a status has a rule that the keeper's plays may set off.
func heardByPlays(status *content.Status, onKeeper bool) bool {
	idle := content.TurnStart.Hook() | content.TurnEnd.Hook() | content.Due.Hook() | content.QShieldLost.Hook() | content.QEnergy.Hook() | content.QHand.Hook() | content.OnLoss.Hook()
	if onKeeper {
		return status.Passive.Hooks&^(idle|content.QDamageTaken.Hook()|content.DamageTaken.Hook()) != 0
	}
	return status.Passive.Hooks&^(idle|content.QDamageDealt.Hook()) != 0
}

func asksAbout(lantern []engine.Pane, status *content.Status) bool {
	for _, pane := range lantern {
		rules := pane.Faces().Pane.Rules
		for i := range rules {
			if r := &rules[i]; r.Per != nil && r.Per.Stacks == status || reads(r.If, func(c *content.Count) bool { return c.Stacks == status }) {
				return true
			}
		}
	}
	return false
}
