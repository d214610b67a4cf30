package bot

import (
	"github.com/glasswick/glasswick/engine"
)

// lost is worse than anything that can be survived.
const lost points = -1e6

var (
	// threat is what it is worth to have one enemy fewer, beyond its HP.
	threat = tune("threat", 8)
	// pace is the damage that a turn usually deals.
	pace      = tune("pace", 20)
	fightHP   = tune("fighthp", 1.5)
	lowHP     = tune("lowhp", 0.7)
	keptOil   = tune("oil", 18)
	fadeTrust = tune("status", 0.65)
)

// health judges the keeper's HP. The last of it is worth the most.
func health(v engine.Vitals) points {
	hp, most := points(v.HP), points(v.MaxHP)
	missing := most - hp
	return hp.times(fightHP) + most.times(1+lowHP.times(0.5)) - (missing.times(missing) / most).times(lowHP)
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
	return worth.times(fadeTrust)
}
