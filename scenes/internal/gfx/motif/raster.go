package motif

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/vector"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
)

// Draw paints shapes over dst, at unit pixels to each of their units. A picture
// may be drawn a band at a time.
//
// It works on the CPU, and only within each shape's bounds. Antialiased paths on
// the GPU overdraw so much that a rose window takes seconds on a weak one.
func (r *Raster) Draw(dst *image.RGBA, shapes []Shape, unit float64) {
	for _, shape := range shapes {
		radius := shape.StrokeWidth * unit / 2
		if !reaches(shape.Path, (float64(dst.Rect.Min.Y)-radius-1)/unit, (float64(dst.Rect.Max.Y)+radius+1)/unit) {
			continue
		}
		r.flatten(shape.Path, unit)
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

// reaches reports whether a path may come between two heights.
func reaches(path []Segment, top, bottom float64) bool {
	var below, above bool
	for i := range path {
		for _, p := range path[i].Points {
			below, above = below || p.Y >= top, above || p.Y <= bottom
		}
		if below && above {
			return true
		}
	}
	return false
}

// A Raster is the working memory for one shape: its outline as straight lines, and its coverage.
type Raster struct {
	points   [1024]geom.Point // enough for most outlines
	outlines [][]geom.Point
	filler   vector.Rasterizer
	mask     image.Alpha
}

// farthest keeps absurd coordinates from overflowing pixels or taking for ever.
const farthest = 1 << 13

func (r *Raster) flatten(path []Segment, unit float64) {
	r.outlines = r.outlines[:0]
	line := r.points[:0]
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
			r.outlines, line = append(r.outlines, line), line[len(line):]
		case Curve:
			steps := curveSteps(at.Distance(p[0]) + p[0].Distance(p[1]) + p[1].Distance(p[2]))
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

// curveSteps is how many straight lines stand for a curve of a length in pixels.
func curveSteps(length float64) float64 { return math.Ceil(math.Sqrt(length) * 0.9) }

func (r *Raster) bounds(margin float64) image.Rectangle {
	least, most := geom.Pt(farthest, farthest), geom.Pt(-farthest, -farthest)
	for _, line := range r.outlines {
		for _, p := range line {
			least, most = geom.Pt(min(least.X, p.X), min(least.Y, p.Y)), geom.Pt(max(most.X, p.X), max(most.Y, p.Y))
		}
	}
	return pixelsAround(least, most, margin)
}

func pixelsAround(a, b geom.Point, margin float64) image.Rectangle {
	margin = min(margin, farthest)
	return image.Rect(int(math.Floor(min(a.X, b.X)-margin)), int(math.Floor(min(a.Y, b.Y)-margin)),
		int(math.Ceil(max(a.X, b.X)+margin)), int(math.Ceil(max(a.Y, b.Y)+margin)))
}

func (r *Raster) clearMask(area image.Rectangle) {
	r.mask = image.Alpha{Pix: append(r.mask.Pix[:0], make([]byte, area.Dx()*area.Dy())...), Stride: area.Dx(), Rect: area}
}

func (r *Raster) fill(area image.Rectangle) {
	r.clearMask(area)
	r.filler.Reset(area.Dx(), area.Dy())
	r.filler.DrawOp = draw.Src
	for _, line := range r.outlines {
		for i, p := range line {
			r.edge(p, line[(i+1)%len(line)], area)
		}
	}
	// The rasteriser's fast path wants a mask with the same bounds as itself.
	atOrigin := r.mask
	atOrigin.Rect = r.filler.Bounds()
	r.filler.Draw(&atOrigin, atOrigin.Rect, image.Opaque, image.Point{})
}

// edge gives the filler the part of a line that is level with an area.
func (r *Raster) edge(a, b geom.Point, area image.Rectangle) {
	top, bottom := float64(area.Min.Y), float64(area.Max.Y)
	from, to := geom.Clamp(a.Y, top, bottom), geom.Clamp(b.Y, top, bottom)
	if from == to {
		return
	}
	at := func(y float64) (float32, float32) {
		return float32(geom.Lerp(a.X, b.X, (y-a.Y)/(b.Y-a.Y)) - float64(area.Min.X)), float32(y - top)
	}
	r.filler.MoveTo(at(from))
	r.filler.LineTo(at(to))
}

// stroke covers every pixel within radius of the outline, which makes joins and caps round.
func (r *Raster) stroke(area image.Rectangle, radius float64) {
	r.clearMask(area)
	piece := strokePiece(radius)
	for _, line := range r.outlines {
		for i := 1; i < len(line); i++ {
			if a, b := line[i-1].Y, line[i].Y; max(a, b)+radius+1 < float64(area.Min.Y) || min(a, b)-radius-1 > float64(area.Max.Y) {
				continue
			}
			pieces := math.Floor(line[i-1].Distance(line[i])/piece) + 1
			for n := 0.0; n < pieces; n++ {
				r.capsule(line[i-1].Towards(line[i], n/pieces), line[i-1].Towards(line[i], (n+1)/pieces), radius)
			}
		}
	}
}

// strokePiece is the length that lines are cut to, so that a diagonal does not visit its whole bounding box.
func strokePiece(radius float64) float64 { return max(8, 4*radius) }

func (r *Raster) capsule(a, b geom.Point, radius float64) {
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
				cover := strength
				if depth := reach - math.Sqrt(square); depth < 1 {
					cover *= depth
				}
				row[i] = max(had, uint8(cover))
			}
		}
	}
}

// paint lays an opaque colour over dst through the mask.
func (r *Raster) paint(dst *image.RGBA, colour color.RGBA) {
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
