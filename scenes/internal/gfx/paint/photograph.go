package paint

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
)

// Photograph returns what draw makes of a square of some pixels, at two to the layout unit. It has a renderer
// of its own, so every picture is finished and the screen's are not evicted. It is nil from a canvas that draws nothing.
func (c Canvas) Photograph(pixels int, draw func(Canvas, geom.Rect)) *image.RGBA {
	if !c.Draws() {
		return nil
	}
	const scale = 2
	plate, renderer := ebiten.NewImage(pixels, pixels), NewRenderer()
	defer plate.Deallocate()
	draw(renderer.Begin(plate, scale), geom.R(0, 0, float64(pixels)/scale, float64(pixels)/scale))
	renderer.End()
	picture := image.NewRGBA(plate.Bounds())
	plate.ReadPixels(picture.Pix)
	return picture
}
