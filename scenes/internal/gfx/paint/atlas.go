package paint

import (
	"cmp"
	"image"
	"math/bits"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Sizes in pixels. Ebitengine rounds the sides of every texture up to a power of two.
const (
	// A picture that is larger than these has a texture of its own.
	mostSharedSide, mostSharedArea = 1000, 640 * 640
	// mostIdleArea bounds the standalone textures that are kept while not on the screen.
	mostIdleArea = 3 << 20
)

var pageSizes = [...]image.Point{{2048, 2048}, {4096, 2048}}

// A picture is a place in a texture. It has no texture once it has been evicted.
type picture struct {
	texture  *ebiten.Image
	rect     image.Rectangle
	lastUsed int
	// pending is true while it is waiting to be drawn on the staging texture and copied to rect.
	pending bool
	// missing are the unfinished jobs for which it was baked with a stand-in.
	missing []*job
	// motifs are the others that it was baked with. They are kept meanwhile, or a bake of many would never have them all at once.
	motifs []*picture
}

// An atlas keeps nearly every picture on one page, so that a frame is nearly one draw call.
type atlas struct {
	page       *ebiten.Image
	packer     packer
	shared     []*picture
	standalone []*picture
	frame      int
	// retired textures are freed when the frame ends, since its batches may still refer to them.
	retired []*ebiten.Image
	cost    Cost
}

// A Cost is what one frame asked of the GPU.
type Cost struct {
	// DrawCalls include those that make pictures, and those that clear textures.
	DrawCalls int
	// FreedBytes is the size of the textures that it held until its end, and then freed.
	FreedBytes int
}

func (a *atlas) newTexture(size image.Point) *ebiten.Image {
	a.cost.DrawCalls++ // Ebitengine clears it
	return ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
}

func area(size image.Point) int { return size.X * size.Y }

func textureArea(texture *ebiten.Image) int {
	size := texture.Bounds().Size()
	return 1 << (bits.Len(uint(size.X-1)) + bits.Len(uint(size.Y-1)))
}

func fitsPage(size image.Point) bool {
	return max(size.X, size.Y) <= mostSharedSide && area(size) <= mostSharedArea
}

// put returns a clear picture on the page, or nil if the page is full.
func (a *atlas) put(size image.Point) *picture {
	at, ok := a.packer.put(size)
	if !ok {
		return nil
	}
	p := &picture{texture: a.page, rect: image.Rectangle{at, at.Add(size)}, lastUsed: a.frame}
	a.shared = append(a.shared, p)
	return p
}

// putStandalone returns a clear picture with a texture of its own.
func (a *atlas) putStandalone(size image.Point) *picture {
	p := &picture{texture: a.newTexture(size.Add(image.Pt(2, 2))), rect: image.Rect(1, 1, size.X+1, size.Y+1), lastUsed: a.frame}
	a.standalone = append(a.standalone, p)
	return p
}

func (a *atlas) showing(p *picture) bool { return p.lastUsed >= a.frame-1 }

func latestFirst(p, q *picture) int { return cmp.Compare(q.lastUsed, p.lastUsed) }

// chooseKept sorts to the front, tallest first, the pictures that a new page of this size would keep: all
// that are showing, and some that were used recently. It returns their number, and the height that is left free.
func (a *atlas) chooseKept(page image.Point) (kept, spare int) {
	slices.SortFunc(a.shared, latestFirst)
	for keptArea := 0; kept < len(a.shared); kept++ {
		p := a.shared[kept]
		keptArea += area(p.rect.Size())
		if !a.showing(p) && keptArea > area(page)/4 {
			break
		}
	}
	slices.SortFunc(a.shared[:kept], func(p, q *picture) int { return q.rect.Dy() - p.rect.Dy() })
	trial := packer{size: page}
	for _, p := range a.shared[:kept] {
		if _, fits := trial.put(p.rect.Size()); !fits {
			return kept, 0
		}
	}
	return kept, page.Y - trial.top
}

// repack moves the pictures that were used last to a new page, and evicts the rest. It takes
// the smallest page of at least leastArea that then has a fifth free, and room for a picture of the given height.
func (a *atlas) repack(leastArea, height int) {
	var size image.Point
	var kept, spare int
	for _, size = range pageSizes {
		kept, spare = a.chooseKept(size)
		if area(size) >= leastArea && spare > max(height+1, size.Y/5) {
			break
		}
	}
	if a.page != nil {
		a.retired = append(a.retired, a.page)
	}
	a.freeIdle() // two pages are held until the frame ends
	old := a.shared
	a.page, a.packer, a.shared = a.newTexture(size), packer{size: size}, nil
	var moves batch
	for i, p := range old {
		from := p.texture
		p.texture = nil
		if i >= kept {
			continue
		}
		if at, ok := a.packer.put(p.rect.Size()); ok {
			moves.copyOf(from, p.rect, at)
			p.texture, p.rect = a.page, p.rect.Sub(p.rect.Min).Add(at)
			a.shared = append(a.shared, p)
		}
	}
	a.cost.DrawCalls += moves.render(a.page, image.Point{}, ebiten.BlendCopy)
}

// freeIdle frees at once the standalone textures that are not showing, to which no batch refers.
// Backdrops are drawn first, so one that this frame has not used is the last screen's.
func (a *atlas) freeIdle() {
	a.standalone = slices.DeleteFunc(a.standalone, func(p *picture) bool {
		if isBackdrop := textureArea(p.texture) > 1024*1024; !a.showing(p) || isBackdrop && p.lastUsed < a.frame {
			p.texture.Deallocate()
			p.texture = nil
		}
		return p.texture == nil
	})
}

// sweep ends a frame by freeing textures. It reports whether any picture was evicted.
func (a *atlas) sweep() bool {
	slices.SortFunc(a.standalone, latestFirst)
	idle := 0
	a.standalone = slices.DeleteFunc(a.standalone, func(p *picture) bool {
		if p.lastUsed < a.frame {
			idle += textureArea(p.texture)
			if idle > mostIdleArea {
				a.retired, p.texture = append(a.retired, p.texture), nil
			}
		}
		return p.texture == nil
	})
	for _, texture := range a.retired {
		a.cost.FreedBytes += 4 * textureArea(texture)
		texture.Deallocate()
	}
	freed := len(a.retired) > 0
	a.retired = nil
	return freed
}
