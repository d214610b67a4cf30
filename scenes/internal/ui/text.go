package ui

import (
	"strings"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
)

// A frame's ways of writing stand in for its canvas's, so that every screen
// honours the player's text size without knowing of it.

// Enlarged reports whether the player has asked for larger text.
func (c Comfort) Enlarged() bool { return c.TextSize > 100 }

// Large returns a font at the player's text size.
func (c Comfort) Large(font typeset.Font) typeset.Font { return font.Enlarged(c.TextSize) }

// tallest enlarges a font as far as a line of it fits a height.
func (c Comfort) tallest(font typeset.Font, height float64) typeset.Font {
	large := c.Large(font)
	large.Size = geom.Clamp(height/1.1, font.Size, large.Size)
	return large
}

// roomiest enlarges a font as far as s fits r on one line.
func (c Comfort) roomiest(s string, font typeset.Font, r geom.Rect) typeset.Font {
	if !c.Enlarged() {
		return font
	}
	large := c.tallest(font, r.H)
	for large.Size > font.Size && large.Width(s) > r.W {
		large.Size = max(font.Size, large.Size-1)
	}
	return large
}

// Text is [paint.Canvas.Text], as large as the player wants and r allows.
func (f *Frame) Text(s string, font typeset.Font, r geom.Rect, align paint.Align, colour paint.Colour) {
	if f.UsesText() {
		f.Canvas.Text(s, f.roomiest(s, font, r), r, align, colour)
	}
}

// Leaded is [paint.Canvas.Leaded], as large as the player wants and r allows.
func (f *Frame) Leaded(s string, font typeset.Font, r geom.Rect, colour paint.Colour) {
	if f.UsesText() {
		f.Canvas.Leaded(s, f.roomiest(s, font, r), r, colour)
	}
}

// Paragraph is [paint.Canvas.Paragraph], as large as the player wants and r allows.
func (f *Frame) Paragraph(s string, font typeset.Font, r geom.Rect, align paint.Align, colour paint.Colour) {
	f.Canvas.Paragraph(s, f.tallest(font, r.H), r, align, colour)
}

// Spans is [paint.Canvas.Spans], as large as the player wants and r allows.
func (f *Frame) Spans(spans []paint.Span, font typeset.Font, r geom.Rect, align paint.Align) {
	f.Canvas.Spans(spans, f.tallest(font, r.H), r, align)
}

// Pill is [paint.Canvas.Pill]. It grows only a little, since it hangs among other things.
func (f *Frame) Pill(s string, font typeset.Font, at geom.Point, most float64, colour paint.Colour) {
	if f.UsesText() {
		room := geom.R(0, 0, most-font.Size, font.Size*1.3)
		f.Canvas.Pill(s, f.roomiest(s, font, room), at, most, colour)
	}
}

// withLabel returns a tip that starts with the control's label, which is how the
// text of a fixed box, such as a card, is read at the full size.
func (c Control) withLabel() func() []Note {
	tip := c.Tip
	if !c.Named() || c.Tap == nil && tip == nil {
		return tip
	}
	return func() []Note {
		var notes []Note
		label := c.Name()
		if tip != nil {
			notes = tip()
		}
		if len(notes) > 0 && notes[0].Body == label {
			return notes
		}
		if c.Tap == nil && len(notes) > 0 && notes[0].Title != "" && strings.HasPrefix(label, notes[0].Title) {
			return notes // they are about this very thing, and say it all
		}
		return append([]Note{{Body: label, General: true}}, notes...)
	}
}
