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
	return hp.times(fightHPWorth) + most.times(1+frailty/2) - (missing.times(missing) / most).times(frailty)
}

// position judges a fight at the start of a turn, or at its end.
func (f *greedyPlayer) position(run *engine.Run) points {
	g := run.Inspect()
	if run.Phase() == engine.Lost {
		return lost + f.board(g, 0)
	}
	if run.Phase() != engine.InCombat {
		return keeperWorth(g) + wonFight
	}
	// What the new turn begins with came of the last one.
	_, turns := f.remaining(g)
	ready := min(points(g.Vitals(engine.Keeper).Shield), f.judge.foe.damage.times(turns)).times(keptShield)
	usualHand := min(handSize, points(len(g.Hand())+g.Count(content.DrawPile)+g.Count(content.DiscardPile)))
	ready += (points(g.Energy()) - turnEnergy).times(energyWorth) + (points(len(g.Hand())) - usualHand).times(drawWorth).times(inHand)
	return f.board(g, ready)
}

// remaining returns the damage that is still to be dealt, and guesses the turns that it will take.
func (f *greedyPlayer) remaining(g engine.Inspector) (toDeal, turns points) {
	for who := engine.Keeper + 1; who < g.Fighters(); who++ {
		if v, enemy := g.Vitals(who), g.Enemy(who); v.HP > 0 && !enemy.Minion {
			toDeal += points(v.HP) + f.summonedHPOf(enemy, v)
		}
	}
	return toDeal, min(0.5+toDeal/max(15, f.judge.damage.times(pace)), 6)
}

// board judges the fighters, given what else the keeper has ready.
func (f *greedyPlayer) board(g engine.Inspector, ready points) points {
	a, worth := f.judge, keeperWorth(g)
	toDeal, turns := f.remaining(g)
	for who := engine.Keeper + 1; who < g.Fighters(); who++ {
		if v := g.Vitals(who); v.HP > 0 {
			hp, enemy := points(v.HP), g.Enemy(who)
			// No affliction is worth more than the kill.
			left := max(hp-a.statusesOn(g, who, turns), hp.times(0.15)) + points(v.Shield).times(0.5) + f.summonedHPOf(enemy, v)
			worth -= left.times(either(enemy.Minion, minionWorth, 1)).times(a.damageWorth) + f.foe(enemy).threat
		}
	}
	worth -= f.lostToCracks(g.Collection().Lantern).times(turns).times(promised)
	// Nor is what the keeper has built up worth more than the win, or anything if it is hoarded for ever.
	hoard := toDeal.times(a.damageWorth).times(max(0, min(0.8, 2-points(g.Turn())/10)))
	return worth + min(ready+a.statusesOn(g, engine.Keeper, turns), hoard)
}

// keeperWorth judges what the keeper takes away from a fight.
func keeperWorth(g engine.Inspector) points {
	return health(g.Vitals(engine.Keeper)) + points(g.Gold()).times(goldWorth) + points(len(g.Oils())).times(oilReserve(g))
}

// wonFight is what ending a fight is worth, beyond the enemies' being gone.
const wonFight points = 5

func (a *appraiser) statusesOn(g engine.Inspector, who int, turns points) (worth points) {
	for s := range g.Statuses(who) {
		sure := either(s.Wait > 0, pledged, either(spentByPlays(s.Def), charged, promised))
		worth += a.waiting(s.Def, who == engine.Keeper, points(s.Count), turns, s.Wait).times(sure)
	}
	return worth
}

// A foe is a kind of enemy, with what it is worth to be rid of one.
type foe struct {
	enemy  *content.Enemy
	threat points
	// summonedHP is the HP of the enemies that its death summons. Unless that is counted
	// beforehand, the last blow looks like a loss.
	summonedHP points
}

func (f *greedyPlayer) foe(enemy *content.Enemy) foe {
	for _, known := range f.foes {
		if known.enemy == enemy {
			return known
		}
	}
	i, it := len(f.foes), foe{enemy: enemy, threat: 2 + enemyOutput(enemy).damage.times(threat)}
	f.foes = append(f.foes, it) // first, since an enemy may summon its own kind
	for _, grant := range enemy.Statuses {
		for _, rule := range grant.Status.Passive.Rules {
			for _, e := range rule.Effects {
				if rule.On == content.Death && e.Do == content.DoSummon {
					summoned, count := f.foe(e.Enemy), points(e.Amount*grant.Status.Passive.Counted(grant.Amount))
					it.summonedHP += (points(max(e.Enemy.HP, e.Enemy.HPUpTo)) + summoned.summonedHP).times(count).times(either(e.Enemy.Minion, minionWorth, 1))
					it.threat += summoned.threat.times(count)
				}
			}
		}
	}
	f.foes[i] = it
	return it
}

// summonedHPOf is the HP that an enemy's death will add to the fight. Those summoned are toughened as it was, and bring statuses too.
func (f *greedyPlayer) summonedHPOf(enemy *content.Enemy, v engine.Vitals) points {
	return f.foe(enemy).summonedHP.times(points(v.MaxHP) / points(enemy.HP)).times(1.2)
}

// oilReserve is what an oil is worth unused: next to nothing in the last fight.
func oilReserve(g engine.Inspector) points {
	if g.Room() != content.BossRoom {
		return keptOil
	}
	return either(g.ActsLeft() == 0, 1, bossOil)
}
