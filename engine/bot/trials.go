package bot

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
)

const (
	// trialSteps is the budget of trial fights for one option between fights.
	trialSteps = 2500
	mostTried  = 3
	// closeCall is the widest lead that trial fights may overturn.
	closeCall points = 25
	// trialTrust discounts a few noisy fights against the appraisal.
	trialTrust points = 0.5
)

// retry settles a close call between the best few options by trial fights with the
// act's boss, which the map shows. Each option meets the same luck.
func (s *steward) retry(run *engine.Run) {
	tried := 1
	for tried < min(len(s.options), mostTried) && s.options[0].worth-s.options[tried].worth < closeCall {
		tried++
	}
	if tried == 1 {
		return
	}
	t := s.trials
	start, fights := *t.rolls, 0
	for i := range tried {
		s.try(run, s.options[i].command)
		*t.rolls, t.steps = start, 0
		var sum points
		// The first option's budget sets the number of fights for all.
		for n := 0; n < fights || i == 0 && t.steps < trialSteps; n++ {
			sum += t.spar(&s.outcome)
			fights = max(fights, n+1)
		}
		s.options[i].worth += (sum / points(fights)).times(trialTrust).times(s.fightsLeft)
	}
	slices.SortStableFunc(s.options[:tried], bestFirst)
}

// spar plays one trial fight, and returns the keeper's HP at its end less the enemies'.
func (s *searcher) spar(run *engine.Run) points {
	run.Imagine(&s.sample, s.rolls.Uint64())
	g := s.sample.Glance()
	s.steps++
	if s.sample.Phase().Over() || s.sample.Spar(g.Boss()) != nil {
		return lost
	}
	s.playOn(&s.sample, longFight)
	margin := points(g.Vitals(engine.Keeper).HP)
	for who := engine.Keeper + 1; who < g.Fighters(); who++ {
		margin -= points(g.Vitals(who).HP).times(0.5)
	}
	return margin
}
