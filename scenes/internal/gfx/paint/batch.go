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
	runs     []run
	clipper

	baking bool
	// waits are the orders whose stand-ins a bake has drawn.
	waits []*order
}

// A run is one draw call. Its indices count from its own first vertex.
type run struct {
	texture       *ebiten.Image
	vertex, index int
}

// add makes room for a mesh, and returns its vertices to be filled in.
func (b *batch) add(texture *ebiten.Image, clip *image.Rectangle, vertices int, indices []uint32) []ebiten.Vertex {
	if turn := len(b.runs) == 0 || b.runs[len(b.runs)-1].texture != texture; turn || b.clip != clip {
		b.trim()
		b.clip = clip
		if turn {
			b.runs = append(b.runs, run{texture, len(b.vertices), len(b.indices)})
		}
	}
	first := len(b.vertices)
	base := uint32(first - b.runs[len(b.runs)-1].vertex)
	b.indices = slices.Grow(b.indices, len(indices))[:len(b.indices)+len(indices)]
	added := b.indices[len(b.indices)-len(indices):][:len(indices)]
	for n, i := range indices {
		added[n] = base + i
	}
	b.vertices = slices.Grow(b.vertices, vertices)[:first+vertices]
	return b.vertices[first:]
}

// empty hands each run to use, moved by an offset, and leaves the batch with none.
func (b *batch) empty(offset image.Point, use func(texture *ebiten.Image, vertices []ebiten.Vertex, indices []uint32)) {
	b.trim()
	if offset != (image.Point{}) {
		for i := range b.vertices {
			b.vertices[i].DstX += float32(offset.X)
			b.vertices[i].DstY += float32(offset.Y)
		}
	}
	b.runs = append(b.runs, run{vertex: len(b.vertices), index: len(b.indices)}) // marks the end
	for i, r := range b.runs[:len(b.runs)-1] {
		if next := b.runs[i+1]; next.index > r.index {
			use(r.texture, b.vertices[r.vertex:next.vertex], b.indices[r.index:next.index])
		}
	}
	b.vertices, b.indices, b.runs, b.trimmed = b.vertices[:0], b.indices[:0], b.runs[:0], 0
}

// render draws the batch with its origin at a point of dst, and returns how many calls that took.
func (b *batch) render(dst *ebiten.Image, at image.Point, blend ebiten.Blend) (calls int) {
	options := &ebiten.DrawTrianglesOptions{
		ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, Filter: ebiten.FilterLinear, DisableMipmaps: true, Blend: blend,
	}
	b.empty(at, func(texture *ebiten.Image, vertices []ebiten.Vertex, indices []uint32) {
		dst.DrawTriangles32(vertices, indices, texture, options)
		calls++
	})
	return calls
}

// pour moves the batch to the end of another, with its origin at a point.
func (b *batch) pour(into *batch, at image.Point) {
	b.empty(at, func(texture *ebiten.Image, vertices []ebiten.Vertex, indices []uint32) {
		copy(into.add(texture, nil, len(vertices), indices), vertices)
	})
}

func part(img *ebiten.Image, r image.Rectangle) *ebiten.Image {
	sub, _ := img.SubImage(r).(*ebiten.Image)
	return sub
}

var quadIndices = []uint32{0, 1, 2, 1, 3, 2}

// copyOf adds a quad that puts a rectangle of a texture, unchanged, at a point.
func (b *batch) copyOf(texture *ebiten.Image, from image.Rectangle, to image.Point) {
	upright(b.add(texture, nil, 4, quadIndices), rectOf(from.Sub(from.Min).Add(to)), rectOf(from), White.ink(), White.ink())
}

func rectOf(r image.Rectangle) geom.Rect {
	return geom.R(float64(r.Min.X), float64(r.Min.Y), float64(r.Dx()), float64(r.Dy()))
}

// An ink is a colour as the GPU takes it, multiplied by its opacity.
type ink struct{ r, g, b, a float32 }

func (c Colour) ink() ink { return ink{c.R * c.A, c.G * c.A, c.B * c.A, c.A} }

func place(v *ebiten.Vertex, x, y, srcX, srcY float64, k ink) {
	v.DstX, v.DstY, v.SrcX, v.SrcY = float32(x), float32(y), float32(srcX), float32(srcY)
	v.ColorR, v.ColorG, v.ColorB, v.ColorA = k.r, k.g, k.b, k.a
}

// upright fills in the vertices of a quad that is not turned.
func upright(v []ebiten.Vertex, dst, src geom.Rect, top, bottom ink) {
	place(&v[0], dst.X, dst.Y, src.X, src.Y, top)
	place(&v[1], dst.Right(), dst.Y, src.Right(), src.Y, top)
	place(&v[2], dst.X, dst.Bottom(), src.X, src.Bottom(), bottom)
	place(&v[3], dst.Right(), dst.Bottom(), src.Right(), src.Bottom(), bottom)
}
