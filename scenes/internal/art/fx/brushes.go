package fx

import (
	"math"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
)

// The brushes are white sprites, each baked at one size and then stretched and
// tinted, so that nothing is baked while it grows.

func brush(c paint.Canvas, name string, side float64, draw func(paint.Canvas, geom.Rect)) paint.Sprite {
	return c.Bake(name, side, side, func(c paint.Canvas) { draw(c, geom.R(0, 0, side, side).Inset(2, 2)) })
}

func glow(c paint.Canvas) paint.Sprite {
	return brush(c, "fx glow", 48, func(c paint.Canvas, r geom.Rect) { c.Light(r, paint.White) })
}

func ring(c paint.Canvas) paint.Sprite {
	return brush(c, "fx ring", 112, func(c paint.Canvas, r geom.Rect) {
		c.Stroke(r, r.W/2, 7, paint.White.Alpha(0.22))
		c.Stroke(r, r.W/2, 2, paint.White)
	})
}

func splinter(c paint.Canvas) paint.Sprite {
	return brush(c, "fx splinter", 24, func(c paint.Canvas, r geom.Rect) {
		c.Shape(paint.Triangle, r, paint.White, paint.Grey(0.7))
		c.Outline(paint.Triangle, r, 1.5, paint.Grey(0.2))
	})
}

func star(c paint.Canvas) paint.Sprite {
	return brush(c, "fx star", 48, func(c paint.Canvas, r geom.Rect) { c.Shape(paint.Sparkle, r, paint.White, paint.White) })
}

func blade(c paint.Canvas) paint.Sprite {
	return brush(c, "fx blade", 64, func(c paint.Canvas, r geom.Rect) { c.Shape(paint.Diamond, r, paint.White, paint.White) })
}

func buckler(c paint.Canvas) paint.Sprite {
	return brush(c, "fx buckler", 112, func(c paint.Canvas, r geom.Rect) {
		c.Shape(paint.Buckler, r, paint.White.Alpha(0.5), paint.White.Alpha(0.15))
		c.Outline(paint.Buckler, r, 3, paint.White)
		c.Outline(paint.Buckler, r.Inset(12, 13), 1.2, paint.White.Alpha(0.8))
		c.Line(geom.Pt(r.Centre().X, r.Y), geom.Pt(r.Centre().X, r.Bottom()), 1.2, paint.White.Alpha(0.8))
		c.Line(geom.Pt(r.X+8, r.Y+r.H*0.42), geom.Pt(r.Right()-8, r.Y+r.H*0.42), 1.2, paint.White.Alpha(0.8))
	})
}

// shining is a tint that adds its light to what is behind it, and hides almost none of it.
func shining(c paint.Colour, strength float64) paint.Colour {
	const gain = 6
	return paint.Colour{R: c.R * gain, G: c.G * gain, B: c.B * gain, A: float32(max(0, strength) / gain)}
}

func square(at geom.Point, side float64) geom.Rect { return geom.Around(at, side, side) }

// Shine adds a pool of light that fills r.
func Shine(c paint.Canvas, r geom.Rect, colour paint.Colour, strength float64) {
	c.Sprite(glow(c), r, 0, shining(colour, strength))
}

// Bubble draws the skin of light round a shielded figure.
func Bubble(c paint.Canvas, figure geom.Rect, strength float64) {
	r := figure.Inset(-figure.W*0.03, -figure.H*0.05)
	Shine(c, r.Inset(-r.W*0.2, -r.H*0.2), paint.Cobalt, 0.5*strength)
	c.Sprite(ring(c), r, 0, shining(paint.Sky, 0.3*strength))
}

// Bolt draws a comet that is a fraction t of the way between two points.
func Bolt(c paint.Canvas, from, to geom.Point, t, size float64, colour paint.Colour) {
	const links = 12
	height := from.Distance(to) * 0.14
	head := Arc(from, to, height, t)
	for i, ahead := 1, head; i <= links; i++ {
		fade := 1 - float64(i)/(links+1)
		behind := Arc(from, to, height, max(0, t-0.6*(1-fade)))
		link := geom.Around(ahead.Towards(behind, 0.5), ahead.Distance(behind)*2+size*fade, size*fade*1.3)
		c.Sprite(glow(c), link, math.Atan2(ahead.Y-behind.Y, ahead.X-behind.X), shining(colour, 1.5*fade))
		ahead = behind
	}
	Shine(c, square(head, size*2.6), colour, 1.2)
	c.Sprite(star(c), square(head, size*1.1), t*5, paint.White)
}
