package paint

import "github.com/glasswick/glasswick/scenes/internal/gfx/geom"

// A Patch is part of a sprite, stretched between four corners.
type Patch struct {
	// Part is in fractions of the sprite. If it is empty, it is all of it.
	Part geom.Rect
	// Corners are where its top left, top right, bottom left and bottom right go.
	Corners     [4]geom.Point
	Top, Bottom Colour
	// Shine adds it to what is there, as light does.
	Shine bool
}

// Patch draws a patch of a sprite.
func (c Canvas) Patch(s Sprite, p Patch) {
	if !c.Draws() || !s.ready() {
		return
	}
	if p.Part.Empty() {
		p.Part = geom.R(0, 0, 1, 1)
	}
	vertices, src := c.mesh(s.picture, 4, quadIndices), rectOf(s.picture.rect)
	for i, at := range p.Corners {
		u, v := float64(i%2), float64(i/2)
		from := geom.Pt(src.X+(p.Part.X+u*p.Part.W)*src.W, src.Y+(p.Part.Y+v*p.Part.H)*src.H)
		setVertex(&vertices[i], at.X*c.scale, at.Y*c.scale, from.X, from.Y, p.Top.Mix(p.Bottom, v).premultiplied())
		if p.Shine {
			vertices[i].ColorA = 0 // premultiplied, so it adds with no change of blend to end the batch
		}
	}
}

// Quad fills the space between four corners, in a Patch's order. Its edges are not smoothed.
func (c Canvas) Quad(corners [4]geom.Point, top, bottom Colour) {
	solid := c.Mask("solid", 4, func(_, _ float64) float64 { return 1 })
	c.Patch(solid, Patch{Part: geom.R(0.4, 0.4, 0.2, 0.2), Corners: corners, Top: top, Bottom: bottom})
}
