package main

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
)

// maps shows each act's title card, its map part of the way up, and the transitions on either side of the map.
func (c *camera) maps() error {
	plan, err := tourPlan()
	if err != nil {
		return err
	}
	for _, act := range plan.Lib.Acts {
		visit := func(floors int, shoot func(next engine.Command) error, names ...string) {
			if err != nil || !slices.ContainsFunc(names, c.wants) {
				return
			}
			plan := plan
			if act.If != nil {
				if plan, err = pilot.FindWin(pilot.Reaching(pilot.With(pilot.Sturdy()), act), *keeper); err != nil {
					return
				}
			}
			session, left, failed := plan.Until(func(run *engine.Run, _ engine.Command) bool {
				return run.Phase() == engine.OnMap && run.View().Act.ID == act.ID && len(run.View().Path) == floors
			})
			if err = failed; err == nil {
				c.Pilot, err = pilot.Resume(session, c.screen)
			}
			if err == nil {
				err = shoot(left[0])
			}
		}
		card, walked, iris := act.ID+"-card", act.ID+"-map-walked", act.ID+"-iris"
		visit(0, func(engine.Command) error {
			c.Wait(9)
			c.snap(card + "-opening")
			c.Wait(40)
			c.snap(card)
			return nil
		}, card, card+"-opening")
		visit(int(act.Floors)/3, func(next engine.Command) error {
			c.take(walked)
			err := c.Do(next)
			c.Wait(7)
			c.snap(iris)
			return err
		}, walked, iris)
	}
	return err
}
