package geom

import "math"

// Corners returns r's top left, top right, bottom left and bottom right.
func (r Rect) Corners() [4]Point {
	return [4]Point{{r.X, r.Y}, {r.Right(), r.Y}, {r.X, r.Bottom()}, {r.Right(), r.Bottom()}}
}

// TurnedAbout returns r's corners after a clockwise turn about a pivot, in radians.
func (r Rect) TurnedAbout(pivot Point, angle float64) [4]Point {
	sin, cos := math.Sincos(angle)
	corners := r.Corners()
	for i, p := range corners {
		dx, dy := p.X-pivot.X, p.Y-pivot.Y
		corners[i] = pivot.Add(dx*cos-dy*sin, dx*sin+dy*cos)
	}
	return corners
}
