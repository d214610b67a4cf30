package bot

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A foe is a kind of enemy, with what it is worth to be rid of one.
type foe struct {
	enemy  *content.Enemy
	threat points
	// heirs is the HP that its death adds to the fight, by a summons or another form. Unless that
	// is counted beforehand, the last blow looks like a loss. Of it, ifDying has a condition.
	heirs   points
	ifDying []heir
	// splitsAt is the share of its HP at which it hands that on, and splitsInto the HP that each point then becomes.
	splitsAt, splitsInto points
	flees                bool
}

// An heir is HP that a death adds to the fight if some conditions hold.
type heir struct {
	rule, effect *content.Condition
	hp           points
}

func (gp *greedyPlayer) foe(enemy *content.Enemy) *foe {
	for _, known := range gp.foes {
		if known.enemy == enemy {
			return known
		}
	}
	it := &foe{enemy: enemy, threat: leastThreat + enemyOutput(enemy).damage.times(threat)}
	gp.foes = append(gp.foes, it) // first, since an enemy may summon its own kind
	for _, grant := range enemy.Statuses {
		gp.addHeirs(it, &grant.Status.Passive, points(grant.Status.Passive.Counted(grant.Amount)))
	}
	gp.addHeirs(it, &enemy.Passive, 1)
	o := owner{scope: &scope{enemy: enemy, fighter: anyEnemy}}
	for i := range enemy.Passive.Rules {
		r := &enemy.Passive.Rules[i]
		if r.On == content.Death { // what its death will cost is owed already
			it.threat += max(0, -gp.judge.effects(r.Effects, o))
		} else {
			it.threat += max(0, -gp.judge.rule(r, o)).times(threat)
			gp.addChanges(it, r.Effects)
		}
	}
	for i := range enemy.Moves {
		gp.addChanges(it, enemy.Moves[i].Effects)
		it.flees = it.flees || meansToFlee(&enemy.Moves[i])
	}
	return it
}

// addHeirs adds what the rules that answer an enemy's death bring into the fight.
func (gp *greedyPlayer) addHeirs(it *foe, p *content.Passive, copies points) {
	for i := range p.Rules {
		r := &p.Rules[i]
		for j := 0; r.On == content.Death && j < len(r.Effects); j++ {
			e := &r.Effects[j]
			if e.Enemy == nil {
				continue
			}
			next, count := gp.foe(e.Enemy), either(e.Do == content.DoSummon, gp.judge.size(e, owner{}).times(copies), 1)
			hp := (gp.arrivesWith(e, it.enemy) + next.heirs).times(count)
			if reads(r.If, isCounter) || reads(e.If, isCounter) {
				it.ifDying = append(it.ifDying, heir{r.If, e.If, hp})
			} else {
				it.heirs += hp
			}
			it.threat += next.threat.times(count)
		}
	}
}

func isCounter(c *content.Count) bool { return c.Counter != nil }

// arrivesWith guesses the HP that an effect of a parent's gives the enemy that it brings.
func (gp *greedyPlayer) arrivesWith(e *content.Effect, parent *content.Enemy) points {
	switch {
	case e.HP == nil:
		return points(max(e.Enemy.HP, e.Enemy.HPUpTo))
	case e.HP.Is(content.GaugeMaxHP) && e.HP.Of == content.AimSelf:
		return points(max(parent.HP, parent.HPUpTo))
	}
	return gp.judge.count(e.HP, owner{})
}

// addChanges adds what some effects of a living enemy turn it into: another form, or several enemies.
func (gp *greedyPlayer) addChanges(it *foe, effects []content.Effect) {
	leaves := slices.ContainsFunc(effects, func(e content.Effect) bool { return e.Do == content.DoFlee })
	for i := range effects {
		e := &effects[i]
		if e.Enemy == nil || e.Do == content.DoSummon && !leaves && !e.HP.Is(content.GaugeHP) {
			continue
		}
		next, count := gp.foe(e.Enemy), gp.judge.size(e, owner{})
		switch {
		case e.Do == content.DoBecome:
			it.threat, it.heirs = max(it.threat, next.threat), max(it.heirs, next.heirs)
			if e.HP != nil { // a kill in time spares the HP that it would gain
				it.threat += max(0, gp.arrivesWith(e, it.enemy)-points(it.enemy.HP)) / fightTurns
			}
			continue
		case e.HP.Is(content.GaugeHP):
			it.splitsAt = woundedAt(it.enemy)
			it.splitsInto += count.times(1 + next.splitHP(1, 1))
		default:
			it.heirs += (gp.arrivesWith(e, it.enemy) + next.heirs).times(count)
		}
		it.threat += next.threat.times(count)
	}
}

// woundedAt is the share of its HP at which an enemy's moves or rules begin to treat it as wounded. It is 1 if none does.
func woundedAt(enemy *content.Enemy) points {
	share := points(1)
	content.Visitor{Condition: func(c *content.Condition) {
		for _, t := range c.Tests {
			switch n := points(t.Other.Number); {
			case t.Count.Of != content.AimSelf || t.Is != content.Below && t.Is != content.AtMost:
			case t.Count.Is(content.GaugeHP) && t.Other.Is(content.GaugeMissingHP):
				share = min(share, 0.5)
			case t.Other.Kind != content.CountNumber:
			case t.Count.Is(content.GaugeHP):
				share = min(share, n/points(enemy.HP))
			case t.Count.Is(content.GaugeHPPercent):
				share = min(share, n/100)
			}
		}
	}}.Enemy(enemy)
	return share
}

// splitHP is the HP that splitting will add to the fight.
func (it *foe) splitHP(hp, most points) points {
	return min(hp, most.times(it.splitsAt)).times(max(0, it.splitsInto-1))
}

// heirsHP is the HP that an enemy will add to the fight. Those that it brings are toughened as it was, and bring statuses too.
func (gp *greedyPlayer) heirsHP(in engine.Inspector, who int, it *foe) points {
	if it.heirs == 0 && it.splitsInto == 0 && it.ifDying == nil {
		return 0
	}
	v, a := in.Vitals(who), gp.judge
	hp := it.heirs
	for _, h := range it.ifDying {
		began, o := a.owned.marks, owner{scope: &scope{enemy: it.enemy, fighter: who}}
		a.owned.marks, a.tracing = in.Marks(), true
		hp += h.hp.times(a.chance(h.rule, o)).times(a.chance(h.effect, o))
		a.owned.marks, a.tracing = began, false
	}
	return hp.times(points(v.MaxHP)/points(it.enemy.HP)).times(1.2) + it.splitHP(points(v.HP), points(v.MaxHP))
}

// meansToFlee reports whether a move, which may be nil, is a flight that leaves nothing behind.
func meansToFlee(move *content.Move) (flees bool) {
	for i := 0; move != nil && i < len(move.Effects); i++ {
		e := &move.Effects[i]
		if e.Do == content.DoSummon {
			return false
		}
		flees = flees || e.Do == content.DoFlee && e.If == nil
	}
	return flees
}

// countersOn is how much more an enemy's moves and rules cost the keeper each turn, for where its counters stand.
func (a *appraiser) countersOn(in engine.Inspector, who int) points {
	enemy := in.Enemy(who)
	began := a.owned.marks
	fresh := a.enemyWorth(enemy, anyEnemy)
	a.owned.marks = in.Marks()
	now := a.enemyWorth(enemy, who)
	a.owned.marks = began
	return max(0, fresh-now)
}

// usualMoves yields each move that an enemy has at every Dusk, with how many those are.
func usualMoves(enemy *content.Enemy) func(yield func(*content.Move, points) bool) {
	return func(yield func(*content.Move, points) bool) {
		var moves points
		for i := range enemy.Moves {
			moves += either(enemy.Moves[i].Dusk == nil, 1, 0)
		}
		for i := range enemy.Moves {
			if move := &enemy.Moves[i]; move.Dusk == nil && !yield(move, moves) {
				return
			}
		}
	}
}

// enemyWorth judges a turn of an enemy's moves and rules, apart from its death.
func (a *appraiser) enemyWorth(enemy *content.Enemy, who int) (worth points) {
	o := owner{scope: &scope{enemy: enemy, fighter: who}}
	for move, moves := range usualMoves(enemy) {
		worth += a.effects(move.Effects, o) / moves
	}
	for i := range enemy.Passive.Rules {
		if r := &enemy.Passive.Rules[i]; r.On != content.Death {
			worth += a.rule(r, o)
		}
	}
	return worth
}
