package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
)

// meddlers plays through each boss who loosens or reorders panes, to its reward. It shows the first such move, before, during and after.
func (c *camera) meddlers() error {
	var errs []error
	for _, id := range []string{"commissioner", "committee"} {
		name := "meddler-" + id
		if slices.ContainsFunc([]string{"-intent", "-motion", "-after", "-wounded", "-reward"}, func(stop string) bool { return c.wants(name + stop) }) {
			errs = append(errs, c.meddler(id, name))
		}
	}
	return errors.Join(errs...)
}

func (c *camera) meddler(id, name string) error {
	at := func(phase engine.Phase) func(*engine.Run, engine.Command) bool {
		return func(run *engine.Run, _ engine.Command) bool {
			return run.Phase() == phase && run.Inspect().Room() == content.BossRoom && run.Inspect().Boss().ID == id
		}
	}
	plan, err := pilot.FindPlan(pilot.With(pilot.Sturdy()), *keeper, func(plan *pilot.Plan) bool {
		_, left, _ := plan.Until(at(engine.AtReward)) // a plan's own commands are not refused
		return len(left) > 0
	})
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	session, left, err := plan.Until(at(engine.InCombat))
	if err == nil {
		c.Pilot, err = pilot.Resume(session, c.screen)
	}
	for ; err == nil && c.Run().Phase() == engine.InCombat; left = left[1:] {
		in := c.Run().Inspect()
		first, boss := left[0].Type == engine.EndTurn && in.Turn() == 1, in.Vitals(engine.Keeper+1)
		if left[0].Type == engine.EndTurn && boss.HP < boss.MaxHP/2 {
			c.take(name + "-wounded")
		}
		if first {
			c.take(name + "-intent")
		}
		if err = c.Do(left[0]); first && err == nil {
			c.sheet(name+"-motion", 14)
			c.take(name + "-after")
		}
	}
	c.take(name + "-reward")
	return err
}
