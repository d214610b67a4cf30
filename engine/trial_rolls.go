package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// highestRolls fixes every roll at its highest. Lower values of fixed reach each enemy in turn.
const highestRolls = content.MostEnemies + 1

// rollEnumerator replaces chance, and the player's picks, in a trial. It
// goes through every combination of the rolls that a command makes.
type rollEnumerator struct {
	rolled, sides []int
	next          int
	// fixed, when not zero, makes every roll fixed−1, or its highest.
	fixed int
	// sampling, when set, makes every roll after the first come from it. The first is then sample, so that each of its sides has a turn.
	sampling *stream
	sample   int
	// alike reports whether it makes no difference which of two cards a roll takes.
	alike func(trial *Run, a, b Card) bool
}

func (e *rollEnumerator) roll(sides int) int {
	if e.sampling != nil {
		if e.next++; e.next == 1 {
			return e.sample % sides
		}
		return e.sampling.index(sides)
	}
	if e.fixed == highestRolls {
		return sides - 1
	}
	if e.fixed > 0 {
		return min(e.fixed, sides) - 1
	}
	if e.next == len(e.rolled) {
		e.rolled, e.sides = append(e.rolled, 0), append(e.sides, sides)
	}
	e.next++
	return e.rolled[e.next-1]
}

// advance moves to the next combination, and reports false after the last.
func (e *rollEnumerator) advance() bool {
	e.next = 0
	for last := len(e.rolled) - 1; last >= 0; last-- {
		e.rolled[last]++
		if e.rolled[last] < e.sides[last] {
			return true
		}
		e.rolled, e.sides = e.rolled[:last], e.sides[:last]
	}
	return false
}

// rollCard returns the place of a card. It rolls only among those that the trial
// could tell apart in r, which saves trying every order.
func (t *trial) rollCard(r *Run, cards []Card) int {
	if t.overhead > t.limit.each.steps || t.blind && r.slotOf(cards[0].UID) < 0 {
		return len(cards) - 1
	}
	var distinct []int
	marks := r.s.noted().Marks
	for i, card := range cards {
		if !slices.ContainsFunc(distinct, func(seen int) bool { return t.alike(r, card, cards[seen]) }) {
			distinct = append(distinct, i)
		}
		t.overhead += int64(len(distinct)) * int64(lookupSteps+len(marks.Counters)+len(marks.Changes)) / 2
	}
	return distinct[r.chance.roll(len(distinct))]
}

// sameCopy reports whether nothing but their UIDs could tell two cards apart.
func (r *Run) sameCopy(a, b Card) bool {
	marks := r.s.noted().Marks
	return a.Def == b.Def && a.Tempered == b.Tempered && a.Again == b.Again && !marks.Marked(a.UID) && !marks.Marked(b.UID)
}

func alikeInFight(r *Run, a, b Card) bool {
	if r.slotOf(a.UID) >= 0 || r.slotOf(b.UID) >= 0 { // a pane has rules at work, and a place
		return false
	}
	return !r.identityMattersInFight(a) && !r.identityMattersInFight(b) || r.sameCopy(a, b) && !r.knownOnTop(a) && !r.knownOnTop(b)
}

func (r *Run) knownOnTop(card Card) bool { return indexOf(r.Inspect().Top(), card.UID) >= 0 }

// identityMattersInFight reports whether it could make a difference, within one command, that
// this card is drawn or picked and not another.
func (r *Run) identityMattersInFight(card Card) bool {
	const aboutCards = 1<<content.CardDrawn | 1<<content.CardDiscarded | 1<<content.CardShattered | 1<<content.CardKept | content.ReadsCards
	// Turn-end rules are gathered before a command can have drawn anything.
	return r.mayListen(aboutCards) || card.heldHooks()&^content.TurnEnd.Hook() != 0 || r.actionReadsCards()
}

// actionReadsCards reports whether the action, or a task that follows it, may ask which cards are where.
func (r *Run) actionReadsCards() bool {
	n := r.s.noted()
	if n.EndsTurn || n.Progress.Task.readsCards() || slices.ContainsFunc(n.Tasks, func(t task) bool { return t.readsCards() }) {
		return true
	}
	if r.s.Action.Repeats == 0 {
		return false
	}
	effects := r.actionEffects(new(actor))
	return len(effects) > 0 && effects[0].ReadsCards
}

func (t *task) readsCards() bool {
	if t.Script == nil {
		return t.Card.Def != nil
	}
	return len(*t.Script.Effects) > 0 && (*t.Script.Effects)[0].ReadsCards
}
