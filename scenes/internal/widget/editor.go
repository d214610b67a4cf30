package widget

import (
	"slices"
	"unicode"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// The runes that erase.
const (
	Backspace = '\b'
	Delete    = '\x7f'
)

// An Editor is a line of text and a caret. Every place that takes typing has one.
type Editor struct {
	// Limit, if set, is the most characters that can be typed.
	Limit int
	// Selected is set while the first key would replace all of the text.
	Selected bool

	text  []rune
	caret int
}

// NewEditor returns an editor with its caret after some text.
func NewEditor(text string) *Editor {
	runes := []rune(text)
	return &Editor{text: runes, caret: len(runes)}
}

func (e *Editor) String() string { return string(e.text) }

// Caret is where the caret stands in the text, in bytes.
func (e *Editor) Caret() int { return len(string(e.text[:e.caret])) }

// Type takes a character, and reports whether the keystroke was one or is the key that types one.
func (e *Editor) Type(k screen.Keystroke) bool {
	if k.Typed {
		e.Enter(k.Rune)
	}
	return k.Typed || k.Name.Types()
}

// Enter inserts a character at the caret, or erases one.
func (e *Editor) Enter(r rune) {
	if e.Selected {
		e.text, e.caret, e.Selected = nil, 0, false
	}
	switch {
	case r == Backspace && e.caret > 0:
		e.caret--
		fallthrough
	case r == Delete && e.caret < len(e.text):
		e.text = slices.Delete(e.text, e.caret, e.caret+1)
	case unicode.IsGraphic(r) && (e.Limit == 0 || len(e.text) < e.Limit):
		e.text = slices.Insert(e.text, e.caret, r)
		e.caret++
	}
}

// Set replaces the text, as if the new one had been typed.
func (e *Editor) Set(text string) {
	e.text, e.caret, e.Selected = nil, 0, false
	for _, r := range text {
		e.Enter(r)
	}
}

// Place puts the caret some characters before the end.
func (e *Editor) Place(fromEnd int) { e.caret = max(0, len(e.text)-max(0, fromEnd)) }

// Move moves the caret by an arrow key, and reports whether the key was one.
func (e *Editor) Move(key ui.Key) bool {
	caret, moves := map[ui.Key]int{ui.Left: e.caret - 1, ui.Right: e.caret + 1, ui.Up: 0, ui.Down: len(e.text)}[key]
	if moves {
		e.caret, e.Selected = max(0, min(caret, len(e.text))), false
	}
	return moves
}

// DrawCaret draws a blinking caret from a point downwards.
func DrawCaret(f *ui.Frame, top geom.Point, height float64) {
	f.Fill(geom.R(top.X, top.Y, 2, height), 1, paint.Gold.Alpha(0.55+0.45*f.Pulse()))
}
