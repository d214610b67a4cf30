package ui

import (
	"math"
	"slices"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
)

// ShowFocus brings the focus ring up, and into view.
func (c *Controller) ShowFocus() {
	if !c.keyboard {
		c.find(c.focus).reveal()
	}
	c.keyboard, c.hovering = true, false
}

// takesFocus is true of whatever has a name and is not disabled.
func takesFocus(c *Control) bool { return c.Named() && !c.Disabled && !c.SkipsFocus }

// all lists the controls of some sort.
func (c *Controller) all(sort func(*Control) bool) []*Control {
	var list []*Control
	for i := range c.frame.controls {
		if control := &c.frame.controls[i]; sort(control) {
			list = append(list, control)
		}
	}
	return list
}

// A place is where the focus was when something opened over it.
type place struct {
	scope, focus string
	steered      bool
}

// changeScope starts the focus again, unless the player is backing out to where they were.
func (c *Controller) changeScope(previous *Frame) {
	left := place{previous.Scope, c.focus, c.steered}
	c.steered, c.tip = false, ""
	switch i := slices.IndexFunc(c.trail, func(p place) bool { return p.scope == c.frame.Scope }); {
	case i >= 0:
		c.focus, c.steered, c.trail = c.trail[i].focus, c.trail[i].steered, c.trail[:i]
	case c.frame.covered || c.frame.Cancel != nil:
		c.trail = append(c.trail, left)
	default:
		c.trail = nil
	}
}

// landFocus puts the focus on what is primary, or else on the first thing that can be tapped.
func (c *Controller) landFocus(arrived bool) {
	c.steered = false
	list := c.all(takesFocus)
	if len(list) == 0 {
		c.focus = ""
		return
	}
	i := slices.IndexFunc(list, func(c *Control) bool { return c.Primary })
	if i < 0 {
		i = max(0, slices.IndexFunc(list, taps))
	}
	if c.keyboard && (arrived || list[i].ID != c.focus) {
		list[i].reveal()
	}
	c.focus = list[i].ID
}

func (c *Controller) cycle(step int) {
	if next := after(c.focus, c.all(takesFocus), step); next != nil {
		c.moveFocus(next)
	}
}

// after returns the control that is some steps round a list from the one with an ID.
func after(id string, list []*Control, step int) *Control {
	if len(list) == 0 {
		return nil
	}
	i := slices.IndexFunc(list, func(c *Control) bool { return c.ID == id })
	return list[(max(i, 0)+step+len(list))%len(list)]
}

// step moves the focus to the nearest control in a direction. A list with no
// controls in it scrolls instead, for as far as it can. If such a list is itself
// a control, it waits until it has the focus or the focus has nowhere to go.
func (c *Controller) step(direction geom.Point) {
	from, list := c.find(c.focus), c.all(takesFocus)
	nearest := nearestTo(from, list, direction)
	for _, s := range c.frame.scrolls {
		holds := slices.ContainsFunc(list, func(c *Control) bool { return c.scroll == s })
		waits := nearest != nil && slices.ContainsFunc(list, func(c *Control) bool { return c.Rect == s.window && c != from })
		if before := s.Offset; !holds && !waits {
			s.by(direction.Y * max(Touch, s.window.H/3))
			if s.Offset != before {
				return
			}
		}
	}
	// Whatever lies beyond a list's last control is shown before the focus leaves it.
	if from != nil && from.scroll != nil && (nearest == nil || nearest.scroll != from.scroll) {
		s, before := from.scroll, from.scroll.Offset
		s.by(direction.Y * s.window.H / 2)
		if math.Abs(s.Offset-before) > Touch {
			return
		}
	}
	if nearest != nil {
		c.moveFocus(nearest)
	}
}

func nearestTo(from *Control, list []*Control, direction geom.Point) *Control {
	if from == nil {
		return nil
	}
	var nearest *Control
	least := math.Inf(1)
	for _, control := range list {
		to := control.Rect.Centre().Add(-from.Rect.Centre().X, -from.Rect.Centre().Y)
		ahead, aside := to.X*direction.X+to.Y*direction.Y, math.Abs(to.X*direction.Y-to.Y*direction.X)
		if control.scroll != nil && control.scroll == from.scroll && direction.Y != 0 {
			aside = max(0, aside-math.Abs(control.Rect.W-from.Rect.W)/2) // or a wide row would be stepped over
		}
		cost := ahead + 2.5*aside
		// Finish a list before leaving it, and enter one where it can be seen.
		if control.scroll != from.scroll && (from.scroll != nil || control.Visible().Empty()) {
			cost += 1000
		}
		if ahead > slop && cost < least {
			nearest, least = control, cost
		}
	}
	return nearest
}

func (c *Controller) moveFocus(to *Control) {
	c.focus, c.steered, c.focusSince = to.ID, true, c.now
	to.reveal()
	c.tell(Focused)
}

// reveal scrolls a control into view, if there is one and it is in a list.
func (c *Control) reveal() {
	if c != nil && c.scroll != nil {
		c.scroll.reveal(c.Rect)
	}
}
