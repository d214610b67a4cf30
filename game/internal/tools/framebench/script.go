//go:build linux

package main

import (
	"errors"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

// A phase is a part of the script that is reported by itself.
type phase string

const (
	launch       phase = "launch"        // the title and the map, with nothing cached
	entering     phase = "entering"      // the tap on the room, and the fight's first frame
	firstShowing phase = "first showing" // the rest of its opening, in which each card is new
	fight        phase = "busiest fight"
)

// A step is a control to tap, once the last has played out.
type step struct {
	phase phase
	id    string
}

// script returns a run on the map, and the taps that enter its busiest fight. They
// then play each card that can be taken back and undo it, so that the fight stays
// full, and at last end the turn.
func script() (*record.Session, []step, error) {
	session, err := pilot.Busiest()
	if err != nil {
		return nil, nil, err
	}
	run := copyOf(session.Run())
	steps := []step{{launch, "continue"}}
	do := func(p phase, c engine.Command) {
		for _, id := range pilot.Route(run, c) {
			steps = append(steps, step{p, id})
		}
		if err == nil {
			_, err = run.Apply(c)
		}
	}
	do(firstShowing, run.Legal(nil)[0])
	undo := engine.Command{Type: engine.Undo}
	for range *rounds {
		played := map[engine.UID]bool{}
		for _, c := range run.Legal(nil) {
			trial := copyOf(run)
			if _, err := trial.Apply(c); err == nil && c.Type == engine.Play && !played[c.Card] && trial.Check(undo) == engine.Allowed {
				played[c.Card] = true
				do(fight, c)
				do(fight, undo)
			}
		}
	}
	do(fight, engine.Command{Type: engine.EndTurn})
	return session, steps, err
}

func copyOf(run *engine.Run) *engine.Run {
	twin := new(engine.Run)
	run.CopyTo(twin)
	return twin
}

// A tick is one frame's input. It comes some frames after the tap of a step began.
type tick struct {
	step
	after  int
	inputs []scenes.Input
}

// rehearse plays the script with no window, so that the pilot's own work is not
// in the frames that are timed. It also returns the hash of the run at the end.
func rehearse(screen scenes.Screen) (ticks []tick, hash string, err error) {
	session, steps, err := script()
	if err != nil {
		return nil, "", err
	}
	p, now := pilot.New(session.Library(), "", screen, &pilot.Store{Session: session}), tick{step: step{launch, "nothing"}}
	p.Mirror = func(inputs []scenes.Input) {
		now.after++
		if len(inputs) > 0 && inputs[0].Kind == scenes.PointerDown {
			now.after = 0
		}
		t := tick{now.step, now.after, inputs}
		if t.phase == firstShowing && len(inputs) > 0 {
			t.phase = entering
		}
		ticks = append(ticks, t)
	}
	p.Wait(60)
	for _, now.step = range steps {
		err = errors.Join(err, p.Use(now.id))
		p.Settle()
		if now.phase != fight {
			p.Wait(90)
		}
	}
	return ticks, p.Run().Hash(), err
}
