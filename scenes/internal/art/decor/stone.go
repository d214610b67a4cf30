package decor

import (
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
)

var (
	litStone = paint.RGB(0x6a5a82)
	stone    = paint.RGB(0x3a2d4c)
)

// Ledge draws a course of stone that fills r.
func Ledge(c paint.Canvas, r geom.Rect) {
	c.Gradient(r.Move(0, r.H).Inset(4, 0), 0, paint.Night.Alpha(0.7), paint.Night.Alpha(0))
	for i, block := range r.Row(max(1, int(r.W/64)), r.W, 0) {
		c.Gradient(block.Inset(-0.5, 0), 2, litStone.Mix(stone, 0.4*paint.Noise(i)), stone)
		c.Stroke(block.Inset(-0.75, 0), 2, 1.5, paint.Lead)
	}
}

// Window sets a picture in a stone arch that fills r, lit from behind as much as light says.
func Window(c paint.Canvas, art paint.Art, r geom.Rect, light float64) {
	jamb := geom.Clamp(r.W/26, 6, 16)
	sill := r.CutBottom(jamb)
	r = r.Inset(jamb/2, 0)
	c.Halo(art, r.H, geom.Around(r.Centre(), r.W*1.1, r.W*1.1), 0.35*light)
	c.Pool(art, geom.Around(geom.Pt(r.Centre().X, r.Bottom()+r.W*0.08-r.W*0.75), r.W*1.5, r.W*1.5), 0.5*light)
	c.Shape(paint.Arch, r, litStone, stone)
	c.Outline(paint.Arch, r, 2, paint.Lead)
	glass := geom.R(r.X+jamb, r.Y+jamb*1.2, r.W-2*jamb, r.H-jamb*1.2)
	c.Window(art, glass, paint.Grey(0.3+0.75*light))
	c.Outline(paint.Arch, glass, 5, paint.Lead)
	c.Outline(paint.Arch, glass, 2, paint.Brass.Mix(paint.Gold, 0.4))
	Ledge(c, sill)
}

// Flourish draws a rule across the middle of r, with a jewel at its centre.
func Flourish(c paint.Canvas, r geom.Rect, colour paint.Colour) {
	middle := r.Centre()
	for _, side := range [...]float64{-1, 1} {
		c.Line(middle.Add(side*18, 0), middle.Add(side*r.W/2, 0), 1, colour.Alpha(0.6))
		c.Dot(middle.Add(side*12, 0), 1.5, colour)
	}
	c.Shape(paint.Diamond, geom.Around(middle, 9, 9), paint.Gold, colour)
}
