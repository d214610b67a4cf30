package bot

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// quantityUse guesses how many times a turn a modifier's quantity comes up, its usual
// size, and what one more of it is worth to the rule's owner.
func (a *appraiser) quantityUse(r *content.Rule, o owner) (count, usual, unit points) {
	switch r.Modify {
	case content.QDamageTaken:
		foe := a.doneBy(!o.keeper, r.If, o)
		return foe.hits, ratio(foe.damage, foe.hits), -either(o.keeper, shieldWorth, a.damageWorth)
	case content.QDamageDealt:
		own := a.doneBy(o.keeper, r.If, o)
		return own.hits, ratio(own.damage, own.hits), either(o.keeper, a.damageWorth, shieldWorth)
	case content.QUnblocked:
		own := a.doneBy(o.keeper, r.If, o)
		return own.hits.times(either(o.keeper, 0.9, unblockedShare)), ratio(own.damage, own.hits), either(o.keeper, a.damageWorth, hpWorth)
	case content.QHPLoss:
		foe := a.doneBy(!o.keeper, r.If, o)
		return a.wounds(r.If, o), either(foe.hits > 0, ratio(foe.damage, foe.hits), 3), -either(o.keeper, hpWorth, a.damageWorth)
	case content.QStacksTaken:
		own := a.granting(r.If, o, true)
		if c := r.If; o.keeper && (c == nil || c.Harmful != content.No && (c.Status == nil || c.Status.Harmful)) {
			own.applies, own.stacks, own.worth = own.applies+afflictions, own.stacks+2*afflictions, own.worth-afflictions*afflictionWorth
		}
		return own.applies, ratio(own.stacks, own.applies), ratio(own.worth, own.stacks).times(either(o.keeper, 1, -1))
	case content.QShield:
		own := a.doneBy(o.keeper, r.If, o)
		return own.shields, ratio(own.shield, own.shields), shieldWorth
	case content.QShieldLost:
		return 1, either(o.keeper, a.spareShield(), 1), -shieldWorth
	case content.QStacks:
		own := a.granting(r.If, o, false)
		return own.applies, ratio(own.stacks, own.applies), ratio(own.worth, own.stacks)
	case content.QCost:
		own := a.doneBy(o.keeper, r.If, o)
		return either(r.Op == content.OpAdd && r.Value > 0, own.plays, min(own.plays, own.cost)), max(1, ratio(own.cost, own.plays)), -energyWorth
	case content.QCardRepeats:
		own := a.doneBy(o.keeper, r.If, o)
		return own.plays, 1, ratio(own.worth, own.plays).times(repeatShare)
	case content.QPaneRepeats:
		return 1, 1, a.repeatable(r.If, o).times(modifierShare)
	case content.QEnemyHP:
		return crowd / fightTurns, 70, -a.damageWorth
	case content.QDraw:
		return a.draws.times(0.6), 2, drawWorth
	case content.QHand:
		return 1, handSize, drawWorth / modifierShare
	case content.QEnergy:
		return 1, turnEnergy, energyWorth / modifierShare
	case content.QHealing:
		return 0.3 / fightTurns, 15, hpWorth
	case content.QGold:
		return 1 / fightTurns, usualGold, a.goldWorth
	case content.QPrice:
		return 0.4 / fightTurns, 70, -a.goldWorth
	case content.QOfferSize:
		return 1 / fightTurns, engine.RewardSize, offerWorth
	case content.NoQuantity, content.QOfferWeight: // the odds of offers are judged by what would be offered: see [prospector]
	}
	return 0, 0, 0
}

// spareShield is the shield of a turn that meets no blow. The more there is, the more of it is spare.
func (m *turnModel) spareShield() points {
	return ratio(m.shield.times(m.shield), m.shield+m.foe.damage.times(ampleShield))
}

// repeatable is the worth of the panes' reactions that meet a condition.
func (a *appraiser) repeatable(c *content.Condition, o owner) points {
	return a.inMix(c, o, func(act *activity) points { return either(act.pane > 0, act.worth, 0) })
}

// value guesses a modifier's value, after its roll and its count.
func (a *appraiser) value(r *content.Rule, o owner) points {
	value := points(r.Value)
	if r.UpTo != 0 {
		value = (value + points(r.UpTo)).times(0.5)
	}
	if r.Per == nil {
		return value
	}
	count := a.batches(r.Per, r.Batch, o)
	switch {
	case r.Step != 0:
		return value + count.times(points(r.Step))
	case r.Op == content.OpMultiply:
		return compound(value/points(content.Whole), count).times(points(content.Whole))
	}
	return value.times(count)
}

// compound is a factor applied that many times, within what any fight could use.
func compound(factor, times points) points {
	const mostTimes, largest = 50, 1000
	product := points(1)
	for times = min(times, mostTimes); times > 0; times-- {
		product = min(product.times(1+(factor-1).times(min(times, 1))), largest)
	}
	return product
}

// change is what a modifier adds to a number of the usual size.
func (a *appraiser) change(r *content.Rule, o owner, usual points) points {
	value := a.value(r, o)
	switch r.Op {
	case content.OpAdd:
		return max(value, -usual)
	case content.OpMultiply:
		return usual.times(max(0, value)/points(content.Whole) - 1)
	case content.OpAtLeast:
		return max(0, value-usual.times(0.5)).times(min(1, ratio(value, usual.times(2))))
	case content.OpAtMost:
		// Numbers vary, so a limit at the usual size still cuts the large ones.
		return max(min(0, value-usual.times(0.5)).times(0.45)+min(0, value-usual).times(0.3)+min(0, value-usual.times(2.2)).times(0.25), -usual)
	case content.OpBase, content.OpOverride:
		return value - usual
	case content.OpAfterShield:
	}
	return 0
}
