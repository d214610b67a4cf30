package main

import (
	"cmp"
	_ "embed" // for the pack
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
)

//go:embed wick.yaml
var wickPack []byte

// A wickWalk is a fight with a lantern, whose panes after the first are cards of wick.yaml. A crowded one has five enemies.
type wickWalk struct {
	lantern, panes string
	// enemies are a moth and an imp, unless they are given.
	enemies string
	crowded bool
	stops   []wickStop
}

// A wickStop is a picture after some controls, of which an @ names a card in hand. With every, it is a sheet of frames.
type wickStop struct {
	name, controls string
	every          int
}

var wickWalks = []wickWalk{
	{lantern: "hand_lantern", panes: "mirror bell", stops: []wickStop{
		{name: "hand"}, {name: "offer", controls: "@mirror"}, {name: "offer-dark", controls: "@spark"}, {name: "refused", controls: "@oil"},
		{name: "motion-light", controls: "@mirror wick", every: 5}, {name: "lit", controls: "@spark target:1"}, {name: "lit-pane", controls: "slot:4"},
		{name: "pane", controls: "slot:0"}, {name: "breaking", controls: "break"}, {name: "motion-break", controls: "target:2", every: 5},
		{name: "unbreakable", controls: "slot:1"}, {name: "replace", controls: "cancel end-turn @lens"}, {name: "motion-out", controls: "wick", every: 5},
	}},
	{lantern: "ring", panes: "guard bell lens", stops: []wickStop{{name: "ring", controls: "@mirror wick"}}},
	{lantern: "ring", panes: "ward brand far", enemies: "wick_bishop, wick_mote, wick_mote", stops: []wickStop{
		{name: "hoop"}, {name: "hoop-cut", controls: "@guard"}, {name: "survivor", controls: "cancel end-turn"},
		{name: "wordy", controls: "slot:1"}, {name: "wordy-breaking", controls: "break"},
	}},
	{lantern: "hand_lantern", panes: "stray", enemies: "wick_dove, wick_dove, wick_dove", stops: []wickStop{{name: "doves"}}},
	{lantern: "hand_lantern", panes: "bell guard mirror", enemies: "great_jackdaw", stops: []wickStop{
		{name: "thief"}, {name: "thief-named", controls: "slot:0"}, {name: "motion-steal", controls: "cancel end-turn", every: 14}, {name: "thief-wears"},
	}},
	{lantern: "hand_lantern", panes: "bell guard mirror", enemies: "shadow", stops: []wickStop{
		{name: "double"}, {name: "double-mimics", controls: "end-turn"}, {name: "double-sheds", controls: "@lens"},
		{name: "double-breaking", controls: "cancel slot:0 break"},
	}},
	{lantern: "hand_lantern", panes: "bell", enemies: "wick_dove, wick_magpie, wick_dove", stops: []wickStop{{name: "worn"}}},
	{lantern: "dark_lantern", panes: "lens spark", stops: []wickStop{{name: "dark"}}},
	{lantern: "turning_lamp", panes: "guard bell mirror lens oil", stops: []wickStop{{name: "turning"}, {name: "motion-beam", controls: "end-turn", every: 18}}},
	{lantern: "paper", panes: "guard bell mirror lens", stops: []wickStop{{name: "paper"}, {name: "motion-lost", controls: "end-turn", every: 14}}},
	{lantern: "candelabrum", panes: "bell", stops: []wickStop{{name: "candelabrum", controls: "@guard wick end-turn @mirror"}}},
	{lantern: "wick_twelve", panes: "hand guard bell mirror lens spark oil guard mirror", crowded: true, stops: []wickStop{
		{name: "crowded"}, {name: "crowded-offer", controls: "@lens"}, {name: "crowded-pane", controls: "slot:3 break"},
	}},
}

// wicks shows each lantern in a fight, and cards being lit and broken.
func (c *camera) wicks() error {
	var errs []error
	for _, walk := range wickWalks {
		if slices.ContainsFunc(walk.stops, func(s wickStop) bool { return c.wants("wick-" + s.name) }) {
			errs = append(errs, c.walkWick(walk))
		}
	}
	return errors.Join(errs...)
}

func (w wickWalk) library() *content.Library {
	deck, panes := strings.Fields("spark guard mirror lens oil"), strings.Fields(w.panes)
	if w.crowded {
		deck = append(deck, deck...)
	}
	slices.Reverse(panes) // the opening sets the last card first
	files := map[string][]byte{"wick.yaml": wickPack, "keeper.yaml": fmt.Appendf(nil,
		"keepers: [{id: lamplighter, title: Lamplighter, hp: 300, gold: 90, pane: wick_spark, deck: [wick_%s]}]\n"+
			"events: [{id: wick_door, title: Throng, icon: spark, opening: true, options: [{title: Go, outcome: Go., effects: [%s{do: oil, amount: 2}]}]}]",
		strings.Join(append(deck, panes...), ", wick_"), strings.Repeat("{do: set_card}, ", len(panes)))}
	for _, e := range pilot.Core().Encounters {
		if e.Act == pilot.Core().Acts[0] && e.Tier == content.EasyTier && !w.crowded {
			files["encounter_"+e.ID+".yaml"] = fmt.Appendf(nil, "encounters: [{id: %s, title: Nave, act: %s, tier: easy, enemies: [%s]}]", e.ID, e.Act.ID, cmp.Or(w.enemies, "wick_moth, wick_imp"))
		}
	}
	return pilot.With(pilot.Crowd(), content.Pack{Name: "wick", Files: files})
}

func (c *camera) walkWick(w wickWalk) error {
	session, _, err := record.Start(w.library(), engine.Setup{Seed: "wick", Lantern: w.lantern})
	for err == nil && session.Run().Phase() != engine.InCombat {
		command := session.Run().Legal(nil)[0]
		if deck := session.Run().View().Deck; command.Type == engine.Choose {
			command.Card = deck[len(deck)-1].UID
		}
		_, err = session.Apply(command)
	}
	if err == nil {
		c.Pilot, err = pilot.Resume(session, c.screen)
	}
	for _, stop := range w.stops {
		for name := range strings.FieldsSeq(stop.controls) {
			if err == nil {
				err = c.Use(c.held(name))
			}
		}
		switch {
		case err != nil:
			return fmt.Errorf("wick-%s: %w", stop.name, err)
		case stop.every > 0:
			c.sheet("wick-"+stop.name, stop.every)
		default:
			c.take("wick-" + stop.name)
		}
	}
	return nil
}

// held returns the ID of the card in hand that an @ names. Any other name is an ID already.
func (c *camera) held(name string) string {
	c.Settle()
	for _, card := range c.Run().View().Piles.Hand {
		if "@"+strings.TrimPrefix(card.Def.ID, "wick_") == name {
			return fmt.Sprint("card:", card.UID)
		}
	}
	return name
}
