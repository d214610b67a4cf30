package main

import (
	"errors"
	"slices"
	"time"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
)

// menus shows what comes before a run, and the end of a lost one.
func (c *camera) menus() error {
	var errs []error
	use := func(ids ...string) { errs = append(errs, c.Use(ids...)) }
	c.launch(pilot.Core(), "")
	c.take("title")
	c.peek("help", "help")
	c.peek("packs", "packs")
	c.peek("settings", "settings")

	use("new-run")
	for _, k := range slices.Backward(pilot.Core().Keepers) {
		use("keeper:" + k.ID)
		c.take("new-run-" + k.ID)
	}
	c.peek("deck", "new-run-deck")
	c.peek("pane", "new-run-pane")
	use("dusk-up")
	c.take("new-run-locked")
	use("title", "settings", "unlock:on", "cancel", "new-run", "seed")
	c.Type("Vespers")
	c.take("new-run-seed")
	use("confirm")
	use(slices.Repeat([]string{"dusk-up"}, len(pilot.Core().Dusks))...)
	c.take("new-run-dusk")
	use("begin", "menu")
	c.take("menu")
	c.peek("rules", "menu-rules")
	use("title")
	c.take("title-continue")

	use("new-run", "seed")
	c.Type(engine.Daily(pilot.Core(), c.Store.Now.UTC().Format(time.DateOnly)).Seed)
	use("confirm", "begin")
	c.take("new-run-daily-seed")
	use("confirm")
	c.take("daily")
	use("begin")
	c.take("daily-confirm")
	use("confirm")
	if err := errors.Join(errs...); err != nil {
		return err
	}
	if err := c.flounder(); err != nil {
		return err
	}
	c.take("end-lost")
	c.Store.CopyErr = errors.New("the browser does not let this page use the clipboard")
	c.peek("share", "end-not-copied")
	use("title", "daily")
	c.take("daily-played")
	return errors.Join(append(errs, c.lanternMenus(), c.modes())...)
}

// flounder loses the run, by taking the last legal command, which in a fight is to end the turn.
func (c *camera) flounder() (err error) {
	const patience = 200
	c.Hasty = true
	for n := 0; err == nil && !c.Run().Phase().Over(); n++ {
		legal := c.Run().Legal(nil)
		if n == patience {
			legal = []engine.Command{{Type: engine.GiveUp}}
		}
		err = c.Do(legal[len(legal)-1])
	}
	return err
}
