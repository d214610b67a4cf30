package motif

import (
	"errors"
	"fmt"
	"math"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
)

// MostBytes is the size of the largest motif. A caller need read no more than one byte past it.
const MostBytes = 256 << 10

// The other limits of one motif, which docs/limits.md lists.
const (
	deepest      = 32
	mostSegments = 10_000
	mostCoats    = 200
)

// A motif is costed as the game draws it at its largest: this many pixels square, in bands of rows.
const (
	largestSide = 1024
	bandRows    = 12
)

// A budget is what a motif's shapes have used so far.
type budget struct {
	segments int
	coats    float64
}

func (b *budget) spend(shape Shape) error {
	b.segments, b.coats = b.segments+len(shape.Path), b.coats+shape.paintCost()
	switch {
	case b.segments > mostSegments:
		return fmt.Errorf("the motif has more than %d lines and curves", mostSegments)
	case math.IsNaN(b.coats) || math.IsInf(b.coats, 0):
		return errors.New("a number is too large or too small to draw with")
	case b.coats > mostCoats:
		return fmt.Errorf("drawing the motif is more work than painting its square %d times; use fewer large shapes and wide or long strokes", mostCoats)
	}
	return nil
}

// paintCost estimates the work of [Raster.Draw], in times that the whole square is painted.
func (s Shape) paintCost() float64 {
	const (
		unit      = float64(largestSide) / Size
		pointWork = 4 // placing a point is about as much as painting this many pixels
	)
	radius := s.StrokeWidth * unit / 2
	var at geom.Point
	least, most := s.Path[0].Points[2], s.Path[0].Points[2]
	if s.Path[0].Op != Move {
		least, most = at, at
	}
	var points, pixels float64
	for _, segment := range s.Path {
		var length float64
		for _, p := range segment.Points {
			length, at = length+at.Distance(p)*unit, p
			least, most = geom.Pt(min(least.X, p.X), min(least.Y, p.Y)), geom.Pt(max(most.X, p.X), max(most.Y, p.Y))
		}
		steps := 1.0
		if segment.Op == Curve {
			steps = curveSteps(length)
		}
		// Each outline is closed by an edge, which is no longer than the rest of it.
		pixels += 2 * length
		if s.Stroke.A > 0 && segment.Op != Move {
			steps += math.Floor(length / strokePiece(radius))
			side := min(length/max(steps, 1)+2*radius+2, largestSide)
			pixels += steps * side * side
		}
		points += steps
	}
	span := func(from, to float64) float64 {
		return geom.Clamp(to*unit+radius+1, 0, largestSide) - geom.Clamp(from*unit-radius-1, 0, largestSide)
	}
	width, height := span(least.X, most.X), span(least.Y, most.Y)
	pixels += width*height + points*pointWork*(height/bandRows+1)
	return pixels / (largestSide * largestSide)
}
