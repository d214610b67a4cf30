package main

import (
	"errors"
	"slices"
	"time"

	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
)

// review shows the review of a careless run, the replay of its worst mistake, and that of a run given up at once.
func (c *camera) review() error {
	if !slices.ContainsFunc([]string{"review-working", "review", "review-act", "review-replay", "review-steps", "review-empty"}, c.wants) {
		return nil
	}
	plan, err := pilot.Careless(pilot.LastAct())
	if err != nil {
		return err
	}
	c.launch(pilot.Core(), "")
	errs := []error{c.Store.Remember(plan, record.Marks{}, time.Time{})}
	use := func(ids ...string) { errs = append(errs, c.Use(ids...)) }
	c.Pilot = pilot.New(pilot.Core(), "", c.screen, c.Store)
	use("history", "run:1", "review")
	for _, charted := c.Find("act:2"); !charted && errors.Join(errs...) == nil; _, charted = c.Find("act:2") {
		c.Wait(1)
	}
	if c.inspect != nil && c.wants("review-working") {
		c.inspect("review-working")
	}
	c.snap("review-working") // without a wait, in which it might finish
	c.AwaitReview()
	c.take("review")
	use("mistake:1")
	c.take("review-replay")
	errs = append(errs, c.Heed("callout"))
	c.take("review-steps")
	use("close")
	errs = append(errs, c.Heed("act:1"))
	c.take("review-act")

	c.launch(pilot.Core(), "")
	errs = append(errs, c.Begin(""))
	use("menu", "give-up", "confirm", "review")
	c.AwaitReview()
	c.take("review-empty")
	return errors.Join(errs...)
}
