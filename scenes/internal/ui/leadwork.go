package ui

import (
	"math"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
)

// drawQuarries lays diamond panes of a height over r, each a little lighter or
// darker than the last, with lead between them. The caller clips them.
func drawQuarries(c paint.Canvas, r geom.Rect, height, strength float64) {
	width, middle := height*0.74, r.Centre()
	across, down := int(r.W/width/2)+1, int(r.H/height)+1
	for row := -down; row <= down; row++ {
		for column := -across; column <= across; column++ {
			pane := geom.Around(middle.Add((float64(column)+float64(row&1)/2)*width, float64(row)*height/2), width, height)
			shade := paint.Noise(row*53+column+999)*2 - 1
			tone := paint.White.Alpha(0.075 * shade * strength)
			if shade < 0 {
				tone = paint.Night.Alpha(-0.17 * shade * strength)
			}
			c.Shape(paint.Diamond, pane, tone, tone.Alpha(0.4))
			if row&1 == 0 {
				c.Outline(paint.Diamond, pane, 0.9, paint.Lead.Alpha(0.3*strength))
			}
		}
	}
}

// drawBrass frames r in brass between two lines of lead. With no lustre it is tarnished.
func drawBrass(c paint.Canvas, r geom.Rect, radius, lustre float64) {
	metal := paint.Plum
	if lustre > 0 {
		metal = paint.Brass.Mix(paint.RGB(0xdcae54), lustre)
	}
	c.Stroke(r, radius, 4.5, paint.Lead)
	band := r.Inset(1, 1)
	c.Stroke(band, radius-1, 2.2, metal.Mix(paint.Lead, 0.3))
	c.Clipped(geom.R(r.X, r.Y, r.W, r.H-radius)).Stroke(band, radius-1, 2.2, metal)
	c.Clipped(geom.R(r.X, r.Y, r.W, radius)).Stroke(band, radius-1, 1.2, metal.Mix(paint.RGB(0xfff3c8), 0.2+0.6*lustre))
}

func drawJewel(c paint.Canvas, at geom.Point, height float64, colour paint.Colour) {
	r := geom.Around(at, height*0.68, height*0.92)
	c.Shape(paint.Diamond, r, colour.Mix(paint.White, 0.6), colour.Mix(paint.Lead, 0.2))
	c.Outline(paint.Diamond, r, 1.1, paint.Lead)
}

// Panel is a pane of dark glass with a thin rim.
func (f *Frame) Panel(r geom.Rect, radius float64, rim paint.Colour) {
	if f.HighContrast {
		f.Fill(r, radius, paint.Night)
		f.Stroke(r, radius, 2, rim.Mix(paint.White, 0.4).HighContrast())
		return
	}
	f.Gradient(r, radius, paint.RGB(0x221838).Alpha(0.96), paint.Lead.Alpha(0.96))
	f.Stroke(r, radius, 3, paint.Night.Alpha(0.8))
	f.Stroke(r, radius, 1.5, rim)
}

// Casement draws a dialog's window: dark quarries in a brass frame, with a jewel at its head.
func (f *Frame) Casement(r geom.Rect) {
	const radius, margin = 12, 12
	if f.HighContrast {
		f.Panel(r, radius, paint.White)
		return
	}
	f.Glow(r, radius, 36, paint.Gloam.Alpha(0.35))
	whole := r.Inset(-margin, -margin)
	f.Sprite(f.Bake("casement", whole.W, whole.H, func(c paint.Canvas) {
		r := geom.R(margin, margin, r.W, r.H)
		c.Gradient(r, radius, paint.RGB(0x2b1c4e), paint.RGB(0x140e24))
		inside := c.Clipped(r.Inset(4, 4))
		drawQuarries(inside, r, 72, 0.6)
		inside.Light(geom.Around(geom.Pt(r.Centre().X, r.Y), r.W*1.2, 170), paint.Gloam.Alpha(0.4))
		drawBrass(c, r, radius, 0.8)
		c.Stroke(r.Inset(7, 7), radius-6, 1, paint.Brass.Alpha(0.45))
		for _, y := range [...]float64{r.Y + 2, r.Bottom() - 2} {
			drawJewel(c, geom.Pt(r.Centre().X-14, y), 13, paint.Cobalt)
			drawJewel(c, geom.Pt(r.Centre().X+14, y), 13, paint.Cobalt)
			drawJewel(c, geom.Pt(r.Centre().X, y), 22, paint.Ruby)
		}
	}), whole, 0, paint.White)
}

// Heading writes the title of a screen, between two brass rules if there is room.
func (f *Frame) Heading(title string, r geom.Rect) {
	f.Headline, f.Title = r, title
	if !f.UsesText() {
		return
	}
	font := f.roomiest(title, typeset.Smallcaps.At(min(34, r.H*0.66)), r)
	f.Leaded(title, font, r, paint.Gold)
	gap := font.Width(title)/2 + 16
	length := math.Floor(min(r.W/2-gap-8, 90))
	if length < 24 {
		return
	}
	for _, side := range [...]float64{-1, 1} {
		from := r.Centre().Add(side*gap, 2)
		for third := range 3 { // it thins out into the dark
			piece := geom.Around(from.Add(side*length*(float64(third)+0.5)/3, 0), length/3, 1.5)
			f.Fill(piece, 0, paint.Brass.Alpha(1-0.33*float64(third)))
		}
		drawJewel(f.Canvas, from, 11, paint.Amber)
	}
}

// DimBackdrop all but puts out, in high contrast, what has been drawn so far.
func (f *Frame) DimBackdrop() {
	if f.HighContrast {
		f.Fill(f.Bounds, 0, paint.Night.Alpha(backdropDimming))
	}
}

const backdropDimming = 0.85
