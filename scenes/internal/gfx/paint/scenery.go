package paint

import (
	"fmt"
	"strconv"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
)

// UnmarshalText reads a colour written as rrggbb.
func (c *Colour) UnmarshalText(text []byte) error {
	rgb, err := strconv.ParseUint(string(text), 16, 24)
	if err != nil || len(text) != 6 {
		return fmt.Errorf("the colour %q is not rrggbb", text)
	}
	*c = RGB(uint32(rgb))
	return nil
}

// BakeSize returns the nearest of a few sizes to bake scenery at, so that screens
// which show it a little larger or smaller share one picture.
func (c Canvas) BakeSize(size float64) float64 {
	if !c.Draws() {
		return size
	}
	const smallest, largest = 128, 1024
	side := float64(smallest)
	for side < largest && side*1.15 < size*c.scale {
		side *= 2
	}
	return side / c.scale
}

// Mask returns a white square whose opacity is a function of x and y from -1 to 1.
func (c Canvas) Mask(name string, pixels int, opacity func(x, y float64) float64) Sprite {
	if !c.Draws() {
		return Sprite{}
	}
	half := float64(pixels) / 2
	return Sprite{picture: c.mask(key{kind: named, name: hashOf(name), w: int32(pixels), h: int32(pixels)}, func(x, y float64) float64 { return opacity(x/half, y/half) })}
}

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
		place(&vertices[i], at.X*c.scale, at.Y*c.scale, from.X, from.Y, p.Top.Mix(p.Bottom, v).ink())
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
