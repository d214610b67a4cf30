// Package geom has the points and rectangles that screens are laid out with.
// Lengths are in layout units, and y grows downwards.
package geom

import "math"

// A Point is a position or an offset.
type Point struct{ X, Y float64 }

// Pt makes a Point.
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns p moved by (dx, dy).
func (p Point) Add(dx, dy float64) Point { return Point{p.X + dx, p.Y + dy} }

// Distance returns how far q is from p.
func (p Point) Distance(q Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

// Towards returns the point a fraction t of the way to q.
func (p Point) Towards(q Point, t float64) Point { return Point{Lerp(p.X, q.X, t), Lerp(p.Y, q.Y, t)} }

// Lerp returns the number a fraction t of the way from a to b.
func Lerp(a, b, t float64) float64 { return a + (b-a)*t }

// Clamp limits v to a range. If the range is empty, least wins.
func Clamp(v, least, most float64) float64 {
	// In wasm, min and max of floats are calls.
	if v > most {
		v = most
	}
	if v < least {
		return least
	}
	return v
}

// A Rect is a rectangle, by its top left corner and its size.
type Rect struct{ X, Y, W, H float64 }

// R makes a Rect.
func R(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Around returns the rectangle of the given size that is centred on p.
func Around(p Point, w, h float64) Rect { return Rect{p.X - w/2, p.Y - h/2, w, h} }

// Right returns the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre returns the middle of r.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Has reports whether p is inside r.
func (r Rect) Has(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Inset shrinks r by dx on the left and right and dy on the top and bottom.
func (r Rect) Inset(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Move returns r shifted by (dx, dy).
func (r Rect) Move(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W, r.H} }

// Within returns a rectangle of at most the given size in the middle of r.
func (r Rect) Within(w, h float64) Rect { return Around(r.Centre(), min(w, r.W), min(h, r.H)) }

// Square returns the largest square in the middle of r.
func (r Rect) Square() Rect { return r.Within(r.H, r.W) }

// KeptIn returns r moved as little as it takes to lie inside bounds.
func (r Rect) KeptIn(bounds Rect) Rect {
	return Rect{Clamp(r.X, bounds.X, bounds.Right()-r.W), Clamp(r.Y, bounds.Y, bounds.Bottom()-r.H), r.W, r.H}
}

// Intersect returns the part that r and s share, which may be empty.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, min(r.Right(), s.Right()) - x, min(r.Bottom(), s.Bottom()) - y}
}

// Union returns the smallest rectangle around r and s.
func (r Rect) Union(s Rect) Rect {
	if r.Empty() {
		return s
	}
	x, y := min(r.X, s.X), min(r.Y, s.Y)
	return Rect{x, y, max(r.Right(), s.Right()) - x, max(r.Bottom(), s.Bottom()) - y}
}

// CutTop removes a strip from the top of r and returns it.
func (r *Rect) CutTop(h float64) Rect {
	r.Y, r.H = r.Y+h, r.H-h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom removes a strip from the bottom of r and returns it.
func (r *Rect) CutBottom(h float64) Rect {
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

// CutLeft removes a strip from the left of r and returns it.
func (r *Rect) CutLeft(w float64) Rect {
	r.X, r.W = r.X+w, r.W-w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight removes a strip from the right of r and returns it.
func (r *Rect) CutRight(w float64) Rect {
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}

// Grid lays n cells out in rows of the given length, in the middle of r. Cells
// shrink from the given size if they must, and a short last row is centred.
func (r Rect) Grid(n, columns int, w, h, gap float64) []Rect {
	if n == 0 {
		return nil
	}
	columns = min(columns, n)
	rows := (n + columns - 1) / columns
	w = min(w, (r.W+gap)/float64(columns)-gap)
	h = min(h, (r.H+gap)/float64(rows)-gap)
	top := r.Centre().Y - (float64(rows)*(h+gap)-gap)/2
	cells := make([]Rect, n)
	for i := range cells {
		row, column := i/columns, i%columns
		left := r.Centre().X - (float64(min(columns, n-row*columns))*(w+gap)-gap)/2
		cells[i] = Rect{left + float64(column)*(w+gap), top + float64(row)*(h+gap), w, h}
	}
	return cells
}

// Row is a Grid of one row, as tall as r.
func (r Rect) Row(n int, w, gap float64) []Rect { return r.Grid(n, n, w, r.H, gap) }

// Column is a Grid of one column, as wide as r.
func (r Rect) Column(n int, h, gap float64) []Rect { return r.Grid(n, 1, r.W, h, gap) }
