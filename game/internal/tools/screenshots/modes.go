package main

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
)

// modes shows a custom run, the challenge with the most panes, and each page that a link can lead to.
func (c *camera) modes() error {
	var errs []error
	use := func(ids ...string) { errs = append(errs, c.Use(ids...)) }
	lib := pilot.Core()
	c.launch(lib, "Vespers")
	use("new-run", "twists", "twist:"+lib.Twists[0].ID, "twist:"+lib.Twists[2].ID)
	c.take("modes-twists")
	use("cancel")
	c.take("modes-custom")
	use("begin", "menu", "give-up", "confirm", "new-run", "challenges")
	c.take("modes-challenges")
	fullest := slices.MaxFunc(lib.Challenges, func(a, b *content.Challenge) int { return len(a.Panes) - len(b.Panes) })
	use("challenge:" + fullest.ID)
	c.take("modes-challenge")
	c.peek("pane", "modes-challenge-panes")
	use("begin", "menu")
	c.take("modes-menu")
	use("give-up", "confirm")
	c.take("modes-end")
	use("title", "history")
	c.take("modes-history")
	use("run:2")
	c.take("modes-past-run")

	for _, stop := range []struct{ name, link string }{
		{"modes-link", "?seed=" + strings.Repeat("8", 64) + "&keeper=" + lib.Keepers[1].ID + "&dusk=3&twists=" + lib.Twists[0].ID + "&packs=other"},
		{"modes-link-challenge", "?seed=Vespers&challenge=" + lib.Challenges[0].ID},
		{"modes-link-daily", "?daily=" + c.Store.Now.AddDate(0, 0, -2).Format(time.DateOnly)},
		{"modes-link-seed", "?seed=Vespers"},
		{"modes-link-refused", "?seed=Vespers&keeper=404"},
	} {
		c.Store.Link = stop.link
		c.Pilot = pilot.New(lib, "", c.screen, c.Store)
		c.take(stop.name)
	}
	return errors.Join(errs...)
}
