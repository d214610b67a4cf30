package ui

import (
	"slices"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
)

// Toasts are short messages that pass by themselves, or at a tap.
type Toasts []Toast

// A Toast is one of them.
type Toast struct {
	Text    string
	left    int // ticks
	Warning bool
	// Announced is set once a screen reader has been given it.
	Announced bool
}

// Tell adds news.
func (ts *Toasts) Tell(text string) { ts.add(Toast{Text: text, left: 130}) }

// Warn adds a warning, which stays longer.
func (ts *Toasts) Warn(text string) { ts.add(Toast{Text: text, left: 420, Warning: true}) }

func (ts *Toasts) add(t Toast) {
	const most = 4
	*ts = append((*ts)[max(0, len(*ts)-most+1):], t)
}

// Clear takes them all away.
func (ts *Toasts) Clear() { *ts = nil }

// ClearNews leaves only the warnings.
func (ts *Toasts) ClearNews() { *ts = slices.DeleteFunc(*ts, func(t Toast) bool { return !t.Warning }) }

// Dismiss takes away the toasts with a text.
func (ts *Toasts) Dismiss(text string) {
	*ts = slices.DeleteFunc(*ts, func(t Toast) bool { return t.Text == text })
}

// Tick lets a sixtieth of a second pass.
func (ts *Toasts) Tick() {
	for i := range *ts {
		(*ts)[i].left--
	}
	*ts = slices.DeleteFunc(*ts, func(t Toast) bool { return t.left <= 0 })
}

// Build stacks the toasts from the top of an area.
func (ts *Toasts) Build(f *Frame, area geom.Rect) {
	defer f.Mute()()
	font := f.Large(typeset.Bold.At(15))
	f.NewTextLayer()
	for _, t := range *ts {
		width := min(font.Width(t.Text)+1, area.W-28, 520)
		r := area.CutTop(font.Height(t.Text, width)+20).Within(width+28, area.H).Inset(0, 2)
		alpha, colour := geom.Clamp(float64(t.left)/20, 0, 1), paint.Mint
		if t.Warning {
			colour = paint.Rose
		}
		f.BlockBriefly(r, func() { ts.Dismiss(t.Text) })
		f.Fill(r, 16, paint.Lead.Alpha(alpha))
		f.Stroke(r, 16, 1.5, colour.Alpha(alpha))
		f.Paragraph(t.Text, font, r.Inset(13, 0), paint.Centre, paint.Parchment.Alpha(alpha))
	}
}
