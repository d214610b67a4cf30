package lantern

import (
	"math"
	"slices"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
)

// A Link is light in the lead, from a place to one that it bears on.
type Link struct {
	From, To int
	// Round has it go by a ring's hoop.
	Round bool
}

// DrawLink lights the lead for a fraction of a link's way. A bead of light runs along it.
func (l *Layout) DrawLink(c paint.Canvas, link Link, reach, clock float64, colour paint.Colour) {
	if !c.Draws() || reach <= 0 {
		return
	}
	way, width := l.wayOf(link), 3.0
	if len(way) > 2 { // it passes over brass, which is nearly its colour
		width = 4
		way.trace(c, reach, width+4, paint.Lead)
	}
	way.trace(c, reach, 2*width+1, colour.Alpha(0.3))
	way.trace(c, reach, width, colour)
	if len(way) > 2 {
		way.trace(c, reach, 1.5, paint.White.Alpha(0.8))
	}
	bead := reach
	if reach >= 1 {
		bead = math.Mod(clock*0.6+0.5, 1)
		drawStud(c, way.at(1), colour)
	}
	drawStud(c, way.at(0), colour)
	c.Light(geom.Around(way.at(bead), 26, 20), colour)
	c.Dot(way.at(bead), 2.2, paint.White)
}

func drawStud(c paint.Canvas, at geom.Point, colour paint.Colour) {
	r := geom.Around(at, 10, 12)
	c.Shape(paint.Diamond, r, paint.White, colour)
	c.Outline(paint.Diamond, r, 1, paint.Lead)
}

// A way is the points that a link passes through.
type way []geom.Point

// wayOf starts and ends a link at its two panes. A round one runs out along the rail, up the pillar and over the hoop.
func (l *Layout) wayOf(link Link) way {
	const steps = 16
	from, to, rail := l.Place(link.From), l.Place(link.To), l.rail.Centre().Y
	inwards := math.Copysign(from.W*0.16, to.X-from.X)
	switch {
	case l.staggered && max(link.From-link.To, link.To-link.From) == 1:
		return way{from.Centre().Towards(to.Centre(), 0.3), from.Centre().Towards(to.Centre(), 0.7)}
	case !link.Round || l.roof().H < 4:
		return way{geom.Pt(from.Centre().X+inwards, rail), geom.Pt(to.Centre().X-inwards, rail)}
	}
	first, last := l.Place(min(link.From, link.To)), l.Place(max(link.From, link.To))
	left, right := l.Body.X+pillar/2, l.Body.Right()-pillar/2
	w := way{geom.Pt(first.Centre().X-first.W*0.16, rail), geom.Pt(left, rail), geom.Pt(left, l.Body.Y)}
	for i := 1; i < steps; i++ {
		w = append(w, l.hoopAt(float64(i)/steps))
	}
	w = append(w, geom.Pt(right, l.Body.Y), geom.Pt(right, rail), geom.Pt(last.Centre().X+last.W*0.16, rail))
	if link.From > link.To {
		slices.Reverse(w)
	}
	return w
}

// at is a point of the way, from 0 at its start to 1.
func (w way) at(t float64) geom.Point {
	along := t * float64(len(w)-1)
	i := min(int(along), len(w)-2)
	return w[i].Towards(w[i+1], along-float64(i))
}

func (w way) trace(c paint.Canvas, reach, width float64, colour paint.Colour) {
	along := reach * float64(len(w)-1)
	for i := 0; float64(i) < along && i+1 < len(w); i++ {
		c.Line(w[i], w[i].Towards(w[i+1], min(1, along-float64(i))), width, colour)
	}
}
