package main

import (
	"errors"
	"fmt"
	"log"
	"maps"
	"slices"
	"sync"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

// tourPlan is the run that the flags ask for.
var tourPlan = sync.OnceValues(func() (*pilot.Plan, error) {
	uses := []engine.CommandType{engine.Buy, engine.Temper, engine.TakePane, engine.Answer, engine.Choose, engine.Remove}
	if *seed != "" {
		return pilot.NewPlan(pilot.Core(), engine.Setup{Seed: *seed, Keeper: *keeper}, uses...)
	}
	return fairlyIfPossible("a win", func(lib *content.Library) (*pilot.Plan, error) { return pilot.FindWin(lib, *keeper, uses...) })
})

// fairlyIfPossible searches the game as it is, whose numbers are the ones worth
// looking at, before it falls back on a sturdy keeper.
func fairlyIfPossible(what string, find func(*content.Library) (*pilot.Plan, error)) (*pilot.Plan, error) {
	if *sturdy {
		return find(pilot.With(pilot.Sturdy()))
	}
	plan, err := find(pilot.Core())
	if err != nil {
		if plan, err = find(pilot.With(pilot.Sturdy())); err == nil {
			log.Printf("the bot needs a sturdy keeper for %s", what)
		}
	}
	return plan, err
}

// tour plays a whole run. Its pictures are named by act, phase and room, and then by what is being done.
func (c *camera) tour() error {
	plan, err := tourPlan()
	if err != nil {
		return err
	}
	if *only != "" || c.inspect != nil {
		return c.skim(plan)
	}
	c.launch(plan.Lib, plan.Setup.Seed)
	if err := c.Begin(plan.Setup.Keeper); err != nil {
		return err
	}
	for _, command := range plan.Commands {
		if err := c.step(command); err != nil {
			return err
		}
	}
	c.take("end")
	return nil
}

// skim is a tour that goes through the screens only where a picture is wanted.
func (c *camera) skim(plan *pilot.Plan) error {
	session, _, err := record.Start(plan.Lib, plan.Setup)
	wanted := func(next engine.Command) bool {
		return slices.ContainsFunc(shotsOf(session.Run(), next).all(), c.wants)
	}
	for left := plan.Commands; err == nil && len(left) > 0; left = left[1:] {
		skippable := left
		if c.wants("end") {
			skippable = left[:len(left)-1]
		}
		var skipped int
		skipped, err = record.Play(session, skippable, record.Observer{StopBefore: wanted})
		left = left[skipped:]
		if err != nil || len(left) == 0 {
			break
		}
		if c.Pilot, err = pilot.Resume(session, c.screen); err == nil {
			err = c.step(left[0])
		}
		session = c.Store.Session
		if len(left) == 1 {
			c.take("end")
		}
	}
	return err
}

func placeOf(run *engine.Run, view *engine.View) string {
	place := view.Act.ID + "-" + run.Phase().String()
	switch {
	case view.Stats.Floors == 0 && run.Phase() == engine.AtEvent:
		return "opening"
	case run.Phase() == engine.InCombat || run.Phase() == engine.AtReward:
		place += "-" + view.Room.String()
	}
	if view.Turn == 3 {
		place += "-turn3"
	}
	return place
}

// shots names the pictures around one command.
type shots struct {
	before string
	// peeks are by the control that opens each.
	peeks map[string]string
	// steps has a name, or none, for after each control of the command's route.
	steps []string
}

func (s shots) all() []string {
	return slices.Concat([]string{s.before}, slices.Collect(maps.Values(s.peeks)), s.steps)
}

func shotsOf(run *engine.Run, command engine.Command) shots {
	view := run.View()
	place, atBoss := placeOf(run, view), run.Phase() == engine.InCombat && view.Room == content.BossRoom
	s := shots{before: place, peeks: map[string]string{}}
	if atBoss && view.Turn == 2 && view.Choice == nil {
		for id, name := range map[string]string{"log": "log", "map": "map-viewer", "deck": "deck", "menu": "menu", "lantern": "lantern", "pile:draw": "pile"} {
			s.peeks[id] = view.Act.ID + "-" + name
		}
	}
	if p := run.Preview(command); p != nil && len(view.Intents) > 1 && len(view.Plays) > 3 {
		if parts := p.Fighters[command.Target].Damage.Parts; len(parts) > 0 && len(parts[0].Lines) > 1 {
			place += "-ledger"
		}
	}
	for step := range pilot.Route(run, command) {
		name := fmt.Sprintf("%s-%s-%d", place, command.Type, step+1)
		if command.Type == engine.Play && command.Target != engine.Keeper {
			name += "-aimed"
		}
		s.steps = append(s.steps, name)
	}
	if command.Type != engine.Answer && (!atBoss || command.Type != engine.Play) {
		s.steps[len(s.steps)-1] = "" // it would be the next command's first picture
	}
	return s
}

// step issues a command, and takes its pictures.
func (c *camera) step(command engine.Command) error {
	shots, route := shotsOf(c.Run(), command), pilot.Route(c.Run(), command)
	for _, id := range slices.Sorted(maps.Keys(shots.peeks)) { // in a fixed order, so that pictures repeat
		c.peek(id, shots.peeks[id])
	}
	c.take(shots.before)
	for i, id := range route {
		if err := c.Use(id); err != nil {
			return err
		}
		if command.Type == engine.Play && i == len(route)-1 {
			c.Wait(20) // catch the card in flight
			c.snap(shots.steps[i])
		} else {
			c.take(shots.steps[i])
		}
	}
	return nil
}

// bosses shows the first turns against each boss, of which one run meets only some.
func (c *camera) bosses() error {
	var errs []error
	for _, boss := range pilot.Core().Encounters {
		if name := "boss-" + boss.ID; boss.Tier == content.BossTier && (c.wants(name) || c.wants(name+"-turn4")) {
			errs = append(errs, c.boss(boss, name))
		}
	}
	return errors.Join(errs...)
}

func (c *camera) boss(boss *content.Encounter, name string) error {
	met := func(run *engine.Run, _ engine.Command) bool {
		return run.Phase() == engine.InCombat && run.Inspect().Room() == content.BossRoom && run.Inspect().Boss().ID == boss.ID
	}
	plan, err := fairlyIfPossible(name, func(lib *content.Library) (*pilot.Plan, error) {
		return pilot.FindPlan(pilot.Reaching(lib, boss.Act), *keeper, func(plan *pilot.Plan) bool {
			_, left, _ := plan.Until(met) // a plan's own commands are not refused
			return len(left) > 0
		})
	})
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	session, left, err := plan.Until(met)
	if err == nil {
		c.Pilot, err = pilot.Resume(session, c.screen)
	}
	for ; err == nil && c.Run().Phase() == engine.InCombat; left = left[1:] {
		c.take(name)
		if c.Run().View().Turn == 4 {
			c.take(name + "-turn4")
			break
		}
		err = c.Do(left[0])
	}
	return err
}

// crowd shows the fullest fight that there can be.
func (c *camera) crowd() error {
	c.launch(pilot.With(pilot.Crowd()), "crowd")
	if err := c.Begin(""); err != nil {
		return err
	}
	if err := c.Do(c.Run().Legal(nil)[0]); err != nil {
		return err
	}
	c.take("crowd")
	c.peek("card:5", "crowd-selected")
	c.peek("oil:1", "crowd-oil")
	if enemy, ok := c.Find("fighter:3"); ok && c.wants("crowd-tip") {
		c.Settle()
		c.TapAt(enemy.X+enemy.Width/2, enemy.Y+enemy.Height/2)
		c.take("crowd-tip")
		c.Press(scenes.KeyCancel)
	}
	return nil
}
