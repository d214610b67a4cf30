package main

import (
	"errors"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
)

// feats shows the locks as a newcomer finds them, a feat being earned, and the page of them all.
func (c *camera) feats() error {
	lib := pilot.Core()
	c.launch(lib, "Vespers")
	errs := []error{c.Use("feats")}
	c.take("feats-to-do")
	errs = append(errs, c.Use("cancel", "new-run", "keeper:"+lib.Keepers[len(lib.Keepers)-1].ID))
	c.take("feats-locked-keeper")
	errs = append(errs, c.Use("lantern"))
	c.take("feats-locked-lanterns")
	errs = append(errs, c.Use("cancel", "keeper:"+lib.Keepers[0].ID, "begin"))
	if err := errors.Join(append(errs, c.LightACard())...); err != nil {
		return err
	}
	c.Settle()
	c.Wait(10)
	if c.inspect != nil && c.wants("feats-toast") {
		c.inspect("feats-toast")
	}
	c.snap("feats-toast")
	errs = append(errs, c.Do(engine.Command{Type: engine.GiveUp}))
	c.take("feats-end")
	c.OpenAll()
	errs = append(errs, c.Use("title", "feats", "earned"))
	c.take("feats-earned")
	return errors.Join(errs...)
}
