package ui

import (
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
)

// drawFocus rings the focus, or what a tour has come to, and marks each control that has a key.
func (c *Controller) drawFocus(f *Frame) {
	ringed := c.find(c.focus)
	if stop := c.find(c.tip); c.touring && stop != nil {
		ringed = stop
	}
	if ringed != nil && !ringed.Visible().Empty() {
		f.ring(ringed.Visible().Inset(-3, -3).Intersect(f.Bounds))
	}
	if c.Legend == nil {
		return
	}
	for _, control := range c.all(takesFocus) {
		if control.Key != NoKey && control.Tap != nil && control.Visible() == control.Rect {
			f.keycap(c.Legend(control.Key), control.Rect)
		}
	}
	// With large text the tip comes by itself.
	if ringed == nil || c.Legend(ringed.Key) != "" || c.touring || f.Enlarged() || ringed.Visible().Empty() || !hasNotes(ringed) {
		return
	}
	r := ringed.Visible()
	if r.H > max(r.W, 2*Touch) { // a card's foot has its words or its price, so the key goes on its head
		r.H = 4
	}
	if r.W < narrow {
		f.keycap(c.Legend(Inspect)+" ?", r)
	} else {
		f.keycap(say.Text("%s: explain", c.Legend(Inspect)), r)
	}
}

// ring is light between two lines of lead, so that it shows on any ground. Anything
// tall, such as a card, gets only its corners, which leave a cost in sight.
func (f *Frame) ring(r geom.Rect) {
	const radius, corner = 10, 22
	width := 2.5
	if f.HighContrast {
		width = 4
	}
	line := func(c paint.Canvas, width float64) {
		c.Stroke(r.Inset(-4, -4), radius+4, 4, paint.Sky.Alpha(0.3))
		c.Stroke(r.Inset(-1.2, -1.2), radius+1, width+2.4, paint.Lead)
		c.Stroke(r, radius, width, paint.White)
	}
	if r.H > max(r.W, 6*corner) {
		for _, at := range [...]geom.Point{{X: r.X, Y: r.Y}, {X: r.Right(), Y: r.Y}, {X: r.X, Y: r.Bottom()}, {X: r.Right(), Y: r.Bottom()}} {
			line(f.Clipped(geom.Around(at, 2*corner, 2*corner)), width+1.5)
		}
	} else {
		line(f.Canvas, width)
	}
	for _, x := range [...]float64{r.X + 1, r.Right() - 1} {
		drawJewel(f.Canvas, geom.Pt(x, r.Centre().Y), 17, paint.Sky)
	}
}

// narrow is the width under which a control has no corner to spare.
const narrow = 90

// keycap hangs the name of a key on the lower right corner of r, or under it.
func (f *Frame) keycap(name string, r geom.Rect) {
	if name == "" {
		return
	}
	font := typeset.Bold.At(typeset.Smallest)
	width := max(19, font.Width(name)+9)
	key := geom.R(r.Right()-width+3, r.Bottom()-11, width, 18)
	if r.W < narrow {
		key.X, key.Y = r.Centre().X-width/2, r.Bottom()-7
	}
	key = key.KeptIn(f.Safe)
	f.NewTextLayer()
	f.Fill(key.Inset(-1, -1), 5, paint.Lead)
	f.Gradient(key, 4, paint.Parchment, paint.RGB(0xcdb98e))
	f.Canvas.Text(name, font, key, paint.Centre, paint.Lead)
}
