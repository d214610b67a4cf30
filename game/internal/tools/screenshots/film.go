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

// A turn is some commands to give at a fresh hand, which a plan comes to after from of its own.
type turn struct {
	plan     *pilot.Plan
	from     int
	commands []engine.Command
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
	for _, command := range best.commands {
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

// turnsOf lists the ways to open a plan's turns by lighting a card, playing one that its pane adds to, and breaking a pane.
func turnsOf(plan *pilot.Plan) ([]turn, error) {
	session, _, err := record.Start(plan.Lib, plan.Setup)
	if err != nil {
		return nil, err
	}
	var turns []turn
	_, err = record.Play(session, plan.Commands, record.Observer{After: func(done int, events []engine.Event) error {
		if run := session.Run(); run.Phase() == engine.InCombat && slices.ContainsFunc(events, func(e engine.Event) bool { return e.Kind == engine.TurnStarted }) {
			if opening := run.View(); looksWell(opening) {
				turns = append(turns, turn{plan: plan, from: done}.continuations(run, opening, nil)...)
			}
		}
		return nil
	}})
	return turns, err
}

// looksWell wants a lantern with panes to spare, cards and enemies that are drawn large, and an empty wick.
func looksWell(v *engine.View) bool {
	return len(v.Lantern) >= 3 && len(v.LitPanes()) == 0 && len(v.Piles.Hand) <= 6 && len(v.Intents) <= 3
}

var script = []engine.CommandType{engine.Light, engine.Play, engine.Break}

// continuations plays out the rest of the script in every way after which the fight goes on.
func (t turn) continuations(run *engine.Run, opening *engine.View, log []engine.Event) (turns []turn) {
	if len(t.commands) == len(script) {
		t.appeal = appeal(opening, run.View(), log)
		return []turn{t}
	}
	for _, c := range run.Legal(nil) {
		if c.Type != script[len(t.commands)] {
			continue
		}
		var after engine.Run
		run.CopyTo(&after)
		events, err := after.Apply(c)
		if err != nil || after.Phase() != engine.InCombat || c.Type == engine.Play && engine.PaneRecords(events).Of(t.commands[0].Card).Done[engine.DeedDamage] == 0 {
			continue
		}
		next := t
		next.commands = append(slices.Clone(t.commands), c)
		turns = append(turns, next.continuations(&after, opening, slices.Concat(log, events))...)
	}
	return turns
}

// appeal scores a turn for how much of the game it shows, and how clearly.
func appeal(opening, end *engine.View, events []engine.Event) int {
	kinds := map[string]bool{}
	for _, card := range opening.Piles.Hand {
		kinds[card.Def.ID] = true
	}
	score := 4*min(len(opening.Lantern), 5) + 3*len(kinds) - len(events)/2
	if end.Choice != nil || slices.ContainsFunc(slices.Concat(opening.Standings(), end.Standings()), func(s engine.PaneStanding) bool { return s.Dark }) {
		score -= 100
	}
	var lit engine.UID
	var broken bool
	var panes, added, blow, kill int
	for _, e := range events {
		switch struck := e.Kind == engine.Damaged && e.Source.Kind == engine.FromCard; {
		case e.Kind == engine.PaneLit:
			lit = e.Card.UID
		case e.Kind == engine.PaneBroken:
			broken = true
		case struck && broken:
			blow = max(blow, min(int(e.Amount), 40))
		case struck && e.Ledger != nil:
			lines := slices.DeleteFunc(slices.Clone(e.Ledger.Lines), func(line engine.Entry) bool { return line.Source.Kind != engine.FromPane })
			panes = max(panes, min(len(lines), 3))
			added = max(added, min(int(engine.PaneRecords([]engine.Event{e}).Of(lit).Done[engine.DeedDamage]), 15))
		case e.Kind == engine.Died && broken:
			kill = 1
		}
	}
	return score + 6*panes + 2*added + blow/2 + 24*kill
}
