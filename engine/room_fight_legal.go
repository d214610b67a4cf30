package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

func (r *Run) legalInCombat(list []Command) []Command {
	hand := r.s.Fight.Piles[content.Hand]
	if only := r.onlyEnemy(); only != nobody && r.playsAsPrinted() {
		list, hand = appendUnconditional(slices.Grow(list, len(hand)), hand, r.s.Fight.Energy, only)
	}
	for i := range hand {
		if card := &hand[i]; r.checkCard(card) == Allowed {
			list = r.appendAimed(list, Command{Type: Play, Card: card.UID}, card.faces().Play.Target, card)
		}
	}
	for i, oil := range r.s.Oils {
		list = r.appendAimed(list, Command{Type: UseOil, Item: i + 1}, oil.Target, nil)
	}
	if form := r.form(); form.Wicks > 0 && r.s.Fight.Lights < form.Lights {
		list = r.legalLights(list)
	}
	if r.s.Fight.Breaks < r.form().Breaks {
		list = r.legalBreaks(list)
	}
	return appendCommand(list, EndTurn, 0, 0, 0)
}

// appendUnconditional lists the plays of a hand against one enemy, as far as its first card with a condition, and returns the rest.
// The list must have room. It uses arithmetic, since which cards are aimed and can be paid for is as good as random.
func appendUnconditional(list []Command, hand []Card, energy int64, enemy int) (longer []Command, rest []Card) {
	room, count := list[len(list):cap(list)], 0
	for i := range hand {
		face := &hand[i].faces().Play
		if !face.Unconditional {
			rest = hand[i:]
			break
		}
		c := &room[count]
		c.Type, c.Card, c.Item, c.Target, c.Swap = Play, hand[i].UID, 0, enemy*int(oneIf(face.Target == content.AimEnemy)), 0
		count += int(oneIf(face.Cost <= energy))
	}
	return list[:len(list)+count], rest
}

// onlyEnemy returns the one enemy that is alive, or nobody.
func (r *Run) onlyEnemy() int {
	only := nobody
	for who := Keeper + 1; who < len(r.s.Fighters); who++ {
		if r.s.Fighters[who].alive() {
			if only != nobody {
				return nobody
			}
			only = who
		}
	}
	return only
}

// appendAimed appends c once for each target that it may have.
func (r *Run) appendAimed(list []Command, c Command, aim content.Aim, card *Card) []Command {
	if aim != content.AimEnemy {
		return appendCommand(list, c.Type, c.Card, c.Item, c.Target)
	}
	anyAlive := !r.mayListen(targetingHook) && (card == nil || card.faces().Play.Requires == nil)
	for target := Keeper + 1; target < len(r.s.Fighters); target++ {
		if r.s.Fighters[target].alive() && (anyAlive || r.validTarget(aim, card, target)) {
			list = appendCommand(list, c.Type, c.Card, c.Item, target)
		}
	}
	return list
}

// appendCommand writes the fields in place. Copying a command that was just put together stalls the processor.
func appendCommand(list []Command, t CommandType, card UID, item, target int) []Command {
	list = append(list, Command{})
	c := &list[len(list)-1]
	c.Type, c.Card, c.Item, c.Target = t, card, item, target
	return list
}
