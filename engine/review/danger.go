package review

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A danger is the HP that a fight of each tier in one act costs the deck.
type danger [content.BossTier + 1]float64

// steadiness is the share of a floor's danger that is carried over from the last.
const steadiness = 0.5

// measureDanger fights trials from a checkpoint. The way from the last one, if that was in this act, steadies the result.
func (r *reviewer) measureDanger(position *engine.Run, earlier *way) (d danger) {
	in := position.Inspect()
	for tier := content.HardTier; tier <= content.BossTier; tier++ {
		opponents, wanted := encounters(in.Library(), in.Boss().Act, tier), fightTrials
		if tier == content.BossTier {
			opponents, wanted = []*content.Encounter{in.Boss()}, bossTrials
		}
		if earlier == nil {
			wanted = budget{2 * wanted.samples, 2 * wanted.steps}
		}
		var costs tally
		for until := r.steps + wanted.steps; len(opponents) > 0 && costs.n < wanted.samples && r.steps < until; {
			n := in.Floor()*wanted.samples + costs.n
			costs.add(r.judge.TrialFight(position, opponents[n%len(opponents)], luck(forDanger, n)))
			r.pause()
		}
		d[tier] = max(0, costs.mean())
		if earlier != nil {
			d[tier] += steadiness * (earlier.danger[tier]*fitted.shrinkage(earlier, 1) - d[tier])
		}
	}
	d[content.EasyTier] = d[content.HardTier] / 2
	return d
}

func encounters(lib *content.Library, act *content.Act, tier content.Tier) (list []*content.Encounter) {
	for _, e := range lib.Encounters {
		if e.Act == act && e.Tier == tier {
			list = append(list, e)
		}
	}
	return list
}

// trialOpponents lists the fights that are to show which of two decks is the stronger:
// this act's, with its boss as every other one, or once that is reached the next act's.
func trialOpponents(in engine.Inspector) (list []*content.Encounter) {
	lib, act := in.Library(), in.Boss().Act
	if in.Room() == content.BossRoom && in.ActsLeft() > 0 {
		act = in.NextAct()
	}
	for _, e := range append(encounters(lib, act, content.HardTier), encounters(lib, act, content.EliteTier)...) {
		list = append(list, e)
		if act == in.Boss().Act {
			list = append(list, in.Boss())
		}
	}
	if len(list) == 0 {
		return encounters(lib, act, content.BossTier)
	}
	return list
}
