package paint

import (
	"image"
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
)

func TestAClipKeepsExactlyWhatIsInsideIt(t *testing.T) {
	// A square of 100 on its corner, about the origin. It shows its texture at its own place, and reddens to the right.
	diamond := [4]geom.Point{{Y: -100}, {X: 100}, {X: -100}, {Y: 100}}
	for clip, want := range map[image.Rectangle]float64{
		image.Rect(-100, -100, 100, 100): 20000,
		image.Rect(0, 0, 200, 200):       5000,
		image.Rect(-10, -20, 30, 40):     40 * 60,
		image.Rect(-75, -75, 75, 75):     150*150 - 4*50*50/2,
		image.Rect(60, 60, 90, 90):       0,
		{}:                               0,
	} {
		var b batch
		vertices := b.add(screen, &clip, 4, quadIndices)
		for i, at := range diamond {
			setVertex(&vertices[i], at.X, at.Y, at.X, at.Y, premultiplied{r: float32(at.X)})
		}
		got := 0.0
		b.drain(image.Point{}, func(_ *ebiten.Image, vertices []ebiten.Vertex, indices []uint32) {
			for ; len(indices) > 0; indices = indices[3:] {
				p, q, r := vertices[indices[0]], vertices[indices[1]], vertices[indices[2]]
				got += math.Abs(float64((q.DstX-p.DstX)*(r.DstY-p.DstY)-(q.DstY-p.DstY)*(r.DstX-p.DstX))) / 2
				for _, v := range [...]ebiten.Vertex{p, q, r} {
					inside := rectOf(clip).Inset(-0.001, -0.001).Has(geom.Pt(float64(v.DstX), float64(v.DstY)))
					if !inside || v.SrcX != v.DstX || v.SrcY != v.DstY || v.ColorR != v.DstX {
						t.Errorf("the clip %v leaves the vertex %+v", clip, v)
					}
				}
			}
		})
		if math.Abs(got-want) > 0.1 {
			t.Errorf("the clip %v leaves an area of %g, want %g", clip, got, want)
		}
	}
}
