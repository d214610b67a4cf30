package paint

import (
	"image"
	"math"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
)

// Fill paints a rectangle with rounded corners.
func (c Canvas) Fill(r geom.Rect, radius float64, colour Colour) {
	c.Gradient(r, radius, colour, colour)
}

// Gradient is Fill with one colour at the top and another at the bottom.
func (c Canvas) Gradient(r geom.Rect, radius float64, top, bottom Colour) {
	c.box(r, radius, 0, 0, top, bottom)
}

// Stroke paints a line just inside the edge of a rounded rectangle.
func (c Canvas) Stroke(r geom.Rect, radius, width float64, colour Colour) {
	c.box(r, radius, width, 0, colour, colour)
}

// Glow paints a rounded rectangle whose edge fades out over spread.
func (c Canvas) Glow(r geom.Rect, radius, spread float64, colour Colour) {
	c.box(r.Inset(-spread, -spread), radius+spread, 0, spread*1.6, colour, colour)
}

// Panel is a dark box with a thin rim.
func (c Canvas) Panel(r geom.Rect, radius float64, rim Colour) {
	c.Fill(r, radius, Lead.Alpha(0.95))
	c.Stroke(r, radius, 1.5, rim)
}

// nineSlices index a grid of four by four vertices, with the middle slice last.
var nineSlices = func() (indices []uint32) {
	for _, i := range [...]uint32{0, 1, 2, 4, 6, 8, 9, 10, 5} {
		indices = append(indices, i, i+1, i+4, i+1, i+5, i+4)
	}
	return indices
}()

// box mirrors the mask of one corner into all four, and stretches it between them.
func (c Canvas) box(r geom.Rect, radius, stroke, blur float64, top, bottom Colour) {
	if !c.Draws() {
		return
	}
	p := c.pixels(r)
	if p.Empty() || c.hidden(p) || top.A == 0 && bottom.A == 0 {
		return
	}
	round := math.Floor(geom.Clamp(geom.Clamp(radius*c.scale, 0, p.W/2), 0, p.H/2))
	stroke, blur = nearest(stroke*c.scale*2)/2, nearest(blur*c.scale)
	if round <= 0 && stroke == 0 && blur == 0 {
		white := c.renderer.solid()
		c.quad(white, middleOf(white), p, 0, top, bottom)
		return
	}
	// A corner reaches a pixel into the flat part, where the filter finds no change.
	reach := max(round, math.Ceil(stroke), blur) + 1
	reachX, reachY := geom.Clamp(reach, 0, p.W/2), geom.Clamp(reach, 0, p.H/2)
	us, vs := [4]float64{0, reachX, reachX, 0}, [4]float64{0, reachY, reachY, 0}
	if blur > 0 { // a glow is smooth, so a small mask will do, and it is squeezed to fit
		const glowSide = 32
		round, blur, reach = nearest(round/reach*glowSide), math.Ceil(blur/reach*glowSide), glowSide+1
		us, vs = [4]float64{0, reach, reach, 0}, [4]float64{0, reach, reach, 0}
	}
	mask := c.cornerMask(int32(reach)+1, round, stroke, blur)

	indices := nineSlices
	if stroke > 0 {
		indices = indices[:8*6]
	}
	vertices, src := c.mesh(mask, 16, indices), rectOf(mask.rect)
	for row, y := range [4]float64{0, reachY, p.H - reachY, p.H} {
		tint := top.Mix(bottom, y/p.H).premultiplied()
		for column, x := range [4]float64{0, reachX, p.W - reachX, p.W} {
			setVertex(&vertices[row*4+column], p.X+x, p.Y+y, src.X+us[column], src.Y+vs[row], tint)
		}
	}
}

func middleOf(p *picture) geom.Rect { return geom.Around(rectOf(p.rect).Centre(), 0, 0) }

// cornerMask is the top left corner of a box.
func (c Canvas) cornerMask(side int32, round, stroke, blur float64) *picture {
	k := key{kind: corner, w: side, h: side, a: int32(round), b: int32(stroke * 2), c: int32(blur)}
	return c.mask(k, func(x, y float64) float64 {
		// depth is the distance inside the edge.
		dx, dy := round-x-float64(side)/2, round-y-float64(side)/2
		depth := round - max(dx, dy)
		if dx > 0 && dy > 0 {
			depth = round - math.Sqrt(dx*dx+dy*dy)
		}
		switch {
		case blur > 0:
			return square(geom.Clamp(depth/blur, 0, 1))
		case stroke > 0:
			return min(depth+0.5, stroke-depth+0.5)
		}
		return depth + 0.5
	})
}

func square(x float64) float64 { return x * x }

// mask returns a white picture whose opacity is a function of the offset from its centre.
func (c Canvas) mask(k key, opacity func(x, y float64) float64) *picture {
	return c.renderer.rasterised(k, func(img *image.RGBA) {
		pixels := img.Pix
		for y := range k.h {
			for x := range k.w {
				a := byte(255*geom.Clamp(opacity(float64(2*x+1-k.w)/2, float64(2*y+1-k.h)/2), 0, 1) + 0.5)
				*(*[4]byte)(pixels), pixels = [4]byte{a, a, a, a}, pixels[4:]
			}
		}
	})
}

// Light adds a soft ellipse of light that fills r.
func (c Canvas) Light(r geom.Rect, colour Colour) {
	if !c.Draws() {
		return
	}
	const side = 128
	mask := c.mask(key{kind: light, w: side, h: side}, func(x, y float64) float64 {
		return square(max(0, 1-math.Sqrt(x*x+y*y)/(side/2)))
	})
	c.Sprite(Sprite{picture: mask}, r, 0, colour)
}

// Dot paints a disc.
func (c Canvas) Dot(at geom.Point, radius float64, colour Colour) {
	c.Fill(geom.Around(at, 2*radius, 2*radius), radius, colour)
}

// Line paints a straight line.
func (c Canvas) Line(from, to geom.Point, width float64, colour Colour) {
	if !c.Draws() {
		return
	}
	// A clear row on each side lets the filter smooth the edges.
	thickness := c.whole(width)
	mask := c.mask(key{kind: line, w: 4, h: thickness + 2}, func(_, y float64) float64 { return float64(thickness)/2 + 0.5 - math.Abs(y) })
	middle := from.Towards(to, 0.5)
	r := geom.Around(geom.Pt(middle.X*c.scale, middle.Y*c.scale), from.Distance(to)*c.scale, float64(thickness+2))
	c.quad(mask, rectOf(mask.rect).Inset(1, 0), r, math.Atan2(to.Y-from.Y, to.X-from.X), colour, colour)
}

// Mask returns a white square whose opacity is a function of x and y from -1 to 1.
func (c Canvas) Mask(name string, pixels int, opacity func(x, y float64) float64) Sprite {
	if !c.Draws() {
		return Sprite{}
	}
	half := float64(pixels) / 2
	return Sprite{picture: c.mask(key{kind: named, name: hashOf(name), w: int32(pixels), h: int32(pixels)}, func(x, y float64) float64 { return opacity(x/half, y/half) })}
}
