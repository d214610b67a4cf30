package paint

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// A clipper is the part of a batch that cuts triangles to a rectangle. The GPU's
// scissors would take a draw call for each clip, and a button alone has three.
type clipper struct {
	// clip, if not nil, is yet to be applied to the indices from clipped on.
	clip    *image.Rectangle
	clipped int
	uncut   []uint32
	// target is the bounds of the screen, which as a clip needs no cutting.
	target image.Rectangle
}

// An edge is a side of a clip. What lies inside has x·DstX + y·DstY ≥ least.
type edge struct{ x, y, least float32 }

func (e edge) depth(v *ebiten.Vertex) float32 { return e.x*v.DstX + e.y*v.DstY - e.least }

// applyClip applies the clip to all that has been added under it.
func (b *batch) applyClip() {
	if b.clip != nil && b.clip != &b.target && b.clipped < len(b.indices) {
		left, top, right, bottom := float32(b.clip.Min.X), float32(b.clip.Min.Y), float32(b.clip.Max.X), float32(b.clip.Max.Y)
		edges := [4]edge{{1, 0, left}, {0, 1, top}, {-1, 0, -right}, {0, -1, -bottom}}
		first := b.calls[len(b.calls)-1].vertex
		vertices := b.vertices[first:]
		// beyond has a bit for each edge that a vertex is outside.
		beyond := func(i uint32) (bits int) {
			v := &vertices[i]
			if v.DstX < left {
				bits = 1
			} else if v.DstX > right {
				bits = 2
			}
			if v.DstY < top {
				bits |= 4
			} else if v.DstY > bottom {
				bits |= 8
			}
			return bits
		}
		b.uncut, b.indices = append(b.uncut[:0], b.indices[b.clipped:]...), b.indices[:b.clipped]
		for t := b.uncut; len(t) >= 3 && !b.clip.Empty(); t = t[3:] {
			if p, q, r := beyond(t[0]), beyond(t[1]), beyond(t[2]); p|q|r == 0 {
				b.indices = append(b.indices, t[0], t[1], t[2])
			} else if p&q&r == 0 {
				b.addCut([3]ebiten.Vertex{vertices[t[0]], vertices[t[1]], vertices[t[2]]}, &edges, first)
			}
		}
	}
	b.clipped = len(b.indices)
}

// addCut adds the part of a triangle that is inside every edge, to a draw call that begins at vertex first.
func (b *batch) addCut(triangle [3]ebiten.Vertex, edges *[4]edge, first int) {
	var buffers [2][7]ebiten.Vertex // each edge adds at most one corner
	polygon := triangle[:]
	for n, e := range edges {
		inside := buffers[n%2][:0]
		for i := range polygon {
			from, to := &polygon[i], &polygon[(i+1)%len(polygon)]
			near, far := e.depth(from), e.depth(to)
			if near >= 0 {
				inside = append(inside, *from)
			}
			// Going always outwards, two triangles cut the side that they share at the very same point.
			if near > 0 && far < 0 {
				inside = append(inside, between(from, to, near/(near-far)))
			} else if near < 0 && far > 0 {
				inside = append(inside, between(to, from, far/(far-near)))
			}
		}
		polygon = inside
	}
	base := uint32(len(b.vertices) - first)
	b.vertices = append(b.vertices, polygon...)
	for i := uint32(2); int(i) < len(polygon); i++ {
		b.indices = append(b.indices, base, base+i-1, base+i)
	}
}

func between(p, q *ebiten.Vertex, t float32) ebiten.Vertex {
	mix := func(a, b float32) float32 { return a + (b-a)*t }
	return ebiten.Vertex{
		DstX: mix(p.DstX, q.DstX), DstY: mix(p.DstY, q.DstY), SrcX: mix(p.SrcX, q.SrcX), SrcY: mix(p.SrcY, q.SrcY),
		ColorR: mix(p.ColorR, q.ColorR), ColorG: mix(p.ColorG, q.ColorG), ColorB: mix(p.ColorB, q.ColorB), ColorA: mix(p.ColorA, q.ColorA),
	}
}
