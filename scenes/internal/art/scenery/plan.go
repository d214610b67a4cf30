package scenery

import (
	"strconv"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
)

// The strips of a plan's art, in fractions of its square.
var (
	apseStrip     = geom.R(0, 0, 1, 0.42)
	bayStrip      = geom.R(0, 0.45, 1, 0.15)
	crossingStrip = geom.R(0, 0.63, 1, 0.15)
	porchStrip    = geom.R(0, 0.81, 1, 0.1)
)

// wallBreadth is how much of a plan's breadth each wall takes, with its buttresses.
const wallBreadth = 0.11

// A Plan lays a floor plan out: a porch, a row of bays and an apse. It runs from
// the bottom to the top when upright, and otherwise from left to right.
type Plan struct {
	Area    geom.Rect
	upright bool
	bays    int
	// Breadth is across the plan. Apse, Bay and porch are lengths along it.
	Breadth, Apse, Bay float64
	porch              float64
}

// NewPlan fits a plan to the middle of r. An upright plan whose bays would be
// shorter than leastBay runs past the bottom of r.
func NewPlan(r geom.Rect, upright bool, bays int, leastBay float64) Plan {
	p, length := Plan{upright: upright, bays: max(1, bays), Breadth: r.H}, r.W
	if upright {
		p.Breadth, length = r.W, r.H
	}
	n := float64(p.bays)
	p.porch = p.Breadth * porchStrip.H * 0.85
	p.Apse = geom.Clamp(length-p.porch-n*p.Breadth*bayStrip.H, p.Breadth*0.33, p.Breadth*apseStrip.H)
	p.Bay = min((length-p.porch-p.Apse)/n, p.Breadth*0.2)
	if !upright {
		p.Area = r.Within(p.porch+n*p.Bay+p.Apse, r.H)
		return p
	}
	p.Bay = max(p.Bay, leastBay)
	length = p.porch + n*p.Bay + p.Apse
	p.Area = geom.R(r.X, r.Y+max(0, r.H-length)/2, r.W, length)
	return p
}

// at is the point that far along from the porch, and a fraction of the way across.
func (p Plan) at(along, across float64) geom.Point {
	if p.upright {
		return geom.Pt(p.Area.X+across*p.Breadth, p.Area.Bottom()-along)
	}
	return geom.Pt(p.Area.X+along, p.Area.Y+across*p.Breadth)
}

// start is how far along a bay begins, counting bays from 0.
func (p Plan) start(bay int) float64 { return p.porch + float64(bay)*p.Bay }

// Inside is the width of the floor between the walls.
func (p Plan) Inside() float64 { return p.Breadth * (1 - 2*wallBreadth) }

// InBay returns the point half-way along a bay, a fraction of the way from wall to wall.
func (p Plan) InBay(bay int, across float64) geom.Point {
	return p.at(p.start(bay)+p.Bay/2, geom.Lerp(wallBreadth, 1-wallBreadth, across))
}

// Margin returns the point outside a bay's wall, where its number goes.
func (p Plan) Margin(bay int) geom.Point { return p.at(p.start(bay)+p.Bay/2, 0.038) }

// Altar returns the middle of the apse.
func (p Plan) Altar() geom.Point { return p.at(p.start(p.bays)+p.Apse*0.54, 0.5) }

// Door returns the middle of the porch.
func (p Plan) Door() geom.Point { return p.at(p.porch*0.5, 0.5) }

// DrawPlan draws the set's floor plan, as one baked sprite.
func (set *Set) DrawPlan(c paint.Canvas, p Plan, tint paint.Colour) {
	if !c.Draws() {
		return
	}
	area := p.Area
	p.Area.X, p.Area.Y = 0, 0
	c.Sprite(c.Bake("plan "+set.Name+strconv.Itoa(p.bays), area.W, area.H, func(c paint.Canvas) {
		art := c.Flat(set.Art(set.Plan), c.BakeSize(p.Breadth*1.15))
		lay := func(strip geom.Rect, from, length float64) {
			corners := [4]geom.Point{p.at(from+length, 0), p.at(from+length, 1), p.at(from, 0), p.at(from, 1)}
			c.Patch(art, paint.Patch{Part: strip, Corners: corners, Top: paint.White, Bottom: paint.White})
		}
		lay(porchStrip, 0, p.porch)
		for bay := range p.bays {
			if bay == p.bays/2 {
				lay(crossingStrip, p.start(bay), p.Bay)
			} else {
				lay(bayStrip, p.start(bay), p.Bay)
			}
		}
		lay(apseStrip, p.start(p.bays), p.Apse)
		for bay := range p.bays {
			for _, wall := range [...]float64{0, 1} {
				Shine(c, geom.Around(p.InBay(bay, wall), p.Bay*1.7, p.Bay*1.7), set.Palette.Glass.Alpha(0.2))
			}
		}
	}), area, 0, tint)
}
