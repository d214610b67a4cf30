package bot

import (
	"math/rand/v2"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// trialFights are fights on copies, against enemies that are still to come.
type trialFights struct {
	*greedyPlayer
	rolls  *rand.PCG
	sample engine.Run

	// known are the HP costs that trials have shown in act, and met how many each rests on.
	act        *content.Act
	known, met hpCosts
	measuredOn int
	opponents  []*content.Encounter
}

// listOpponents lists the opponents of a decision's trials: the boss that the map shows, in
// turn with the harder fights of this act or, as it ends, of the next.
func (t *trialFights) listOpponents(in engine.Inspector) {
	nodes, path := in.Map()
	lib, boss := in.Library(), in.Boss()
	act, floorsLeft := boss.Act, nodes[len(nodes)-1].Floor-len(path)
	if floorsLeft <= 4 && in.ActsLeft() > 0 {
		act = in.NextAct()
	}
	t.opponents = t.opponents[:0]
	for _, e := range lib.Encounters {
		if e.Act == act && e.Tier != content.EasyTier && (e.Tier != content.BossTier || act != boss.Act) && (floorsLeft > 2 || act != boss.Act) {
			t.opponents = append(t.opponents, e)
		}
	}
	for i := range t.opponents {
		j := below(t.rolls, i+1)
		t.opponents[i], t.opponents[j] = t.opponents[j], t.opponents[i]
	}
	for i := len(t.opponents); i >= 0 && floorsLeft > 0; i-- {
		t.opponents = slices.Insert(t.opponents, i, boss)
	}
}

// effort is the share of its budgets that the bot spends: all of them, unless trials show it to be well ahead of the act's boss.
func (t *trialFights) effort(in engine.Inspector) points {
	if t.act != in.Boss().Act {
		return 1
	}
	return max(leastEffort, min(1, t.known[content.BossTier]/points(in.Vitals(engine.Keeper).MaxHP).times(worryingCost)))
}

// measureHPCosts tries one fight of each tier that is due, and returns what they have cost of late.
func (t *trialFights) measureHPCosts(run *engine.Run) hpCosts {
	in := run.Inspect()
	if act := in.Boss().Act; act != t.act {
		t.measuredOn = in.Floor() - measuredFloors
		t.act, t.known, t.met = act, defaultHPCosts(in), hpCosts{1, 1, 1, 1}
	}
	due := in.Floor()-t.measuredOn >= measuredFloors
	if due {
		t.measuredOn = in.Floor()
	}
	for tier := content.HardTier; due && tier <= content.BossTier; tier++ {
		t.opponents = t.opponents[:0]
		for _, e := range in.Library().Encounters {
			if e.Act == t.act && e.Tier == tier && (tier != content.BossTier || e == in.Boss()) {
				t.opponents = append(t.opponents, e)
			}
		}
		if len(t.opponents) > 0 {
			cost := max(0, t.fight(run, t.opponents[below(t.rolls, len(t.opponents))], t.rolls.Uint64())).times(skill)
			t.met[tier] = min(t.met[tier]+1, 5)
			t.known[tier] += (cost - t.known[tier]) / t.met[tier]
		}
	}
	t.known[content.EasyTier] = t.known[content.HardTier].times(0.5)
	// A few easy trials do not rule out a bad draw.
	guarded := defaultHPCosts(in)
	for tier, known := range t.known {
		guarded[tier] = max(known, known.times(1-caution)+guarded[tier].times(caution))
	}
	return guarded
}

// fight plays one trial fight from full HP, and returns the HP that it cost. One that is
// lost costs more by the enemies' HP that is left.
func (t *trialFights) fight(run *engine.Run, opponent *content.Encounter, luck uint64) points {
	run.Imagine(&t.sample, luck)
	in := t.sample.Inspect()
	most := points(in.Vitals(engine.Keeper).MaxHP)
	t.steps++
	if t.sample.Phase().Over() || t.sample.StartTrialFight(opponent) != nil {
		return most
	}
	t.beginFight(in)
	t.inTrialFight = true
	t.playOn(&t.sample, longFight)
	t.inTrialFight = false
	cost := most - points(in.Vitals(engine.Keeper).HP)
	var left, whole points
	for who := engine.Keeper + 1; who < in.Fighters(); who++ {
		if v := in.Vitals(who); !in.Enemy(who).Minion {
			left, whole = left+points(v.HP), whole+points(v.MaxHP)
		}
	}
	return cost + ratio(left, whole).times(most).times(1.5)
}
