package paint

import (
	"hash/maphash"
	"image"
	"maps"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// A Renderer draws frames, and caches the pictures that they use within a bound on memory.
type Renderer struct {
	// HighContrast makes all text [Colour.HighContrast].
	HighContrast bool

	atlas
	pictures   map[key]*picture
	glyphs     map[glyphKey]*glyph
	lines      map[lineKey][]glyph // emptied whenever a picture is evicted
	white      *picture
	repackedAt int // the frame in which the atlas was last repacked

	screen  *ebiten.Image
	batches []*batch // the frame's, then one for each depth of baking
	depth   int
	staging staging

	motifCache
}

// A key names a picture: a bake by its name, and the rest by their kind and a few
// numbers. It has no strings or padding, so that a map hashes it in one step.
type key struct {
	name    uint64
	kind    kind
	w, h    int32
	a, b, c int32
}

var nameSeed = maphash.MakeSeed()

func hashOf(name string) uint64 { return maphash.String(nameSeed, name) }

type kind uint32

const (
	baked kind = iota
	corner
	light
	line
	shape
	archGlow
	named
	glass
	flat
	halo
)

func (k key) size() image.Point { return image.Pt(int(k.w), int(k.h)) }

// NewRenderer returns an empty renderer, which finishes every picture in the frame that asks for it.
func NewRenderer() *Renderer {
	return &Renderer{
		pictures: map[key]*picture{}, glyphs: map[glyphKey]*glyph{}, lines: map[lineKey][]glyph{}, batches: []*batch{{}},
		motifCache: motifCache{entries: map[*byte]*motifEntry{}, jobs: map[key]*job{}},
	}
}

// SetClock makes the renderer time its frames, and spread slow pictures over several frames.
func (s *Renderer) SetClock(now func() time.Time) { s.now = now }

// Begin starts a frame, with scale pixels to the layout unit. Nothing reaches the screen until End.
func (s *Renderer) Begin(screen *ebiten.Image, scale float64) Canvas {
	s.frame++
	s.screen, s.cost, s.batches[0].target = screen, Cost{}, screen.Bounds()
	s.startClock()
	return Canvas{dst: s.batches[0], clip: &s.batches[0].target, scale: scale, renderer: s}
}

// End draws the frame. It reports whether the frame had stand-ins, and so should be drawn again.
func (s *Renderer) End() (unfinished bool) {
	s.flushStaging()
	s.cost.DrawCalls += s.batches[0].render(s.screen, image.Point{}, ebiten.BlendSourceOver)
	s.runJobs()
	if s.sweep() {
		clear(s.lines)
		maps.DeleteFunc(s.pictures, func(_ key, p *picture) bool { return p.texture == nil })
		maps.DeleteFunc(s.glyphs, func(_ glyphKey, g *glyph) bool { return g.picture == nil || g.picture.texture == nil })
	}
	return s.unfinished
}

// ClearCache drops all that has been baked, for when the content that it showed is replaced.
func (s *Renderer) ClearCache() { clear(s.pictures); clear(s.entries); clear(s.jobs) }

// Cost returns the cost of the last frame.
func (s *Renderer) Cost() Cost { return s.cost }

// find returns the picture with a key, or nil.
func (s *Renderer) find(k key) *picture {
	p := s.pictures[k]
	if p == nil || p.texture == nil {
		return nil
	}
	p.lastUsed = s.frame
	return p
}

// allocate returns a clear picture.
func (s *Renderer) allocate(size image.Point) *picture {
	if !fitsPage(size) {
		return s.putStandalone(size)
	}
	p := s.put(size)
	if again := s.repackedAt == s.frame; p == nil && (!again || s.packer.size != pageSizes[len(pageSizes)-1]) {
		// A screenful of cards takes about twice the screen's area, with their motifs.
		least := min(2*area(s.screen.Bounds().Size()), area(pageSizes[1]))
		if again {
			least = area(s.packer.size) + 1
		}
		s.repackedAt = s.frame
		s.flushStaging()
		s.repack(least, size.Y)
		clear(s.lines)
		p = s.put(size)
	}
	if p == nil { // one frame wants more than the largest page holds
		p = s.putStandalone(size)
	}
	return p
}

// upload returns a picture of some pixels.
func (s *Renderer) upload(pixels *image.RGBA) *picture {
	p := s.allocate(pixels.Rect.Size())
	subImage(p.texture, p.rect).WritePixels(pixels.Pix)
	return p
}

// rasterised returns the picture with a key, which draw makes on the CPU if it is not cached. Draw must be quick.
func (s *Renderer) rasterised(k key, draw func(*image.RGBA)) *picture {
	p := s.find(k)
	if p == nil {
		pixels := s.blank(image.Rectangle{Max: k.size()})
		draw(pixels)
		p = s.upload(pixels)
		s.pictures[k] = p
	}
	return p
}

// solid returns a picture whose middle is white.
func (s *Renderer) solid() *picture {
	if s.white == nil || s.white.texture == nil {
		pixels := s.blank(image.Rect(0, 0, 4, 4))
		for i := range pixels.Pix {
			pixels.Pix[i] = 255
		}
		s.white = s.upload(pixels)
	}
	return s.white
}
