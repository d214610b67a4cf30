// Package decor draws what the rooms between fights are furnished with:
// woodwork, stonework, fire and light. It knows nothing of a run.
package decor

import (
	"math"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
)

// Flicker wanders between −1 and 1, as a flame does.
func Flicker(clock float64) float64 { return math.Sin(clock*6) * math.Sin(clock*3.7+1) }

// Scaled returns r grown about its centre.
func Scaled(r geom.Rect, by float64) geom.Rect { return geom.Around(r.Centre(), r.W*by, r.H*by) }

// Beam draws a soft shaft of light that is brightest at from and is gone by to.
func Beam(c paint.Canvas, from, to geom.Point, width float64, colour paint.Colour) {
	shaft := c.Mask("beam", 64, func(x, y float64) float64 {
		return math.Pow(max(0, 1-y*y), 3) * min(1, 6*(x+1)) * math.Pow((1-x)/2, 1.5)
	})
	r := geom.Around(from.Towards(to, 0.5), from.Distance(to), width)
	c.Sprite(shaft, r, math.Atan2(to.Y-from.Y, to.X-from.X), colour)
}

// Glory draws rays around a point, turned by an angle.
func Glory(c paint.Canvas, at geom.Point, radius, angle float64, colour paint.Colour) {
	glory := c.Mask("glory", 256, func(x, y float64) float64 {
		around := math.Atan2(y, x)
		rays := math.Pow(0.5+0.5*math.Cos(18*around), 1.5) * (0.7 + 0.3*math.Cos(9*around))
		return (0.15 + 0.85*rays) * math.Pow(max(0, 1-math.Hypot(x, y)), 1.6)
	})
	c.Sprite(glory, geom.Around(at, 2*radius, 2*radius), angle, colour)
}

// Embers draws sparks that rise through r from the middle of its foot.
func Embers(c paint.Canvas, r geom.Rect, count int, clock float64) {
	for i := range count {
		life := math.Mod(paint.Noise(i)+clock*(0.14+0.2*paint.Noise(i+50)), 1)
		across := (paint.Noise(i+100)-0.5)*(0.25+0.75*life) + 0.04*life*math.Sin(clock*2+float64(i))
		at, size := geom.Pt(r.Centre().X+across*r.W, r.Bottom()-life*r.H), (10+14*paint.Noise(i+150))*(1-0.5*life)
		glow := min(1, 8*life, 2.5*(1-life))
		c.Light(geom.Around(at, size, size), paint.Flame.Alpha(glow))
		c.Light(geom.Around(at, size/2, size/2), paint.Gold.Alpha(glow))
	}
}

// Burst draws sparks flying out from a point, a fraction t of the way to nothing.
func Burst(c paint.Canvas, at geom.Point, radius, t float64, colour paint.Colour) {
	const sparks = 22
	if t <= 0 || t >= 1 {
		return
	}
	for i := range sparks {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + paint.Noise(i)) / sparks)
		far := radius * (0.5 + 0.5*paint.Noise(i+40)) * (1 - (1-t)*(1-t))
		Beam(c, at.Add(cos*far, sin*far), at.Add(cos*far*0.72, sin*far*0.72), 9, colour.Alpha(1-t*t))
	}
}

// Smoke draws a thread of smoke that rises through r.
func Smoke(c paint.Canvas, r geom.Rect, clock, strength float64) {
	const puffs = 14
	for i := range puffs {
		life := math.Mod(float64(i)/puffs+clock*0.12, 1)
		at := geom.Pt(r.Centre().X+r.W*0.3*life*math.Sin(life*7-clock*0.6), r.Bottom()-life*r.H)
		size := r.W * (0.2 + 0.6*life)
		c.Light(geom.Around(at, size, size), paint.Mist.Alpha(0.3*strength*math.Sin(life*math.Pi)))
	}
}

// Candles stands three lit candles in r.
func Candles(c paint.Canvas, r geom.Rect, clock float64) {
	r = r.Square()
	c.Light(Scaled(r, 2.4).Move(0, -r.H*0.15), paint.Amber.Alpha(0.4+0.07*Flicker(clock+r.X)))
	c.Motif(paint.Scenery("candles"), r, paint.White)
}
