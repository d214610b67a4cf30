package typeset

import (
	"slices"
	"testing"
	"unicode"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"

	"github.com/glasswick/glasswick/engine/content"
)

func TestCheckKnowsJustWhichCharactersAreBoxes(t *testing.T) {
	const lastEmoji = 0x1faff
	var buffer sfnt.Buffer
	for _, face := range []Face{Regular, Bold, Smallcaps} {
		for r := rune(0); r <= lastEmoji; r++ {
			if r == '\n' || unicode.Is(unicode.Cs, r) { // Wrap takes out the one, and no string holds the others
				continue
			}
			text := string(r)
			boxed := face.glyphFor(r, &buffer) == 0
			if boxed && (!norm.NFC.IsNormalString(text) || unicode.In(r, unicode.C, unicode.M)) { // it may be set as another, or left out
				boxed = slices.ContainsFunc(face.Glyphs(text), func(g Glyph) bool { return g.ID == 0 })
			}
			if warned := content.Undrawable(text) != nil; warned != boxed {
				t.Fatalf("in face %d, %U is a box: %v, and is warned of: %v", face, r, boxed, warned)
			}
		}
	}
}
