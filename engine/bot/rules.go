package bot

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// oneFoe is one enemy's share of all that the enemies do.
const oneFoe points = 0.75

// doneBy sums what one side does in a turn that meets a condition of o's.
func (a *appraiser) doneBy(keeper bool, c *content.Condition, o owner) (sum output) {
	switch {
	case keeper && c == nil:
		return a.output
	case keeper:
		return a.mix.matching(c, o.slot)
	case c == nil || c.Status == nil && (c.Type == content.AnyType || c.Type == content.Attack):
		sum.add(&a.foe, either(o.keeper, 1, oneFoe))
	}
	return sum
}

// rule judges one copy of a rule: its worth to the keeper each turn.
func (a *appraiser) rule(r *content.Rule, o owner) points {
	if r.On != content.NoTrigger {
		return a.effects(r.Effects, a.asReacting(r, o)).times(a.frequency(r, o))
	}
	var worth points
	switch r.Forbid {
	case content.NoBan:
		count, usual, unit := a.quantityUse(r, o)
		if r.If.AboutItself() {
			count = min(count, 1) // it is one card, and not all that a turn plays
		}
		worth = a.change(r, o, usual).times(count).times(unit)
	case content.BanNonAttacks:
		worth = -a.worth.times(0.25)
	case content.BanDrawing:
		for _, h := range a.mix { // a card that draws cannot be played at all
			worth -= either(h.draws > 0 && h.card != nil, h.worth, h.draws.times(drawWorth)).times(h.rate)
		}
	case content.BanHandDiscard: // the cards that nobody wanted stay, in the place of new ones
		worth = -drawWorth.times(0.5)
	case content.BanCracking:
		worth = (0.03 + a.cracks).times(a.crackCost())
	case content.BanTargeting:
		worth = 1
	}
	return worth.times(a.chance(r.If, o)).times(either(o.keeper, 1, -1))
}

// asReacting returns the owner of a rule as it reacts.
func (a *appraiser) asReacting(r *content.Rule, o owner) owner {
	o.eventAmount = 5
	if r.On == content.DamageDealt && len(r.Effects) > 0 && r.Effects[0].Per.Is(content.GaugeEventAmount) {
		done := a.doneBy(o.keeper, r.If, o)
		o.eventAmount = ratio(done.damage, done.hits)
	}
	return o
}

// frequency guesses how many times a turn a rule reacts.
func (a *appraiser) frequency(r *content.Rule, o owner) points {
	times := a.triggerRate(r, o)
	if r.If.AboutItself() {
		times /= times + 0.5 // the keeper picks the card, when there is a pick
	}
	times = times.times(a.chance(r.If, o))
	switch r.Once {
	case content.PerTurn:
		return min(times, times/(times+0.35))
	case content.PerFight:
		return min(times, 1/fightTurns)
	case content.PerRun:
		return min(times, 0.2/fightTurns)
	case content.Always:
	}
	return times
}

// triggerRate guesses how many times a turn a rule's trigger fires.
func (a *appraiser) triggerRate(r *content.Rule, o owner) points {
	switch r.On {
	case content.TurnStart, content.TurnEnd:
		return 1
	case content.FightStart:
		return 1.2 / fightTurns // what comes first has the whole fight to pay off
	case content.FightEnd, content.AfterWin, content.BeforeChoice, content.Death:
		return 1 / fightTurns
	case content.OnLoss:
		return 0.3 / fightTurns
	case content.EnemyDeath:
		return (crowd - 1) / fightTurns
	case content.Shuffle:
		return (handSize + a.draws).times(0.8) / max(10, points(len(a.owned.Deck)))
	case content.DamageDealt:
		return a.doneBy(o.keeper, r.If, o).hits
	case content.DamageTaken:
		return a.doneBy(!o.keeper, r.If, o).hits
	case content.ShieldGained:
		return a.doneBy(o.keeper, r.If, o).shields
	case content.StatusApplied:
		return either(o.keeper, a.mix.granting(r.If, o.slot).applies, 0.3)
	case content.CardPlayed:
		return a.doneBy(true, r.If, o).plays
	case content.CardDrawn:
		return (handSize + a.draws).times(a.cardShare(r.If, o))
	case content.CardShattered:
		return 0.03 + a.shattered
	case content.CardDiscarded:
		return 0.05 + a.discards
	case content.PaneCracked:
		return 0.02 + min(a.cracks, points(len(a.owned.Lantern))/fightTurns)
	case content.PaneTriggered:
		return a.paneTriggers(r.If, o)
	case content.NoTrigger, content.RunStart, content.Due: // not in the course of a turn; statusRate judges what is due
	}
	return 0
}

// cardShare is the share of the cards played that meet a condition.
func (a *appraiser) cardShare(c *content.Condition, o owner) points {
	return ratio(a.doneBy(true, c, o).plays, a.plays)
}

func (a *appraiser) paneTriggers(c *content.Condition, o owner) (times points) {
	for _, h := range a.mix {
		if h.pane > 0 && h.pane != o.slot+1 && (c == nil || h.meets(c, o.slot)) {
			times += h.triggers
		}
	}
	return times
}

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
	case content.QShield:
		own := a.doneBy(o.keeper, r.If, o)
		return own.shields, ratio(own.shield, own.shields), shieldWorth.times(0.8)
	case content.QShieldLost:
		return 1, either(o.keeper, a.spareShield(), 1), -shieldWorth
	case content.QStacks:
		own := a.mix.granting(r.If, o.slot)
		return own.applies, ratio(own.stacks, own.applies), ratio(own.worth, own.stacks)
	case content.QCost:
		own := a.doneBy(o.keeper, r.If, o)
		return either(r.Op == content.OpAdd && r.Value > 0, own.plays, min(own.plays, own.cost)), max(1, ratio(own.cost, own.plays)), -energyWorth
	case content.QCardRepeats:
		own := a.doneBy(o.keeper, r.If, o)
		return own.plays, 1, ratio(own.worth, own.plays)
	case content.QPaneRepeats:
		return 1, 1, a.repeatable(r.If, o)
	case content.QEnemyHP:
		return crowd / fightTurns, 70, -a.damageWorth
	case content.QDraw:
		return a.draws.times(0.6), 2, drawWorth
	case content.QHand:
		return 1, handSize, drawWorth
	case content.QEnergy:
		return 1, turnEnergy, energyWorth
	case content.QHealing:
		return 0.3 / fightTurns, 15, hpWorth
	case content.QGold:
		return 1 / fightTurns, 30, goldWorth
	case content.QPrice:
		return 0.4 / fightTurns, 70, -goldWorth
	case content.QOfferSize:
		return 1 / fightTurns, engine.RewardSize, 3
	case content.NoQuantity, content.QOfferWeight: // bots give no worth to the odds of offers
	}
	return 0, 0, 0
}

// spareShield is the shield of a turn that meets no blow. The more there is, the more of it is spare.
func (m *turnModel) spareShield() points {
	return ratio(m.shield.times(m.shield), m.shield+max(m.foe.damage, 8).times(ampleShield))
}

// repeatable is the worth of the panes' reactions that meet a condition.
func (a *appraiser) repeatable(c *content.Condition, o owner) (worth points) {
	for _, h := range a.mix {
		if h.pane > 0 && (c == nil || h.meets(c, o.slot)) {
			worth += h.worth
		}
	}
	return worth
}

// change is what a modifier adds to a number of the usual size.
func (a *appraiser) change(r *content.Rule, o owner, usual points) points {
	value := points(r.Value)
	switch r.Op {
	case content.OpAdd:
		if r.Per != nil {
			value = value.times(a.batches(r.Per, r.Batch, o))
		}
		return max(value, -usual)
	case content.OpMultiply:
		return usual.times(value/points(content.Whole) - 1)
	case content.OpAtLeast:
		return max(0, value-usual.times(0.5)).times(min(1, ratio(value, usual.times(2))))
	case content.OpAtMost:
		// Numbers vary, so a limit at the usual size still cuts the large ones.
		return min(0, max(value-usual.times(1.5), -usual).times(0.7))
	case content.OpBase, content.OpOverride:
		return value - usual
	}
	return 0
}
