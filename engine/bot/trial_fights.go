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
	opponents  []*content.Encounter
	candidates []candidate
}

// A candidate is an option on trial.
type candidate struct {
	option
	run   *engine.Run
	owned belongings
	// deckWorth is the part of its worth that trials can check, and cost the HP that they have cost.
	deckWorth, cost points
	behind          bool
}

// decideByTrials settles a close call between the best few options by trial fights. Each option
// meets the same enemies with the same luck, and drops out when it falls far behind.
func (rc *roomChooser) decideByTrials(run *engine.Run) {
	t := rc.trials
	candidates := rc.listCandidates(run)
	if len(candidates) < 2 {
		return
	}
	t.listOpponents(run.Inspect())
	t.steps = 0
	best := &candidates[0]
	for round, left := 0, len(candidates); left > 1 && t.steps < trialSteps; round++ {
		luck, opponent := t.rolls.Uint64(), t.opponents[round%len(t.opponents)]
		fought := points(round + 1)
		// The more trials there are, the more they take the appraisal's place.
		trust := fought / (fought + doubt)
		verdict := func(e *candidate) points {
			return e.worth - (e.deckWorth + (e.cost / fought).times(trialWorth).times(rc.fightsLeft)).times(trust)
		}
		for i := range candidates {
			if e := &candidates[i]; !e.behind {
				e.cost += t.fight(e.run, opponent, luck)
			}
		}
		for i := range candidates {
			if e := &candidates[i]; !e.behind && verdict(e) > verdict(best) {
				best = e
			}
		}
		for i := range candidates {
			if e := &candidates[i]; !e.behind && round >= 3 && verdict(best)-verdict(e) > closeCall.times(1-trust) {
				e.behind = true
				left--
			}
		}
	}
	rc.options[0] = best.option
}

// listCandidates lists the options that are close enough to the best to be tried. Of those
// that leave the same cards, the appraisal alone knows the best.
func (rc *roomChooser) listCandidates(run *engine.Run) []candidate {
	t := rc.trials
	if t.candidates == nil {
		for range mostTried {
			t.candidates = append(t.candidates, candidate{run: new(engine.Run)})
		}
	}
	count := 0
	for _, o := range rc.options {
		if count == mostTried || rc.options[0].worth-o.worth > closeCall || o.worth <= lost {
			break
		}
		e := &t.candidates[count]
		rc.try(run, o.command)
		owned := belongingsOf(rc.outcome.Inspect()).kept()
		if slices.ContainsFunc(t.candidates[:count], func(earlier candidate) bool {
			theirs := earlier.owned
			return slices.Equal(theirs.Deck, owned.Deck) && slices.Equal(theirs.Lantern, owned.Lantern) && marksPrint(&theirs.marks) == marksPrint(&owned.marks)
		}) {
			continue
		}
		from := rc.newPaneSlot(owned)
		to, strength := rc.bestOrder(owned, from)
		if to != from {
			if move := (engine.Command{Type: engine.MovePane, Card: owned.Lantern[from].UID, Item: to + 1}); rc.outcome.Check(move) == engine.Allowed {
				apply(&rc.outcome, move)
			}
		}
		rc.outcome.CopyTo(e.run)
		*e = candidate{option: o, run: e.run, owned: owned, deckWorth: strength.times(strengthWorth).times(rc.fightsLeft)}
		count++
	}
	return t.candidates[:count]
}

// listOpponents lists the opponents of a decision's trials: the boss that the map shows, in
// turn with the harder fights of this act or, as it ends, of the next.
func (t *trialFights) listOpponents(in engine.Inspector) {
	nodes, path := in.Map()
	lib, boss := in.Library(), in.Boss()
	act, floorsLeft := boss.Act, nodes[len(nodes)-1].Floor-len(path)
	if floorsLeft <= 4 && in.ActsLeft() > 0 {
		act = lib.Acts[len(lib.Acts)-in.ActsLeft()]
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

// measureHPCosts tries one fight of each tier that is due, and returns what they have cost of late.
func (t *trialFights) measureHPCosts(run *engine.Run) hpCosts {
	in := run.Inspect()
	if act := in.Boss().Act; act != t.act {
		t.act, t.known, t.met = act, defaultHPCosts(in), hpCosts{1, 1, 1, 1}
	}
	for tier := content.HardTier; tier <= content.BossTier; tier++ {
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
