package ui

import (
	"slices"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
)

// Times in ticks, and distances in layout units.
const (
	longPress  = 28
	hoverDelay = 24
	// A second tap this soon and this near is half of a double tap, and does nothing.
	doubleTap     = 20
	doubleTapNear = 36
	slop          = 12
)

// A Controller turns pointer and key events into calls on a frame's controls.
type Controller struct {
	// Legend, if set, names the key that has a meaning, for showing on controls.
	Legend func(Key) string

	// Listener, if set, is told what the controls do.
	Listener func(Feedback)

	frame *Frame
	spare []Control // the memory of a frame that Draw has replaced
	now   int

	pointer    geom.Point
	press      press
	hover      string
	hoverSince int
	hovering   bool

	focus      string
	steered    bool // the player put the focus where it is
	keyboard   bool
	tip        string // the control whose tip was asked for
	touring    bool   // the keys move the tip, among all that can be explained
	focusSince int
	trail      []place

	// The last thing done, for telling a double tap.
	actedAt   int
	actedOn   geom.Point
	actedKey  Key
	activated string // the control that a screen reader last pressed

	guard guard
}

// press is one touch, from down to up.
type press struct {
	kind   pressKind
	id     string // the control that it began on
	from   geom.Point
	since  int
	scroll *scroll
	block  *block // the topmost that it began on, if any
	hasty  bool   // it may not tap what is Final
}

type pressKind uint8

const (
	lifted pressKind = iota
	tapping
	dragging
	scrolling
	spent // still down, but it will do nothing more
)

// NewController returns a controller with an empty frame.
func NewController() *Controller {
	return &Controller{frame: &Frame{}, actedAt: -doubleTap}
}

// Layout runs a screen without drawing, and takes its controls as the current ones.
func (c *Controller) Layout(m Metrics, screen func(*Frame)) { c.run(paint.Canvas{}, m, screen, nil) }

func (c *Controller) run(canvas paint.Canvas, m Metrics, screen func(*Frame), room []Control) {
	f := &Frame{Canvas: canvas, Metrics: m, ctl: c, controls: slices.Grow(room, len(c.frame.controls))}
	screen(f)
	previous := c.frame
	c.frame = f
	if f.Scope != previous.Scope {
		c.changeScope(previous)
	}
	// Until the player moves it, the focus follows whatever is primary now.
	if focused := c.find(c.focus); !c.steered || focused == nil || !takesFocus(focused) {
		c.landFocus(f.Scope != previous.Scope)
	}
	if c.hovering {
		c.setHover()
	}
}

// Draw is Layout on a canvas, and adds the focus ring and any tip.
func (c *Controller) Draw(canvas paint.Canvas, m Metrics, screen func(*Frame)) {
	// Layout cannot reuse memory like this: it may be called while a control is being tapped.
	room := c.spare[:0]
	c.spare = c.frame.controls
	c.run(canvas, m, screen, room)
	f := c.frame
	if c.keyboard {
		c.drawFocus(f)
	}
	if control, notes := c.Tip(); len(notes) > 0 {
		f.ShowTip(control.Rect, notes)
	}
}

// Controls returns the current controls, from back to front. They are good until the next Draw.
func (c *Controller) Controls() []Control { return c.frame.controls }

// Focus returns the ID of the control that the confirm key would tap.
func (c *Controller) Focus() string { return c.focus }

// State returns how the control with that ID is being touched.
func (c *Controller) State(id string) State {
	pressed := c.press.kind == tapping && c.press.id == id
	return State{Hot: id != "" && (pressed || c.hover == id || c.keyboard && c.focus == id), Pressed: pressed}
}

// Arming reports whether a tap now could be taken for half of a double tap.
func (c *Controller) Arming() bool { return c.now-c.actedAt < doubleTap }

// Tip returns the explanation that is showing, if any.
func (c *Controller) Tip() (*Control, []Note) {
	control := c.find(c.tip)
	if control == nil && c.hovering && c.press.kind == lifted && c.now-c.hoverSince >= hoverDelay {
		control = c.at(c.pointer, explains)
	}
	// Large text is shown in full wherever the player rests the focus.
	if control == nil && c.keyboard && c.steered && c.frame.Enlarged() && c.now-c.focusSince >= hoverDelay {
		control = c.find(c.focus)
	}
	if control == nil || control.Tip == nil {
		return nil, nil
	}
	return control, control.Tip()
}

// Tick lets a sixtieth of a second pass, and reports whether anything moved.
func (c *Controller) Tick() bool {
	c.now++
	if c.press.kind == tapping && c.now-c.press.since == longPress {
		if control := c.at(c.press.from, explains); control != nil {
			c.tip, c.press.kind = control.ID, spent
			c.tell(Explained)
		}
	}
	moved := c.press.kind != lifted
	for _, s := range c.frame.scrolls {
		if c.press.kind == lifted && s.coast() {
			moved = true
		} else if c.press.kind == scrolling {
			s.speed *= 0.8 // a finger that rests before lifting does not flick
		}
	}
	return moved
}

func (c *Controller) find(id string) *Control { return c.frame.Find(id) }

// Visible is the part of a control that its list's window shows.
func (c *Control) Visible() geom.Rect {
	if c.scroll != nil {
		return c.Rect.Intersect(c.scroll.window)
	}
	return c.Rect
}

func taps(c *Control) bool     { return c.Tap != nil }
func explains(c *Control) bool { return c.Tip != nil }
func catches(c *Control) bool  { return c.Drop != nil }

func (c *Controller) setHover() {
	id := ""
	if control := c.at(c.pointer, taps); control != nil {
		id = control.ID
	}
	if id != c.hover {
		c.hover, c.hoverSince = id, c.now
		if id != "" && !c.Arming() {
			c.tell(Hovered)
		}
	}
}

func (c *Controller) cancel() {
	cancel := c.frame.Cancel
	if cancel == nil {
		cancel = c.frame.Back
	}
	if cancel != nil {
		c.tell(Cancelled)
		cancel()
	}
}
