package ui

import "github.com/glasswick/glasswick/scenes/internal/gfx/geom"

// reaction is how many ticks a hand goes on doing what it meant to after the screen has changed.
const reaction = 30

// A guard keeps repeated and late presses from the controls that are Final.
// Presses that it refuses prolong it, so hammering a key or a button never gets through.
type guard struct {
	// lateUntil is the tick before which a press may have been meant for what was there before.
	lateUntil int
	// The last press, whether or not it did anything, is repeated by one that comes before
	// repeatsUntil and has the same key or, with no key, is near the same place.
	repeatsUntil int
	key          Key
	at           geom.Point
}

// hasty notes a press, and reports whether it is repeated or late.
func (g *guard) hasty(now int, key Key, at geom.Point) bool {
	late := now < g.lateUntil
	if late && !key.Moves() {
		g.lateUntil = max(g.lateUntil, now+doubleTap)
	}
	repeated := now < g.repeatsUntil && key == g.key && at.Distance(g.at) < doubleTapNear
	g.repeatsUntil, g.key, g.at = now+doubleTap, key, at
	if key == NoKey { // the same key is often meant twice, as to select and then to play; the same spot is not
		g.repeatsUntil = now + reaction
	}
	return late || repeated
}

// Guard says that the screen now asks something new. Nothing Final can be pressed until the player has paused.
func (c *Controller) Guard() { c.guard.lateUntil, c.press.hasty = c.now+reaction, true }

// Unguard says that the player has shown that they have seen the screen as it is.
func (c *Controller) Unguard() { c.guard.lateUntil = 0 }

// Guarding reports whether a Final control could refuse a press now.
func (c *Controller) Guarding() bool {
	return c.now < c.guard.lateUntil || c.now < c.guard.repeatsUntil && !c.guard.key.Moves()
}
