package scenery

import (
	"math"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
)

// eyeHeight is how far above the horizon the floor's lines meet.
const eyeHeight = 0.34

// drawFloor lays tiles in perspective from the wall to the foot of the screen.
func (s projection) drawFloor(c paint.Canvas) {
	p, tile := s.Palette, s.Floor.Tile
	// A point on the floor appears larger as it nears: by 1 at the wall.
	at := func(column int, larger float64) geom.Point {
		return s.at((float64(column)-0.5)*tile*larger, eyeHeight*(1-larger))
	}
	columns := int(math.Ceil(s.bounds.W/2/s.unit/tile)) + 1
	base, joint := p.Stone.Mix(p.Haze, 0.08), p.Shadow.Alpha(0.55)
	growth := 1 + tile*s.Floor.Length*0.8
	for row, far := 0, 1.0; at(0, far).Y < s.bounds.H; row, far = row+1, far*growth {
		near := far * growth
		for column := -columns; column <= columns; column++ {
			lighter := float64((row+column)&1)*s.Floor.Chequer + 0.08*paint.Noise(row*97+column)
			colour := base.Mix(p.Haze, lighter)
			c.Quad([4]geom.Point{at(column, far), at(column+1, far), at(column, near), at(column+1, near)}, colour, colour)
		}
		for column := -columns; column <= columns; column++ {
			c.Line(at(column, far), at(column, near), 1.2, joint)
		}
		y := at(0, far).Y
		c.Line(geom.Pt(0, y), geom.Pt(s.bounds.W, y), 1.2, joint)
	}
}

// drawReflection draws the props upside down, fading with their height.
func (s projection) drawReflection(c paint.Canvas) {
	const squash = 0.62
	for _, p := range s.Props {
		if p.moves() {
			continue
		}
		for r, mirrored := range s.copies(p.Spot) {
			sprite, brightness := s.sprite(c, p, r.W)
			foot := max(s.horizon, r.Bottom())
			r.Y, r.H = foot+(foot-r.Y)*squash, -r.H*squash
			if mirrored {
				r.X, r.W = r.Right(), -r.W
			}
			colour := paint.Grey(brightness).Alpha(s.Floor.Polish)
			c.Patch(sprite, paint.Patch{Corners: r.Corners(), Top: colour.Alpha(0), Bottom: colour})
		}
	}
}
