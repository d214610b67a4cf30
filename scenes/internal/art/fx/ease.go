package fx

import (
	"math"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
)

// EaseOut eases a fraction so that it starts fast and comes to rest.
func EaseOut(t float64) float64 { return 1 - math.Pow(1-geom.Clamp(t, 0, 1), 3) }

// EaseInOut eases a fraction at both ends.
func EaseInOut(t float64) float64 {
	t = geom.Clamp(t, 0, 1)
	return t * t * (3 - 2*t)
}

// Arc is the point a fraction t along a curve that bows upwards by the given height.
func Arc(from, to geom.Point, height, t float64) geom.Point {
	return from.Towards(to, t).Add(0, -4*height*t*(1-t))
}
