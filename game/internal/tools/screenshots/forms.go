package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

// A formsWalk begins at the door of [pilot.Forms] with some cards, or else at a kiln with a pane.
type formsWalk struct {
	cards, kilnPane string
	stops           []formsStop
}

// A formsStop is a picture after some controls, as [pilot.Pilot.Follow] names them. One whose name
// ends in "-moment" is taken in mid-motion, and one with a tip while that control is held.
type formsStop struct{ name, controls, tip string }

const intoFight = "option:1 pick: confirm leave "

var formsWalks = []formsWalk{
	{cards: "poker surge dross finale tinker", stops: []formsStop{
		{name: "printed", controls: intoFight},
		{name: "enemy-tip", tip: "fighter:1"},
		{name: "mirror-tip", tip: "slot:1"},
		{name: "refused", controls: "@finale"},
		{name: "fleeing", controls: "cancel @poker"},
		{name: "intent-moment", controls: "target:1"},
		{name: "form-moment", controls: "@poker target:2"},
		{name: "flight-moment", controls: "@poker target:3"},
		{name: "marks", controls: "@tinker target:0"},
		{name: "card-tip", tip: "@poker"},
		{name: "keeper-tip", tip: "fighter:0"},
		{name: "marked-card", controls: "@poker"},
		{name: "marked-deck", controls: "cancel deck"},
		{name: "marked-sheet", controls: "@poker"},
		{name: "lantern", controls: "cancel cancel lantern"},
	}},
	{cards: "poker surge dross finale tinker sift peer vow gather", stops: []formsStop{
		{name: "many-marks", controls: intoFight + "@poker target:1 @tinker target:0"},
		{name: "hand-pick", controls: "@sift target:0"},
		{name: "hand-unpickable", controls: "@dross"},
		{name: "hand-picked", controls: "@surge"},
		{name: "top-cards", controls: "confirm done @peer target:0"},
		{name: "top-card", controls: "pick:"},
		{name: "look", controls: "cancel look"},
		{name: "known-pile", controls: "to-choice done pile:draw"},
		{name: "options", controls: "cancel @vow target:0"},
		{name: "pool", controls: "branch:1 @gather target:0"},
	}},
	{cards: "poker seek encore melt save", stops: []formsStop{
		{name: "piles", controls: intoFight + "@seek target:0"},
		{name: "temper-for-fight", controls: "@poker"},
		{name: "queue-moment", controls: "confirm @encore target:0"},
		{name: "pane-pick", controls: "@melt target:0"},
		{name: "closing-turn", controls: "pick: confirm @save target:0 end-turn"},
		{name: "opening-turn", controls: "done"},
	}},
	{cards: "poker", stops: []formsStop{
		{name: "event"},
		{name: "event-page", controls: "option:3 leave"},
		{name: "event-pick", controls: "option:1"},
	}},
	{kilnPane: "vigil", stops: []formsStop{{name: "kiln-forbids"}}},
	{kilnPane: "dream", stops: []formsStop{{name: "retemper", controls: "temper @poker"}, {name: "map-pick", controls: "cancel cancel rest confirm"}}},
}

// forms shows counters, changed cards, every kind of choice, enemies that change, and the pages of an event.
func (c *camera) forms() error {
	var errs []error
	for _, walk := range formsWalks {
		if slices.ContainsFunc(walk.stops, func(s formsStop) bool { return c.wants("forms-" + s.name) }) {
			errs = append(errs, c.walk(walk))
		}
	}
	return errors.Join(errs...)
}

func (c *camera) walk(w formsWalk) (err error) {
	if w.kilnPane == "" {
		c.Pilot, err = pilot.AtTheDoor(c.screen, strings.Fields(w.cards)...)
	} else {
		c.Pilot, err = pilot.Visit(pilot.Forms(w.kilnPane, "poker"), "", c.screen, &pilot.Store{}, inPhase(engine.AtKiln, func(v *engine.View) bool {
			return v.RestHeals == 0 && slices.ContainsFunc(v.Deck, func(c engine.Card) bool { return c.Def.ID == "forms_poker" })
		}))
	}
	if err != nil {
		return err
	}
	for _, stop := range w.stops {
		name := "forms-" + stop.name
		if err := c.Follow(stop.controls); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		switch {
		case stop.tip != "":
			err = errors.Join(err, c.hold(c.Named(stop.tip), name))
		case strings.HasSuffix(name, "-moment"):
			c.Wait(84)
			c.snap(name)
		default:
			c.take(name)
		}
	}
	return err
}

// hold takes a picture while a finger rests on something that has a tip.
func (c *camera) hold(id, name string) error {
	items := c.App.Outline().Items
	i := slices.IndexFunc(items, func(item scenes.Item) bool { return item.ID == id })
	if i < 0 {
		return fmt.Errorf("%s: there is no %s", name, id)
	}
	c.Tick(scenes.Input{Kind: scenes.PointerDown, X: items[i].X + items[i].Width/2, Y: items[i].Y + items[i].Height/2})
	c.Wait(60)
	c.snap(name)
	c.Tick(scenes.Input{Kind: scenes.PointerCancel})
	c.Press(scenes.KeyCancel)
	return nil
}
