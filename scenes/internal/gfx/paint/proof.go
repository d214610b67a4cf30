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

// A TextEntry is one line or paragraph of a proof.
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

// Canvas returns a canvas that draws nothing, and notes its text in the proof.
func (p *TextLog) Canvas() Canvas { return Canvas{proof: p} }

// UsesText reports whether text has any effect: the canvas draws, or keeps a proof.
// Code that writes may be skipped on this condition, but not on [Canvas.Draws].
func (c Canvas) UsesText() bool { return c.Draws() || c.proof != nil }

// NewTextLayer declares that what follows is meant to lie over what came before, as a tip does.
func (c Canvas) NewTextLayer() {
	if c.proof != nil {
		c.proof.layer++
	}
}

// HideEarlierText declares that what came before is no longer there to be read.
func (c Canvas) HideEarlierText() {
	if c.proof != nil {
		c.proof.Entries = nil
	}
}

// note adds fitted text to the proof.
func (c Canvas) note(s string, fit fitting, r geom.Rect, align Align) {
	width := 0.0
	for _, line := range fit.lines {
		width = max(width, fit.font.Width(fit.text[line.Start:line.End]))
	}
	ink := geom.Around(r.Centre(), width, inkHeight(fit.font, len(fit.lines)))
	ink.X = r.X + (r.W-width)*float64(align)
	c.proof.Entries = append(c.proof.Entries, TextEntry{s, fit.font, r, ink, c.window, fit.text != s || fit.breaksWord(), c.proof.layer})
}

// proofSprite is Bake for a proof: the sprite keeps its text in place of a picture.
func proofSprite(w, h float64, draw func(Canvas)) Sprite {
	sheet := &spriteProof{size: geom.Pt(w, h)}
	draw(sheet.Canvas())
	return Sprite{proof: sheet}
}

type spriteProof struct {
	TextLog
	size geom.Point
}

// noteSprite adds a sprite's text to the proof, as it lies when drawn over r.
func (c Canvas) noteSprite(s *spriteProof, r geom.Rect) {
	kx, ky := r.W/s.size.X, r.H/s.size.Y
	place := func(q geom.Rect) geom.Rect { return geom.R(r.X+q.X*kx, r.Y+q.Y*ky, q.W*kx, q.H*ky) }
	for _, w := range s.Entries {
		w.Box, w.Ink, w.Window, w.Layer = place(w.Box), place(w.Ink), c.window, c.proof.layer
		w.Font.Size *= ky
		c.proof.Entries = append(c.proof.Entries, w)
	}
}
