package paint

import (
	"image"
	"image/color"
	"math"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/motif"
)

// Shape is an outline that stretches to fill a rectangle.
type Shape uint8

// The shapes. Arch is the pointed arch of cards and panes.
const (
	Arch Shape = iota
	Hexagon
	Diamond
	Sword
	Buckler
	Sparkle
	Triangle
	Forward
	Backward
)

var polygons = [...][]float64{
	Hexagon:  {.5, 0, 1, .25, 1, .75, .5, 1, 0, .75, 0, .25},
	Diamond:  {.5, 0, 1, .5, .5, 1, 0, .5},
	Sword:    {1, 0, .96, .24, .5, .68, .64, .82, .54, .92, .36, .76, .14, 1, 0, .86, .24, .64, .08, .46, .18, .36, .32, .5, .76, .04},
	Buckler:  {.5, 0, .72, .1, .95, .13, .92, .55, .76, .82, .5, 1, .24, .82, .08, .55, .05, .13, .28, .1},
	Sparkle:  {.5, 0, .63, .37, 1, .5, .63, .63, .5, 1, .37, .63, 0, .5, .37, .37},
	Triangle: {0, 0, 1, 0, .5, 1},
	Forward:  {0, 0, 1, .5, 0, 1},
	Backward: {1, 0, 1, 1, 0, .5},
}

func (s Shape) path(r geom.Rect) []motif.Segment {
	at := func(x, y float64) geom.Point { return geom.Pt(r.X+x*r.W, r.Y+y*r.H) }
	to := func(op motif.Op, p geom.Point) motif.Segment {
		return motif.Segment{Op: op, Points: [3]geom.Point{p, p, p}}
	}
	corners := polygons[s]
	path := []motif.Segment{to(motif.Move, at(corners[0], corners[1]))}
	for i := 2; i <= len(corners); i += 2 {
		path = append(path, to(motif.Line, at(corners[i%len(corners)], corners[(i+1)%len(corners)])))
	}
	return path
}

// Shape fills a shape, from one colour at the top to another at the bottom.
func (c Canvas) Shape(s Shape, r geom.Rect, top, bottom Colour) { c.shape(s, r, 0, top, bottom) }

// Outline draws a line along the edge of a shape.
func (c Canvas) Outline(s Shape, r geom.Rect, width float64, colour Colour) {
	c.shape(s, r, width, colour, colour)
}

func (c Canvas) shape(s Shape, r geom.Rect, stroke float64, top, bottom Colour) {
	if !c.Draws() {
		return
	}
	p := c.pixels(r)
	stroke *= c.scale
	margin := math.Ceil(stroke/2) + 1
	padded := p.Inset(-margin, -margin)
	if p.Empty() || c.hidden(padded) {
		return
	}
	if s == Arch {
		white := c.renderer.solid()
		c.arch(white, middleOf(white), p, stroke, top, bottom)
		return
	}
	k := key{kind: shape, w: int32(padded.W), h: int32(padded.H), a: int32(s), b: int32(stroke * 4)}
	mask := c.renderer.rasterised(k, func(img *image.RGBA) {
		white := color.RGBA{255, 255, 255, 255}
		shape := motif.Shape{Path: s.path(geom.R(margin, margin, p.W, p.H)), Stroke: white, StrokeWidth: stroke}
		if stroke == 0 {
			shape.Fill = white
		}
		c.renderer.raster.Draw(img, []motif.Shape{shape}, 1)
	})
	c.quad(mask, rectOf(mask.rect), padded, 0, top, bottom)
}

// Gem draws the hexagon that holds a cost, energy or shield.
func (c Canvas) Gem(at geom.Point, height float64, light, dark Colour) {
	r := geom.Around(at, height*0.88, height)
	c.Shape(Hexagon, r, light, dark)
	c.Outline(Hexagon, r, geom.Clamp(height/14, 1.5, 3), Lead)
}
