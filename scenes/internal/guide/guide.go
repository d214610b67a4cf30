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
	// taughtIn is the phase that the lesson began in.
	taughtIn engine.Phase
	// triedAt is the last view in which commands were tried for a lesson, which is too slow for every tick.
	triedAt *engine.View
	hint    hint
	says    callout
	// saidOver is the overlay that was open at the last tick, if one was.
	saidOver screen.Screen
	// betterHidden is set once the viewer of a replay has put away the better move.
	betterHidden bool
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
		g.noteProgress(g.lesson.applied(events) || g.run.Run().Phase() != g.taughtIn)
	}
}

// Tick moves the lesson and the hint on. A hint that was asked for speaks first.
// It reports whether the guide has begun to point at something, which may have to be scrolled to.
func (g *Guide) Tick() (pointsAnew bool) {
	if watch := g.run.Watch; watch != nil {
		return g.showBetter(watch.Mistake)
	}
	if !g.run.IsCurrent() {
		return false
	}
	g.think()
	said, over := g.says, g.saidOver
	g.says, g.saidOver = callout{}, g.run.Host.Stack().Overlay()
	if g.run.Player.Busy() {
		return false
	}
	g.says = g.lessonCallout()
	if g.Hinting() {
		g.says = g.hintCallout()
	}
	return g.says.points != nil && (said.points == nil || said.text != g.says.text || over != g.saidOver)
}

// Overlay goes on top of the room and its overlays.
func (g *Guide) Overlay(f *ui.Frame) {
	covered := g.run.Host.Stack().Covered()
	if !covered && g.run.MayHint() {
		f.Add(ui.Control{ID: "hint-key", Key: ui.Hint, Tap: g.AskHint})
	}
	if g.says.text != "" || g.says.points != nil {
		covered = covered || g.run.Choosing()
		var lantern geom.Rect
		if !covered && g.run.Phase != engine.InCombat { // a fight's spot is clear of its own
			lantern = play.LayOutHUD(f.Metrics).Lantern
		}
		g.says.build(f, g.spot(f, covered), lantern)
	}
}

// spot is where advice hides nothing that the player needs. On most screens that is over the heading.
func (g *Guide) spot(f *ui.Frame, covered bool) geom.Rect {
	if room, ok := g.run.Room.(play.AdvicePlacer); ok && !covered {
		return room.AdviceSpot(f)
	}
	spot, inStrip := f.Headline, f.Form == ui.Compact && !covered
	if inStrip && spot.Y < f.Safe.Centre().Y { // a heading at the top has things to tap beside it, and a picture under it
		spot = geom.R(spot.X-8, f.Safe.Y+ui.Touch+2, spot.W+14, 60)
	} else if inStrip { // as far as the way out
		spot.W = f.Safe.W - 184
		spot = clearOfButtons(f, spot.KeptIn(f.Safe.Inset(12, 0)))
	}
	return play.FitAdvice(spot, inStrip)
}

// clearOfButtons narrows a strip to the wider side of each button in it.
func clearOfButtons(f *ui.Frame, strip geom.Rect) geom.Rect {
	const gap = 4
	f.Rework(func(c *ui.Control) {
		if c.Tap == nil || c.Disabled || c.Visible().Intersect(strip).Empty() {
			return
		}
		if left, right := c.Rect.X-gap-strip.X, strip.Right()-c.Rect.Right()-gap; left > right {
			strip = strip.CutLeft(left)
		} else {
			strip = strip.CutRight(right)
		}
	})
	return strip
}
