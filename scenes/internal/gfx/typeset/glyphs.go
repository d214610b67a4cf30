package typeset

import (
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/gofont/gosmallcaps"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/motif"
)

// A GlyphID names a letter's shape within a face.
type GlyphID = sfnt.GlyphIndex

// A Glyph is a letter placed in a line of size 1, from the left end of its baseline.
type Glyph struct {
	ID   GlyphID
	X, Y float64
}

// The fonts are compiled in, and a test reads each of their glyphs, so this file expects no errors from them.
var fonts = sync.OnceValue(func() (faces [3]*sfnt.Font) {
	for i, ttf := range [][]byte{goregular.TTF, gobold.TTF, gosmallcaps.TTF} {
		faces[i] = must(sfnt.Parse(ttf))
	}
	return faces
})

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// em is the size at which the fonts are read: that of their own grid, so that nothing is rounded.
const em fixed.Int26_6 = 2048

func inEms(length fixed.Int26_6) float64 { return float64(length) / float64(em) }

// A setLine is a line of text at size 1. The fonts are unhinted, so it scales.
type setLine struct {
	glyphs []Glyph
	width  float64
}

var remembered struct {
	sync.Mutex
	lines  [3]map[string]setLine // by face
	buffer sfnt.Buffer
}

// set puts letters side by side. The faces have no kerning, ligatures or marks to
// place, and a shaping library would be a sixth of the browser's download.
func (f Face) set(s string) setLine {
	const mostRemembered = 1 << 11
	remembered.Lock()
	defer remembered.Unlock()
	line, ok := remembered.lines[f][s]
	if ok {
		return line
	}
	line.glyphs = make([]Glyph, 0, len(s))
	for _, r := range norm.NFC.String(s) {
		if unicode.In(r, unicode.Cf, unicode.Variation_Selector) { // joiners, soft hyphens and the like
			continue
		}
		id := f.glyphFor(r, &remembered.buffer)
		line.glyphs = append(line.glyphs, Glyph{ID: id, X: line.width})
		line.width += inEms(must(fonts()[f].GlyphAdvance(&remembered.buffer, id, em, font.HintingNone)))
	}
	if n := len(remembered.lines[f]); n == 0 || n >= mostRemembered {
		remembered.lines[f] = map[string]setLine{}
	}
	remembered.lines[f][s] = line
	return line
}

// glyphFor has the plain space and hyphen stand in for the kinds that a face lacks. Any other missing letter is a box.
func (f Face) glyphFor(r rune, buffer *sfnt.Buffer) GlyphID {
	id := must(fonts()[f].GlyphIndex(buffer, r))
	switch {
	case id == 0 && unicode.Is(unicode.Zs, r):
		return f.glyphFor(' ', buffer)
	case id == 0 && unicode.Is(unicode.Pd, r):
		return f.glyphFor('-', buffer)
	}
	return id
}

// Glyphs returns the letters of a line. The caller must not change them.
func (f Face) Glyphs(s string) []Glyph { return f.set(s).glyphs }

// Outline returns a letter's shape at size 1, with y running down from its baseline.
func (f Face) Outline(id GlyphID) []motif.Segment {
	outline := must(fonts()[f].LoadGlyph(nil, id, em, nil))
	path := make([]motif.Segment, len(outline))
	var pen geom.Point
	for i, segment := range outline {
		var p [3]geom.Point
		for j, arg := range segment.Args {
			p[j] = geom.Pt(inEms(arg.X), inEms(arg.Y))
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			path[i] = motif.Segment{Op: motif.Move, Points: [3]geom.Point{p[0], p[0], p[0]}}
		case sfnt.SegmentOpLineTo:
			path[i] = motif.Segment{Op: motif.Line, Points: [3]geom.Point{p[0], p[0], p[0]}}
		case sfnt.SegmentOpQuadTo:
			path[i] = motif.Segment{Op: motif.Curve, Points: [3]geom.Point{pen.Towards(p[0], 2.0/3), p[1].Towards(p[0], 2.0/3), p[1]}}
		case sfnt.SegmentOpCubeTo:
			path[i] = motif.Segment{Op: motif.Curve, Points: p}
		}
		pen = path[i].Points[2]
	}
	return path
}
