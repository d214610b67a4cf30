package bot

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// lost is worse than anything that can be survived.
const lost points = -1e6

// health judges the keeper's HP in a fight. The last of it is worth the most.
func health(hp, most points) points {
	missing := most - hp
	return hp.times(fightHPWorth) + most.times(1+lastHPBonus/2) - (missing.times(missing) / most).times(lastHPBonus)
}

// position judges a fight at the start of a turn, or at its end.
func (gp *greedyPlayer) position(run *engine.Run) points {
	in := run.Inspect()
	if run.Phase() != engine.InCombat && run.Phase() != engine.Lost {
		return keeperWorth(in) + gp.lasting(in) + wonFight
	}
	turns := gp.turnsToWin(in)
	if run.Phase() == engine.Lost {
		return lost + keeperWorth(in) - gp.enemiesCost(in, turns)
	}
	// What the new turn begins with came of the last one.
	ready := gp.shieldKept(points(in.Vitals(engine.Keeper).Shield), turns)
	usualHand := min(handSize, points(len(in.Hand())+in.Count(content.DrawPile)+in.Count(content.DiscardPile)))
	ready += (points(in.Energy()) - turnEnergy).times(spareEnergy) + (points(len(in.Hand())) - usualHand).times(spareDraw)
	return keeperWorth(in) + gp.board(in, turns, ready)
}

func (gp *greedyPlayer) shieldKept(shield, turns points) points {
	return min(shield, gp.judge.foe.damage.times(turns)).times(keptShield)
}

// turnsToWin guesses the turns that the fight will still take.
func (gp *greedyPlayer) turnsToWin(in engine.Inspector) points {
	var toDeal points
	for who := engine.Keeper + 1; who < in.Fighters(); who++ {
		if v, enemy := in.Vitals(who), in.Enemy(who); v.HP > 0 && !enemy.Minion {
			toDeal += points(v.HP) + gp.heirsHP(in, who, gp.foe(enemy))
		}
	}
	return min(fewestTurns+toDeal/gp.power, mostTurnsAhead)
}

// board judges all but the keeper's HP and supplies, given what else is ready.
func (gp *greedyPlayer) board(in engine.Inspector, turns, ready points) points {
	a := gp.judge
	if reshaped := gp.reshaped(in); reshaped != 0 {
		ready += reshaped.times(turns).times(either(reshaped > 0, gainedDiscount, 1))
	}
	ready += gp.topWorth(in) + a.roundCost().times(min(points(in.ExtraTurns()), turns))
	for e, amount := range in.Promised {
		o := owner{keeper: !e.InMove()}
		ready += verbs[e.Do].worth(a, e, o, points(amount)).times(a.timesLanded(e, o)).times(countdownDiscount)
	}
	enemies := gp.enemiesCost(in, turns)
	hoard := enemies.times(hoardShare(in, mostHoarded))
	cracks := gp.lostToCracks(in.Collection().Lantern).times(turns).times(futureDiscount)
	return min(ready+a.statusesOn(in, engine.Keeper, turns), hoard) - enemies - cracks + gp.lasting(in)
}

// hoardShare bounds what the keeper has built up: it is worth no more than the win, nor anything if it is hoarded for ever.
func hoardShare(in engine.Inspector, most points) points {
	return max(0, min(most, 2-points(in.Turn())/10))
}

// haste makes damage count for more and more in a fight that drags on, or a hand that can block it all would never attack.
func (gp *greedyPlayer) haste() points { return max(1, points(gp.reshaping.turn-15)/5) }

// enemiesCost is what it will take to be rid of the enemies.
func (gp *greedyPlayer) enemiesCost(in engine.Inspector, turns points) (sum points) {
	a := gp.judge
	haste := gp.haste()
	type standing struct{ left, threat points }
	others := make([]standing, 0, content.MostEnemies)
	for who := engine.Keeper + 1; who < in.Fighters(); who++ {
		v := in.Vitals(who)
		if v.HP <= 0 {
			continue
		}
		hp, it := points(v.HP), gp.foe(in.Enemy(who))
		// No affliction is worth more than the kill.
		left := max(hp-a.statusesOn(in, who, turns)/a.damageWorth, hp.times(leastLeft)) + points(v.Shield).times(enemyShield) + gp.heirsHP(in, who, it)
		cost := left.times(a.damageWorth).times(haste) + it.threat
		if len(it.enemy.Counters) > 0 {
			cost += a.countersOn(in, who).times(turns).times(futureDiscount)
		}
		if len(in.Worn(who)) > 0 {
			cost += a.wornBy(in, who).times(turns).times(futureDiscount)
		}
		if it.flees && meansToFlee(in.Intent(who)) {
			sum += cost.times(leaving)
			continue
		}
		// Of any two, one goes on attacking while the other is killed.
		for _, other := range others {
			cost += min(it.threat.times(other.left), other.threat.times(left)).times(waitingBlows / gp.power)
		}
		sum, others = sum+cost, append(others, standing{left, it.threat})
	}
	return sum
}

// keeperWorth judges what the keeper takes away from a fight.
func keeperWorth(in engine.Inspector) points {
	v := in.Vitals(engine.Keeper)
	return health(points(v.HP), points(v.MaxHP)) + points(in.Gold()).times(goldWorth) + oilsWorth(in, len(in.Oils()))
}

// statusesOn judges a fighter's statuses.
func (a *appraiser) statusesOn(in engine.Inspector, who int, turns points) (worth points) {
	for s := range in.Statuses(who) {
		var rate statusRate
		if len(s.Def.Counters) == 0 {
			rate = a.statusRate(s.Def, who == engine.Keeper)
		} else {
			began := a.owned.marks
			a.owned.marks = in.Marks()
			rate = a.judgeStatus(s.Def, statusOwner(s.Def, who))
			a.owned.marks = began
		}
		switch count := points(s.Count); {
		case s.Wait > 0:
			worth += rate.over(count, turns, s.Wait).times(countdownDiscount)
		case spentByPlays(s.Def):
			worth += rate.over(count, turns, 0).times(nextPlayDiscount)
		default:
			worth += rate.over(count, turns, 0).times(futureDiscount)
		}
	}
	return worth
}

// oilsWorth is what the oils are worth unused: next to nothing in the last fight, and less for one that leaves no room for another.
func oilsWorth(in engine.Inspector, count int) points {
	oils := points(count)
	switch {
	case inLastFight(in):
		return oils
	case in.Room() == content.BossRoom:
		return oils.times(bossOil)
	}
	return (oils - either(oils == content.MostOils, 1-lastOil, 0)).times(keptOil)
}
