package decor

import (
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
)

// Lantern draws a brass housing, alight, around a row of panes. Its roof rises
// by the given height, and its foot takes a quarter of that.
func Lantern(c paint.Canvas, panes geom.Rect, roof, clock float64) {
	body, dull := panes.Inset(-roof*0.16, -roof*0.1), paint.RGB(0xb8742a)
	c.Light(body.Inset(-roof*2, -roof*2), paint.Amber.Alpha(0.5+0.05*Flicker(clock)))
	brass := func(r geom.Rect) {
		c.Gradient(r, r.H/3, paint.Gold, dull)
		c.Stroke(r, r.H/3, 1.5, paint.Lead)
	}
	course, middle := roof*0.14, body.Centre().X
	ring := geom.Around(geom.Pt(middle, body.Y-roof*0.84), roof*0.3, roof*0.3)
	c.Stroke(ring, ring.W/2, roof*0.06, paint.Amber)
	facets(c, geom.Pt(middle, body.Y-roof*0.66), roof*0.5, geom.Pt(middle, body.Y-course*0.8), body.W)
	facets(c, geom.Pt(middle, body.Bottom()+roof*0.26), body.W*0.7, geom.Pt(middle, body.Bottom()+course*0.8), body.W)
	brass(geom.Around(geom.Pt(middle, body.Y-roof*0.68), roof*0.66, course*0.8))
	c.Gradient(body, 0, paint.RGB(0x4a2418), paint.RGB(0x8a4a1c))
	c.Light(body, paint.Amber.Alpha(0.7))
	c.Stroke(body, 0, 3, dull)
	brass(geom.Around(geom.Pt(middle, body.Y-course*0.4), body.W+course*1.5, course))
	brass(geom.Around(geom.Pt(middle, body.Bottom()+course*0.4), body.W+course, course))
	jewel := geom.Around(geom.Pt(middle, body.Y-roof*0.37), roof*0.26, roof*0.38)
	c.Shape(paint.Diamond, jewel, paint.Rose, paint.Ruby)
	c.Outline(paint.Diamond, jewel, 1.5, paint.Lead)
}

// facets joins a narrow level edge to a wide one with leaded plates of brass.
func facets(c paint.Canvas, tip geom.Point, tipWidth float64, base geom.Point, baseWidth float64) {
	shades := [...]float64{0.15, 0.5, 0.9, 0.6, 0.25}
	edge := func(i int) (from, to geom.Point) {
		across := float64(i)/float64(len(shades)) - 0.5
		return tip.Add(across*tipWidth, 0), base.Add(across*baseWidth, 0)
	}
	for i, shade := range shades {
		a, b := edge(i)
		d, e := edge(i + 1)
		colour := paint.RGB(0x7a4020).Mix(paint.Amber, shade)
		c.Quad([4]geom.Point{a, d, b, e}, colour.Mix(paint.Gold, 0.3), colour)
	}
	for i := range len(shades) + 1 {
		from, to := edge(i)
		c.Line(from, to, 2.5, paint.Lead)
	}
}
