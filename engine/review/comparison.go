package review

import (
	"math"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
)

// How far what is not sampled is trusted.
const (
	// appraisalShare is how much of the bot's appraisal is believed. Trial fights bear out about half of it.
	appraisalShare = 0.6
	// appraisalDoubt is the error of that for cards, as a share of it. The appraisal alone is never sure.
	appraisalDoubt = 0.6
	// trialDoubt is the same for any number of trial fights, which do not show what a card does between fights.
	trialDoubt = 0.3
	// outlookDoubt is the same for what HP and supplies are worth, where they are traded for something else.
	outlookDoubt = 0.25
	// routeDoubt is the same for a way on, whose later rooms the outlook judges only by their danger.
	routeDoubt = 0.45
	// oddsPerCost is the log-odds gained as fights cost less: a tenth less gains a tenth of it.
	oddsPerCost = 2
)

// narrowWin is the risk that a boss's fight is taken to have had if it is won with no HP to spare.
// The HP itself is no loss there, and the samples are too few to show a small risk by their deaths.
const narrowWin = 0.15

func hpShare(in engine.Inspector) float64 {
	v := in.Vitals(engine.Keeper)
	return float64(v.HP) / float64(v.MaxHP)
}

// A comparison is a decision against the bot's, over pairs of samples that share their luck.
type comparison struct {
	*decision
	better []engine.Command
	sides  [2]side
	// gain is in chance to win, and slope is the chance that one log-odds is worth.
	gain, slope tally
	// appraised is the log-odds that the bot credits its cards with. saved is the HP that they saved in trial fights, of spent.
	appraised, saved, spent tally
	// otherCards counts the pairs whose cards differ.
	otherCards int
}

// A side is how one move's samples have gone.
type side struct{ chance, risk, hp tally }

// An outcome is how one sample left its room.
type outcome struct {
	chance, cards float64
	hp            int64
}

// compare asks a bot for its move. It returns nil if that comes to the same as the player's.
func (r *reviewer) compare(d *decision, kind bot.Kind) *comparison {
	run, adviser := &r.samples[0], r.judge.NewBot(kind, "review")
	d.position.Imagine(run, luck(forAdvice, 0))
	run.SetQuiet(false) // so that it knows what can be undone
	c := &comparison{decision: d}
	for ended := false; !ended && len(c.better) < longestAdvice; r.pause() {
		phase, next := run.Phase(), adviser.Choose(run)
		follow(run, []engine.Command{next})
		c.better, ended = append(c.better, next), endsDecision(phase, next, run)
	}
	if slices.Equal(c.better, d.played) || r.sameTurn(c) {
		return nil
	}
	return c
}

// sameTurn reports whether both moves end a turn in the same position, whose samples would differ only by noise.
func (r *reviewer) sameTurn(c *comparison) bool {
	for i, line := range [...][]engine.Command{c.played, c.better} {
		last := len(line) - 1
		if line[last].Type != engine.EndTurn {
			return false
		}
		c.position.CopyTo(&r.samples[i])
		follow(&r.samples[i], line[:last])
	}
	return bot.Alike(&r.samples[0], &r.samples[1])
}

// sample adds pairs of samples until the budget is spent or the cost is settled. With trials, it also has their decks fight, where they differ.
func (r *reviewer) sample(c *comparison, why purpose, pairs budget, trials bool) {
	r.judge.AppraiseFrom(c.from.position)
	held := r.judge.Cards(c.from.position) + r.judge.Supplies(c.from.position)
	opponents := trialOpponents(c.position.Inspect())
	for until := r.steps + pairs.steps; c.gain.n < pairs.samples && r.steps < until && !c.settled(); {
		shared := luck(why, c.gain.n)
		var ends [2]outcome
		for i, line := range [...][]engine.Command{c.played, c.better} {
			c.position.Imagine(&r.samples[i], shared)
			ends[i] = r.playOut(c.decision, &r.samples[i], line, held)
			c.sides[i].add(ends[i])
		}
		played, better := ends[0], ends[1]
		c.gain.add(better.chance - played.chance)
		c.slope.add((better.chance*(1-better.chance) + played.chance*(1-played.chance)) / 2)
		var appraised float64
		if played.hp > 0 && better.hp > 0 {
			appraised = better.cards - played.cards
		}
		c.appraised.add(appraised)
		if appraised == 0 {
			continue
		}
		c.otherCards++
		if trials && len(opponents) > 0 {
			opponent := opponents[c.saved.n%len(opponents)]
			a, b := r.judge.TrialFight(&r.samples[0], opponent, ^shared), r.judge.TrialFight(&r.samples[1], opponent, ^shared)
			c.saved.add(a - b)
			c.spent.add((a + b) / 2)
		}
	}
}

func (s *side) add(end outcome) {
	s.chance.add(end.chance)
	s.hp.add(float64(end.hp))
	s.risk.add(float64(1 - min(end.hp, 1)))
}

// playOut makes a move in a sample, and has the greedy bot finish the room. held is the worth of what the keeper had at the checkpoint.
func (r *reviewer) playOut(d *decision, run *engine.Run, line []engine.Command, held float64) outcome {
	follow(run, line)
	var spoils float64
	if d.position.Phase() == engine.InCombat {
		r.judge.FinishFight(run)
	} else {
		spoils = r.finishRoom(run, d.position.Inspect().Collection().Lantern)
	}
	r.pause()
	if run.Phase() == engine.Lost {
		return outcome{}
	}
	in, cards := run.Inspect(), r.judge.Cards(run)
	chance := shifted(d.from.outlook.chanceAfter(in), appraisalShare*(cards+r.judge.Supplies(run)+spoils-held))
	if d.position.Phase() == engine.InCombat && in.Room() == content.BossRoom {
		chance *= 1 - narrowWin*square(1-hpShare(in))
	}
	return outcome{chance, appraisalShare * cards, in.Vitals(engine.Keeper).HP}
}

// finishRoom plays on to the map and there puts the lantern in order if it is not as it was.
// It returns the worth of the rewards that the sample is not given.
func (r *reviewer) finishRoom(run *engine.Run, lantern []engine.Pane) (spoils float64) {
	var player *bot.Bot
	for range longestVisit {
		if run.Phase() == engine.InCombat {
			room := run.Inspect().Room()
			r.judge.FinishFight(run)
			spoils += r.judge.Spoils(room)
			if room.HasFight() || run.Phase() == engine.InCombat {
				break
			}
		}
		if run.Phase() == engine.OnMap && slices.Equal(run.Inspect().Collection().Lantern, lantern) {
			break
		}
		if player == nil {
			player = r.judge.NewBot(bot.Greedy, "review")
		}
		next := player.Choose(run)
		if run.Phase().Over() || next.Type == engine.Travel || next.Type == engine.GiveUp {
			break
		}
		follow(run, []engine.Command{next})
		r.pause()
	}
	return spoils
}

// cost returns the chance to win that the player's move gave away, and its standard error.
// The part that is owed to cards is the appraisal and the trial fights together, each by how exact it is.
func (c *comparison) cost() (cost, stdError float64) {
	slope, appraised := c.slope.mean(), c.appraised.mean()
	cards, doubt := appraised, square(appraisalDoubt*appraised)
	if c.saved.n >= fewestSamples && doubt > 0 {
		scale := oddsPerCost / max(c.spent.mean(), 1) * float64(c.otherCards) / float64(c.gain.n)
		trust := doubt / (doubt + square(scale)*c.saved.variance() + square(trialDoubt*appraised))
		cards, doubt = cards+trust*(scale*c.saved.mean()-cards), doubt*(1-trust)
	}
	variance := c.gain.variance() + square(slope)*doubt
	// What is owed neither to cards nor to deaths in the samples rests on the outlook.
	foreseen := c.gain.mean() - slope*appraised - (c.sides[0].risk.mean()-c.sides[1].risk.mean())*c.sides[1].chance.mean()
	if phase := c.position.Phase(); phase == engine.OnMap {
		variance += square(routeDoubt * foreseen)
	} else if phase != engine.InCombat {
		variance += square(outlookDoubt * foreseen)
	}
	return min(c.gain.mean()+slope*(cards-appraised), c.sides[1].chance.mean()), math.Sqrt(variance)
}

// atLeast is the cost, less some standard errors.
func (c *comparison) atLeast(errors float64) float64 {
	cost, stdError := c.cost()
	return cost - errors*stdError
}

// settled reports whether more samples would change little.
func (c *comparison) settled() bool {
	cost, stdError := c.cost()
	return c.gain.n >= 3*fewestSamples && math.Abs(cost) >= settledErrors*stdError
}

// repeats reports whether two turns of one fight both miss the same oil or break, which could only have been used once.
func (c *comparison) repeats(other *comparison) bool {
	return c.from == other.from && slices.ContainsFunc(c.better, func(missed engine.Command) bool {
		return (missed.Type == engine.UseOil || missed.Type == engine.Break) && !slices.Contains(c.played, missed) &&
			slices.Contains(other.better, missed) && !slices.Contains(other.played, missed)
	})
}

func square(x float64) float64 { return x * x }

func (c *comparison) mistake(pause func()) Mistake {
	in := c.position.Inspect()
	m := Mistake{
		After: c.after[0], Floor: in.Floor(), Phase: c.position.Phase(), Samples: c.gain.n,
		Played: c.sides[0].move(c.played), Better: c.sides[1].move(c.better),
	}
	if m.Phase != engine.OnMap {
		m.Room = in.Room()
	}
	if m.Phase == engine.InCombat {
		m.Turn = in.Turn()
	}
	m.Cost, m.Error = c.cost()
	m.Played.Chance, m.Sure = m.Better.Chance-m.Cost, c.gain.n >= fewestSamples && c.atLeast(sureErrors) > 0
	m.Words = m.word(c.position, pause)
	return m
}

func (s *side) move(commands []engine.Command) Move {
	return Move{Commands: commands, Chance: s.chance.mean(), Risk: s.risk.mean(), HP: s.hp.mean()}
}
