package bot

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// count guesses what a count comes to.
func (a *appraiser) count(c *content.Count, o owner) points {
	if c.Cards != nil {
		return a.overCards(c, o)
	}
	keeper, each := o.is(c.Of), either(c.Of == content.AimAllEnemies, crowd, 1)
	switch c.Kind {
	case content.CountValue:
		return a.gauge(c.Value, keeper, o).times(each)
	case content.CountStacks:
		return 0.5 + a.held(c.Stacks, keeper).times(stacksRead)
	case content.CountCounter:
		return a.counterFor(c, o).level().times(each)
	case content.CountHappened:
		return a.happened(c, owner{keeper: keeper, slot: o.slot}).times(each)
	case content.CountResult:
		return o.result(c.Result)
	case content.CountNumber, content.CountCards:
	}
	return points(c.Number)
}

func (a *appraiser) gauge(g content.Gauge, keeper bool, o owner) points {
	switch g {
	case content.GaugeShield:
		return a.usualShield(keeper)
	case content.GaugeEmptySlots:
		return max(0, points(a.owned.Slots-len(a.owned.SetPanes()))-0.5)
	case content.GaugeGold:
		return usualPurse + either(a.owned.goldKnown, (points(a.owned.gold)-usualPurse).times(keptGold), 0)
	case content.GaugeEventAmount:
		return o.eventAmount
	case content.GaugeEnergySpent:
		if o.card != nil && !o.pane {
			return a.costOf(*o.card)
		}
		return ratio(a.cost, a.plays)
	case content.GaugeBlocked:
		return ratio(min(a.shield, a.foe.damage), a.foe.hits).times(0.7)
	case content.NoGauge, content.GaugeHP, content.GaugeMaxHP, content.GaugeMissingHP, content.GaugeHPPercent, content.GaugeAttacking,
		content.GaugeCost, content.GaugePrice, content.GaugeTempers, content.GaugeEnergy, content.GaugeTurn,
		content.GaugeFloor, content.GaugeEnemies, content.GaugeOils, content.GaugeKilled:
	}
	return usualGauges[g]
}

// usualGauges has the gauges that no deck changes much.
var usualGauges = [...]points{
	content.GaugeHP: 45, content.GaugeMaxHP: 67, content.GaugeMissingHP: 22, content.GaugeHPPercent: 67, content.GaugeAttacking: 0.7,
	content.GaugeEnergy: 0.4, content.GaugeTurn: 3.4, content.GaugeFloor: 18, content.GaugeEnemies: 1.5,
	content.GaugeOils: 1, content.GaugeKilled: 0.25,
}

func (m *turnModel) usualShield(keeper bool) points {
	return either(keeper, 1+m.shield.times(shieldRead+m.keeps.times(keptRead)), 3)
}

func (m *turnModel) crackedPanes() points {
	return min(0.15+m.cracks.times(m.crackTurns()), points(max(len(m.owned.Lantern), 1)))
}

// turnsInto is how many turns of a span have gone by, on average.
var turnsInto = [...]points{content.PerTurn: 0.6, content.PerFight: fightTurns / 2, content.PerRun: runTurns}

// happened guesses how often something has happened to o so far in a span, or its total amount.
func (a *appraiser) happened(c *content.Count, o owner) points {
	if c.Happened == content.CardDiscarded && c.Tally == nil {
		return 0.1 + a.discards.times(0.8)
	}
	if c.Happened == content.CardPlayed && c.Where == nil && !c.Total {
		return a.plays.times(turnsInto[c.This])
	}
	o.eventAmount = a.usualAmount(c.Happened, c.Where, o)
	rate := a.triggerRate(c.Happened, c.Where, o).times(a.chance(c.Where, o))
	return rate.times(turnsInto[c.This]).times(either(c.Total, o.eventAmount, 1))
}

// overCards guesses a count that is summed over the cards of a selector.
func (a *appraiser) overCards(c *content.Count, o owner) (sum points) {
	s := c.Cards
	switch {
	case c.Kind == content.CountCards:
		return a.cardsIn(s, o)
	case s.In == content.ThisCard && c.Kind == content.CountCounter:
		return a.counterFor(c, o).level()
	case s.In == content.ThisCard && o.card != nil:
		a.unjudged(*o.card, func(act *activity) { sum = a.ofCard(c, act) })
		return sum
	}
	var cards points
	a.eachCard(s, o, func(act *activity, fit points) {
		sum, cards = sum+a.ofCard(c, act).times(fit), cards+fit
	})
	return ratio(sum, cards).times(a.cardsIn(s, o))
}

// ofCard is what one card adds to a count of a gauge or a counter.
func (a *appraiser) ofCard(c *content.Count, act *activity) points {
	switch card := act.card; {
	case c.Kind == content.CountCounter:
		s := a.counterOn(c.Counter, owner{keeper: true, card: &act.card})
		if s.now = points(c.Counter.Start); act.marks != nil {
			s.now = points(act.marks.Value(c.Counter, engine.Holder{Card: card.UID}))
		}
		return s.level()
	case c.Value == content.GaugeTempers:
		return either(card.Tempered, 1+points(card.Again), 0)
	case card.Def == nil:
		return either(c.Value == content.GaugePrice, usualPrice, act.cost)
	case c.Value == content.GaugePrice:
		return points(card.Def.Price)
	default:
		return either(card.Faces().Play.CostsAll, 1, act.cost)
	}
}
