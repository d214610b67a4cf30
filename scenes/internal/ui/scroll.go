package ui

import (
	"math"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
)

// A Scroll is the position of a list that is taller than its window. The screen
// that shows the list keeps it.
type Scroll struct {
	// Offset is how far down the list is. Any value will do: it is kept in range.
	Offset float64
	speed  float64
}

// scroll is a Scroll as laid out in one frame.
type scroll struct {
	*Scroll
	window geom.Rect
	most   float64
}

func (s *scroll) by(distance float64) { s.Offset = geom.Clamp(s.Offset+distance, 0, s.most) }

// coast carries a flick on, and reports whether the list is still moving.
func (s *scroll) coast() bool {
	if math.Abs(s.speed) < 0.2 {
		return false
	}
	s.by(s.speed)
	s.speed *= 0.94
	return true
}

// reveal scrolls as little as it takes to show r.
func (s *scroll) reveal(r geom.Rect) {
	const margin = 12
	s.by(min(0, r.Y-margin-s.window.Y) + max(0, r.Bottom()+margin-s.window.Bottom()))
}

// Scroll shows a list of the given height through a window. It calls fill with
// the rectangle of the whole list.
func (f *Frame) Scroll(position *Scroll, window geom.Rect, height float64, fill func(list geom.Rect)) {
	s := &scroll{position, window, max(0, height-window.H)}
	if s.most < 0.5 { // only rounding
		s.most = 0
	}
	s.by(0)
	f.scrolls = append(f.scrolls, s)
	whole := f.Canvas
	f.Canvas, f.inside = whole.Clipped(window), s
	fill(geom.R(window.X, window.Y-s.Offset, window.W, height))
	f.Canvas, f.inside = whole, nil
	if s.most > 0 {
		length := max(24, window.H*window.H/height)
		x := window.Right() - 4
		if f.LeftHanded {
			x = window.X + 1
		}
		f.Fill(geom.R(x, window.Y, 3, window.H), 1.5, paint.Plum.Alpha(0.6))
		f.Gradient(geom.R(x, window.Y+(window.H-length)*s.Offset/s.most, 3, length), 1.5, paint.Gold, paint.Brass)
	}
}
