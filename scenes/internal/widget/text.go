package widget

import (
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// FirstThatFits returns the first text that fits a width, or else the last.
func FirstThatFits(font typeset.Font, width float64, texts ...string) string {
	for _, text := range texts {
		if font.Width(text) <= width {
			return text
		}
	}
	return texts[len(texts)-1]
}

// EvenMeasure narrows a paragraph as far as it can without another line, so that
// its last line is not left with a single word.
func EvenMeasure(text string, font typeset.Font, width float64) (measure, height float64) {
	height = font.Height(text, width)
	for step := width / 4; step > 8; step /= 2 {
		if font.Height(text, width-step) == height {
			width -= step
		}
	}
	return width, height
}

// NotesLabel runs notes together, for a reader who cannot see them.
func NotesLabel(notes []ui.Note) (text string) {
	for _, n := range notes {
		text = say.Sentences(text, phrase.Titled(n.Title, n.Body))
	}
	return text
}

// Fitted returns the largest font up to the given one in which a paragraph fits r.
func Fitted(text string, font typeset.Font, r geom.Rect) typeset.Font {
	for font.Size > typeset.Smallest && font.Height(text, r.W) > r.H {
		font.Size--
	}
	return font
}
