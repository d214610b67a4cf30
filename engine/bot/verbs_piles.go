package bot

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

var drawVerb = verbValue{
	estimate: estimateDraws,
	worth:    perUnit(drawWorth),
	record:   func(act *activity, l landed) { act.draws += l.amount },
}

// plainPick reports whether an effect only takes any cards into or out of the hand, with nothing
// to come of which. The verbs' rows judge such picks well enough, and all others are tried.
func plainPick(e *content.Effect) bool {
	s := e.Cards
	if s == nil || s.Where != nil || s.Among > 0 || e.Remembers {
		return false
	}
	some := s.Pick == content.PickPlayer || s.Pick == content.PickRandom
	if e.Do == content.DoFetch {
		return some && s.In.Pile() != content.NoPile
	}
	return (some || s.Pick == content.PickAll) && (e.Do == content.DoDiscard || e.Do == content.DoShatter) && s.In == content.InHand
}

var fetchVerb = verbValue{
	estimate: estimateAsUsual,
	worth: func(a *appraiser, e *content.Effect, o owner, amount points) points {
		if plainPick(e) {
			return amount.times(drawWorth + 2)
		}
		return worthOfMoving(a, e, o, amount)
	},
	record:    func(act *activity, l landed) { act.draws += l.amount },
	quickPick: func(_ *greedyPlayer, c candidateCard) points { return c.now },
}

var discardVerb = verbValue{
	estimate: estimateAsUsual,
	worth:    worthOfMoving,
	record:   func(act *activity, l landed) { act.discards += min(l.amount, usualCardsInHand) },
	quickPick: func(gp *greedyPlayer, c candidateCard) points {
		if c.effect.Cards.In != content.InHand {
			return -gp.edge(c.activity)
		}
		return gp.worthOfLosing(c.activity, content.CardDiscarded) - c.now
	},
}

var shatterVerb = verbValue{
	estimate: estimateAsUsual,
	worth:    worthOfMoving,
	record:   func(act *activity, l landed) { act.shattered += min(l.amount, usualCardsInHand) },
	quickPick: func(gp *greedyPlayer, c candidateCard) points {
		return gp.worthOfLosing(c.activity, content.CardShattered) - c.now - c.worth.times(0.5)
	},
}

var moveVerb = verbValue{
	worth:  worthOfMoving,
	record: func(act *activity, l landed) { act.draws += either(l.effect.Into == content.Hand, l.amount, 0) },
	quickPick: func(gp *greedyPlayer, c candidateCard) points {
		e := c.effect
		sooner := soonness(e.Into, e.At) - soonness(e.Cards.In.Pile(), content.RandomDepth)
		return gp.edge(c.activity).times(sooner) + either(e.Into == content.Hand, c.now, 0) - either(e.Cards.In == content.InHand, c.now, 0)
	},
	reshapes: true,
}

// soonness is how surely and how soon a card in that place is drawn.
func soonness(pile content.Pile, at content.Depth) points {
	switch {
	case pile == content.Hand || pile == content.DrawPile && at == content.OnTop:
		return 1
	case pile == content.Shattered:
		return -0.5
	case pile == content.DrawPile && at == content.RandomDepth:
		return 0.6
	}
	return 0.2
}

// worthOfMoving judges taking cards from one pile to another.
func worthOfMoving(a *appraiser, e *content.Effect, o owner, amount points) points {
	from := e.Cards.In.Pile()
	var hand points
	switch {
	case e.Into == content.Hand:
		return a.perCard(e, o, func(act *activity) points { return (drawWorth + act.net()).times(0.6) }).times(min(amount, handSize))
	case from == content.Hand:
		// The first card to go is the one that there was no energy for.
		cards := min(amount, usualCardsInHand)
		hand = -cards.times(cards).times(spareCard)
		if plainPick(e) {
			return hand
		}
		hand = either(e.Cards.Pick == content.PickAny, 0, hand)
	}
	sooner := soonness(e.Into, e.At) - either(e.Cards.Among > 0, 1, soonness(from, content.RandomDepth))
	return hand + a.perCard(e, o, func(act *activity) points { return (act.net() - drawWorth).times(sooner) }).times(min(amount, handSize))
}

var playVerb = verbValue{
	worth: func(a *appraiser, e *content.Effect, o owner, amount points) points {
		fromHand := either(e.Cards.In == content.InHand, 0.7, 1) // it might have been paid for
		made := e.Cards.In == content.ThoseCards && o.scope != nil && o.yielded != nil && (o.yielded.Do == content.DoCopy || o.yielded.Do == content.DoCreate)
		return a.perCard(e, o, func(act *activity) points {
			worth := act.worth.times(fromHand + points(e.Repeats-1))
			if made { // it was counted as a card to play later
				worth -= worthOfMaking(act, o.yielded.Into)
			}
			return worth
		}).times(min(amount, handSize))
	},
	record:    func(act *activity, l landed) { act.plays += min(l.amount, handSize) },
	quickPick: pickBest,
}

func madeBy(e *content.Effect) engine.Card {
	return engine.Card{Def: e.Card, Tempered: e.Tempered && e.Card.CanTemper}
}

// worthOfMaking judges one more card in a pile. Anywhere but in hand, it takes another's place when it is drawn.
func worthOfMaking(made *activity, into content.Pile) points {
	return either(into == content.Hand, made.net(), (made.net() - drawWorth).times(0.7))
}

var createVerb = verbValue{
	estimate: estimateAsUsual,
	worth: func(a *appraiser, e *content.Effect, o owner, amount points) points {
		if e.Card != nil {
			return worthOfMaking(a.activityOf(madeBy(e)), e.Into).times(amount)
		}
		return a.perCard(e, o, func(act *activity) points { return worthOfMaking(act, e.Into) }).times(amount)
	},
	record: func(act *activity, l landed) {
		if l.effect.Card != nil {
			act.makes, act.made = madeBy(l.effect), act.made+l.amount
		}
	},
	quickPick: pickBest,
}

var copyVerb = verbValue{
	worth: func(a *appraiser, e *content.Effect, o owner, amount points) points {
		return a.perCard(e, o, func(act *activity) points { return worthOfMaking(act, e.Into) }).times(min(amount.times(points(e.Copies)), handSize))
	},
	quickPick: pickBest,
	reshapes:  true,
}

var changeVerb = verbValue{
	worth: func(a *appraiser, e *content.Effect, o owner, amount points) points {
		// A rule that changes each card as it comes does so again before its next play.
		plays := either(e.Cards.In == content.ThatCard && e.For != content.ForRun, 1, playsWhileChanged[e.For])
		if e.Cards.In == content.ThatCard || e.Cards.Pick == content.PickAll && !e.Cards.In.Named() {
			plays = plays.times(0.6) // not every card is played
		}
		return a.perCard(e, o, func(act *activity) points { return worthOfChanging(e, act) }).times(amount).times(plays)
	},
	quickPick: func(_ *greedyPlayer, c candidateCard) points { return worthOfChanging(c.effect, c.activity) },
	reads:     readsAnything,
	reshapes:  true,
}

// playsWhileChanged is how often a card is played while a change lasts.
var playsWhileChanged = [...]points{content.ForTurn: 0.8, content.UntilPlayed: 0.9, content.ForFight: 1.5, content.ForRun: 5}

// worthOfChanging is what a change adds to one play of a card.
func worthOfChanging(e *content.Effect, act *activity) (worth points) {
	cost := act.cost + points(e.CostBy)
	if e.Cost != nil {
		cost = points(*e.Cost + max(*e.Cost, e.CostUpTo)).times(0.5)
	}
	if act.worth > 0 {
		worth = max((act.cost - max(0, cost)).times(energyWorth), -act.net())
	}
	if e.Tempered && (act.card.Def == nil || act.card.Temperable()) {
		worth += max(0, act.worth).times(temperGain)
	}
	if !act.keywords.Has(e.Keyword) {
		worth += keywordWorth(act, e.Keyword)
	}
	return worth + either(e.Tag != "", tokenWorth, 0)
}
