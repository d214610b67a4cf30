package bot

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

const (
	// lost is worse than anything that can be survived.
	lost points = -1e6
	// threat is what it is worth to have one enemy fewer, beyond its HP.
	threat points = 8
	// pace is the damage that a good turn deals.
	pace points = 24
	// frailty is how much more the last HP is worth than the first, halved.
	frailty points = 0.7
	// promised discounts what a status has yet to do against what is done.
	promised points = 0.5
	// keptOil is what an oil must gain for it to be used.
	keptOil points = 20
)

// health judges the keeper's HP. The last of it is worth the most.
func health(v engine.Vitals) points {
	hp, most := points(v.HP), points(v.MaxHP)
	missing := most - hp
	return hp.times(hpWorth) + most.times(1+frailty/2) - (missing.times(missing) / most).times(frailty)
}

// position judges a fight at the start of a turn, or at its end.
func (a *appraiser) position(run *engine.Run) points {
	g := run.Glance()
	var worth, toDeal points
	for who := engine.Keeper + 1; who < g.Fighters(); who++ {
		if hp := points(g.Vitals(who).HP); !g.Enemy(who).Minion {
			toDeal += hp
		}
	}
	turns := min(0.5+toDeal/pace, 6)
	for who := engine.Keeper + 1; who < g.Fighters(); who++ {
		if v := g.Vitals(who); v.HP > 0 {
			hp := points(v.HP)
			// No affliction is worth more than the kill.
			left := max(hp-a.statusesOn(g, who, turns), hp.times(0.15)) + points(v.Shield).times(0.5)
			worth -= left.times(either(g.Enemy(who).Minion, 0.5, 1)) + threat
		}
	}
	if run.Phase() == engine.Lost {
		return lost + worth
	}
	worth += health(g.Vitals(engine.Keeper)) + points(g.Gold()).times(goldWorth) + a.statusesOn(g, engine.Keeper, turns)
	return worth + points(len(g.Oils())).times(oilReserve(g))
}

func (a *appraiser) statusesOn(g engine.Glance, who int, turns points) (worth points) {
	for s := range g.Statuses(who) {
		worth += a.stacks(s.Def, who == engine.Keeper, points(s.Count), turns)
	}
	return worth.times(promised)
}

// oilReserve is what an oil is worth unused: next to nothing in the last fight.
func oilReserve(g engine.Glance) points {
	if g.Room() == content.BossRoom && g.ActsLeft() == 0 {
		return 1
	}
	return keptOil
}
