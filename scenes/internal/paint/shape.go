package paint

import (
	"math"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"github.com/glasswick/glasswick/scenes/internal/geom"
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
)

var polygons = [...][]float32{
	Hexagon:  {.5, 0, 1, .25, 1, .75, .5, 1, 0, .75, 0, .25},
	Diamond:  {.5, 0, 1, .5, .5, 1, 0, .5},
	Sword:    {1, 0, .96, .24, .5, .68, .64, .82, .54, .92, .36, .76, .14, 1, 0, .86, .24, .64, .08, .46, .18, .36, .32, .5, .76, .04},
	Buckler:  {.5, 0, .72, .1, .95, .13, .92, .55, .76, .82, .5, 1, .24, .82, .08, .55, .05, .13, .28, .1},
	Sparkle:  {.5, 0, .63, .37, 1, .5, .63, .63, .5, 1, .37, .63, 0, .5, .37, .37},
	Triangle: {0, 0, 1, 0, .5, 1},
}

func (s Shape) path(w, h float32) *vector.Path {
	var p vector.Path
	if s == Arch {
		rise := min(w*0.46, h*0.6)
		p.MoveTo(0, h)
		p.LineTo(0, rise)
		p.CubicTo(0, rise*0.42, w*0.2, rise*0.2, w/2, 0)
		p.CubicTo(w*0.8, rise*0.2, w, rise*0.42, w, rise)
		p.LineTo(w, h)
	} else {
		points := polygons[s]
		p.MoveTo(points[0]*w, points[1]*h)
		for i := 2; i < len(points); i += 2 {
			p.LineTo(points[i]*w, points[i+1]*h)
		}
	}
	p.Close()
	return &p
}

// Shape fills a shape, from one colour at the top to another at the bottom.
func (c Canvas) Shape(s Shape, r geom.Rect, top, bottom Colour) { c.shape(s, r, 0, top, bottom) }

// Outline draws a line along the edge of a shape.
func (c Canvas) Outline(s Shape, r geom.Rect, width float64, colour Colour) {
	c.shape(s, r, width, colour, colour)
}

func (c Canvas) shape(s Shape, r geom.Rect, stroke float64, top, bottom Colour) {
	p := c.pixels(r)
	if !c.Live() || p.Empty() {
		return
	}
	stroke *= c.scale
	margin := math.Ceil(stroke/2) + 1
	padded := p.Inset(-margin, -margin)
	name := "shape " + strconv.Itoa(int(s)) + " " + strconv.Itoa(int(stroke*4))
	img := c.studio.cached(key{name, int(padded.W), int(padded.H)}, func(img *ebiten.Image) {
		var placed vector.Path
		var options vector.AddPathOptions
		options.GeoM.Translate(margin, margin)
		placed.AddPath(s.path(float32(p.W), float32(p.H)), &options)
		trace(img, &placed, stroke, White.scale())
	})
	c.quad(img, padded, 0, top, bottom, ebiten.BlendSourceOver)
}

// trace strokes a path, or fills it if the stroke has no width.
func trace(dst *ebiten.Image, path *vector.Path, stroke float64, colour ebiten.ColorScale) {
	options := &vector.DrawPathOptions{AntiAlias: true, ColorScale: colour}
	if stroke == 0 {
		vector.FillPath(dst, path, nil, options)
		return
	}
	vector.StrokePath(dst, path, &vector.StrokeOptions{Width: float32(stroke), LineJoin: vector.LineJoinRound, LineCap: vector.LineCapRound}, options)
}

// Gem draws the hexagon that holds a cost, energy or shield.
func (c Canvas) Gem(at geom.Point, height float64, light, dark Colour) {
	r := geom.Around(at, height*0.88, height)
	c.Shape(Hexagon, r, light, dark)
	c.Outline(Hexagon, r, geom.Clamp(height/14, 1.5, 3), Lead)
}
