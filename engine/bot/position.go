package bot

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// lost is worse than anything that can be survived.
const lost points = -1e6

// health judges the keeper's HP in a fight. The last of it is worth the most.
func health(v engine.Vitals) points {
	hp, most := points(v.HP), points(v.MaxHP)
	missing := most - hp
	return hp.times(fightHPWorth) + most.times(1+lastHPBonus/2) - (missing.times(missing) / most).times(lastHPBonus)
}

// position judges a fight at the start of a turn, or at its end.
func (gp *greedyPlayer) position(run *engine.Run) points {
	in := run.Inspect()
	if run.Phase() == engine.Lost {
		return lost + gp.board(in, 0)
	}
	if run.Phase() != engine.InCombat {
		return keeperWorth(in) + gp.lasting(in) + wonFight
	}
	// What the new turn begins with came of the last one.
	_, turns := gp.remaining(in)
	ready := min(points(in.Vitals(engine.Keeper).Shield), gp.judge.foe.damage.times(turns)).times(keptShield)
	usualHand := min(handSize, points(len(in.Hand())+in.Count(content.DrawPile)+in.Count(content.DiscardPile)))
	ready += (points(in.Energy()) - turnEnergy).times(energyWorth) + (points(len(in.Hand())) - usualHand).times(drawWorth).times(inHand)
	reshaped := gp.reshaped(in)
	ready += reshaped.times(turns).times(either(reshaped > 0, gainedDiscount, 1)) + gp.topWorth(in) + gp.judge.roundCost().times(min(points(in.ExtraTurns()), turns))
	for e, amount := range in.Promised {
		o := owner{keeper: !e.InMove()}
		ready += verbs[e.Do].worth(gp.judge, e, o, points(amount)).times(gp.judge.timesLanded(e, o)).times(countdownDiscount)
	}
	return gp.board(in, ready) + gp.lasting(in)
}

// remaining returns the damage that is still to be dealt, and guesses the turns that it will take.
func (gp *greedyPlayer) remaining(in engine.Inspector) (toDeal, turns points) {
	for who := engine.Keeper + 1; who < in.Fighters(); who++ {
		if v, enemy := in.Vitals(who), in.Enemy(who); v.HP > 0 && !enemy.Minion {
			toDeal += points(v.HP) + gp.heirsHP(in, who)
		}
	}
	return toDeal, min(0.5+toDeal/max(15, gp.judge.damage.times(pace)), 6)
}

// board judges the fighters, given what else the keeper has ready.
func (gp *greedyPlayer) board(in engine.Inspector, ready points) points {
	a, worth := gp.judge, keeperWorth(in)
	toDeal, turns := gp.remaining(in)
	// In a fight that drags on, damage counts for more and more, or a hand that can block it all would never attack.
	haste := max(1, points(gp.reshaping.turn-15)/5)
	for who := engine.Keeper + 1; who < in.Fighters(); who++ {
		if v := in.Vitals(who); v.HP > 0 {
			hp, enemy := points(v.HP), in.Enemy(who)
			// No affliction is worth more than the kill.
			left := max(hp-a.statusesOn(in, who, turns), hp.times(0.15)) + points(v.Shield).times(0.5) + gp.heirsHP(in, who)
			it := gp.foe(enemy)
			cost := left.times(either(enemy.Minion, minionWorth, 1)).times(a.damageWorth).times(haste) + it.threat + a.countersOn(in, who).times(turns).times(futureDiscount)
			worth -= cost.times(either(it.flees && meansToFlee(in.Intent(who)), leaving, 1))
		}
	}
	worth -= gp.lostToCracks(in.Collection().Lantern).times(turns).times(futureDiscount)
	// Nor is what the keeper has built up worth more than the win, or anything if it is hoarded for ever.
	hoard := toDeal.times(a.damageWorth).times(max(0, min(0.8, 2-points(in.Turn())/10)))
	return worth + min(ready+a.statusesOn(in, engine.Keeper, turns), hoard)
}

// keeperWorth judges what the keeper takes away from a fight.
func keeperWorth(in engine.Inspector) points {
	return health(in.Vitals(engine.Keeper)) + points(in.Gold()).times(goldWorth) + points(len(in.Oils())).times(oilReserve(in))
}

// wonFight is what ending a fight is worth, beyond the enemies' being gone.
const wonFight points = 5

func (a *appraiser) statusesOn(in engine.Inspector, who int, turns points) (worth points) {
	for s := range in.Statuses(who) {
		sure := either(s.Wait > 0, countdownDiscount, either(spentByPlays(s.Def), nextPlayDiscount, futureDiscount))
		if len(s.Def.Counters) == 0 {
			worth += a.waiting(s.Def, who == engine.Keeper, points(s.Count), turns, s.Wait).times(sure)
			continue
		}
		began := a.owned.marks
		a.owned.marks = in.Marks()
		worth += a.judgeStatus(s.Def, statusOwner(s.Def, who)).over(points(s.Count), turns, s.Wait).times(sure)
		a.owned.marks = began
	}
	return worth
}

// oilReserve is what an oil is worth unused: next to nothing in the last fight.
func oilReserve(in engine.Inspector) points {
	if in.Room() != content.BossRoom {
		return keptOil
	}
	return either(in.ActsLeft() == 0, 1, bossOil)
}
