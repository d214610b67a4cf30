// Package paint draws in layout units at the device's own pixel density.
//
// Shapes, letters, motifs and cards are made once for each size and kept in one
// atlas, so a frame is a list of triangles and a handful of draw calls. A Canvas
// with no image draws nothing, so the code that draws a screen also lays it out
// without a window.
package paint

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
)

// A Canvas is somewhere to draw. The zero Canvas draws nothing.
type Canvas struct {
	dst      *batch
	clip     *image.Rectangle
	scale    float64 // pixels to the unit
	renderer *Renderer

	log    *TextLog
	window geom.Rect // what a text log is clipped to
}

// Draws reports whether the canvas draws. It lets costly drawing be skipped.
func (c Canvas) Draws() bool { return c.dst != nil }

// Clipped returns a canvas that draws only inside r.
func (c Canvas) Clipped(r geom.Rect) Canvas {
	c.window = r
	if c.Draws() {
		p := c.pixels(r)
		c.clip = new(c.clip.Intersect(image.Rect(int(p.X), int(p.Y), int(p.Right()), int(p.Bottom()))))
	}
	return c
}

// pixels converts a rectangle, snapping it so that edges stay sharp.
func (c Canvas) pixels(r geom.Rect) geom.Rect {
	return geom.R(nearest(r.X*c.scale), nearest(r.Y*c.scale), nearest(r.W*c.scale), nearest(r.H*c.scale))
}

// nearest rounds halves up. In wasm that is one instruction, and math.Round is not.
func nearest(x float64) float64 { return math.Floor(x + 0.5) }

func (c Canvas) whole(length float64) int32 { return max(1, int32(nearest(length*c.scale))) }

// hidden reports whether a rectangle of pixels is all outside the clip.
func (c Canvas) hidden(r geom.Rect) bool {
	return r.X > float64(c.clip.Max.X) || r.Y > float64(c.clip.Max.Y) || r.Right() < float64(c.clip.Min.X) || r.Bottom() < float64(c.clip.Min.Y)
}

// mesh adds triangles that show a picture, and returns their vertices to be filled in.
func (c Canvas) mesh(p *picture, vertices int, indices []uint32) []ebiten.Vertex {
	p.lastUsed = c.renderer.frame
	if p.pending && c.dst.baking {
		c.renderer.flushStaging()
	}
	return c.dst.add(p.texture, c.clip, vertices, indices)
}

// quad draws the part src of a picture's texture over a rectangle of pixels, turned about its centre.
func (c Canvas) quad(p *picture, src, r geom.Rect, angle float64, top, bottom Colour) {
	if top.A == 0 && bottom.A == 0 {
		return
	}
	vertices := c.mesh(p, 4, quadIndices)
	setQuad(vertices, r, src, top.premultiplied(), bottom.premultiplied())
	if angle == 0 {
		return
	}
	centre := r.Centre()
	sin, cos := math.Sincos(angle)
	for i := range vertices {
		dx, dy := (float64(i%2)-0.5)*r.W, (float64(i/2)-0.5)*r.H
		vertices[i].DstX, vertices[i].DstY = float32(centre.X+dx*cos-dy*sin), float32(centre.Y+dx*sin+dy*cos)
	}
}

// A Sprite is a baked picture. One that is not ready draws nothing.
type Sprite struct {
	picture *picture
	log     *spriteLog
}

func (s Sprite) ready() bool { return s.picture != nil && s.picture.texture != nil }

// Sprite draws a sprite over r, turned by an angle in radians and tinted.
func (c Canvas) Sprite(s Sprite, r geom.Rect, angle float64, tint Colour) {
	if c.log != nil && s.log != nil {
		c.logSprite(s.log, r)
	}
	if !c.Draws() || !s.ready() {
		return
	}
	p := geom.R(r.X*c.scale, r.Y*c.scale, r.W*c.scale, r.H*c.scale)
	if snapped := c.pixels(r); angle == 0 && s.picture.rect.Size() == image.Pt(int(snapped.W), int(snapped.H)) {
		p = snapped
	}
	c.quad(s.picture, rectOf(s.picture.rect), p, angle, tint, tint)
}

// Shards draws a sprite flying apart, a fraction t of the way to nothing.
func (c Canvas) Shards(s Sprite, r geom.Rect, t float64) {
	if !c.Draws() || !s.ready() {
		return
	}
	const cells = 5
	p, src := c.pixels(r), rectOf(s.picture.rect)
	corner := func(x, y int) geom.Point {
		jitter := func(n, salt int) float64 {
			if n == 0 || n == cells {
				return float64(n) / cells
			}
			return (float64(n) + Noise(x*31+y*7+salt)*0.7 - 0.35) / cells
		}
		return geom.Pt(jitter(x, 0), jitter(y, 500))
	}
	tint := Grey(1 + 0.8*(1-t)).Alpha(1 - t*t).premultiplied()
	for i := range cells * cells * 2 {
		x, y, lower := i/2%cells, i/2/cells, i%2
		shard := [3]geom.Point{corner(x+1, y), corner(x, y+1), corner(x+lower, y+lower)}
		middle := shard[0].Towards(shard[1], 0.5).Towards(shard[2], 1.0/3)
		speed := (0.5 + Noise(i)) * (1 - (1-t)*(1-t))
		flown := middle.Add((middle.X-0.5)*speed, (middle.Y-0.6)*speed+0.6*t*t)
		sin, cos := math.Sincos((Noise(i+99) - 0.5) * 6 * t)
		vertices := c.mesh(s.picture, 3, quadIndices[:3])
		for n, q := range shard {
			dx, dy := (q.X-middle.X)*(1-0.4*t), (q.Y-middle.Y)*(1-0.4*t)
			at := geom.Pt(p.X+(flown.X+dx*cos-dy*sin)*p.W, p.Y+(flown.Y+dx*sin+dy*cos)*p.H)
			setVertex(&vertices[n], at.X, at.Y, src.X+q.X*src.W, src.Y+q.Y*src.H, tint)
		}
	}
}

// Noise is a fixed random number in [0, 1) for each n. It is all the chance that
// the screens use, and has nothing to do with a run's.
func Noise(n int) float64 {
	x := uint32(n)*0x9e3779b9 + 0x7f4a7c15
	x = (x ^ x>>16) * 0x85ebca6b
	x = (x ^ x>>13) * 0xc2b2ae35
	return float64(x^x>>16) / (1 << 32)
}
