package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
)

// An offerWalk is some pictures of a room, in a run that carries a lantern, fills its wicks and keeps what it can.
type offerWalk struct {
	lantern string
	suits   func(*engine.Run) bool
	stops   []formsStop
}

func isFull(v *engine.View) bool { return len(v.SetPanes()) == v.Slots }

func offersACard(v *engine.View) bool {
	return slices.ContainsFunc(v.Event.Options, func(o engine.OptionView) bool {
		return slices.ContainsFunc(o.Effects, func(e content.Effect) bool { return e.Do == content.DoAddCard && e.Bearing() == content.Gain })
	})
}

var offerWalks = []offerWalk{
	{"hand_lantern", inPhase(engine.AtReward, func(v *engine.View) bool { return len(v.Reward.Lit) == 1 && !isFull(v) }), []formsStop{
		{name: "keep"}, {name: "keep-sheet", controls: "keep:1"}, {name: "keep-rival", controls: "cancel reward:1"},
	}},
	{"candelabrum", inPhase(engine.AtReward, func(v *engine.View) bool { return len(v.Reward.Lit) == 3 && isFull(v) }), []formsStop{
		{name: "wicks"}, {name: "wicks-swap", controls: "keep:2"}, {name: "wicks-sheet", controls: "pick:"},
	}},
	{"ring", inPhase(engine.AtKiln, func(v *engine.View) bool { return len(v.Lantern) > 2 && !isFull(v) && v.RestHeals > 0 }), []formsStop{
		{name: "kiln"}, {name: "kiln-rest", controls: "rest"}, {name: "kiln-list", controls: "set-first"}, {name: "ring", controls: "cancel lantern"},
	}},
	{"hand_lantern", inPhase(engine.AtKiln, func(v *engine.View) bool { return v.FreeSets == 0 }), []formsStop{{name: "kiln-used"}}},
	{"dark_lantern", inPhase(engine.InShop, isFull), []formsStop{{name: "shop"}, {name: "doubled", controls: "lantern"}}},
	{"hand_lantern", inPhase(engine.AtEvent, offersACard), []formsStop{{name: "gift"}}},
	{"turning_lamp", inPhase(engine.AtReward, func(v *engine.View) bool { return len(v.SetPanes()) == 3 && len(v.Reward.Lit) == 1 }), []formsStop{
		{name: "turns"}, {name: "turns-sheet", controls: "keep:1"},
	}},
	{"hand_lantern", inPhase(engine.AtEvent, func(v *engine.View) bool { return v.Event.Def.ID == "two_faced_saint" }), []formsStop{
		{name: "curse"}, {name: "curse-outcome", controls: "option:3"},
	}},
	{"turning_lamp", inPhase(engine.InCombat, func(v *engine.View) bool { return len(v.SetPanes()) > 4 && len(v.LitPanes()) > 0 }), []formsStop{
		{name: "beam", controls: "lantern"},
	}},
}

// offers shows keeping, the kiln's free setting, and the sheets of lanterns of several shapes.
func (c *camera) offers() error {
	var errs []error
	for _, walk := range offerWalks {
		if slices.ContainsFunc(walk.stops, func(s formsStop) bool { return c.wants("offers-" + s.name) }) {
			if err := c.walkOffers(walk); err != nil {
				errs = append(errs, fmt.Errorf("offers-%s: %w", walk.stops[0].name, err))
			}
		}
	}
	return errors.Join(errs...)
}

func (c *camera) walkOffers(w offerWalk) error {
	session, err := w.arrive()
	if err == nil {
		c.Pilot, err = pilot.Resume(session, c.screen)
	}
	for _, stop := range w.stops {
		if err == nil {
			err = c.Follow(stop.controls)
		}
		if err == nil {
			c.take("offers-" + stop.name)
		}
	}
	return err
}

func (w offerWalk) arrive() (*record.Session, error) {
	const mostSeeds, mostMoves = 100, 3000 // a deck with all its attacks in the lantern may never end a fight
	for n := range mostSeeds {
		session, _, err := record.Start(haggling(), engine.Setup{Keeper: "haggler", Lantern: w.lantern, Seed: fmt.Sprint("offers", n)})
		for moves := 0; err == nil && moves < mostMoves && !session.Run().Phase().Over(); moves++ {
			if w.suits(session.Run()) {
				return session, nil
			}
			_, err = session.Apply(fillLantern(session.Run()))
		}
		if err != nil {
			return nil, err
		}
	}
	return nil, fmt.Errorf("none of %d runs gets there", mostSeeds)
}

// fillLantern lights while a wick is empty, and keeps or sets for free while a slot is.
func fillLantern(run *engine.Run) engine.Command {
	v := run.View()
	for _, c := range slices.Backward(run.Legal(nil)) {
		lights := c.Type == engine.Light && int64(len(v.LitPanes())) < v.Form().Wicks
		if lights || c.Swap == 0 && (c.Type == engine.Keep || c.Type == engine.Set && v.FreeSets > 0) {
			return c
		}
	}
	return pilot.Decide(run)
}
