// Package pilot plays the game through its real screens, for tests and
// screenshots. It plans a run with the engine alone, works out which controls a
// player would use for each command, and operates them by touch, mouse or keyboard.
package pilot

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
)

// A Plan is a whole run, worked out with no screen.
type Plan struct {
	Lib      *content.Library
	Setup    engine.Setup
	Commands []engine.Command
	// End is the run after the last command.
	End *engine.Run
}

// NewPlan has the greedy bot play a run. It overrules the bot to use each of the
// given types of command once, at the first chance.
func NewPlan(lib *content.Library, setup engine.Setup, uses ...engine.CommandType) (*Plan, error) {
	run, _, err := engine.New(lib, setup)
	if err != nil {
		return nil, err
	}
	run.SetQuiet(true)
	plan, player := &Plan{Lib: lib, Setup: setup, End: run}, bot.New(bot.Greedy, setup.Seed)
	unused := slices.Clone(uses)
	for !run.Phase().Over() {
		c, legal := player.Choose(run), run.Legal(nil)
		if i := slices.IndexFunc(legal, func(c engine.Command) bool { return slices.Contains(unused, c.Type) }); i >= 0 {
			c = legal[i]
		}
		unused = slices.DeleteFunc(unused, func(t engine.CommandType) bool { return t == c.Type })
		for _, step := range stepsOf(run, c) {
			if _, err := run.Apply(step); err != nil {
				return nil, fmt.Errorf("%+v: %w", step, err)
			}
			plan.Commands = append(plan.Commands, step)
		}
	}
	return plan, nil
}

// Decide returns what the greedy bot would do next, for a few commands that need no plan. It leaves the panes in
// their order: the screens move one a slot at a time, and a bot with no memory may undo each such step.
func Decide(run *engine.Run) engine.Command {
	player := bot.New(bot.Greedy, "")
	var arranged engine.Run
	run.CopyTo(&arranged)
	for {
		c := player.Choose(&arranged)
		if c.Type != engine.MovePane {
			return c
		}
		if _, err := arranged.Apply(c); err != nil {
			panic(err)
		}
	}
}

// stepsOf splits a command into those that the screens can issue: they move a pane one slot at a time.
func stepsOf(run *engine.Run, c engine.Command) []engine.Command {
	if c.Type != engine.MovePane {
		return []engine.Command{c}
	}
	var steps []engine.Command
	for at := slotOf(run.View(), c.Card); at != c.Item; {
		at += max(-1, min(c.Item-at, 1))
		steps = append(steps, engine.Command{Type: engine.MovePane, Card: c.Card, Item: at})
	}
	return steps
}

// slotOf counts from 1, as commands do.
func slotOf(view *engine.View, pane engine.UID) int {
	return 1 + slices.IndexFunc(view.Lantern, func(p engine.Pane) bool { return p.UID == pane })
}

// FindPlan returns the plan of the first seed that suits. Tests use it in place
// of a fixed seed, which any change to the content would spoil.
func FindPlan(lib *content.Library, keeper string, suits func(*Plan) bool, uses ...engine.CommandType) (*Plan, error) {
	const mostSeeds = 200
	for n := range mostSeeds {
		plan, err := NewPlan(lib, engine.Setup{Seed: strconv.Itoa(n), Keeper: keeper}, uses...)
		if err != nil || suits(plan) {
			return plan, err
		}
	}
	return nil, fmt.Errorf("none of %d seeds gives the run that is needed", mostSeeds)
}

// FindWin returns a plan that wins, and uses every one of the given types of
// command. An empty keeper is the first.
func FindWin(lib *content.Library, keeper string, uses ...engine.CommandType) (*Plan, error) {
	return FindPlan(lib, keeper, func(plan *Plan) bool {
		return plan.End.Phase() == engine.Won && !slices.ContainsFunc(uses, func(t engine.CommandType) bool {
			return !slices.ContainsFunc(plan.Commands, func(c engine.Command) bool { return c.Type == t })
		})
	}, uses...)
}

// Until plays the plan with no screen, and stops before the first command that
// satisfies stop. It returns the run there and the commands that are left, which
// are none if it never stopped.
func (plan *Plan) Until(stop func(*engine.Run, engine.Command) bool) (*record.Session, []engine.Command, error) {
	session, _, err := record.Start(plan.Lib, plan.Setup)
	if err != nil {
		return nil, plan.Commands, err
	}
	done, err := record.Play(session, plan.Commands, record.Observer{
		StopBefore: func(next engine.Command) bool { return stop(session.Run(), next) },
	})
	return session, plan.Commands[done:], err
}
