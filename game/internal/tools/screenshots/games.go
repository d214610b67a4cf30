package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
)

const gameManifest = "pack: {id: last_post, standalone: true, title: %q, description: %q, author: %q, version: 1.2.0}\n"

const gamePalette = `{palette: {shadow: "05100a", stone: "12301f", haze: "2f7a4c", glass: "7fe0a0", glow: "ffd27a"}}`

// gameLogo is a horn on a ribbon, far wider than it is tall.
const gameLogo = `<svg viewBox="0 0 200 200"><g stroke="#120d1a" stroke-width="1.5"><path fill="#d8324a" d="M4 20H196L184 42L196 64H4L16 42Z"/>
<path fill="#ffdf8a" d="M40 40H120Q145 40 160 26V58Q145 46 120 46H40Z"/><circle fill="none" stroke="#ffdf8a" stroke-width="4" cx="90" cy="49" r="9"/></g></svg>`

// games shows the titles that a standalone game can have, and then the screens of one that brings only a palette.
func (c *camera) games() error {
	game := func(title, description, author, theme string) *content.Library {
		manifest := fmt.Sprintf(gameManifest, title, description, author) + theme
		return pilot.With(pilot.BareGame(map[string][]byte{"pack.yaml": []byte(manifest), "horn.svg": []byte(gameLogo)}))
	}
	const motto = "One more letter before supper."
	long := func(most int) string { return strings.Repeat("Whither the Wandering Postman Went ", 9)[:most] }
	for _, stop := range []struct{ name, title, description, author, theme string }{
		{"game-title-long", long(100), long(300), long(100), ""},
		{"game-title-logo", "Last Post", motto, "A Name", "theme: {logo: horn, picture: plain/emblem, scenery: " + gamePalette + "}"},
	} {
		if c.wants(stop.name) {
			c.launch(game(stop.title, stop.description, stop.author, stop.theme), "")
			c.take(stop.name)
		}
	}
	if !c.wants("game-title") && !strings.Contains(*only, "game") {
		return nil
	}
	lib := game("Last Post", motto, "A Name", "theme: {how_to_play: [{title: The round, text: Deliver every letter before the dog has you.}]}")
	staged := content.Pack{Name: "staged", Files: map[string][]byte{"act.yaml": []byte(
		"pack: {needs: [last_post]}\nchange: {acts: [{id: round, scenery: " + gamePalette + "}]}")}}
	return c.playGame(pilot.With(lib.Packs()[0], staged))
}

func (c *camera) playGame(lib *content.Library) error {
	plan, err := pilot.FindWin(lib, "")
	if err != nil {
		return err
	}
	c.launch(lib, plan.Setup.Seed)
	c.take("game-title")
	c.peek("history", "game-no-history")
	c.peek("help", "game-help")
	c.peek("compendium", "game-compendium")
	c.peek("daily", "game-daily")
	errs := []error{c.Use("new-run")}
	c.take("game-new-run")
	errs = append(errs, c.Use("begin"))
	c.Wait(40)
	c.snap("game-act-card")
	for _, command := range plan.Commands {
		name := "game-" + c.Run().Phase().String()
		if view := c.Run().View(); c.Run().Phase() == engine.InCombat {
			name += fmt.Sprint("-", view.Room, "-turn", min(view.Turn, 2))
		}
		c.take(name)
		if err := c.Do(command); err != nil {
			return err
		}
	}
	c.take("game-won")
	errs = append(errs, c.Use("new-run", "begin", "menu", "give-up", "confirm"))
	c.take("game-lost")
	errs = append(errs, c.Use("title", "history"))
	c.take("game-history")
	return errors.Join(errs...)
}
