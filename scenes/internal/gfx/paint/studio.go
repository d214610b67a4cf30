package paint

import (
	"hash/maphash"
	"image"
	"maps"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// A Renderer keeps what has been baked from one frame to the next, within bounds.
type Renderer struct {
	// HighContrast makes all text [Colour.HighContrast].
	HighContrast bool

	atlas
	pictures map[key]*picture
	glyphs   map[glyphKey]*glyph
	lines    map[lineKey][]glyph // emptied whenever a picture is evicted
	white    *picture
	turned   int // the frame in which the page was last turned

	screen  *ebiten.Image
	batches []*batch // the frame's, then one for each depth of baking
	depth   int
	easel   easel

	glazier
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

// NewRenderer returns an empty studio, which finishes every picture in the frame that asks for it.
func NewRenderer() *Renderer {
	return &Renderer{
		pictures: map[key]*picture{}, glyphs: map[glyphKey]*glyph{}, lines: map[lineKey][]glyph{}, batches: []*batch{{}},
		glazier: glazier{drawings: map[*byte]*drawing{}, orders: map[key]*order{}},
	}
}

// SetClock makes the studio watch a clock, and spread slow pictures over several frames.
func (s *Renderer) SetClock(now func() time.Time) { s.now = now }

// Begin starts a frame, with scale pixels to the layout unit. Nothing reaches the screen until End.
func (s *Renderer) Begin(screen *ebiten.Image, scale float64) Canvas {
	s.frame++
	s.screen, s.cost, s.batches[0].target = screen, Cost{}, screen.Bounds()
	s.startClock()
	return Canvas{dst: s.batches[0], clip: &s.batches[0].target, scale: scale, studio: s}
}

// End draws the frame. It reports whether another would be better, because this one had stand-ins.
func (s *Renderer) End() (unfinished bool) {
	s.dry()
	s.cost.DrawCalls += s.batches[0].render(s.screen, image.Point{}, ebiten.BlendSourceOver)
	s.fillOrders()
	if s.sweep() {
		clear(s.lines)
		maps.DeleteFunc(s.pictures, func(_ key, p *picture) bool { return p.texture == nil })
		maps.DeleteFunc(s.glyphs, func(_ glyphKey, g *glyph) bool { return g.picture == nil || g.picture.texture == nil })
	}
	return s.behind
}

// ClearCache drops all that has been baked, for when the content that it showed is replaced.
func (s *Renderer) ClearCache() { clear(s.pictures); clear(s.drawings); clear(s.orders) }

// Cost returns that of the last frame.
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

// allot returns a clear picture.
func (s *Renderer) allot(size image.Point) *picture {
	if !shares(size) {
		return s.putApart(size)
	}
	p := s.put(size)
	if again := s.turned == s.frame; p == nil && (!again || s.room.size != pageSizes[len(pageSizes)-1]) {
		// A screenful of cards takes about twice the screen's area, with their motifs.
		least := min(2*area(s.screen.Bounds().Size()), area(pageSizes[1]))
		if again {
			least = area(s.room.size) + 1
		}
		s.turned = s.frame
		s.dry()
		s.turnPage(least, size.Y)
		clear(s.lines)
		p = s.put(size)
	}
	if p == nil { // one frame wants more than the largest page holds
		p = s.putApart(size)
	}
	return p
}

// upload returns a picture of some pixels.
func (s *Renderer) upload(pixels *image.RGBA) *picture {
	p := s.allot(pixels.Rect.Size())
	part(p.texture, p.rect).WritePixels(pixels.Pix)
	return p
}

// painted returns a picture that is quick to make on the CPU.
func (s *Renderer) painted(k key, draw func(*image.RGBA)) *picture {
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
