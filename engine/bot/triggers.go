package bot

import "github.com/glasswick/glasswick/engine/content"

// asReacting returns the owner of a rule as it reacts.
func (a *appraiser) asReacting(r *content.Rule, o owner) owner {
	o.eventAmount = usualEventAmount
	if len(r.Effects) > 0 && r.Effects[0].Per.Is(content.GaugeEventAmount) {
		o.eventAmount = a.usualAmount(r.On, r.If, o)
	}
	return o
}

// usualAmount guesses the amount that a trigger has when it meets a condition.
func (a *appraiser) usualAmount(on content.Trigger, c *content.Condition, o owner) points {
	if on == content.DamageDealt {
		done := a.doneBy(o.keeper, c, o)
		return ratio(done.damage, done.hits)
	}
	if on == content.CardPlayed || on == content.BeforeCard {
		done := a.doneBy(true, c, o)
		return ratio(done.cost, done.plays)
	}
	return either(on == content.GoldGained, usualGold, usualEventAmount)
}

// frequency guesses how many times a turn a rule reacts.
func (a *appraiser) frequency(r *content.Rule, o owner) points {
	o.eventAmount = usualEventAmount
	times := a.occasions(r, o).times(a.chance(r.If, o))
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

// occasions guesses how many times a turn a rule comes up, whether or not the moment suits its condition.
func (a *appraiser) occasions(r *content.Rule, o owner) (times points) {
	if r.On == content.NoTrigger {
		times, _, _ = a.quantityUse(r, o)
	} else {
		times = a.triggerRate(r.On, r.If, o)
	}
	if r.If.AboutItself() {
		times /= times + 0.5 // the keeper picks the card, when there is a pick
	}
	return times
}

// triggerRate guesses how many times a turn a trigger fires for what a condition asks about.
func (a *appraiser) triggerRate(on content.Trigger, c *content.Condition, o owner) points {
	switch on {
	case content.TurnStart, content.TurnEnd, content.RoundEnd:
		return 1
	case content.FightStart:
		return openingRate // what comes first has the whole fight to pay off
	case content.FightEnd, content.AfterWin, content.BeforeChoice, content.Death:
		return 1 / fightTurns
	case content.OnLoss:
		return lossRate
	case content.EnemyDeath:
		return (crowd - 1) / fightTurns
	case content.Shuffle:
		return (handSize + a.draws).times(0.8) / max(10, points(len(a.owned.Deck)))
	case content.DamageDealt:
		return a.doneBy(o.keeper, c, o).hits
	case content.DamageTaken:
		return a.doneBy(!o.keeper, c, o).hits
	case content.ShieldGained:
		return a.doneBy(o.keeper, c, o).shields
	case content.StatusApplied:
		return either(o.keeper, a.granting(c, o, false).applies, 0.3)
	case content.CardPlayed, content.BeforeCard:
		return a.doneBy(true, c, o).plays
	case content.CardDrawn:
		return (handSize + a.draws).times(a.cardShare(c, o))
	case content.CardShattered:
		return 0.03 + a.shattered
	case content.CardDiscarded:
		return 0.05 + a.discards
	case content.PaneCracked:
		return 0.02 + min(a.cracks, points(len(a.owned.Lantern))/fightTurns)
	case content.PaneLit: // what a card does as it is lit shows when lighting it is tried
		return a.lightings(c, o)
	case content.PaneBroken:
		return either(a.still || a.owned.Form().Breaks == 0, 0, breakRate)
	case content.PaneTriggered:
		return a.paneTriggers(c, o)
	case content.HPLost:
		return a.wounds(c, o)
	case content.Healed:
		return 0.3/fightTurns + a.inMix(c, o, func(act *activity) points { return act.heals })
	case content.CardKept:
		return 0.05 + a.inMix(c, o, func(act *activity) points { return either(act.keywords.Has(content.Kept), 1, 0) })
	case content.OilUsed:
		return 0.4 / fightTurns
	case content.GoldGained:
		return 1.2 / fightTurns
	case content.CardGained:
		return a.cardShare(c, o).times(0.7 / fightTurns)
	case content.RoomEntered:
		return 2 / fightTurns
	case content.Rested, content.PaneSet:
		return kilnRate
	case content.NoTrigger, content.RunStart, content.Due: // not in the course of a turn; statusRate judges what is due
	}
	return 0
}

// cardShare is the share of the cards played that meet a condition.
func (a *appraiser) cardShare(c *content.Condition, o owner) points {
	return ratio(a.doneBy(true, c, o).plays, a.plays)
}

// inMix sums something that the keeper's activities do in a turn, over those that meet a condition.
func (a *appraiser) inMix(c *content.Condition, o owner, part func(*activity) points) (sum points) {
	for _, h := range a.mixFor(o) {
		if n := part(h.activity); n != 0 {
			sum += n.times(h.rate).times(a.fit(c, h.activity, o))
		}
	}
	return sum
}

// wounds is how many times a turn the owner loses HP in a way that meets a condition.
func (a *appraiser) wounds(c *content.Condition, o owner) points {
	hits := a.doneBy(!o.keeper, c, o).hits
	if !o.keeper {
		return hits
	}
	return hits.times(unblockedShare) + a.inMix(c, o, func(act *activity) points { return act.wounds })
}

func (a *appraiser) paneTriggers(c *content.Condition, o owner) points {
	return a.inMix(c, o, func(act *activity) points { return either(act.pane != o.slot+1, act.triggers, 0) })
}
