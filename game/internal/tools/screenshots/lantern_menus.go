package main

import (
	"errors"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
)

// lanternMenus chooses the lantern with the longest rule, and shows each menu that then names it.
func (c *camera) lanternMenus() error {
	var errs []error
	use := func(ids ...string) { errs = append(errs, c.Use(ids...)) }
	longest := slices.MaxFunc(pilot.Core().Lanterns, func(a, b *content.Lantern) int { return len(wording.Lantern(a)) - len(wording.Lantern(b)) })
	c.launch(pilot.Core(), "Vespers")
	c.OpenAll()
	use("compendium", "chapter:5")
	c.take("lanterns-compendium")
	use("cancel", "new-run", "lantern")
	c.take("lanterns-list")
	use("lantern:" + longest.ID)
	c.take("lanterns-chosen")
	use("begin", "menu")
	c.take("lanterns-menu")
	c.peek("rules", "lanterns-rules")
	use("give-up", "confirm")
	c.take("lanterns-end")
	use("title", "history")
	c.take("lanterns-history")
	use("run:1")
	c.take("lanterns-past-run")
	return errors.Join(errs...)
}
