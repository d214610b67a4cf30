package paint

import (
	"strings"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
)

// Align is where text sits across its box: the fraction of the spare width on its left.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// A Span is a run of text in one colour.
type Span struct {
	Text   string
	Colour Colour
}

// Text writes one line in the middle of r's height. See [fitLine] for one that is too wide.
func (c Canvas) Text(s string, font typeset.Font, r geom.Rect, align Align, colour Colour) {
	c.Say(s, r)
	if !c.UsesText() || c.Transcribing() || s == "" {
		return
	}
	if c.log != nil {
		c.logText(s, fitLine(s, font, r), r, align)
		return
	}
	c.write(s, font, r, align, 0, colour)
}

// write is fitLine and drawFitted, with a short cut for a line that fits as it is.
func (c Canvas) write(s string, font typeset.Font, r geom.Rect, align Align, outline float64, colour Colour) {
	width := font.Width(s)
	if width > r.W {
		fit := fitLine(s, font, r)
		c.drawFitted([]Span{{fit.text, colour}}, fit, r, align, outline)
		return
	}
	if c.IsHighContrast() {
		colour = colour.HighContrast()
	}
	snapped := font.Snapped(c.scale)
	c.letters(s, snapped, geom.Pt(r.X+(r.W-width*snapped.Size/font.Size)*float64(align), r.Centre().Y), outline, colour)
}

// Leaded is centred Text with a dark outline, to be read over anything.
func (c Canvas) Leaded(s string, font typeset.Font, r geom.Rect, colour Colour) {
	if !c.Draws() {
		c.Text(s, font, r, Centre, colour)
		return
	}
	c.write(s, font, r, Centre, geom.Clamp(font.Size/9, 1.5, 3), Lead.Alpha(float64(colour.A)))
	c.write(s, font, r, Centre, 0, colour)
}

// Paragraph writes wrapped text in r, centred in its height.
func (c Canvas) Paragraph(s string, font typeset.Font, r geom.Rect, align Align, colour Colour) {
	c.Spans([]Span{{s, colour}}, font, r, align)
}

// Spans is Paragraph in several colours.
func (c Canvas) Spans(spans []Span, font typeset.Font, r geom.Rect, align Align) {
	if !c.UsesText() {
		return
	}
	var whole strings.Builder
	for _, span := range spans {
		whole.WriteString(span.Text)
	}
	if c.Transcribing() {
		c.Say(whole.String(), r)
	} else if fit := fitParagraph(whole.String(), font, r); c.log == nil {
		c.drawFitted(spans, fit, r, align, 0)
	} else if fit.text != "" {
		c.logText(fit.text, fit, r, align)
	}
}

// drawFitted draws fitted text in the colours of its spans, with each letter thickened by outline layout units.
func (c Canvas) drawFitted(spans []Span, fit fittedText, r geom.Rect, align Align, outline float64) {
	s, font, lines := fit.text, fit.font, fit.lines
	y := r.Centre().Y - float64(len(lines)-1)*font.Leading()/2
	leading := font.Leading()
	font = font.Snapped(c.scale)
	for _, line := range lines {
		left := r.X + (r.W-font.Width(s[line.Start:line.End]))*float64(align)
		start := 0
		for _, span := range spans {
			if from, to := max(start, line.Start), min(start+len(span.Text), line.End); from < to {
				if c.IsHighContrast() {
					span.Colour = span.Colour.HighContrast()
				}
				c.letters(s[from:to], font, geom.Pt(left+font.Width(s[line.Start:from]), y), outline, span.Colour)
			}
			start += len(span.Text)
		}
		y += leading
	}
}

// Pill writes a short label in a capsule centred on a point, no wider than most.
func (c Canvas) Pill(s string, font typeset.Font, at geom.Point, most float64, colour Colour) {
	padding := font.Size * 0.7
	r := geom.Around(at, min(font.Width(s)+2*padding, most), font.Size*1.75)
	c.Panel(r, r.H/2, colour)
	c.Text(s, font, r.Inset(3, 0), Centre, colour)
}
