package scenery

import (
	"math"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
)

// DrawQuarries covers bounds with diamonds of dark glass, which light and then
// clear from the top left as t goes from 0 to 1.
func (p Palette) DrawQuarries(c paint.Canvas, bounds geom.Rect, t float64) {
	if !c.Draws() {
		return
	}
	const sweep = 0.6 // the share of the time that the light takes to cross
	w := math.Sqrt(bounds.W*bounds.H) / 17
	h := w * 1.5
	diamond := func(at geom.Point, scale float64, colour paint.Colour) {
		c.Quad([4]geom.Point{at.Add(0, -h*scale), at.Add(w*scale, 0), at.Add(-w*scale, 0), at.Add(0, h*scale)}, colour, colour)
	}
	for row := 0; float64(row-1)*h < bounds.H; row++ {
		for column := row % 2; float64(column-1)*w < bounds.W; column += 2 {
			at, chance := geom.Pt(float64(column)*w, float64(row)*h), paint.Noise(row*53+column)
			delay := min(1, (at.X+at.Y)/(bounds.W+bounds.H))*0.8 + chance*0.2
			own := geom.Clamp((t-delay*sweep)/(1-sweep), 0, 1)
			if own == 1 {
				continue
			}
			colour := p.Haze.Mix(p.Glass, chance).Alpha(0.5)
			if paint.Noise(row*31+column*7) < 0.08 {
				colour = p.Glow.Mix(paint.White, 0.25).Alpha(0.55)
			}
			diamond(at, 1, p.Shadow.Alpha(1-smooth(own*1.3)))
			diamond(at, 0.93, colour.Alpha((0.12+0.88*smooth(own*4))*(1-smooth(own))))
		}
	}
}

// DrawIris covers bounds with darkness but for a circle of lantern light, which
// widens from a point as t goes from 0 to 1.
func (p Palette) DrawIris(c paint.Canvas, bounds geom.Rect, from geom.Point, t float64) {
	if !c.Draws() {
		return
	}
	const clearShare = 0.6 // of the radius; the rest is the soft edge
	farthest := math.Hypot(max(from.X, bounds.W-from.X), max(from.Y, bounds.H-from.Y))
	side := 2 * geom.Lerp(50, farthest/clearShare, t*t*(2-t))
	r := geom.Around(from, side, side)
	edge := c.Mask("iris", 128, func(x, y float64) float64 { return smooth((math.Hypot(x, y) - clearShare) / 0.35) })
	c.Patch(edge, paint.Patch{Part: geom.R(0.01, 0.01, 0.98, 0.98), Corners: r.Corners(), Top: p.Shadow, Bottom: p.Shadow})
	for _, dark := range [...]geom.Rect{
		geom.R(0, 0, bounds.W, r.Y), geom.R(0, r.Bottom(), bounds.W, bounds.H-r.Bottom()),
		geom.R(0, r.Y, r.X, r.H), geom.R(r.Right(), r.Y, bounds.W-r.Right(), r.H),
	} {
		if !dark.Empty() {
			c.Quad(dark.Corners(), p.Shadow, p.Shadow)
		}
	}
	rim := c.Mask("iris rim", 128, func(x, y float64) float64 { return smooth(1 - math.Abs(math.Hypot(x, y)-0.7)/0.22) })
	glow := paint.Amber.Alpha(0.45 * (1 - t))
	c.Patch(rim, paint.Patch{Corners: r.Corners(), Top: glow, Bottom: glow, Shine: true})
}
