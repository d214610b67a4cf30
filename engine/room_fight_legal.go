package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

func (r *Run) legalInCombat(list []Command) []Command {
	hand := r.s.Fight.Piles[content.Hand]
	if only := r.onlyEnemy(); only != nobody && r.playsAsPrinted() {
		list = slices.Grow(list, len(hand))
		plays, cards := listUnconditional(list[len(list):][:len(hand)], hand, r.s.Fight.Energy, only)
		list, hand = list[:len(list)+plays], hand[cards:]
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

// listUnconditional writes the plays of a hand against one enemy to room, as far as its first card with a condition. It returns how
// many it wrote, and for how many cards. It uses arithmetic, since which cards are aimed and can be paid for is as good as random.
func listUnconditional(room []Command, hand []Card, energy int64, enemy int) (plays, cards int) {
	for i := range hand {
		card := &hand[i]
		face := &card.faces().Play
		if !face.Unconditional {
			return plays, i
		}
		c := &room[plays]
		c.Type, c.Card, c.Item, c.Target, c.Swap = Play, card.UID, 0, enemy*int(oneIf(face.Target == content.AimEnemy)), 0
		plays += int(oneIf(face.Cost <= energy))
	}
	return plays, len(hand)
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
