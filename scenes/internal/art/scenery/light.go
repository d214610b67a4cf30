package scenery

import (
	"math"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
)

// Shine adds a soft ellipse of light to what is there, where Light would lay a colour over it.
func Shine(c paint.Canvas, r geom.Rect, colour paint.Colour) {
	mask := c.Mask("shine", 128, func(x, y float64) float64 { return math.Pow(max(0, 1-math.Hypot(x, y)), 2.2) })
	c.Patch(mask, paint.Patch{Corners: r.Corners(), Top: colour, Bottom: colour, Shine: true})
}

// vignette darkens the edges of r.
func vignette(c paint.Canvas, r geom.Rect, colour paint.Colour) {
	mask := c.Mask("vignette", 128, func(x, y float64) float64 { return smooth((math.Hypot(x, y) - 0.5) / 0.85) })
	c.Patch(mask, paint.Patch{Part: geom.R(0.01, 0.01, 0.98, 0.98), Corners: r.Corners(), Top: colour, Bottom: colour})
}

// smooth eases t from 0 to 1, and holds it there.
func smooth(t float64) float64 {
	t = geom.Clamp(t, 0, 1)
	return t * t * (3 - 2*t)
}

// Flicker wavers about 1, as a flame does.
func Flicker(clock float64) float64 {
	return 1 + 0.1*math.Sin(clock*7)*math.Sin(clock*3.1) + 0.04*math.Sin(clock*13)
}

func (s projection) drawShafts(c paint.Canvas, light Lighting) {
	mask := c.Mask("shaft", 128, func(x, y float64) float64 {
		across := x / (0.75 + 0.25*y) // it widens as it falls
		streaks := 0.8 + 0.12*math.Sin(across*11) + 0.08*math.Sin(across*23+1)
		return smooth((1-math.Abs(across))*2) * streaks * smooth((y+1)*3) * smooth((1-y)*2.5)
	})
	const reach = -0.2 // how far out on the floor the light lands
	for i, shaft := range s.Shafts {
		colour := light.source(shaft.Colour, 0.17+0.05*math.Sin(light.Clock*0.45+float64(i)*2.1))
		from, to := shaft.X, shaft.X+shaft.Lean
		corners := [4]geom.Point{
			s.at(from-shaft.Width, shaft.Y+0.08), s.at(from+shaft.Width, shaft.Y+0.08), s.at(to-shaft.Width, reach), s.at(to+shaft.Width, reach),
		}
		c.Patch(mask, paint.Patch{Corners: corners, Top: colour, Bottom: colour.Alpha(0.6), Shine: true})
		Shine(c, geom.Around(s.at(to-shaft.Lean*0.1, reach*0.6), shaft.Width*s.unit*3.4, s.unit*0.24), colour.Alpha(1.7))
	}
}

func (s projection) drawFlames(c paint.Canvas, light Lighting) {
	for _, flame := range s.Flames {
		for r := range s.copies(flame) {
			Shine(c, r.Move(0, r.H/2), light.source(s.Palette.Glow, 0.3*Flicker(light.Clock+r.X)))
		}
	}
}

// lightning is the extra light of a far storm: one slow swell every few seconds, never a strobe.
func (set *Set) lightning(clock float64) float64 {
	const period, starts, lasts = 9.0, 6.0, 0.9
	t := (math.Mod(clock, period) - starts) / lasts
	if !set.Storm || t < 0 || t > 1 {
		return 0
	}
	return 0.4 * smooth(t*6) * (1 - t) * (1 - t)
}

// DrawDust draws motes adrift in the light.
func (set *Set) DrawDust(c paint.Canvas, bounds geom.Rect, light Lighting) {
	if !c.Draws() {
		return
	}
	const motes = 28
	for i := range motes {
		near := paint.Noise(i + 300)
		life := math.Mod(paint.Noise(i)+light.Clock*(0.012+0.03*near), 1)
		x := paint.Noise(i+200) + life*set.Wind
		at := geom.Pt((x-math.Floor(x))*bounds.W+14*math.Sin(light.Clock*0.5+float64(i)), (0.75-0.7*life)*bounds.H)
		size := 5 + 10*near*near
		c.Light(geom.Around(at, size, size), light.source(set.Palette.Glow, 0.75*math.Sin(life*math.Pi)))
	}
}
