package scenery

import (
	"iter"
	"math"
	"strconv"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
)

// Lighting is how a set is lit at one moment.
type Lighting struct {
	// Brightness is 1 for a fight.
	Brightness float64
	// Dread is for a boss: the hall darkens and its light turns red.
	Dread bool
	// Clock is seconds of ambient motion. Held at 0, nothing moves or flashes.
	Clock float64
}

// tint is the light on a surface that reflects a share of it.
func (l Lighting) tint(share float64) paint.Colour {
	c := paint.Grey(l.Brightness * share)
	if l.Dread {
		c.R, c.G, c.B = c.R*0.9, c.G*0.46, c.B*0.52
	}
	return c
}

func (l Lighting) source(colour paint.Colour, strength float64) paint.Colour {
	if l.Dread {
		colour = colour.Mix(paint.Ruby, 0.8)
	}
	return colour.Alpha(strength * l.Brightness)
}

// A projection fits a set to a screen.
type projection struct {
	*Set
	bounds  geom.Rect
	horizon float64
	unit    float64 // the height of the wall
}

func newProjection(set *Set, bounds geom.Rect, horizon float64) projection {
	// A narrow screen still shows the whole middle bay, and a low one loses the top of the wall.
	return projection{set, bounds, horizon, geom.Clamp(horizon*0.98, bounds.W/4, bounds.W*0.98)}
}

func (s projection) at(x, y float64) geom.Point {
	return geom.Pt(s.bounds.W/2+x*s.unit, s.horizon-y*s.unit)
}

// copies yields the square of each copy of a spot that is on screen, and whether it is a mirror image.
func (s projection) copies(p spot) iter.Seq2[geom.Rect, bool] {
	return func(yield func(geom.Rect, bool) bool) {
		half, side, x := s.bounds.W/2/s.unit, p.Size*s.unit, p.X
		if p.Edge {
			x = -max(half, 0.8) - p.X
		}
		for ; math.Abs(x)-p.Size/2 < half; x += math.Copysign(p.Every, x) {
			if !yield(geom.Around(s.at(x, p.Y+p.Size/2), side, side), false) {
				return
			}
			if x != 0 && !p.Single && !yield(geom.Around(s.at(-x, p.Y+p.Size/2), side, side), true) {
				return
			}
			if p.Every == 0 {
				return
			}
		}
	}
}

// Draw fills bounds with the set, its wall meeting the floor at the horizon. All
// that stands still is one baked sprite.
func (set *Set) Draw(c paint.Canvas, bounds geom.Rect, horizon float64, light Lighting) {
	if !c.Draws() {
		return
	}
	s := newProjection(set, bounds, math.Round(horizon))
	still := c.Bake("set "+set.Name+strconv.Itoa(int(s.horizon)), bounds.W, bounds.H, s.drawStill)
	c.Sprite(still, bounds, 0, light.tint(1+set.lightning(light.Clock)))
	for _, p := range set.Props {
		if p.moves() {
			s.drawProp(c, p, light)
		}
	}
	s.drawShafts(c, light)
	s.drawFlames(c, light)
	set.DrawDust(c, bounds, light)
}

func (s projection) drawStill(c paint.Canvas) {
	p, b := s.Palette, s.bounds
	c.Fill(b, 0, p.Shadow)
	s.drawFloor(c)
	// The wall is drawn twice: first upside down, as the floor mirrors it.
	s.drawReflection(c)
	c.Gradient(geom.R(0, 0, b.W, s.horizon), 0, p.Shadow, p.Stone)
	for _, prop := range s.Props {
		if !prop.moves() {
			s.drawProp(c, prop, Lighting{Brightness: 1})
		}
	}
	Shine(c, geom.Around(s.at(0, 0.12), s.unit*3.4, s.unit*0.9), p.Haze.Alpha(0.26))

	// The vault, the sides and the foot of the screen fall away into the dark.
	unshaded, top := p.Shadow.Alpha(0), s.at(0, 1.06).Y
	c.Fill(geom.R(0, 0, b.W, top+1), 0, p.Shadow)
	c.Gradient(geom.R(0, top, b.W, s.unit*0.36), 0, p.Shadow, unshaded)
	foot := s.horizon + s.unit*0.1
	c.Gradient(geom.R(0, foot, b.W, b.H-foot+1), 0, unshaded, p.Shadow.Alpha(0.92))
	vignette(c, b, p.Shadow.Alpha(0.6))
}

func (set *Set) sprite(c paint.Canvas, p prop, side float64) (sprite paint.Sprite, brightness float64) {
	if p.Glass > 0 {
		return c.Glass(set.Art(p.Art), c.BakeSize(side)), p.Glass
	}
	return c.Flat(set.Art(p.Art), c.BakeSize(side)), 0.92
}

func (s projection) drawProp(c paint.Canvas, p prop, light Lighting) {
	for r, mirrored := range s.copies(p.Spot) {
		sprite, brightness := s.sprite(c, p, r.W)
		pivot, angle := r.Centre(), p.Spin*light.Clock
		if p.Sway != 0 {
			pivot.Y, angle = r.Y, p.Sway*math.Sin(light.Clock*0.9+r.X)
		}
		corners := r.TurnedAbout(pivot, angle)
		if mirrored {
			corners = [4]geom.Point{corners[1], corners[0], corners[3], corners[2]}
		}
		top := brightness
		if p.moves() {
			top *= 0.7 // it is drawn over the darkness of the vault
		}
		c.Patch(sprite, paint.Patch{Corners: corners, Top: light.tint(top), Bottom: light.tint(brightness)})
		if p.Halo.A > 0 {
			Shine(c, r.Inset(-r.W*0.25, -r.H*0.35), p.Halo.Alpha(0.3))
		}
	}
}
