package bot

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

var drawVerb = verbValue{
	worth:  perUnit(drawWorth),
	record: func(act *activity, l landed) { act.draws += l.amount },
}

var energyVerb = verbValue{
	worth:  perUnit(energyWorth),
	record: func(act *activity, l landed) { act.energy += l.amount },
}

var fetchVerb = verbValue{
	worth:     perUnit(drawWorth + 2),
	record:    func(act *activity, l landed) { act.draws += l.amount },
	fightPick: func(_ *greedyPlayer, _ engine.Card, now points) points { return now },
}

var discardVerb = verbValue{
	worth:  worthOfFewerCards,
	record: func(act *activity, l landed) { act.discards += min(l.amount, usualCardsInHand) },
	fightPick: func(gp *greedyPlayer, card engine.Card, now points) points {
		return gp.worthOfLosing(card, content.CardDiscarded) - now
	},
}

var shatterVerb = verbValue{
	worth:  worthOfFewerCards,
	record: func(act *activity, l landed) { act.shattered += min(l.amount, usualCardsInHand) },
	fightPick: func(gp *greedyPlayer, card engine.Card, now points) points {
		return gp.worthOfLosing(card, content.CardShattered) - now - gp.judge.activityOf(card).worth.times(0.5)
	},
}

// worthOfFewerCards takes the first card to go to be the one that there was no energy for.
func worthOfFewerCards(_ *appraiser, _ *content.Effect, _ owner, amount points) points {
	cards := min(amount, usualCardsInHand)
	return -cards.times(cards).times(spareCard)
}

var createVerb = verbValue{
	worth: func(a *appraiser, e *content.Effect, _ owner, amount points) points {
		made := a.activityOf(engine.Card{Def: e.Card})
		worth := max(0, made.worth-made.cost.times(energyWorth))
		return either(e.Into == content.Hand, worth, (worth - drawWorth).times(0.7)).times(amount)
	},
	record: func(act *activity, l landed) { act.makes, act.made = l.effect.Card, act.made+l.amount },
}
