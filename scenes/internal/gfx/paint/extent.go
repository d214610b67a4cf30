package paint

import (
	"image"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/motif"
)

// Extent returns the part of its square that a motif draws on, in fractions of the square. It is never empty.
func (art Art) Extent() geom.Rect {
	const side = 100
	shapes, _ := motif.Parse(art) // one that cannot be read is drawn as a whole square
	pixels := image.NewRGBA(image.Rect(0, 0, side, side))
	new(motif.Raster).Draw(pixels, shapes, float64(side)/motif.Size)
	var inked image.Rectangle
	for i := range side * side {
		if x, y := i%side, i/side; pixels.RGBAAt(x, y).A > 0 {
			inked = inked.Union(image.Rect(x-1, y-1, x+2, y+2))
		}
	}
	if inked = inked.Intersect(pixels.Rect); inked.Empty() {
		inked = pixels.Rect
	}
	r := rectOf(inked)
	return geom.R(r.X/side, r.Y/side, r.W/side, r.H/side)
}
