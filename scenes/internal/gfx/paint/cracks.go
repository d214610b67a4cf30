package paint

import (
	"math"
	"sync"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
)

// A fissure is one straight piece of a crack in the unit square. It opens once
// the glass has taken a fraction after of all the harm that it can.
type fissure struct {
	from, to     geom.Point
	width, after float64
}

// fractures are the ways that glass can break: from three blows, each later than the last.
var fractures = sync.OnceValue(func() (patterns [4][]fissure) {
	const blows, arms, pieces = 3, 5, 4
	n := 0
	next := func() float64 { n++; return Noise(n) }
	for p := range patterns {
		for blow := range blows {
			centre := geom.Pt(0.38+0.24*next(), [blows]float64{0.55, 0.34, 0.74}[blow])
			for arm := range arms {
				at, heading := centre, (float64(arm)+0.8*next())*2*math.Pi/arms
				for piece := range pieces {
					sin, cos := math.Sincos(heading + (next()-0.5)*1.3)
					length := 0.04 + 0.06*next()
					to := geom.Pt(geom.Clamp(at.X+cos*length, 0.03, 0.97), geom.Clamp(at.Y+sin*length, 0.03, 0.97))
					after := 0.12 + 0.26*float64(blow) + 0.05*float64(piece)
					patterns[p] = append(patterns[p], fissure{at, to, 0.011 - 0.002*float64(piece), after})
					at = to
				}
			}
		}
	}
	return patterns
})

var stripIndices = []uint32{0, 1, 2, 1, 3, 2, 2, 3, 4, 3, 5, 4}

// Cracks draws the cracks in a sprite that was drawn over r at an angle. They
// spread as harm runs from 0 to 1, in a pattern that the seed picks.
func (c Canvas) Cracks(s Sprite, r geom.Rect, angle float64, seed int, harm, alpha float64) {
	if !c.Draws() || !s.ready() {
		return
	}
	src, centre := rectOf(s.picture.rect), r.Centre()
	sin, cos := math.Sincos(angle)
	// A crack is a strip of the sprite itself, in shadow or ablaze, so it ends where the glass does.
	strips := func(spread float64, tint Colour) {
		for _, f := range fractures()[seed%len(fractures())] {
			if f.after > harm || f.from == f.to {
				continue
			}
			k := f.width * spread / 2 / f.from.Distance(f.to)
			acrossX, acrossY := (f.from.Y-f.to.Y)*k, (f.to.X-f.from.X)*k
			// It fades to nothing on either side of its middle, which smooths its edges.
			vertices := c.mesh(s.picture, 6, stripIndices)
			for i := range vertices {
				side, shade := float64(i/2-1), premultiplied{}
				if side == 0 {
					shade = tint.premultiplied()
				}
				q := f.from.Towards(f.to, float64(i%2)).Add(acrossX*side, acrossY*side)
				dx, dy := (q.X-0.5)*r.W, (q.Y-0.5)*r.H
				setVertex(&vertices[i], (centre.X+dx*cos-dy*sin)*c.scale, (centre.Y+dx*sin+dy*cos)*c.scale, src.X+q.X*src.W, src.Y+q.Y*src.H, shade)
			}
		}
	}
	strips(4.4, Grey(0.1).Alpha(0.85*alpha))
	strips(1.7, Colour{3.2, 3.2, 2.9, float32(alpha)})
}
