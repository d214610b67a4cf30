package bot

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// handGain judges what a command did for the rest of the turn: the cards that it drew,
// made or took away, and the energy that it gave. Ending the turn would show none of it.
func (gp *greedyPlayer) handGain(before, after engine.Inspector, c engine.Command) points {
	var kept, rest playableCards
	left := before.Energy()
	if c.Type == engine.Play {
		card := cardIn(before.Hand(), c.Card)
		if act := gp.judge.activityOf(card); act.cardFlow == (cardFlow{}) && act.makes == nil && len(after.Hand()) == len(before.Hand())-1 && after.Energy() <= left {
			return 0
		}
		left -= card.Faces().Play.Cost
	}
	for _, card := range before.Hand() {
		if card.UID != c.Card {
			rest.add(gp.judge.activityOf(card))
		}
	}
	var gain points
	deck := before.Collection().Deck
	for _, card := range after.Hand() {
		switch {
		case card.UID == c.Card:
		case cardIn(before.Hand(), card.UID).Def != nil || cardIn(deck, card.UID).Def == nil:
			kept.add(gp.judge.activityOf(card))
		default: // which card was drawn is only imagined
			gain += either(after.Energy() > 0, drawWorth, 0.3)
		}
	}
	left = min(max(left, 0), after.Energy())
	if after.Energy() < before.Energy() {
		left = after.Energy() // the energy that was spent is the play's cost already
	}
	return gain + (kept.worth(after.Energy()) - rest.worth(left)).times(inHand)
}

// playableCards are the cards of a hand that are worth playing, the best for their energy first.
type playableCards struct {
	activities [engine.HandLimit]*activity
	count      int
}

func (h *playableCards) add(act *activity) {
	if act.worth <= 0 || h.count == len(h.activities) {
		return
	}
	i := h.count
	h.count++
	for ; i > 0 && h.activities[i-1].worthPerEnergy < act.worthPerEnergy; i-- {
		h.activities[i] = h.activities[i-1]
	}
	h.activities[i] = act
}

// worth is what the cards would give for that energy.
func (h *playableCards) worth(energy int64) (worth points) {
	left := points(energy)
	for _, act := range h.activities[:h.count] {
		if act.cost <= left {
			worth, left = worth+act.worth, left-act.cost
		}
	}
	return worth
}

// pickCard makes the pick that the verb's row thinks best.
func (gp *greedyPlayer) pickCard(in engine.Inspector, verb content.Verb, cards []engine.Card) engine.Command {
	var best option
	for i, card := range cards {
		act := gp.judge.activityOf(card)
		now := either(act.cost <= points(in.Energy()), act.worth/(1+act.cost.times(0.5)), 0)
		worth := verbs[verb].fightPick(gp, card, now)
		if i == 0 || worth > best.worth {
			best = option{engine.Command{Type: engine.Choose, Card: card.UID}, worth}
		}
	}
	return best.command
}

// worthOfLosing is what a card pays for leaving the hand in that way, or stops costing.
func (gp *greedyPlayer) worthOfLosing(card engine.Card, way content.Trigger) (worth points) {
	held := card.Faces().Play.Held
	for i := 0; held != nil && i < len(held.Rules); i++ {
		if rule := &held.Rules[i]; rule.On == way {
			worth += gp.judge.effects(rule.Effects, theKeeper)
		} else if rule.On == content.TurnEnd || rule.On == content.NoTrigger {
			worth -= gp.judge.rule(rule, theKeeper)
		}
	}
	return worth
}
