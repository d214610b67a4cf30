package ui

import (
	"slices"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
)

// Hover moves a mouse that is not pressed.
func (c *Controller) Hover(p geom.Point) {
	if c.hovering && p == c.pointer {
		return
	}
	if c.at(p, explains) != c.at(c.pointer, explains) {
		c.hoverSince, c.tip = c.now, ""
	}
	c.pointer, c.hovering, c.keyboard, c.touring = p, true, false, false
	c.setHover()
}

// Down starts a press. What it will tap is settled now, by ID, so that the
// player gets what they saw even if the screen moves on before they let go.
func (c *Controller) Down(p geom.Point) {
	onTip := c.onTip(p)
	c.pointer, c.keyboard, c.hovering, c.touring, c.hover = p, false, false, false, ""
	c.press = press{kind: tapping, from: p, since: c.now, block: c.frame.blockAt(p), hasty: c.guard.hasty(c.now, NoKey, p)}
	control := c.at(p, taps)
	if control != nil {
		c.press.id = control.ID
	}
	doubled := c.Arming() && c.actedKey == NoKey && p.Distance(c.actedOn) < doubleTapNear
	if doubled && (control == nil || !control.Repeats) || c.tip != "" && control == nil {
		c.press.kind = spent
	}
	c.tip = ""
	if onTip {
		c.Swallow()
	}
	for _, s := range c.frame.scrolls {
		if s.window.Has(p) && s.most > 0 {
			c.press.scroll, s.speed = s, 0
		}
	}
}

// Move follows a press.
func (c *Controller) Move(p geom.Point) {
	previous := c.pointer
	c.pointer = p
	if c.press.kind == tapping && p.Distance(c.press.from) > slop {
		control := c.find(c.press.id)
		switch {
		case c.press.scroll != nil:
			c.press.kind = scrolling
		case control != nil && control.Drag != nil:
			c.press.kind = dragging
			c.tell(Lifted)
			control.Drag()
		case control == nil || !control.Rect.Has(p):
			c.press.kind = spent
		}
	}
	switch c.press.kind {
	case scrolling:
		c.press.scroll.speed = previous.Y - p.Y
		c.press.scroll.by(previous.Y - p.Y)
	case dragging:
		c.setHover()
	case lifted, tapping, spent:
	}
}

// Up ends a press.
func (c *Controller) Up(p geom.Point) {
	c.Move(p)
	ended := c.press
	c.Abort()
	switch control := c.find(ended.id); {
	case ended.kind == dragging:
		if target := c.at(p, catches); target != nil {
			c.tell(Tapped)
			c.act(p, target.Drop)
		}
	case ended.kind != tapping:
	case control != nil && control.Disabled:
		c.tip = control.ID
		c.tell(Refused)
	case control != nil && control.Final && ended.hasty:
	case control != nil && control.Tap != nil:
		c.tell(control.feedback())
		c.act(p, control.Tap)
	case ended.id != "": // the control has gone
	case ended.block != nil && ended.block.dismiss != nil:
		c.act(p, ended.block.dismiss)
	case ended.block == nil && c.frame.Cancel != nil:
		c.act(p, c.cancel)
	default:
		if explained := c.at(p, explains); explained != nil {
			c.tip = explained.ID
			c.tell(Explained)
		}
	}
}

// Abort ends a press that must do nothing: a cancelled touch, lost focus, a rotation.
func (c *Controller) Abort() { c.press, c.hover = press{}, "" }

// Wheel scrolls the list under the pointer, or else the first that is showing.
func (c *Controller) Wheel(distance float64) {
	if scrolls := c.frame.scrolls; len(scrolls) > 0 {
		scrolls[max(0, slices.IndexFunc(scrolls, func(s *scroll) bool { return s.window.Has(c.pointer) }))].by(distance)
	}
}

func (c *Controller) act(p geom.Point, do func()) {
	c.actedAt, c.actedOn, c.actedKey = c.now, p, NoKey
	do()
}

// Swallow counts the pointer's last press as a tap that has done its work, so that
// neither it nor the second half of a double tap lands on what it has uncovered.
func (c *Controller) Swallow() { c.act(c.pointer, c.Abort) }
