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

// duskColours run from clear day, through sunset and night, to the green of an aurora.
var duskColours = [...]uint32{
	0xfffaf0, 0xffee70, 0xffcf3a, 0xffa52e, 0xff7f2a, 0xf2552e, 0xe8323a, 0xff5c7a, 0xff8fb4, 0xf050b4, 0xcc44dd,
	0xa055f0, 0xc0a0ff, 0x7a68ff, 0x4a6cff, 0x2f96f0, 0x7fd0ff, 0x30d0e0, 0x28c8a0, 0x3ce070, 0xb4ffc8,
}

// DuskColour is the colour of a roundel's rim.
func DuskColour(dusk int) paint.Colour {
	return paint.RGB(duskColours[max(0, min(dusk, len(duskColours)-1))])
}

// Draw draws the roundel in a square. Its rim covers the corners of its motif.
func (d Roundel) Draw(c paint.Canvas, r geom.Rect) {
	c.Dot(r.Centre(), r.W*0.52, paint.Lead)
	c.Motif(d.Art, r.Inset(r.W*0.152, r.W*0.152), paint.Grey(1.15))
	c.Motif(paint.Scenery("roundel"), r, DuskColour(d.Dusk))
}

// DrawRoundels draws roundels over a rose that fills r, and dark glass in the places that are still to fill.
func DrawRoundels(c paint.Canvas, r geom.Rect, roundels []Roundel) {
	for n := len(roundels); n < RoseHolds; n++ {
		at := RoundelAt(r, n)
		c.Dot(at.Centre(), at.W*0.44, paint.Night.Alpha(0.42))
		c.Stroke(at.Inset(at.W*0.04, at.W*0.04), at.W*0.46, max(1.5, at.W*0.07), paint.Lead)
		c.Stroke(at.Inset(at.W*0.09, at.W*0.09), at.W*0.41, max(1, at.W*0.025), paint.Brass)
	}
	for n, d := range roundels {
		at := RoundelAt(r, n)
		c.Light(at.Inset(-at.W*0.45, -at.W*0.45), DuskColour(d.Dusk).Alpha(0.45))
	}
	for n, d := range roundels {
		d.Draw(c, RoundelAt(r, n))
	}
}
