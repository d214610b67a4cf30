package bot

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine"
)

// A candidate is an option on trial.
type candidate struct {
	option
	run   *engine.Run
	owned belongings
	// deckWorth is the part of its worth that trials can check, and cost the HP that they have cost.
	deckWorth, cost points
	behind          bool
}

// lookCloser settles a close call between the best few options: by the rewards that each could build on, and by trial fights.
func (rc *roomChooser) lookCloser(run *engine.Run) {
	candidates := rc.listCandidates(run)
	if len(candidates) < 2 {
		return
	}
	differs := func(e candidate) bool { return !sameCards(&e.owned, &candidates[0].owned) }
	if offers := min(rc.allFights-bossFights, offersInSight); offers > 0 && slices.ContainsFunc(candidates, differs) {
		rc.samplePool(run)
		for i := range candidates {
			e := &candidates[i]
			e.worth += rc.prospects(e.run, e.owned).times(offers).times(prospectWorth)
		}
		slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.worth, a.worth) })
	}
	rc.options[0] = candidates[0].option
	if rc.trials != nil {
		rc.decideByTrials(run, candidates)
	}
}

// sameCards reports whether two collections have the same cards in the same places, tempered or not.
func sameCards(a, b *belongings) bool {
	return slices.EqualFunc(a.Deck, b.Deck, func(x, y engine.Card) bool { return x.Def == y.Def }) &&
		slices.EqualFunc(a.Lantern, b.Lantern, func(x, y engine.Pane) bool { return x.Def == y.Def })
}

// decideByTrials has each option meet the same enemies with the same luck, until it falls far behind.
func (rc *roomChooser) decideByTrials(run *engine.Run, candidates []candidate) {
	t := rc.trials
	t.listOpponents(run.Inspect())
	t.steps = 0
	best, budget := &candidates[0], t.effort(run.Inspect()).times(points(trialSteps))
	for round, left := 0, len(candidates); left > 1 && points(t.steps) < budget; round++ {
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
	if rc.candidates == nil {
		for range mostTried {
			rc.candidates = append(rc.candidates, candidate{run: new(engine.Run)})
		}
	}
	count := 0
	for _, o := range rc.options {
		if count == mostTried || rc.options[0].worth-o.worth > closeCall || o.worth <= lost {
			break
		}
		e := &rc.candidates[count]
		rc.try(run, o.command)
		owned := rc.belongings(rc.outcome.Inspect()).keptIn(e.owned.marks)
		if slices.ContainsFunc(rc.candidates[:count], func(earlier candidate) bool {
			theirs := earlier.owned
			return slices.Equal(theirs.Deck, owned.Deck) && slices.Equal(theirs.Lantern, owned.Lantern) && marksPrint(&theirs.marks) == marksPrint(&owned.marks)
		}) {
			continue
		}
		from := rc.newPaneSlot(owned)
		to := from
		if from >= 0 {
			to, _ = rc.bestOrder(owned, from, false)
		}
		if to != from {
			if move := (engine.Command{Type: engine.MovePane, Card: owned.Lantern[from].UID, Item: to + 1}); rc.outcome.Check(move) == engine.Allowed {
				apply(&rc.outcome, move)
			}
		}
		rc.outcome.CopyTo(e.run)
		*e = candidate{option: o, run: e.run, owned: owned, deckWorth: rc.fightingStrength(rc.belongings(e.run.Inspect())).times(strengthWorth).times(rc.fightsLeft)}
		count++
	}
	return rc.candidates[:count]
}
