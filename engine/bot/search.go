package bot

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A searcher plans whole turns. It lists the ways to play the hand, then plays the
// most promising on through the next turns, each under the same samples of the
// hidden order.
type searcher struct {
	*greedyPlayer
	rolls *rand.PCG
	// effort is the share of its budgets that it spends, unless it is in danger.
	effort points

	// planned is what is left of the chosen plan, which is for turn.
	turn    int64
	planned []move

	// Breaks and oils are tried first in a turn if it may use them, and later if they are in resorts, having nearly paid.
	// Any is, when inDanger of ending the turn with little HP.
	mayBreak, mayUseOil, inDanger bool
	resorts                       []engine.Command
	lightings                     []option

	plans       []plan
	seen        map[uint64]bool
	beam, ahead []*line
	spare       []*line
	choices     []engine.Command
	sample      engine.Run
}

// A move is a command, with the position that it was meant for. A plan holds only
// until a draw or a roll turns out differently.
type move struct {
	position uint64
	command  engine.Command
}

func (m move) fits(run *engine.Run) bool {
	return fingerprint(run.Inspect()) == m.position && run.Check(m.command) == engine.Allowed
}

// A plan is a way to play the turn, as far as its first draw.
type plan struct {
	moves  [longestPlan]move
	length int
	// reaches is the position that it leads to, and open is set if the turn goes on from there.
	reaches uint64
	open    bool
	// worth is how the turn would end, and sampled the sum of how the samples did.
	worth, sampled points
}

func (s *searcher) choose(run *engine.Run, legal []engine.Command) engine.Command {
	if run.Inspect().Asking() != nil {
		return s.greedyPlayer.choose(run, legal)
	}
	// The beam may have dropped a plan's last line before it could go on.
	if len(s.planned) == 0 || !s.planned[0].fits(run) || s.planned[0].command.Type == engine.EndTurn && slices.ContainsFunc(legal, spendsCard) {
		s.list(run)
		s.samplePlans(run)
		s.forgetTurn()
		s.planned = s.plans[0].moves[:s.plans[0].length]
	}
	c := s.planned[0].command
	s.planned = s.planned[1:]
	return c
}

// samplePlans samples the plans, dropping those that fall behind, and leaves the best first.
func (s *searcher) samplePlans(run *engine.Run) {
	until := run.Inspect().Turn() + int64(horizon)
	if !s.inDanger && (run.Inspect().Room() != content.BossRoom || s.effort < samplingEffort) { // too little is at stake
		return
	}
	s.steps = 0
	s.dropBehind(0)
	for n := 1; n <= mostSamples && s.steps < samplingSteps && len(s.plans) > 1; n++ {
		luck := s.rolls.Uint64()
		for i := range s.plans {
			p := &s.plans[i]
			run.Imagine(&s.sample, luck)
			for _, m := range p.moves[:p.length] {
				if !m.fits(&s.sample) {
					break
				}
				s.step(&s.sample, m.command)
			}
			s.playOn(&s.sample, until)
			p.sampled += s.sampleWorth(&s.sample)
		}
		s.dropBehind(points(n))
	}
}

// dropBehind ranks the plans after that many samples. The more there are, the smaller the lead that settles it.
func (s *searcher) dropBehind(samples points) {
	mean := func(p *plan) points { return (p.worth.times(priorSamples) + p.sampled) / (priorSamples + samples) }
	slices.SortStableFunc(s.plans, func(a, b plan) int { return cmp.Compare(mean(&b), mean(&a)) })
	least := mean(&s.plans[0]) - clearLead/(1+samples.times(0.4))
	s.plans = slices.DeleteFunc(s.plans, func(p plan) bool { return mean(&p) < least })
}

// sampleWorth judges the end of a sample.
func (s *searcher) sampleWorth(run *engine.Run) points {
	s.glancing = false
	return s.softened(s.position(run))
}

// softened makes a loss a risk to be weighed against the other samples, which it must not drown. It is still worse than a break.
func (s *searcher) softened(worth points) points {
	return either(worth < lost/2, worth-lost-sampledLoss-s.reshaping.breakPrice.times(2), worth)
}
