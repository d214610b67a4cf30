package engine

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// A run keeps the version of the rules that it began under, so that it replays to the
// same hashes. This file has every way in which version 1 differs from today's.

func (r *Run) underRules1() bool { return r.rules.version == 1 }

// bounded reports whether steps, picks, statuses and the work of undo have limits.
func (r *Run) bounded() bool { return !r.underRules1() }

// ignoresFalseAndZero reports whether conditions are read through [withoutFalseAndZero].
func (r *Run) ignoresFalseAndZero() bool { return r.underRules1() }

// withoutFalseAndZero is a condition as version 1 reads it: a field that is false or 0 is left out.
func withoutFalseAndZero(written *content.Condition) content.Condition {
	c := *written
	for _, s := range [...]*content.Switch{&c.Owned, &c.ThisCard, &c.Tempered} {
		if *s == content.No {
			*s = content.Unasked
		}
	}
	if blank := func(t content.Test) bool { return t.Blank }; slices.ContainsFunc(c.Tests, blank) {
		c.Tests = slices.DeleteFunc(slices.Clone(c.Tests), blank)
	}
	return c
}

// zeroTakesAll reports whether a remove or a lose_shield of 0 takes everything, as one with no amount does.
func (r *Run) zeroTakesAll() bool { return r.underRules1() }

// buriesBySwapping reports whether a card put into the draw pile sends the one at its depth to the top.
func (r *Run) buriesBySwapping() bool { return r.underRules1() }

// eventAmount is the amount that rules are told of: the change in HP, shield or stacks.
// Version 1 tells them what was meant, though the fighter had less HP or no room for more.
func (r *Run) eventAmount(meant, change int64) int64 {
	if r.underRules1() {
		return meant
	}
	return change
}

// cardsHearThemselves reports whether a held rule about the card itself applies wherever the card is. In
// version 1 it is like any other: it needs the card to be in hand or just discarded or shattered, and not outranked.
// There `requires: {this_card: true}` never holds.
func (r *Run) cardsHearThemselves() bool { return !r.underRules1() }

// judgesAsPlayed reports whether bans, cost, repeats and `requires` allow for the [pendingPlay] of a card.
// In version 1 they count the card in the hand, and its cost in the energy left.
func (r *Run) judgesAsPlayed() bool { return !r.underRules1() }

// asksAtEachFighter reports whether an effect's condition and count are worked out afresh for each fighter
// that it reaches. Any but the effect's owner then stands in for the target, even when there is one.
func (r *Run) asksAtEachFighter() bool { return r.underRules1() }

// compounds reports whether copies of a multiplier multiply. In version 1 only `stacking: multiply` makes them.
func (r *Run) compounds(l *listener) bool {
	if r.underRules1() {
		return l.rule.Stacking == content.StackMultiply
	}
	return l.rule.Compounds
}

// sumsWith reports whether a rule of a later copy joins the sum of a multiplier's bonuses.
// Version 1 goes by its place in the list, which `only` can shift, and not by how it stacks itself.
func (r *Run) sumsWith(l, later *listener) bool {
	if r.underRules1() {
		return later.rule.Index == l.rule.Index
	}
	return later.rule.Identity == l.rule.Identity && !later.rule.Compounds
}

// spendsByPlace reports whether tempering leaves a pane's spent rules marked by their places in the plain form.
func (r *Run) spendsByPlace() bool { return r.underRules1() }

// offersSpareOil reports whether a reward's oil that finds no room can be swapped for. In version 1 it is lost.
func (r *Run) offersSpareOil() bool { return !r.underRules1() }

// refusesEmptyAnswers reports whether an event's option is judged by a trial of it.
func (r *Run) refusesEmptyAnswers() bool { return !r.underRules1() }

// checkOptionUnderRules1 goes by what an option says, and so lets some through that give nothing.
func (r *Run) checkOptionUnderRules1(option *content.Option) Reason {
	var why Reason
	for i := range option.Effects {
		switch e := &option.Effects[i]; {
		case e.If != nil:
		case e.Do == content.DoOil && len(r.s.Oils) >= content.MostOils:
			why = OilsFull
		case e.Do == content.DoLoseMaxHP && e.Amount >= r.keeper().MaxHP:
			why = NotEnoughHP
		case e.Do == content.DoSlot && !r.mayGrow():
			why = LanternFull
		case e.Asks() && len(r.candidates(e, &actor{})) == 0:
			why = NoSuchThing
		}
	}
	return cmp.Or(r.checkStatedCost(option), why)
}

// turnEndArrivalsAct reports whether an enemy that is summoned as the keeper's turn ends acts at once, unannounced.
func (r *Run) turnEndArrivalsAct() bool { return r.underRules1() }
