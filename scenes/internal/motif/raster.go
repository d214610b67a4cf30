package motif

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/vector"

	"github.com/glasswick/glasswick/scenes/internal/geom"
)

// Draw paints shapes over dst, at unit pixels to each of their units.
//
// It works on the CPU, and only within each shape's bounds. Antialiased paths on
// the GPU overdraw so much that a rose window takes seconds on a weak one.
func Draw(dst *image.RGBA, shapes []Shape, unit float64) {
	var r raster
	for _, shape := range shapes {
		r.flatten(shape.Path, unit)
		radius := shape.StrokeWidth * unit / 2
		area := r.bounds(radius + 1).Intersect(dst.Rect)
		if area.Empty() {
			continue
		}
		if shape.Fill.A > 0 {
			r.fill(area)
			r.paint(dst, shape.Fill)
		}
		if shape.Stroke.A > 0 && radius > 0 {
			r.stroke(area, radius)
			r.paint(dst, shape.Stroke)
		}
	}
}

// A raster is the working memory for one shape: its outline as straight lines, and its coverage.
type raster struct {
	outlines [][]geom.Point
	filler   vector.Rasterizer
	mask     image.Alpha
}

// farthest keeps absurd coordinates from overflowing pixels or taking for ever.
const farthest = 1 << 13

func (r *raster) flatten(path []Segment, unit float64) {
	r.outlines = r.outlines[:0]
	var line []geom.Point
	var at geom.Point
	for _, segment := range path {
		var p [3]geom.Point
		for i, point := range segment.Points {
			if x, y := point.X*unit, point.Y*unit; !math.IsNaN(x + y) {
				p[i] = geom.Pt(geom.Clamp(x, -farthest, farthest), geom.Clamp(y, -farthest, farthest))
			}
		}
		switch segment.Op {
		case Move:
			r.outlines, line = append(r.outlines, line), nil
		case Curve:
			steps := math.Ceil(math.Sqrt(at.Distance(p[0])+p[0].Distance(p[1])+p[1].Distance(p[2])) * 0.9)
			for step := 1.0; step < steps; step++ {
				t := step / steps
				middle := p[0].Towards(p[1], t)
				line = append(line, at.Towards(p[0], t).Towards(middle, t).Towards(middle.Towards(p[1].Towards(p[2], t), t), t))
			}
		case Line, Close:
		}
		line, at = append(line, p[2]), p[2]
	}
	r.outlines = append(r.outlines, line)
}

func (r *raster) bounds(margin float64) image.Rectangle {
	var bounds image.Rectangle
	for _, line := range r.outlines {
		for _, p := range line {
			bounds = bounds.Union(pixelsAround(p, p, margin))
		}
	}
	return bounds
}

func pixelsAround(a, b geom.Point, margin float64) image.Rectangle {
	margin = min(margin, farthest)
	return image.Rect(int(math.Floor(min(a.X, b.X)-margin)), int(math.Floor(min(a.Y, b.Y)-margin)),
		int(math.Ceil(max(a.X, b.X)+margin)), int(math.Ceil(max(a.Y, b.Y)+margin)))
}

func (r *raster) clearMask(area image.Rectangle) {
	r.mask = image.Alpha{Pix: append(r.mask.Pix[:0], make([]byte, area.Dx()*area.Dy())...), Stride: area.Dx(), Rect: area}
}

func (r *raster) fill(area image.Rectangle) {
	r.clearMask(area)
	r.filler.Reset(area.Dx(), area.Dy())
	r.filler.DrawOp = draw.Src
	for _, line := range r.outlines {
		for i, p := range line {
			if x, y := float32(p.X)-float32(area.Min.X), float32(p.Y)-float32(area.Min.Y); i == 0 {
				r.filler.MoveTo(x, y)
			} else {
				r.filler.LineTo(x, y)
			}
		}
		r.filler.ClosePath()
	}
	// The rasteriser's fast path wants a mask with the same bounds as itself.
	atOrigin := r.mask
	atOrigin.Rect = r.filler.Bounds()
	r.filler.Draw(&atOrigin, atOrigin.Rect, image.Opaque, image.Point{})
}

// stroke covers every pixel within radius of the outline, which makes joins and caps round.
func (r *raster) stroke(area image.Rectangle, radius float64) {
	r.clearMask(area)
	// Long lines go in pieces, so that a diagonal does not visit its whole bounding box.
	piece := max(8, 4*radius)
	for _, line := range r.outlines {
		for i := 1; i < len(line); i++ {
			pieces := math.Floor(line[i-1].Distance(line[i])/piece) + 1
			for n := 0.0; n < pieces; n++ {
				r.capsule(line[i-1].Towards(line[i], n/pieces), line[i-1].Towards(line[i], (n+1)/pieces), radius)
			}
		}
	}
}

func (r *raster) capsule(a, b geom.Point, radius float64) {
	area := pixelsAround(a, b, radius+0.5).Intersect(r.mask.Rect)
	dx, dy := b.X-a.X, b.Y-a.Y
	perLength := 1 / (dx*dx + dy*dy + 1e-9)
	reach, strength := radius+0.5, 255*min(1, 2*radius)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := r.mask.Pix[r.mask.PixOffset(area.Min.X, y):][:area.Dx()]
		py := float64(y) + 0.5 - a.Y
		for i, had := range row {
			px := float64(area.Min.X+i) + 0.5 - a.X
			t := (px*dx + py*dy) * perLength
			if t < 0 {
				t = 0
			} else if t > 1 {
				t = 1
			}
			if square := (px-t*dx)*(px-t*dx) + (py-t*dy)*(py-t*dy); square < reach*reach {
				row[i] = max(had, uint8(strength*min(1, reach-math.Sqrt(square))))
			}
		}
	}
}

// paint lays an opaque colour over dst through the mask.
func (r *raster) paint(dst *image.RGBA, colour color.RGBA) {
	area, source := r.mask.Rect, [4]uint8{colour.R, colour.G, colour.B, colour.A}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		pixels := dst.Pix[dst.PixOffset(area.Min.X, y):]
		for x, cover := range r.mask.Pix[r.mask.PixOffset(area.Min.X, y):][:area.Dx()] {
			if cover == 0 {
				continue
			}
			pixel := (*[4]uint8)(pixels[4*x:])
			if cover == 255 {
				*pixel = source
				continue
			}
			for c, under := range pixel {
				pixel[c] = uint8((uint32(source[c])*uint32(cover) + uint32(under)*uint32(255-cover) + 127) / 255)
			}
		}
	}
}
