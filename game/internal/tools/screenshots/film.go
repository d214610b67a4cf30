package main

import (
	"cmp"
	"errors"
	"flag"
	"image"
	"log"
	"os"
	"slices"
	"strconv"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

var filmPath = flag.String("film", "", "a GIF to record one good turn in, in place of taking pictures")

// A turn is a stretch of a plan, from a fresh hand to End turn.
type turn struct {
	plan     *pilot.Plan
	from, to int
	appeal   int
}

// film records the best turn of some runs of the game as it is, played through its screens.
func film(path string) error {
	const ticksPerFrame, hundredths, mostBytes = 4, 7, 2_950_000
	best, err := bestTurn()
	if err != nil {
		return err
	}
	played := -1
	session, _, err := best.plan.Until(func(*engine.Run, engine.Command) bool { played++; return played == best.from })
	if err != nil {
		return err
	}
	c := &camera{screen: scenes.Screen{Width: 1280, Height: 720, Density: 1.2}}
	if c.Pilot, err = pilot.Resume(session, c.screen); err != nil {
		return err
	}
	c.Wait(60)
	var frames []*image.RGBA
	ticks := 0
	c.Mirror = func([]scenes.Input) {
		ticks++
		if ticks%ticksPerFrame == 0 {
			frames = append(frames, halved(c.frame()))
		}
	}
	for _, command := range best.plan.Commands[best.from:best.to] {
		for _, id := range pilot.Route(c.Run(), command) {
			c.Settle()
			c.Wait(16) // as a player would, to look
			if err := c.Use(id); err != nil {
				return err
			}
		}
	}
	c.Settle()
	c.Wait(max(60, 8*60-ticks))
	log.Printf("%.1f seconds of seed %s", float64(len(frames)*hundredths)/100, best.plan.Setup.Seed)
	data, err := encodeGIF(frames, hundredths, mostBytes)
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}

func bestTurn() (turn, error) {
	seeds := []string{*seed}
	if *seed == "" {
		seeds = nil
		for n := range 24 {
			seeds = append(seeds, strconv.Itoa(n))
		}
	}
	var turns []turn
	for _, seed := range seeds {
		plan, err := pilot.NewPlan(pilot.Core(), engine.Setup{Seed: seed, Keeper: *keeper})
		if err != nil {
			return turn{}, err
		}
		found, err := turnsOf(plan)
		if err != nil {
			return turn{}, err
		}
		turns = append(turns, found...)
	}
	if len(turns) == 0 {
		return turn{}, errors.New("no run has a turn worth filming")
	}
	return slices.MaxFunc(turns, func(a, b turn) int { return cmp.Compare(a.appeal, b.appeal) }), nil
}

// turnsOf lists a plan's turns of two plain plays, after which the fight goes on.
func turnsOf(plan *pilot.Plan) ([]turn, error) {
	const plays = 2
	session, _, err := record.Start(plan.Lib, plan.Setup)
	if err != nil {
		return nil, err
	}
	var turns []turn
	var opening *engine.View
	var log []engine.Event
	from := 0
	_, err = record.Play(session, plan.Commands, record.Observer{After: func(done int, events []engine.Event) error {
		i := done - 1
		command := plan.Commands[i]
		log = append(log, events...)
		if command.Type != engine.Play && command.Type != engine.EndTurn {
			opening = nil
		}
		if session.Run().Phase() != engine.InCombat || !slices.ContainsFunc(events, func(e engine.Event) bool { return e.Kind == engine.TurnStarted }) {
			return nil
		}
		if opening != nil && i == from+plays {
			turns = append(turns, turn{plan, from, i + 1, appeal(opening, log)})
		}
		opening, log, from = session.Run().View(), nil, i+1
		return nil
	}})
	return turns, err
}

// appeal scores a turn for how much of the game it shows, and how clearly.
func appeal(opening *engine.View, events []engine.Event) int {
	kinds := map[string]bool{}
	for _, card := range opening.Piles.Hand {
		kinds[card.Def.ID] = true
	}
	score := 2*min(len(opening.Lantern), 4) + 2*len(kinds) - len(events)/8
	if len(opening.Piles.Hand) > 6 || len(opening.Intents) > 3 {
		score -= 20 // the cards or the enemies would be small
	}
	var panes, blow, kill, struck, shield int
	for _, e := range events {
		switch {
		case e.Kind == engine.Damaged && e.Source.Kind == engine.FromCard && e.Ledger != nil:
			lit := slices.DeleteFunc(slices.Clone(e.Ledger.Lines), func(line engine.Entry) bool { return line.Source.Kind != engine.FromPane })
			panes, blow = max(panes, min(len(lit), 3)), max(blow, min(int(e.Amount), 40))
		case e.Kind == engine.Died && e.Source.Kind == engine.FromCard:
			kill = 1
		case e.Kind == engine.Damaged && e.Source.Kind == engine.FromEnemy:
			struck = 1
		case e.Kind == engine.ShieldGained && e.Source.Kind == engine.FromCard:
			shield = 1
		}
	}
	return score + 12*panes + blow/3 + 16*kill + 10*struck + 4*shield
}
