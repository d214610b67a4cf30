package paint

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
)

// A batch collects the triangles of a frame or a bake, to hand them to the GPU
// in as few calls as there are changes of texture.
type batch struct {
	vertices []ebiten.Vertex
	indices  []uint32
	calls    []drawCall
	clipper

	baking bool
	// missing are the unfinished jobs for which this bake has drawn a stand-in.
	missing []*job
	// motifs are the finished ones that this bake has drawn.
	motifs []*picture
}

// A drawCall is a run of triangles with one texture. Its indices count from its own first vertex.
type drawCall struct {
	texture       *ebiten.Image
	vertex, index int
}

// add makes room for a mesh, and returns its vertices to be filled in.
func (b *batch) add(texture *ebiten.Image, clip *image.Rectangle, vertices int, indices []uint32) []ebiten.Vertex {
	if newCall := len(b.calls) == 0 || b.calls[len(b.calls)-1].texture != texture; newCall || b.clip != clip {
		b.applyClip()
		b.clip = clip
		if newCall {
			b.calls = append(b.calls, drawCall{texture, len(b.vertices), len(b.indices)})
		}
	}
	first := len(b.vertices)
	base := uint32(first - b.calls[len(b.calls)-1].vertex)
	b.indices = slices.Grow(b.indices, len(indices))[:len(b.indices)+len(indices)]
	added := b.indices[len(b.indices)-len(indices):][:len(indices)]
	for n, i := range indices {
		added[n] = base + i
	}
	b.vertices = slices.Grow(b.vertices, vertices)[:first+vertices]
	return b.vertices[first:]
}

// drain hands each draw call to use, moved by an offset, and leaves the batch with none.
func (b *batch) drain(offset image.Point, use func(texture *ebiten.Image, vertices []ebiten.Vertex, indices []uint32)) {
	b.applyClip()
	if offset != (image.Point{}) {
		for i := range b.vertices {
			b.vertices[i].DstX += float32(offset.X)
			b.vertices[i].DstY += float32(offset.Y)
		}
	}
	b.calls = append(b.calls, drawCall{vertex: len(b.vertices), index: len(b.indices)}) // marks the end
	for i, r := range b.calls[:len(b.calls)-1] {
		if next := b.calls[i+1]; next.index > r.index {
			use(r.texture, b.vertices[r.vertex:next.vertex], b.indices[r.index:next.index])
		}
	}
	b.vertices, b.indices, b.calls, b.clipped = b.vertices[:0], b.indices[:0], b.calls[:0], 0
}

// render draws the batch with its origin at a point of dst, and returns how many calls that took.
func (b *batch) render(dst *ebiten.Image, at image.Point, blend ebiten.Blend) (calls int) {
	options := &ebiten.DrawTrianglesOptions{
		ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, Filter: ebiten.FilterLinear, DisableMipmaps: true, Blend: blend,
	}
	b.drain(at, func(texture *ebiten.Image, vertices []ebiten.Vertex, indices []uint32) {
		dst.DrawTriangles32(vertices, indices, texture, options)
		calls++
	})
	return calls
}

// moveTo moves the batch to the end of another, with its origin at a point.
func (b *batch) moveTo(into *batch, at image.Point) {
	b.drain(at, func(texture *ebiten.Image, vertices []ebiten.Vertex, indices []uint32) {
		copy(into.add(texture, nil, len(vertices), indices), vertices)
	})
}

func subImage(img *ebiten.Image, r image.Rectangle) *ebiten.Image {
	sub, _ := img.SubImage(r).(*ebiten.Image)
	return sub
}

var quadIndices = []uint32{0, 1, 2, 1, 3, 2}

// copyOf adds a quad that puts a rectangle of a texture, unchanged, at a point.
func (b *batch) copyOf(texture *ebiten.Image, from image.Rectangle, to image.Point) {
	setQuad(b.add(texture, nil, 4, quadIndices), rectOf(from.Sub(from.Min).Add(to)), rectOf(from), White.premultiplied(), White.premultiplied())
}

func rectOf(r image.Rectangle) geom.Rect {
	return geom.R(float64(r.Min.X), float64(r.Min.Y), float64(r.Dx()), float64(r.Dy()))
}

// A premultiplied is a colour as the GPU takes it, multiplied by its opacity.
type premultiplied struct{ r, g, b, a float32 }

func (c Colour) premultiplied() premultiplied {
	return premultiplied{c.R * c.A, c.G * c.A, c.B * c.A, c.A}
}

func setVertex(v *ebiten.Vertex, x, y, srcX, srcY float64, k premultiplied) {
	v.DstX, v.DstY, v.SrcX, v.SrcY = float32(x), float32(y), float32(srcX), float32(srcY)
	v.ColorR, v.ColorG, v.ColorB, v.ColorA = k.r, k.g, k.b, k.a
}

// setQuad fills in the vertices of a quad that is not rotated.
func setQuad(v []ebiten.Vertex, dst, src geom.Rect, top, bottom premultiplied) {
	setVertex(&v[0], dst.X, dst.Y, src.X, src.Y, top)
	setVertex(&v[1], dst.Right(), dst.Y, src.Right(), src.Y, top)
	setVertex(&v[2], dst.X, dst.Bottom(), src.X, src.Bottom(), bottom)
	setVertex(&v[3], dst.Right(), dst.Bottom(), src.Right(), src.Bottom(), bottom)
}
