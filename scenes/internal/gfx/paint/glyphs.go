package paint

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/motif"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
)

// Letters are masks in the atlas, so text is drawn in the same call as all else.

// Sizes of type, in pixels.
const (
	// Below crispBelow a letter has a mask for each of its phases within a pixel.
	crispBelow, phases = 32, 3
	// Above steppedAbove, sizes share a mask in steps, so that a number can swell cheaply.
	steppedAbove, sizeStep = 48, 8
	largestType            = 400
)

// A glyphKey packs a letter's ID and all that changes its mask.
type glyphKey uint64

// A glyph is a letter's mask, and where its corner is from the pen. A space has no picture.
type glyph struct {
	picture *picture
	offset  geom.Point
}

// A glyphStyle is how a line's letters are rasterised.
type glyphStyle struct {
	face     typeset.Face
	size     int // pixels
	narrowed int // hundredths
	outline  int // half pixels of thickening, on every side
}

func (k glyphStyle) key(id typeset.GlyphID, phase int) glyphKey {
	return glyphKey(id)<<40 | glyphKey(k.size)<<28 | glyphKey(k.narrowed)<<20 | glyphKey(k.outline)<<12 | glyphKey(k.face)<<4 | glyphKey(phase)
}

// letters writes a line whose left end is at a point, with its capitals centred on
// it. Each letter is thickened by outline layout units.
func (c Canvas) letters(s string, font typeset.Font, at geom.Point, outline float64, colour Colour) {
	const halfCapHeight = 0.36
	size := nearest(font.Size * c.scale)
	x, baseline := at.X*c.scale, nearest(at.Y*c.scale+size*halfCapHeight)
	if colour.A <= 0 || size < 1 || c.hidden(geom.R(x, baseline-1.5*size, float64(len(s))*size, 2*size)) {
		return
	}
	k := glyphStyle{face: font.Face, size: int(size), narrowed: int(font.Narrowed*100 + 0.5)}
	if k.size > steppedAbove {
		k.size = min((k.size+sizeStep-1)/sizeStep*sizeStep, largestType)
	}
	stretch, tint := size/float64(k.size), colour.premultiplied()
	k.outline = min(int(2*outline*c.scale/stretch+0.5), 255)
	phase := 0
	if k.size < crispBelow {
		x, phase = onPixel(x)
	}
	for _, g := range c.renderer.line(s, k, phase) {
		src := rectOf(g.picture.rect)
		dst := geom.R(x+g.offset.X*stretch, baseline+g.offset.Y*stretch, src.W*stretch, src.H*stretch)
		setQuad(c.mesh(g.picture, 4, quadIndices), dst, src, tint, tint)
	}
}

// onPixel splits a place into a whole pixel and the nearest phase within it.
func onPixel(x float64) (float64, int) {
	x += 0.5 / phases
	whole := math.Floor(x)
	return whole, int((x - whole) * phases)
}

// mostLines is how many lines are remembered.
const mostLines = 1 << 10

type lineKey struct {
	cut  glyphKey
	text uint64 // its hash
}

// line returns the letters of a line that show, with their offsets from its start.
func (s *Renderer) line(text string, k glyphStyle, start int) []glyph {
	key := lineKey{k.key(0, start), hashOf(text)}
	line, ok := s.lines[key]
	if ok {
		return line
	}
	page := s.page
	for _, letter := range k.face.Glyphs(text) {
		pen, phase := letter.X*float64(k.size*(100-k.narrowed))/100+float64(start)/phases, 0
		if k.size < crispBelow {
			pen, phase = onPixel(pen)
		}
		if g := s.glyph(k, letter.ID, phase); g.picture != nil {
			g.picture.lastUsed = s.frame
			line = append(line, glyph{g.picture, g.offset.Add(pen, letter.Y*float64(k.size))})
		}
	}
	if s.page != page { // it was repacked, and may not have had room for the first letters
		return slices.DeleteFunc(line, func(g glyph) bool { return g.picture.texture == nil })
	}
	if len(s.lines) >= mostLines {
		clear(s.lines)
	}
	s.lines[key] = line
	return line
}

func (s *Renderer) glyph(k glyphStyle, id typeset.GlyphID, phase int) *glyph {
	g := s.glyphs[k.key(id, phase)]
	if g != nil && (g.picture == nil || g.picture.texture != nil) {
		return g
	}
	white := color.RGBA{255, 255, 255, 255}
	shape := motif.Shape{Path: k.face.Outline(id), Fill: white, Stroke: white, StrokeWidth: float64(k.outline)}
	var bounds image.Rectangle
	for i := range shape.Path {
		for j, p := range shape.Path[i].Points {
			p = geom.Pt(p.X*float64(k.size*(100-k.narrowed))/100+float64(phase)/phases, p.Y*float64(k.size))
			shape.Path[i].Points[j] = p
			x, y := int(math.Floor(p.X)), int(math.Floor(p.Y))
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1).Inset(-1 - k.outline/2))
		}
	}
	g = &glyph{offset: geom.Pt(float64(bounds.Min.X), float64(bounds.Min.Y))}
	if !bounds.Empty() {
		pixels := s.blank(bounds)
		s.raster.Draw(pixels, []motif.Shape{shape}, 1)
		g.picture = s.upload(pixels)
	}
	s.glyphs[k.key(id, phase)] = g
	return g
}
