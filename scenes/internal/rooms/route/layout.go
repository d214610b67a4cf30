package route

import (
	"math"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/art/scenery"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A layout places a map's rooms on its act's floor plan: a floor to each bay, and the boss in the apse.
type layout struct {
	scenery.Plan
	view   *engine.View
	floors int
	icon   float64
	// here is the ID of the keeper's room, or 0 at the door.
	here int
	// ahead is, by ID, whether some way from here still reaches a room.
	ahead []bool
}

func newLayout(view *engine.View, r geom.Rect, upright bool) layout {
	c := layout{view: view, floors: view.Map[len(view.Map)-1].Floor, ahead: make([]bool, len(view.Map)+1)}
	c.Plan = scenery.NewPlan(r, upright, c.floors-1, ui.Touch+2)
	c.icon = min(c.Bay*0.8, c.Inside()/engine.MapColumns*0.78, 60)
	if len(view.Path) > 0 {
		c.here = view.Path[len(view.Path)-1]
	}
	for _, node := range view.Map {
		c.ahead[node.ID] = c.ahead[node.ID] || c.here == 0
		for _, next := range node.Next {
			c.ahead[next] = c.ahead[next] || c.ahead[node.ID] || node.ID == c.here
		}
	}
	return c
}

func (c layout) place(node engine.Node) geom.Point {
	if node.Room == content.BossRoom {
		return c.Altar()
	}
	return c.InBay(node.Floor-1, (float64(node.Column)+0.5)/engine.MapColumns)
}

func (c layout) target(node engine.Node) geom.Rect {
	side := c.icon
	if node.Room == content.BossRoom {
		side = c.Apse * 0.85
	}
	return geom.Around(c.place(node), max(side, ui.Touch), max(side, ui.Touch))
}

func (c layout) atBoss() bool { return c.here != 0 && c.view.Map[c.here-1].Room == content.BossRoom }

func (c layout) lanternAt() geom.Point {
	if c.here == 0 {
		return c.Door()
	}
	return c.place(c.view.Map[c.here-1])
}

// drawWays joins the rooms: lit where the keeper has walked, and by sparks where they may walk next.
func (c layout) drawWays(f *ui.Frame, clock float64) {
	if !f.Draws() {
		return
	}
	path, width := c.view.Path, geom.Clamp(c.icon/18, 2, 3)
	for _, node := range c.view.Map {
		for _, next := range node.Next {
			from, to := c.place(node), c.place(c.view.Map[next-1])
			switch {
			case slices.Contains(path, node.ID) && slices.Contains(path, next):
				f.Line(from, to, width*4.5, paint.Flame.Alpha(0.2))
				f.Line(from, to, width*2.2, paint.Amber)
				f.Line(from, to, width*0.8, paint.Parchment)
			case node.ID == c.here:
				f.Line(from, to, width*2.4, paint.Lead)
				drawSparks(f, from, to, width, clock)
			case c.ahead[node.ID]:
				f.Line(from, to, width*2.2, paint.Lead)
				f.Line(from, to, width, paint.Brass.Mix(paint.Parchment, 0.4))
			default:
				f.Line(from, to, width*0.7, paint.Slate.Alpha(0.35))
			}
		}
	}
}

func drawSparks(f *ui.Frame, from, to geom.Point, radius, clock float64) {
	length, gap := from.Distance(to), radius*3.6
	for along := math.Mod(clock*14, gap); along < length; along += gap {
		f.Shape(paint.Diamond, geom.Around(from.Towards(to, along/length), radius*3, radius*3), paint.Gold, paint.Amber)
	}
}
