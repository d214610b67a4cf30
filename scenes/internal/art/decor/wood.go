package decor

import (
	"math"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
)

var (
	oak     = paint.RGB(0xa8622e)
	darkOak = paint.RGB(0x5a3226)
	bogOak  = paint.RGB(0x24141c)
)

// Boards draws the back of a stall: dark upright planks between two posts.
func Boards(c paint.Canvas, r geom.Rect) {
	c.Glow(r, 4, 24, paint.Night.Alpha(0.7))
	c.Gradient(r, 0, paint.RGB(0x3a2026), bogOak)
	planks := max(1, int(r.W/56))
	for i, plank := range r.Row(planks, r.W, 0) {
		c.Fill(plank, 0, paint.Night.Alpha(0.3*paint.Noise(i)))
		c.Fill(plank.CutLeft(2), 0, paint.Night.Alpha(0.6))
	}
	for _, x := range [...]float64{r.X, r.Right()} {
		post := geom.R(x-6, r.Y, 12, r.H)
		c.Gradient(post, 2, oak, darkOak)
		c.Stroke(post, 2, 2, paint.Lead)
	}
}

// Shelf draws a plank whose top is the top of r, and its shadow.
func Shelf(c paint.Canvas, r geom.Rect) {
	c.Gradient(r.Move(0, r.H).Inset(4, -r.H/2), 0, paint.Night.Alpha(0.8), paint.Night.Alpha(0))
	c.Gradient(r, 3, oak.Mix(paint.Amber, 0.35), darkOak)
	c.Stroke(r, 3, 1.5, paint.Lead)
}

// Counter draws a counter that fills r. Its front is plain for as far down as
// writing needs, and panelled below.
func Counter(c paint.Canvas, r geom.Rect, plain float64) {
	const top, panel = 11, 56
	c.Gradient(r, 0, darkOak.Mix(bogOak, 0.45), bogOak.Mix(paint.Night, 0.5))
	if below := geom.R(r.X, r.Y+plain, r.W, panel); r.H-plain > panel/3 {
		frieze(c, paint.Scenery("panelling"), below, paint.Grey(0.62))
	}
	Shelf(c, geom.R(r.X-8, r.Y, r.W+16, top))
}

// Awning hangs a striped canopy from the top of r.
func Awning(c paint.Canvas, r geom.Rect) {
	c.Gradient(r.Move(0, r.H*0.6).Inset(8, 0), 0, paint.Night.Alpha(0.8), paint.Night.Alpha(0))
	frieze(c, paint.Scenery("awning"), r, paint.Grey(0.9))
}

// frieze repeats a motif across r, stretched just enough to fit a whole number of times.
func frieze(c paint.Canvas, art paint.Art, r geom.Rect, tint paint.Colour) {
	tile := c.Glass(art, r.H)
	for _, cell := range r.Row(max(1, int(math.Round(r.W/r.H/1.2))), r.W, 0) {
		c.Sprite(tile, cell.Inset(-0.5, 0), 0, tint)
	}
}

// Signboard draws a painted board, for a heading.
func Signboard(c paint.Canvas, r geom.Rect) {
	c.Glow(r, 8, 8, paint.Night.Alpha(0.8))
	c.Gradient(r, 8, paint.RGB(0x14594f), paint.RGB(0x0b2c2c))
	c.Stroke(r, 8, 2, paint.Amber)
}

// Bubble draws a speech bubble that fills r, with a trail towards the speaker.
func Bubble(c paint.Canvas, r geom.Rect, speaker geom.Point) {
	edge := geom.Pt(geom.Clamp(speaker.X, r.X, r.Right()), geom.Clamp(speaker.Y, r.Y, r.Bottom()))
	tail := geom.Around(edge, 18, 18)
	c.Outline(paint.Diamond, tail, 4, paint.Lead)
	c.Fill(r.Inset(-2, -2), 13, paint.Lead)
	c.Fill(r, 11, paint.Parchment)
	c.Shape(paint.Diamond, tail, paint.Parchment, paint.Parchment)
}
