package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

// A visit is some pictures of one room: the first as it is entered, and then one
// after each list of controls. A name that ends in "-moment" is taken in mid-motion.
type visit struct {
	name  string
	suits func(*engine.Run) bool
	then  []look
}

// A look's controls are IDs, or the start of one: "pick:" is the first card of a list.
type look struct {
	name     string
	controls []string
}

func inPhase(phase engine.Phase, also func(*engine.View) bool) func(*engine.Run) bool {
	return func(run *engine.Run) bool { return run.Phase() == phase && (also == nil || also(run.View())) }
}

// withinAndBeyondMeans is a shop whose first ware can be afforded, and whose fifth cannot.
func withinAndBeyondMeans(v *engine.View) bool {
	return v.Shop[0].Refusal == engine.Allowed && v.Shop[4].Command.Type == engine.Buy && v.Shop[4].Refusal == engine.NotEnoughGold
}

var haggling = sync.OnceValue(func() *content.Library { return pilot.With(pilot.Haggler()) })

var visits = []visit{
	{"shop", inPhase(engine.InShop, withinAndBeyondMeans), []look{
		{"ware", []string{"ware:1"}}, {"sold", []string{"confirm"}}, {"dear", []string{"ware:5"}}, {"refused", []string{"cancel"}},
	}},
	{"full-shop", inPhase(engine.InShop, func(v *engine.View) bool { return v.Act.Number == 3 }), []look{{"lantern", []string{"lantern"}}, {"deck", []string{"cancel", "deck"}}}},
	{"kiln", inPhase(engine.AtKiln, nil), []look{{"list", []string{"temper"}}, {"temper", []string{"pick:"}}, {"temper-moment", []string{"confirm"}}}},
	{"kiln", inPhase(engine.AtKiln, func(v *engine.View) bool { return len(v.Lantern) < v.Slots }), []look{
		{"lantern", []string{"lantern"}}, {"set", []string{"cancel", "set", "pick:"}}, {"set-moment", []string{"confirm"}},
	}},
	{"boon", inPhase(engine.AtEvent, nil), []look{{"outcome", []string{"option:1"}}}},
	{"event", inPhase(engine.AtEvent, func(v *engine.View) bool {
		return !v.Event.Def.Opening && slices.ContainsFunc(v.Event.Options, func(o engine.OptionView) bool { return o.Refusal != engine.Allowed })
	}), nil},
	{"spoils", inPhase(engine.AtReward, func(v *engine.View) bool { return v.Reward.Oil != nil && v.Room == content.EliteRoom }), nil},
	{"spare", inPhase(engine.AtReward, func(v *engine.View) bool { return v.Reward.SpareOil != nil }), []look{{"swap", []string{"spare-oil"}}, {"swapped", []string{"swap:2"}}}},
	{"rested", inPhase(engine.AtKiln, func(v *engine.View) bool { return v.RestHeals == 0 }), []look{{"rest", []string{"rest"}}}},
	{"find", inPhase(engine.AtReward, func(v *engine.View) bool { return len(v.Reward.Cards) > 3 }), nil},
	{"reliquary", inPhase(engine.AtReward, func(v *engine.View) bool { return v.Room == content.ReliquaryRoom }), nil},
}

// rooms shows each room between fights, and a defeat, in the states that a tour may miss.
func (c *camera) rooms() error {
	var errs []error
	for _, v := range visits {
		name := "room-" + v.name
		if c.wants(name) || slices.ContainsFunc(v.then, func(l look) bool { return c.wants(name + "-" + l.name) }) {
			if err := c.visit(name, v); err != nil {
				errs = append(errs, fmt.Errorf("%s: %w", name, err))
			}
		}
	}
	return errors.Join(append(errs, c.defeat())...)
}

func (c *camera) visit(name string, v visit) (err error) {
	if c.Pilot, err = pilot.Visit(haggling(), "haggler", c.screen, &pilot.Store{}, v.suits); err != nil {
		return err
	}
	c.take(name)
	for _, look := range v.then {
		for _, id := range look.controls {
			controls := c.App.Controls()
			if i := slices.IndexFunc(controls, func(c scenes.Control) bool { return strings.HasPrefix(c.ID, id) }); i >= 0 && strings.HasSuffix(id, ":") {
				id = controls[i].ID
			}
			if err := c.Use(id); err != nil {
				return err
			}
		}
		if name := name + "-" + look.name; strings.HasSuffix(name, "-moment") {
			c.Wait(46)
			c.snap(name)
		} else {
			c.take(name)
		}
	}
	return nil
}

// defeat stands still in a first fight until it is lost.
func (c *camera) defeat() (err error) {
	if !c.wants("room-defeat") {
		return nil
	}
	c.Pilot, err = pilot.Visit(pilot.Core(), "", c.screen, &pilot.Store{}, inPhase(engine.InCombat, nil))
	for err == nil && c.Run().Phase() == engine.InCombat {
		err = c.Do(engine.Command{Type: engine.EndTurn})
	}
	c.take("room-defeat")
	return err
}
