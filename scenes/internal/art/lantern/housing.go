package lantern

import (
	"math"
	"strconv"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
)

// A material is what a housing is made of: its frame from light to shade, and the wall between its panes.
type material struct{ light, middle, shade, wallTop, wallFoot paint.Colour }

var (
	brass = material{paint.Gold, paint.RGB(0xc98a34), paint.RGB(0x6e3a1c), paint.RGB(0xc9701e), paint.RGB(0x5a2414)}
	iron  = material{paint.RGB(0xb9b4cc), paint.RGB(0x5d5874), paint.RGB(0x262236), paint.RGB(0x15111f), paint.RGB(0x2e2740)}
	paper = material{paint.RGB(0xffb08a), paint.RGB(0xd8463e), paint.Wine, paint.RGB(0xd9b884), paint.RGB(0xf6e2b4)}
)

func (l *Layout) material() material {
	switch {
	case l.form.Brittle:
		return paper
	case len(l.form.Twice) > 0: // shuttered, but for its eye
		return iron
	}
	return brass
}

// DrawHousing draws all of the lantern that holds still, with every place empty.
func (l *Layout) DrawHousing(c paint.Canvas) {
	if !c.Draws() {
		return
	}
	name := append(make([]byte, 0, 48), "lantern "...)
	for _, n := range append([]int64{int64(l.slots), l.form.Wicks, l.form.LitSlots, int64(l.form.Shape), int64(l.Body.H), int64(l.rail.Y - l.Body.Y), int64(l.Places[l.slots-1].W)}, l.form.Twice...) {
		name = append(strconv.AppendInt(name, n, 10), ' ')
	}
	c.Cached(string(strconv.AppendBool(name, l.form.Brittle)), l.Whole, func(c paint.Canvas, r geom.Rect) {
		moved := l.moved(r.X-l.Whole.X, r.Y-l.Whole.Y)
		moved.drawRoof(c)
		moved.drawBody(c)
	})
}

func (l *Layout) moved(dx, dy float64) Layout {
	moved := Layout{Body: l.Body.Move(dx, dy), Whole: l.Whole.Move(dx, dy), form: l.form, slots: l.slots, staggered: l.staggered, rail: l.rail.Move(dx, dy)}
	for _, place := range l.Places {
		moved.Places = append(moved.Places, place.Move(dx, dy))
	}
	return moved
}

func (m material) bar(c paint.Canvas, r geom.Rect) {
	radius := min(r.W, r.H) / 2.5
	c.Gradient(r, radius, m.light, m.middle.Mix(m.shade, 0.4))
	c.Stroke(r, radius, 1, paint.Lead)
}

func (l *Layout) drawBody(c paint.Canvas) {
	m, body := l.material(), l.Body
	c.Gradient(body, 3, m.wallTop, m.wallFoot)
	for y := body.Y + 6; l.form.Brittle && y < body.Bottom(); y += 7 { // the ribs under the paper
		c.Line(geom.Pt(body.X, y), geom.Pt(body.Right(), y), 1, paint.Sepia.Alpha(0.55))
	}
	if l.staggered { // the lead shows the order
		c.Fill(body, 3, paint.Lead.Alpha(0.55))
		for i := range l.Places[1:] {
			c.Line(l.Places[i].Centre(), l.Places[i+1].Centre(), 13, m.middle)
			c.Line(l.Places[i].Centre(), l.Places[i+1].Centre(), 8, paint.Lead)
		}
	} else {
		c.Fill(l.rail, 2, paint.Lead)
		c.Fill(l.rail.Within(l.rail.W, 1.5), 0, paint.Plum)
	}
	for i, place := range l.Places {
		c.Outline(paint.Arch, place, 5, paint.Lead)
		if i < l.slots {
			drawEmptySlot(c, place)
		} else {
			drawEmptyWick(c, place, m)
		}
	}
	for _, x := range [...]float64{body.X, body.Right() - pillar - 1} {
		m.bar(c, geom.R(x, body.Y, pillar+1, body.H))
	}
	if last := l.Places[l.slots-1]; l.slots < len(l.Places) && !l.staggered {
		m.bar(c, geom.R((last.Right()+l.Places[l.slots].X)/2-2.5, body.Y, 5, l.rail.Y-body.Y))
	}
	m.bar(c, geom.R(body.X-3, body.Y-3, body.W+6, 6))
	m.bar(c, geom.R(body.X-3, body.Bottom()-1, body.W+6, 5))
}

// drawEmptySlot glazes a slot with plain quarries.
func drawEmptySlot(c paint.Canvas, r geom.Rect) {
	c.Shape(paint.Arch, r, paint.Ink, paint.Lead)
	cards.DrawEmptySlot(c, r)
	quarry := geom.Around(r.Centre().Add(0, r.H*0.08), r.W*0.36, r.W*0.54)
	c.Shape(paint.Diamond, quarry, paint.Plum.Alpha(0.7), paint.Ink)
	c.Outline(paint.Diamond, quarry, 1, paint.Brass.Alpha(0.5))
}

func drawEmptyWick(c paint.Canvas, r geom.Rect, m material) {
	c.Shape(paint.Arch, r, paint.Lead, paint.RGB(0x4a2014))
	c.Outline(paint.Arch, r, 2, paint.Amber.Alpha(0.8))
	tip := WickTip(r)
	candle := geom.R(tip.X-r.W*0.14, tip.Y+r.H*0.09, r.W*0.28, r.Bottom()-tip.Y-r.H*0.17)
	c.Line(tip, tip.Add(0, r.H*0.1), 2, paint.Mist)
	c.Gradient(candle, 2, paint.Parchment, paint.RGB(0xb89a6a))
	c.Fill(geom.R(candle.X+candle.W*0.15, candle.Y, candle.W*0.25, candle.H*0.5), 2, paint.White)
	c.Stroke(candle, 2, 1, paint.Lead)
	m.bar(c, geom.Around(geom.Pt(tip.X, candle.Bottom()+1), r.W*0.6, max(3, r.H*0.08)))
}

// WickTip is where the candle in a wick's arch would burn.
func WickTip(r geom.Rect) geom.Point { return geom.Pt(r.Centre().X, r.Y+r.H*0.5) }

func (l *Layout) drawRoof(c paint.Canvas) {
	m, roof := l.material(), l.roof()
	switch {
	case roof.H < 4:
	case l.form.Shape == content.Ring:
		for _, pen := range [...]struct {
			width  float64
			colour paint.Colour
		}{{12, paint.Lead}, {10, m.middle.Mix(m.shade, 0.45)}, {5, paint.Lead}} { // dull, so that a link shows in it
			l.traceHoop(c, pen.width, pen.colour)
		}
		drawJewel(c, geom.Pt(roof.Centre().X, roof.Y+5), 15)
	case int(l.form.Wicks) > l.slots:
		l.drawBranches(c, m)
	default:
		l.drawHood(c, m)
	}
}

// hoopAt is a point of the hoop that joins a ring's two ends, from 0 at the left to 1.
func (l *Layout) hoopAt(t float64) geom.Point {
	roof := l.roof()
	sin, cos := math.Sincos(t * math.Pi)
	return geom.Pt(roof.Centre().X-cos*(roof.W/2-6), roof.Bottom()-sin*(roof.H-5))
}

func (l *Layout) traceHoop(c paint.Canvas, width float64, colour paint.Colour) {
	const steps = 28
	for i := range steps {
		c.Line(l.hoopAt(float64(i)/steps), l.hoopAt((float64(i)+1.1)/steps), width, colour)
	}
}

// drawHood draws a roof of leaded plates that sweeps up to a cap and a handle, or to the lamp of a beam.
func (l *Layout) drawHood(c paint.Canvas, m material) {
	const plates, courses = 7, 4
	roof := l.roof()
	middle, top := roof.Centre().X, roof.Y+roof.H*0.34
	at := func(plate, course int) geom.Point {
		up := float64(course) / courses
		width := (1 - up) * (1 - 0.55*up)
		if l.form.LitSlots > 0 || l.form.Brittle { // a dome
			width = math.Sqrt(1 - up*up)
		}
		return geom.Pt(middle+(float64(plate)/plates-0.5)*geom.Lerp(roof.W*0.16, roof.W, width), geom.Lerp(roof.Bottom(), top, up))
	}
	handle := geom.Around(geom.Pt(middle, roof.Y+roof.H*0.17), roof.H*0.4, roof.H*0.4)
	c.Stroke(handle.Inset(-1, -1), handle.W/2+1, roof.H*0.06+3, paint.Lead)
	c.Stroke(handle, handle.W/2, roof.H*0.06+1, m.light.Mix(m.middle, 0.4))
	for plate, lustre := range [plates]float64{0.1, 0.4, 0.75, 1, 0.65, 0.35, 0.1} {
		colour := m.shade.Mix(m.middle, lustre)
		for course := range courses {
			corners := [4]geom.Point{at(plate, course+1), at(plate+1, course+1), at(plate, course), at(plate+1, course)}
			c.Quad(corners, colour.Mix(m.light, 0.14*lustre*float64(course+1)), colour.Mix(m.light, 0.14*lustre*float64(course)))
		}
	}
	for plate := range plates + 1 {
		for course := range courses {
			c.Line(at(plate, course), at(plate, course+1), 2, paint.Lead)
		}
	}
	m.bar(c, geom.Around(geom.Pt(middle, top), roof.W*0.2, max(4, roof.H*0.11)))
	if l.form.LitSlots > 0 {
		c.Dot(l.lamp(), roof.H*0.2+3, paint.Lead)
		c.Dot(l.lamp(), roof.H*0.2+1, paint.Gold)
	} else if roof.H >= 26 {
		drawJewel(c, geom.Pt(middle, geom.Lerp(top, roof.Bottom(), 0.5)), roof.H*0.4)
	}
}

// lamp is where a beam comes from.
func (l *Layout) lamp() geom.Point {
	return geom.Pt(l.Whole.Centre().X, l.Whole.Y+l.roof().H*0.3)
}

// drawBranches gives a lantern that is mostly wicks a stem and curling arms in place of a roof.
func (l *Layout) drawBranches(c paint.Canvas, m material) {
	const steps = 12
	roof := l.roof()
	top := geom.Pt(roof.Centre().X, roof.Y+roof.H*0.25)
	for pass, colour := range [...]paint.Colour{paint.Lead, m.light.Mix(m.middle, 0.5)} {
		for _, place := range l.Places {
			at := func(step int) geom.Point {
				t := float64(step) / steps
				return geom.Pt(geom.Lerp(top.X, place.Centre().X, math.Sin(t*math.Pi/2)), geom.Lerp(top.Y, roof.Bottom(), t+0.16*math.Sin(2*t*math.Pi)))
			}
			for step := range steps {
				c.Line(at(step), at(step+1), float64(5-2*pass), colour)
			}
		}
	}
	drawJewel(c, top, max(12, roof.H*0.5))
}

func drawJewel(c paint.Canvas, at geom.Point, height float64) {
	r := geom.Around(at, height*0.72, height)
	c.Shape(paint.Diamond, r, paint.Rose, paint.Ruby)
	c.Outline(paint.Diamond, r, 1.5, paint.Lead)
}

// DrawGlow draws the light behind a lantern, at a strength from 0 to 1.
func (l *Layout) DrawGlow(c paint.Canvas, strength, clock float64) {
	c.Light(l.Body.Inset(-l.Body.H, -l.Body.H*0.9), paint.Amber.Alpha(strength*(0.5+0.05*decor.Flicker(clock))))
}

// DrawChain hangs the lantern from a height.
func (l *Layout) DrawChain(c paint.Canvas, top float64) {
	const link = 11
	for i, y := 0, l.Whole.Y+2; y > top; i, y = i+1, y-link {
		c.Stroke(geom.Around(geom.Pt(l.Whole.Centre().X, y-link/2), float64(4+i%2*5), link+4), 4, 2, l.material().middle)
	}
}

// DrawPlinth draws a plate in the lantern's material, for words that go under it.
func (l *Layout) DrawPlinth(c paint.Canvas, r geom.Rect) {
	c.Gradient(r, 7, paint.Lead, paint.Ink)
	c.Stroke(r, 7, 1.5, l.material().middle)
}
