package pilot

import (
	"errors"
	"strconv"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
)

// LastAct is the place, from 1, of the last act that is not optional.
func LastAct() (last int) {
	for _, act := range Core().Acts {
		if act.If == nil {
			last++
		}
	}
	return last
}

// Careless returns a run of the greedy bot's that reaches an act, counted from 1, although it plays nothing in the second turn of each boss's fight.
func Careless(act int) (*Plan, error) {
	const mostSeeds = 200
	for n := range mostSeeds {
		plan := &Plan{Lib: Core(), Setup: engine.Setup{Seed: strconv.Itoa(n)}}
		run, _, err := engine.New(plan.Lib, plan.Setup)
		for player := bot.New(bot.Greedy, ""); err == nil && !run.Phase().Over(); {
			c := engine.Command{Type: engine.EndTurn}
			if in := run.Inspect(); in.Room() != content.BossRoom || in.Turn() != 2 || run.Check(c) != engine.Allowed {
				c = player.Choose(run)
			}
			plan.Commands = append(plan.Commands, c)
			_, err = run.Apply(c)
		}
		if plan.End = run; err != nil || run.Inspect().Boss().Act == plan.Lib.Acts[act-1] {
			return plan, err
		}
	}
	return nil, errors.New("no careless run ends in that act")
}

// AwaitReview lets ticks pass until the review on show is done.
func (p *Pilot) AwaitReview() {
	for working := true; working; {
		p.Wait(10)
		_, working = p.Find("progress")
	}
}
