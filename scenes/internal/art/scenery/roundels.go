package scenery

import (
	"math"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
)

// A Roundel is a pane that has been leaded into the rose window.
type Roundel struct {
	Art  paint.Art
	Dusk int
}

// rings are where the roundels go, from the middle outwards, in radii of the rose's glass.
var rings = [...]struct {
	count          int
	radius, extent float64
}{{8, 0.335, 0.124}, {16, 0.565, 0.106}, {28, 0.755, 0.083}, {48, 0.9, 0.058}}

// RoseHolds is how many roundels fill the rose.
const RoseHolds = 8 + 16 + 28 + 48

// RoundelAt returns the square of a roundel, counted from 0, in a rose that fills r. Each ring
// fills down both sides from the top, since the title's name lies across the foot.
func RoundelAt(r geom.Rect, n int) geom.Rect {
	for _, ring := range rings {
		if n >= ring.count {
			n -= ring.count
			continue
		}
		step := float64((n+1)/2) * float64(2*(n%2)-1)
		sin, cos := math.Sincos(2 * math.Pi * step / float64(ring.count))
		unit := roseGlass(r).W / 2
		return geom.Around(r.Centre().Add(sin*ring.radius*unit, -cos*ring.radius*unit), 2*ring.extent*unit, 2*ring.extent*unit)
	}
	return geom.Rect{}
}

func roseGlass(r geom.Rect) geom.Rect { return r.Inset(r.W*0.068, r.W*0.068) }

// DuskColour runs from the gold of day through sunset to the pale blue of midnight, at Dusk 20.
func DuskColour(dusk int) paint.Colour {
	stops := [...]paint.Colour{paint.Gold, paint.Flame, paint.Ruby, paint.Gloam, paint.Sky}
	at := geom.Clamp(float64(dusk)/5, 0, float64(len(stops)-1))
	from := min(int(at), len(stops)-2)
	return stops[from].Mix(stops[from+1], at-float64(from))
}

// Draw draws the roundel in a square. Its rim covers the corners of its motif.
func (d Roundel) Draw(c paint.Canvas, r geom.Rect) {
	c.Dot(r.Centre(), r.W*0.52, paint.Lead)
	c.Motif(d.Art, r.Inset(r.W*0.152, r.W*0.152), paint.Grey(1.15))
	c.Motif(paint.Scenery("roundel"), r, DuskColour(d.Dusk))
}

// DrawRoundels draws roundels over a rose that fills r. With sockets, the places that are still to fill are marked.
func DrawRoundels(c paint.Canvas, r geom.Rect, roundels []Roundel, sockets bool) {
	c.Dot(r.Centre(), roseGlass(r).W/2, paint.Night.Alpha(min(0.25, 0.02*float64(len(roundels)))))
	for n, d := range roundels {
		at := RoundelAt(r, n)
		c.Light(at.Inset(-at.W*0.45, -at.W*0.45), DuskColour(d.Dusk).Alpha(0.45))
	}
	for n := range RoseHolds {
		switch at := RoundelAt(r, n); {
		case n < len(roundels):
			roundels[n].Draw(c, at)
		case sockets:
			c.Dot(at.Centre(), at.W*0.46, paint.Night.Alpha(0.3))
			c.Stroke(at.Inset(at.W*0.04, at.W*0.04), at.W*0.46, 1, paint.Brass.Alpha(0.8))
		}
	}
}
