package typeset

import (
	"slices"
	"testing"
)

func TestGlyphsStandOnTheBaselineWithinTheMeasuredWidth(t *testing.T) {
	const line = "HÉ H"
	for _, face := range []Face{Regular, Bold, Smallcaps} {
		glyphs := face.Glyphs(line)
		if len(glyphs) != 4 || glyphs[0].ID != glyphs[3].ID || len(face.Outline(glyphs[2].ID)) != 0 {
			t.Fatalf("face %d shapes %q as %v", face, line, glyphs)
		}
		var top, bottom, right float64
		for _, segment := range face.Outline(glyphs[3].ID) {
			p := segment.Points[2]
			top, bottom, right = min(top, p.Y), max(bottom, p.Y), max(right, glyphs[3].X+p.X)
		}
		if width := face.At(1).Width(line); top > -0.6 || top < -0.8 || bottom > 0.01 || right > width || right < width-0.2 {
			t.Errorf("in face %d the last H runs from %.2f to %.2f and ends at %.2f of %.2f", face, top, bottom, right, width)
		}
	}
}

func TestEveryGlyphCanBeRead(t *testing.T) {
	for face, font := range fonts() {
		drawn := 0
		for id := range GlyphID(font.NumGlyphs()) {
			drawn += min(1, len(Face(face).Outline(id)))
		}
		if drawn < 600 || int(font.UnitsPerEm()) != int(em) {
			t.Errorf("face %d has %d shapes, on a grid of %d", face, drawn, font.UnitsPerEm())
		}
	}
}

func TestWhatAFaceLacksIsSetAsItsPlainForm(t *testing.T) {
	for text, plain := range map[string]string{
		"e\u0301": "é", "1\u202f000": "1 000", "a\u2011b": "a-b", "a\u00adb\u200d\ufe0f": "ab", "灯": "\U0001f525",
	} {
		if got, want := Regular.Glyphs(text), Regular.Glyphs(plain); !slices.Equal(got, want) {
			t.Errorf("%+q is set as %v, want %v", text, got, want)
		}
	}
}
