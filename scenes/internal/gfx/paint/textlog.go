package paint

import (
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
)

// A TextLog lists the text that a canvas would have drawn, so that a layout can be
// checked without a window.
type TextLog struct {
	Entries []TextEntry
	layer   int

	transcript bool
}

// A TextEntry is one line or paragraph of a text log.
type TextEntry struct {
	Text string
	Font typeset.Font
	// Box is the room that it was given, and Ink the room that its letters take.
	Box, Ink geom.Rect
	// Window, unless it is empty, is all of the screen in which it can show.
	Window geom.Rect
	// Cut is set if it was cut short, or broken in the middle of a word.
	Cut bool
	// Layer counts the calls of [Canvas.NewTextLayer] before it.
	Layer int
}

// Canvas returns a canvas that draws nothing, and notes its text in the text log.
func (p *TextLog) Canvas() Canvas { return Canvas{log: p} }

// UsesText reports whether text has any effect: the canvas draws, or keeps a text log.
// Code that writes may be skipped on this condition, but not on [Canvas.Draws].
func (c Canvas) UsesText() bool { return c.Draws() || c.log != nil }

// NewTextLayer declares that what follows is meant to overlap earlier text, as a tip does.
func (c Canvas) NewTextLayer() {
	if c.log != nil {
		c.log.layer++
	}
}

// HideEarlierText declares that earlier text is covered, and drops it from the log.
func (c Canvas) HideEarlierText() {
	if c.log != nil {
		c.log.Entries = nil
	}
}

// logText adds fitted text to the text log.
func (c Canvas) logText(s string, fit fittedText, r geom.Rect, align Align) {
	width := 0.0
	for _, line := range fit.lines {
		width = max(width, fit.font.Width(fit.text[line.Start:line.End]))
	}
	ink := geom.Around(r.Centre(), width, inkHeight(fit.font, len(fit.lines)))
	ink.X = r.X + (r.W-width)*float64(align)
	c.log.Entries = append(c.log.Entries, TextEntry{s, fit.font, r, ink, c.window, fit.text != s || fit.breaksWord(), c.log.layer})
}

// loggedSprite is Bake for a text log: the sprite keeps its text in place of a picture.
func loggedSprite(w, h float64, draw func(Canvas)) Sprite {
	sheet := &spriteLog{size: geom.Pt(w, h)}
	draw(sheet.Canvas())
	return Sprite{log: sheet}
}

type spriteLog struct {
	TextLog
	size geom.Point
}

// logSprite adds a sprite's text to the text log, as it lies when drawn over r.
func (c Canvas) logSprite(s *spriteLog, r geom.Rect) {
	kx, ky := r.W/s.size.X, r.H/s.size.Y
	place := func(q geom.Rect) geom.Rect { return geom.R(r.X+q.X*kx, r.Y+q.Y*ky, q.W*kx, q.H*ky) }
	for _, w := range s.Entries {
		w.Box, w.Ink, w.Window, w.Layer = place(w.Box), place(w.Ink), c.window, c.log.layer
		w.Font.Size *= ky
		c.log.Entries = append(c.log.Entries, w)
	}
}
