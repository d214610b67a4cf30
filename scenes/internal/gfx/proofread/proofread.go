// Package proofread finds what is wrong with a layout, from the list of its text
// and controls. It needs no window.
package proofread

import (
	"fmt"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
)

// Kind is a sort of fault.
type Kind string

// The kinds of fault.
const (
	CutText         Kind = "text is cut short"
	SpiltText       Kind = "text is too tall for its box"
	StrayText       Kind = "text is out of sight"
	SmallText       Kind = "text is under 13 dp"
	TextOverlap     Kind = "texts overlap"
	SmallControl    Kind = "a control is under 44 dp"
	StrayControl    Kind = "a control is off the screen"
	ControlsOverlap Kind = "controls overlap"
)

// A Fault is one thing that is wrong. Subject names the texts or controls at fault.
type Fault struct {
	Kind            Kind
	Subject, Detail string
}

func (f Fault) String() string { return fmt.Sprintf("%s: %s (%s)", f.Kind, f.Subject, f.Detail) }

// A Page is one frame, in layout units of Zoom dp.
type Page struct {
	Bounds  geom.Rect
	Zoom    float64
	Texts   []paint.TextEntry
	Targets []Target
}

// A Target is a control that is tapped.
type Target struct {
	ID string
	// Visible is the part of Rect that its list shows, if it Scrolls.
	Rect, Visible geom.Rect
	Scrolls       bool
	// Fanned marks a card of the hand, which may overlap the others.
	Fanned bool
}

const (
	leastTarget = 44
	// hair allows for rounding, and graze for the blank around a letter.
	hair, graze = 0.05, 1.5
)

// Faults lists all that is wrong with the page.
func (p Page) Faults() []Fault { return append(p.textFaults(), p.targetFaults()...) }

func (p Page) textFaults() (faults []Fault) {
	for i, w := range p.Texts {
		fault := func(kind Kind, format string, args ...any) {
			faults = append(faults, Fault{kind, fmt.Sprintf("%q", w.Text), fmt.Sprintf(format, args...)})
		}
		room := p.Bounds
		if !w.Window.Empty() { // a list scrolls, but only up and down
			room = geom.R(w.Window.X, w.Ink.Y, w.Window.W, w.Ink.H)
		}
		switch {
		case w.Cut:
			fault(CutText, "its box is %.0f×%.0f", w.Box.W, w.Box.H)
		case w.Ink.H > w.Box.H+2*graze:
			fault(SpiltText, "it needs %.0f in a box of %.0f×%.0f", w.Ink.H, w.Box.W, w.Box.H)
		case !within(w.Ink, room):
			fault(StrayText, "%.0f is not in %.0f", w.Ink, room)
		case w.Font.Size*p.Zoom < typeset.Smallest-hair:
			fault(SmallText, "%.1f dp", w.Font.Size*p.Zoom)
		}
		for _, under := range p.Texts[:i] {
			if under.Layer == w.Layer && overlap(inks(under, w)) {
				faults = append(faults, Fault{TextOverlap, fmt.Sprintf("%q and %q", under.Text, w.Text), fmt.Sprintf("%.0f and %.0f", under.Ink, w.Ink)})
			}
		}
	}
	return faults
}

// inks returns the parts of two writings that could be seen together.
func inks(a, b paint.TextEntry) (geom.Rect, geom.Rect) {
	seen := func(w paint.TextEntry) geom.Rect {
		if w.Window.Empty() || a.Window == b.Window {
			return w.Ink
		}
		return w.Ink.Intersect(w.Window)
	}
	return seen(a), seen(b)
}

func (p Page) targetFaults() (faults []Fault) {
	for i, t := range p.Targets {
		if min(t.Rect.W, t.Rect.H)*p.Zoom < leastTarget-hair {
			faults = append(faults, Fault{SmallControl, t.ID, fmt.Sprintf("%.1f×%.1f dp", t.Rect.W*p.Zoom, t.Rect.H*p.Zoom)})
		} else if seen := t.Rect.Intersect(p.Bounds); !t.Scrolls && min(seen.W, seen.H)*p.Zoom < leastTarget-hair {
			faults = append(faults, Fault{StrayControl, t.ID, fmt.Sprintf("at %.0f", t.Rect)})
		}
		for _, under := range p.Targets[:i] {
			if (!under.Fanned || !t.Fanned) && overlap(under.Visible, t.Visible) {
				faults = append(faults, Fault{ControlsOverlap, under.ID + " and " + t.ID, fmt.Sprintf("%.0f and %.0f", under.Visible, t.Visible)})
			}
		}
	}
	return faults
}

func overlap(a, b geom.Rect) bool {
	shared := a.Intersect(b)
	return shared.W > graze && shared.H > graze
}

func within(inner, outer geom.Rect) bool {
	shared := inner.Intersect(outer)
	return shared.W >= inner.W-graze && shared.H >= inner.H-graze
}
