package lantern

import (
	"math"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
)

// Draw draws a lantern with its panes on the bottom of r, and returns where its parts are. The clock moves its flames.
func Draw(c paint.Canvas, lib *content.Library, owned engine.Collection, r geom.Rect, clock float64) Layout {
	l := LayOut(owned, r, 0)
	l.DrawGlow(c, 0.8, clock)
	l.DrawHousing(c)
	for i, pane := range owned.Lantern {
		Pane{Pane: pane, Art: lib.Motif(pane.Def.Icon)}.Draw(c, l.Place(PlaceOf(owned, i)), clock)
	}
	l.DrawLenses(c)
	return l
}

// A Pane is a pane as it is to be shown.
type Pane struct {
	engine.Pane
	Art paint.Art
	// Dark marks one that does nothing where it is.
	Dark bool
	// Flare is how much it glows, and Shutter how far it is closed off from a beam, both from 0 to 1.
	Flare, Shutter float64
}

// Draw draws the pane to fill r.
func (p Pane) Draw(c paint.Canvas, r geom.Rect, clock float64) {
	if p.Stolen {
		drawStolen(c, p.Art, r)
		return
	}
	cards.DrawCachedPane(c, p.Art, p.Pane, r, p.Flare)
	switch {
	case p.Shutter > 0:
		drawShutter(c, r, p.Shutter)
	case p.Dark && !p.Cracked:
		DrawDark(c, r)
	case p.Lit && !p.Cracked:
		c.Outline(paint.Arch, r, 2, paint.Amber)
		DrawFlame(c, geom.Pt(r.Centre().X, r.Y+3), r.W*0.42, clock+r.X)
	}
}

// DrawDark dims a pane that does nothing, and bars it so that the dimness is not the only sign.
func DrawDark(c paint.Canvas, r geom.Rect) {
	c.Shape(paint.Arch, r, paint.Night.Alpha(0.7), paint.Night.Alpha(0.7))
	c.Outline(paint.Arch, r, 2, paint.Slate)
	sign := geom.Around(r.Centre(), r.W*0.46, r.W*0.46)
	c.Stroke(sign, sign.W/2, 2, paint.Mist)
	reach := sign.W * 0.32
	c.Line(sign.Centre().Add(-reach, reach), sign.Centre().Add(reach, -reach), 2, paint.Mist)
}

// drawStolen leaves a stain where the pane was, and the marks of the claws that took it.
func drawStolen(c paint.Canvas, art paint.Art, r geom.Rect) {
	cards.DrawEmptySlot(c, r)
	c.Window(art, r, paint.White.Alpha(0.18))
	for i := range 3 {
		from := geom.Pt(r.X+r.W*(0.42+0.18*float64(i)), r.Y+r.H*(0.28+0.06*float64(i)))
		c.Line(from, from.Add(-r.W*0.22, r.H*0.4), 2.5, paint.Rose)
	}
}

func drawShutter(c paint.Canvas, r geom.Rect, closed float64) {
	const slats = 4
	shade := paint.Night.Alpha(0.55 * closed)
	c.Shape(paint.Arch, r, shade, shade)
	r.CutTop(r.H * 0.3)
	for pitch := r.H / slats; r.H > pitch/2; {
		slat := r.CutTop(pitch)
		c.Gradient(slat.CutTop(pitch*0.45*closed), 0, paint.Slate, paint.Ink)
	}
}

// DrawFlame draws a flame of some height that stands on a point.
func DrawFlame(c paint.Canvas, foot geom.Point, height, clock float64) {
	tongue := c.Mask("flame", 48, func(x, y float64) float64 {
		up := (1 - y) / 2
		return geom.Clamp((2.3*math.Sqrt(up)*math.Pow(1-up, 1.1)-math.Abs(x))*14, 0, 1)
	})
	height *= 1 + 0.08*decor.Flicker(clock)
	c.Light(geom.Around(foot.Add(0, -height*0.4), height*3, height*3), paint.Amber.Alpha(0.7))
	for i, colour := range [...]paint.Colour{paint.Flame, paint.Gold, paint.White} {
		h := height * (1 - 0.3*float64(i))
		c.Sprite(tongue, geom.Around(foot.Add(0, -h/2), h*0.62, h), 0.1*math.Sin(clock*4.3), colour)
	}
}

// DrawPool throws a pane's colours on the floor under the lantern, spreading as they come nearer.
func (l *Layout) DrawPool(c paint.Canvas, art paint.Art, pane, floor geom.Rect, strength float64) {
	middle := l.Body.Centre().X
	at := func(x, spread, y float64) geom.Point { return geom.Pt(geom.Lerp(middle, x, spread), y) }
	pool := geom.Around(at(pane.Centre().X, 1.15, floor.Centre().Y), pane.W*2, floor.H*1.5)
	c.Halo(art, pane.H, pool, 0.5*strength)
	c.Patch(c.Glass(art, max(pane.W, pane.H)), paint.Patch{
		Corners: [4]geom.Point{at(pane.X, 1.35, floor.Bottom()), at(pane.Right(), 1.35, floor.Bottom()), at(pane.X, 1, floor.Y), at(pane.Right(), 1, floor.Y)},
		Top:     paint.White.Alpha(0), Bottom: paint.White.Alpha(0.5 * strength), Shine: true,
	})
}

// DrawLenses marks the slots that count twice. It goes over the panes.
func (l *Layout) DrawLenses(c paint.Canvas) {
	for _, slot := range l.form.Twice {
		if int(slot) > l.slots {
			continue
		}
		r := l.Places[slot-1]
		c.Outline(paint.Arch, r.Inset(-2, -2), 2, paint.Gold)
		if r.W >= 24 {
			boss := geom.Around(geom.Pt(r.Centre().X, r.Y-2), 26, 18)
			c.Gradient(boss, 9, paint.Gold, paint.Amber)
			c.Stroke(boss, 9, 1.5, paint.Lead)
			c.Text("×2", typeset.Bold.At(typeset.Smallest), boss, paint.Centre, paint.Lead)
		}
	}
}

// DrawBeam shines the lamp on an arch, at a strength from 0 to 1.
func (l *Layout) DrawBeam(c paint.Canvas, on geom.Rect, strength float64) {
	lamp, light := l.lamp(), paint.RGB(0xfff4c8)
	c.Quad([4]geom.Point{lamp.Add(-2, 0), lamp.Add(2, 0), {X: on.X - 2, Y: l.Body.Y}, {X: on.Right() + 2, Y: l.Body.Y}}, light.Alpha(0.9*strength), light.Alpha(0.45*strength))
	c.Light(geom.Around(lamp, 44, 44), paint.Gold.Alpha(0.5*strength))
	c.Fill(geom.R(on.X-2, l.Body.Y-2, on.W+4, 4), 1, paint.White.Alpha(strength))
	c.ArchGlow(on, paint.Gold.Alpha(0.7*strength))
}

// DrawNext marks an arch that the beam comes to next turn.
func DrawNext(c paint.Canvas, r geom.Rect) {
	arrow := geom.Around(geom.Pt(r.Centre().X, r.Y+r.H*0.22), 14, 16)
	c.Shape(paint.Forward, arrow, paint.White, paint.Gold)
	c.Outline(paint.Forward, arrow, 1.5, paint.Lead)
}
