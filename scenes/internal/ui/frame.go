// Package ui is an immediate-mode interface. A screen is a function that fills a
// [Frame] with drawing and controls. Run on a dead canvas, it gives the controls
// that a [Controller] sends input to; run on a live one, it draws them. So
// touch, mouse and keyboard all act on one list, and none of it needs a window.
package ui

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
)

// Touch is the least width and height of anything that is tapped.
const Touch = 44

// Form is the family of layouts that a screen's shape calls for.
type Form uint8

// The forms.
const (
	Portrait Form = iota
	Compact       // a phone on its side
	Wide
)

// Metrics describe the screen in layout units.
type Metrics struct {
	Form   Form
	Bounds geom.Rect
	// Safe is the part clear of notches and system bars.
	Safe geom.Rect
	// Zoom is the size of a layout unit in dp. It is above 1 on a large screen,
	// and below 1 only on one smaller than the game supports.
	Zoom float64
	Comfort
}

// Comfort is how the player has asked for screens to look and move.
type Comfort struct {
	// ReducedMotion allows fades, but no shake, drift, parallax or flight.
	ReducedMotion bool
	HighContrast  bool
	// LeftHanded moves what is tapped most to the left.
	LeftHanded bool
	// TextSize is in percent. A frame grows text as far as its box allows, and a
	// scene that measures text to size a box asks [Comfort.Large] for the font.
	TextSize int
}

// Measure picks the form and zoom for a screen and its safe area, both in dp.
func Measure(bounds, safe geom.Rect) Metrics {
	fit := func(w, h float64) float64 { return min(safe.W/w, safe.H/h) }
	leastW, leastH := 640.0, 340.0
	m := Metrics{Form: Compact, Zoom: min(fit(leastW, leastH), max(1, fit(800, 400)))}
	switch {
	case safe.H > safe.W:
		leastW, leastH = 360, 600
		m.Form, m.Zoom = Portrait, min(fit(leastW, leastH), max(1, fit(400, 800)))
	case fit(1180, 660) >= 1:
		m.Form, m.Zoom = Wide, max(1, fit(1280, 720))
	}
	m.Zoom = max(m.Zoom, 0.1)
	unzoomed := func(r geom.Rect) geom.Rect { return geom.R(r.X/m.Zoom, r.Y/m.Zoom, r.W/m.Zoom, r.H/m.Zoom) }
	m.Bounds, m.Safe = unzoomed(bounds), unzoomed(safe)
	// A window can shrink to nothing. The layout then overflows it, since none works in less room.
	m.Safe.W, m.Safe.H = max(m.Safe.W, leastW), max(m.Safe.H, leastH)
	m.Bounds.W, m.Bounds.H = max(m.Bounds.W, m.Safe.Right()), max(m.Bounds.H, m.Safe.Bottom())
	return m
}

// A Note is one paragraph of an explanation.
type Note struct {
	Title, Body string
	Icon        paint.Art
	// General marks what can be read elsewhere, such as a term's meaning. A tip that the screen cannot hold leaves it out.
	General bool
}

// A Control is a part of the screen that responds.
type Control struct {
	// ID is the same from frame to frame, and Label says what the control is.
	ID, Label string
	// Wording takes the place of a Label that is too slow to word in every frame. Read either by Name.
	Wording func() string
	Rect    geom.Rect
	// Command is what using it leads to, with the fields that are still to be chosen left zero.
	// Also are other commands that it stands for, as one card does for those that are alike.
	Command engine.Command
	Also    []engine.Command
	// Confirms marks a control that comes after the one that picked its command out: a target, or the yes of a sheet.
	Confirms bool
	// Views marks what only shows something, and so works in a replay.
	Views bool
	// Tap is what it does. With none, a tap shows Tip.
	Tap      func()
	Disabled bool
	// Tip explains it on a hover, a long press or the inspect key.
	Tip func() []Note
	// Key taps it from anywhere.
	Key Key
	// Drag is called when the pointer starts to pull it, and Drop when that pull ends on it.
	Drag, Drop func()
	// Primary marks where the focus starts.
	Primary bool
	// SkipsFocus marks what only a pointer or a screen reader reaches.
	SkipsFocus bool
	// Final marks what cannot be taken back: a repeated or late press does not reach it. See [Controller.Guard].
	Final bool
	// Repeats marks what is meant to be tapped several times in a row.
	Repeats bool
	// Toggle and Edit tell a screen reader what the control's drawing shows.
	Toggle Toggle
	Edit   *Edit

	scroll *scroll
	// legible is set if all of the label is written at the size that the player asked for.
	legible bool
	// In a transcript, written counts the writings before it, and muted is set by [Frame.Mute].
	written int
	muted   bool
}

// Name returns the control's label.
func (c *Control) Name() string {
	if c.Wording != nil {
		return c.Wording()
	}
	return c.Label
}

// Named reports whether it has a label, without wording it.
func (c *Control) Named() bool { return c.Label != "" || c.Wording != nil }

// A Frame collects one pass over a screen.
type Frame struct {
	paint.Canvas
	Metrics
	// Clock is in seconds of ambient motion. Speed multiplies that of animations, and is infinite if they are skipped.
	Clock, Speed float64
	// Cancel is what the cancel key and a tap on empty space do.
	Cancel func()
	// Back is what the cancel key does where there is no Cancel, on a screen that a stray tap must not leave.
	Back func()
	// Scope names the situation. When it changes, the focus starts again.
	Scope string
	// Headline is where the topmost heading stands.
	Headline geom.Rect
	// Title is what that heading says.
	Title string
	// Advice is where a lesson or a hint is written, which a tip tries to leave in sight.
	Advice geom.Rect

	covered  bool
	controls []Control
	blocks   []block
	scrolls  []*scroll
	inside   *scroll
	ctl      *Controller

	transcript *paint.TextLog
}

// Add puts a control on top of those so far, and returns how it is being touched.
func (f *Frame) Add(c Control) State {
	c.scroll = f.inside
	if f.transcript != nil {
		c.written, c.muted = len(f.transcript.Entries), !f.Transcribing()
	} else if f.Enlarged() && !c.legible {
		c.Tip = c.withLabel()
	}
	f.controls = append(f.controls, c)
	return f.ctl.State(c.ID)
}

// Use has the frame draw on another canvas until restore is called.
func (f *Frame) Use(canvas paint.Canvas) (restore func()) {
	before := f.Canvas
	f.Canvas = canvas
	return func() { f.Canvas = before }
}

// Find returns the control with that ID among those so far, or nil.
func (f *Frame) Find(id string) *Control {
	if i := slices.IndexFunc(f.controls, func(c Control) bool { return c.ID == id }); i >= 0 && id != "" {
		return &f.controls[i]
	}
	return nil
}

// Explain adds an area that only has a tip.
func (f *Frame) Explain(id string, r geom.Rect, tip func() []Note) {
	f.Add(Control{ID: id, Rect: r, Tip: tip})
}

// Rework lets change alter each control that is in the frame so far.
func (f *Frame) Rework(change func(*Control)) {
	for i := range f.controls {
		change(&f.controls[i])
	}
}

// Cover dims all that is in the frame so far and puts it out of reach.
func (f *Frame) Cover(scope string, darkness float64, cancel func()) {
	if f.HighContrast {
		darkness = max(darkness, backdropDimming)
	}
	f.Fill(f.Bounds, 0, paint.Night.Alpha(darkness))
	f.HideEarlierText()
	f.covered = true
	f.controls, f.blocks, f.scrolls, f.Scope, f.Cancel, f.Back = f.controls[:0], nil, nil, scope, cancel, nil
}

// State is how a control is being touched.
type State struct {
	// Hot is set under the mouse or a finger, and with the keyboard's focus.
	Hot     bool
	Pressed bool
}

// State returns how the control with that ID is being touched.
func (f *Frame) State(id string) State { return f.ctl.State(id) }

// Dragging returns where a control is being pulled to, if one is.
func (f *Frame) Dragging() (geom.Point, bool) { return f.ctl.pointer, f.ctl.press.kind == dragging }

// Keyboard reports whether the keys were used last.
func (f *Frame) Keyboard() bool { return f.ctl.keyboard }
