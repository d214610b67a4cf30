// Package guide has the lessons and the hints. They only watch and point: every command is the player's own.
package guide

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A Guide helps the player through one run on show.
type Guide struct {
	run    *play.Session
	lesson lesson
	// taughtIn is the room that the lesson began in.
	taughtIn screen.Screen
	hint     hint
	says     callout
}

// New returns a guide that has yet to say anything.
func New(run *play.Session) *Guide { return &Guide{run: run} }

// Text is what the guide is saying, if anything.
func (g *Guide) Text() string { return g.says.text }

// PointsAt reports whether the guide rings a control.
func (g *Guide) PointsAt(c *ui.Control) bool { return g.says.points != nil && g.says.points(c) }

// Applied takes the events of a command, after which a hint is out of date.
func (g *Guide) Applied(events []engine.Event) {
	g.DropHint()
	g.says = callout{}
	if g.lesson != nil {
		g.lesson.applied(events)
	}
}

// Tick moves the lesson and the hint on. A hint that was asked for speaks first.
func (g *Guide) Tick() {
	if !g.run.IsCurrent() {
		return
	}
	g.think()
	g.says = g.lessonCallout()
	if g.Hinting() {
		g.says = g.hintCallout()
	}
	if g.run.Player.Busy() {
		g.says = callout{}
	}
}

// Overlay goes on top of the room and its overlays.
func (g *Guide) Overlay(f *ui.Frame) {
	covered := g.run.Host.Stack().Covered()
	if !covered && g.run.MayHint() {
		f.Add(ui.Control{ID: "hint-key", Key: ui.Hint, Tap: g.AskHint})
	}
	if g.says.text != "" || g.says.points != nil {
		g.says.build(f, g.spot(f, covered || g.run.Choosing()))
	}
}

// spot is where advice hides nothing that the player needs. On most screens that is over the heading.
func (g *Guide) spot(f *ui.Frame, covered bool) geom.Rect {
	if room, ok := g.run.Room.(play.AdvicePlacer); ok && !covered {
		return room.AdviceSpot(f)
	}
	spot, inStrip := f.Headline, f.Form == ui.Compact && !covered
	if inStrip { // as far as the way out
		spot.W = f.Safe.W - 184
		if spot.Y < f.Safe.Centre().Y { // a heading at the top may have things to tap just under it
			spot.Y = min(spot.Y, f.Safe.Y+ui.Touch)
		}
		spot = spot.KeptIn(f.Safe.Inset(12, 0))
	}
	return play.FitAdvice(spot, inStrip)
}
