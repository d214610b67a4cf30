package bot

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// handGain judges what a command did for the rest of the turn: the cards that it drew,
// made or took away, and the energy that it gave. Ending the turn would show none of it.
func (gp *greedyPlayer) handGain(before, after engine.Inspector, c engine.Command) points {
	left, then, now := before.Energy(), before.Marks(), after.Marks()
	handled := c.Type == engine.UseOil && gp.reshaping.ofPiles
	if c.Type == engine.Light && len(after.Hand()) == len(before.Hand())-1 && after.Energy() < left {
		return 0
	}
	if c.Type == engine.Play {
		card := cardIn(before.Hand(), c.Card)
		act := gp.judge.activityWith(card, &then)
		handled = act.handlesCards
		if act.cardFlow == (cardFlow{}) && act.makes.Def == nil && !handled && len(now.Changes) == 0 &&
			len(after.Hand()) == len(before.Hand())-1 && after.Energy() <= left {
			return 0
		}
		left -= then.Cost(card)
	}
	rest := playableIn(before)
	kept := rest
	for _, card := range before.Hand() {
		if card.UID != c.Card {
			rest.add(gp.judge.activityWith(card, &then))
		}
	}
	var gain points
	deck := before.Collection().Deck
	for _, card := range after.Hand() {
		switch {
		case card.UID == c.Card:
		case handled || cardIn(before.Hand(), card.UID).Def != nil || cardIn(deck, card.UID).Def == nil || cardIn(before.Top(), card.UID).Def != nil:
			kept.add(gp.judge.activityWith(card, &now))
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
	// unthreatened is set if no enemy means to attack, so that their shield is worth nothing.
	unthreatened bool
}

func playableIn(in engine.Inspector) playableCards {
	for who := engine.Keeper + 1; who < in.Fighters(); who++ {
		if in.MeansToAttack(who) {
			return playableCards{}
		}
	}
	return playableCards{unthreatened: true}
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
		if its := act.worth - either(h.unthreatened, act.shield.times(shieldWorth), 0); act.cost <= left && its > 0.01 {
			worth, left = worth+its, left-act.cost
		}
	}
	return worth
}

// handWorth judges the cards that are still to be played this turn.
func (gp *greedyPlayer) handWorth(in engine.Inspector) points {
	rest := playableIn(in)
	marks := in.Marks()
	for _, card := range in.Hand() {
		rest.add(gp.judge.activityWith(card, &marks))
	}
	return rest.worth(in.Energy()).times(inHand)
}

// drawing is what a card adds to a hand. It competes with the others for energy.
func drawing(act *activity) points {
	return max(0, act.worthPerEnergy.times(max(act.cost, freeCost))) / (1 + act.cost.times(0.5))
}

// edge is how much better a card is to draw than the deck's usual one.
func (gp *greedyPlayer) edge(act *activity) points { return drawing(act) - gp.usualDraw }

// topWorth judges the cards that are known to be on top of the draw pile.
func (gp *greedyPlayer) topWorth(in engine.Inspector) (worth points) {
	top := in.Top()
	for _, card := range top[max(0, len(top)-engine.TurnHand):] {
		worth += gp.edge(gp.judge.activityWith(card, new(in.Marks())))
	}
	return worth.times(inHand)
}

// worthOfLosing is what a card pays for leaving the hand in that way, or stops costing.
func (gp *greedyPlayer) worthOfLosing(act *activity, way content.Trigger) (worth points) {
	held, o := act.card.Faces().Play.Held, owner{keeper: true, card: &act.card}
	for i := 0; held != nil && act.card.Faces().Play.HeldIn == content.Hand && i < len(held.Rules); i++ {
		if rule := &held.Rules[i]; rule.On == way {
			worth += gp.judge.effects(rule.Effects, o)
		} else if rule.On == content.TurnEnd || rule.On == content.NoTrigger {
			worth -= gp.judge.rule(rule, o)
		}
	}
	return worth
}
