package paint

import (
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
)

// A Proof lists the text that a canvas would have drawn, so that a layout can be
// checked without a window.
type Proof struct {
	Writings []Writing
	layer    int

	transcript bool
}

// A Writing is one line or paragraph of a proof.
type Writing struct {
	Text string
	Font typeset.Font
	// Box is the room that it was given, and Ink the room that its letters take.
	Box, Ink geom.Rect
	// Window, unless it is empty, is all of the screen in which it can show.
	Window geom.Rect
	// Cut is set if it was cut short, or broken in the middle of a word.
	Cut bool
	// Layer counts the calls of [Canvas.Float] before it.
	Layer int
}

// Canvas returns a canvas that draws nothing, and notes its text in the proof.
func (p *Proof) Canvas() Canvas { return Canvas{proof: p} }

// Reads reports whether text has any effect: the canvas draws, or keeps a proof.
// Code that writes may be skipped on this condition, but not on [Canvas.Live].
func (c Canvas) Reads() bool { return c.Live() || c.proof != nil }

// Float declares that what follows is meant to lie over what came before, as a tip does.
func (c Canvas) Float() {
	if c.proof != nil {
		c.proof.layer++
	}
}

// Veil declares that what came before is no longer there to be read.
func (c Canvas) Veil() {
	if c.proof != nil {
		c.proof.Writings = nil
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
	c.proof.Writings = append(c.proof.Writings, Writing{s, fit.font, r, ink, c.window, fit.text != s || fit.breaksWord(), c.proof.layer})
}

// proofSprite is Bake for a proof: the sprite keeps its text in place of a picture.
func proofSprite(w, h float64, draw func(Canvas)) Sprite {
	sheet := &spriteProof{size: geom.Pt(w, h)}
	draw(sheet.Canvas())
	return Sprite{proof: sheet}
}

type spriteProof struct {
	Proof
	size geom.Point
}

// noteSprite adds a sprite's text to the proof, as it lies when drawn over r.
func (c Canvas) noteSprite(s *spriteProof, r geom.Rect) {
	kx, ky := r.W/s.size.X, r.H/s.size.Y
	place := func(q geom.Rect) geom.Rect { return geom.R(r.X+q.X*kx, r.Y+q.Y*ky, q.W*kx, q.H*ky) }
	for _, w := range s.Writings {
		w.Box, w.Ink, w.Window, w.Layer = place(w.Box), place(w.Ink), c.window, c.proof.layer
		w.Font.Size *= ky
		c.proof.Writings = append(c.proof.Writings, w)
	}
}
