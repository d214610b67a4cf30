//go:build linux

package main

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

// Counts of commands.
const lookEvery, resizeEvery = 15, 60

// A visitor plays whole runs, and now and then stops to look at the screen.
type visitor struct {
	*pilot.Pilot
	// draw draws a frame, unless the last is still good.
	draw func() bool

	largest, screen scenes.Screen
	commands        int
}

// visit plays one run, and looks at every room of it and at what the title leads to.
func (v *visitor) visit(keeper string) error {
	v.look()
	if err := v.peek("compendium", "history", "settings"); err != nil {
		return err
	}
	if err := v.Begin(keeper); err != nil {
		return err
	}
	for phase := v.Run().Phase(); !phase.Over(); phase = v.Run().Phase() {
		if err := v.Do(pilot.Decide(v.Run())); err != nil {
			return err
		}
		v.commands++
		if v.commands%resizeEvery == 0 {
			v.screen = resized(v.largest, v.commands/resizeEvery)
			v.Resize(v.screen)
		}
		switch now := v.Run().Phase(); {
		case now != phase:
			v.Settle()
			v.look()
		case v.commands%lookEvery == 0:
			v.Wait(12) // into the animation
			v.look()
		}
		if v.Run().Phase() == engine.AtKiln && phase != engine.AtKiln {
			if err := v.peek("deck", "map"); err != nil {
				return err
			}
		}
	}
	return v.Use("title")
}

// look draws until every picture on the screen is finished.
func (v *visitor) look() {
	for v.Tick(); v.draw(); {
		continue
	}
}

// peek opens each of some screens, looks at it and leaves.
func (v *visitor) peek(ids ...string) error {
	for _, id := range ids {
		if err := v.Use(id); err != nil {
			return err
		}
		v.Settle()
		v.look()
		v.Press(scenes.KeyCancel)
	}
	return nil
}

// resized returns by turns nearly the largest screen, a portrait one and a smaller one.
func resized(s scenes.Screen, n int) scenes.Screen {
	trim := float64(n / 3 % 120)
	switch n % 3 {
	case 1:
		s.Width = s.Height * 0.6
	case 2:
		s.Width, s.Height = s.Width*0.7, s.Height*0.7
	}
	s.Width, s.Height = s.Width-trim, s.Height-trim
	return s
}
