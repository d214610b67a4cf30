package ui

import "github.com/glasswick/glasswick/scenes/internal/gfx/geom"

// A screen reader names the control that it means, so it needs no pointer.

// Toggle is whether a control that can be switched on or selected is so.
type Toggle uint8

// The states. Most controls have neither.
const (
	NoToggle Toggle = iota
	Off
	On
)

// OnIf returns On or Off.
func OnIf(on bool) Toggle {
	if on {
		return On
	}
	return Off
}

// An Edit is a line of text that the platform's own field can stand in for.
type Edit struct {
	Text string
	Set  func(string)
	Done func()
	// Place, if set, puts the caret some characters before the end.
	Place func(fromEnd int)
}

// Summon scrolls to a control that is so far out of view that its list has left it out.
func (c *Controller) Summon(id string, m Metrics, screen func(*Frame)) {
	if c.find(id) == nil {
		c.transcribe(m, screen).Find(id).reveal()
		c.Layout(m, screen)
	}
}

// Reveal scrolls to the first control that is picked, however far out of view it is.
func (c *Controller) Reveal(picks func(*Control) bool, m Metrics, screen func(*Frame)) {
	var first *Control
	c.transcribe(m, screen).Rework(func(control *Control) {
		if first == nil && picks(control) {
			first = control
		}
	})
	if first != nil && first.Visible().H < first.Rect.H {
		first.reveal()
	}
}

// Reach brings a control into view, and gives it the focus if it can take it.
func (c *Controller) Reach(id string) {
	control := c.find(id)
	if control == nil || !takesFocus(control) {
		control.reveal()
		return
	}
	c.keyboard, c.hovering, c.tip, c.touring = true, false, "", false
	c.steered = true
	if c.focus != id {
		c.moveFocus(control)
	}
	control.reveal()
}

// Activate does what a tap on a control does, or finishes its text.
func (c *Controller) Activate(id string) {
	control, hasty := c.find(id), c.guard.hasty(c.now, Confirm, geom.Point{})
	if control == nil || c.Arming() && (control.Final || c.activated == id && !control.Repeats) {
		return
	}
	c.Abort()
	c.Reach(id)
	c.activated = id
	if control.Edit != nil {
		control.Edit.Done()
	} else {
		c.tapByKey(control, Confirm, hasty)
	}
}

// Rewrite replaces the text of a control that has one, and puts its caret some characters before the end.
func (c *Controller) Rewrite(id, text string, fromEnd int) {
	control := c.find(id)
	if control == nil || control.Edit == nil {
		return
	}
	control.Edit.Set(text)
	if control.Edit.Place != nil {
		control.Edit.Place(fromEnd)
	}
}

// Asked returns the control whose tip was asked for, or that refused a tap, or nil.
func (c *Controller) Asked() *Control { return c.find(c.tip) }

// Keyboard reports whether the keys or a reader were used last.
func (c *Controller) Keyboard() bool { return c.keyboard }

// Pressing reports whether the pointer is down.
func (c *Controller) Pressing() bool { return c.press.kind != lifted }
