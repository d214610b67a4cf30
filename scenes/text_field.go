package scenes

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// longestLine is how many characters a text field holds.
const longestLine = 32

// A textField is one short line that the player can type, with real keys or
// drawn ones. The screen that shows it keeps it, and reads text.
type textField struct {
	// id is its control's; title says what it is for, and blank what it means when empty.
	id, title, blank string
	text             string
	// capitals makes the drawn keys start in upper case.
	capitals bool
	// note, if set, gives a line to show under the text while it is typed.
	note func(text string) string
}

// buildField draws a field, which a tap opens for typing.
func (a *App) buildField(f *ui.Frame, field *textField, r geom.Rect) {
	shown, ink := field.shown()
	state := f.Add(ui.Control{ID: field.id, Label: labelled(field.title, shown), Rect: r, Tap: func() {
		a.open(&textEntry{app: a, field: field, draft: field.text, capitals: field.capitals})
	}})
	rim := paint.Brass
	if state.Hot {
		rim = paint.Gold
	}
	f.Fill(r, 9, paint.Night)
	f.Stroke(r, 9, 1.5, rim)
	r = r.Inset(12, 0)
	font := typeset.Regular.At(15)
	f.Text(field.title, font, r.CutLeft(font.Width(field.title)+10), paint.Left, paint.Mist)
	f.Text(shown, typeset.Bold.At(16), r, paint.Left, ink)
}

func (field *textField) shown() (string, paint.Colour) {
	if field.text == "" {
		return field.blank, paint.Slate.Mix(paint.Mist, 0.4)
	}
	return field.text, paint.Parchment
}

// A typist is an overlay that takes text.
type typist interface {
	// take reports whether it used an input, which then goes to no control.
	take(Input) bool
}

// typeInto gives an input to the text that is being typed, and reports whether it took it.
func (a *App) typeInto(in Input) bool {
	if len(a.overlays) == 0 {
		return false
	}
	top, typing := a.overlays[len(a.overlays)-1].(typist)
	return typing && top.take(in)
}

// A textEntry is a field being typed. The arrows are left to move among the
// drawn keys, for a gamepad, so the caret stays at the end.
type textEntry struct {
	app      *App
	field    *textField
	draft    string
	capitals bool
}

func (e *textEntry) take(in Input) bool {
	if in.Kind == Typed {
		e.enter(in.Rune)
	}
	return in.Kind == Typed || in.Name.Types()
}

func (e *textEntry) enter(r rune) {
	switch {
	case r == Backspace:
		_, size := utf8.DecodeLastRuneInString(e.draft)
		e.draft = e.draft[:len(e.draft)-size]
	case unicode.IsGraphic(r) && utf8.RuneCountInString(e.draft) < longestLine:
		e.draft += string(r)
	}
}

func (e *textEntry) replace(text string) {
	e.draft = ""
	for _, r := range text {
		e.enter(r)
	}
}

func (e *textEntry) finish() {
	e.field.text = strings.TrimSpace(e.draft)
	e.app.back()
}

func (e *textEntry) build(f *ui.Frame) {
	buttons := []ui.Button{
		e.app.closer(say.Text("Cancel"), ui.NoKey),
		{Control: ui.Control{ID: "clear", Label: say.Text("Clear"), Disabled: e.draft == "", Tap: func() { e.draft = "" }}},
		{Look: ui.Bright, Control: ui.Control{ID: "confirm", Label: say.Text("Done"), Primary: true, Tap: e.finish}},
	}
	// With no cancel, a finger that misses a key does not throw the text away.
	buttons[0].Key = ui.Cancel
	e.app.page(f, e.field.title, nil, buttons, func(r geom.Rect) {
		const boxHeight, noteHeight = 50, 40
		keys := keyboardFor(f.Form)
		r = r.Within(620, boxHeight+noteHeight+keys.height())
		e.drawBox(f, r.CutTop(boxHeight).Inset(2, 0))
		note := r.CutTop(geom.Clamp(r.H-keys.height(), 20, noteHeight))
		if e.field.note != nil {
			f.Paragraph(e.field.note(strings.TrimSpace(e.draft)), typeset.Regular.At(14), note, paint.Centre, paint.Mist)
		}
		keys.build(f, r, &e.capitals, e.enter)
	})
}

func (e *textEntry) drawBox(f *ui.Frame, r geom.Rect) {
	f.Add(ui.Control{ID: "text", Label: e.field.title, Rect: r, Edit: &ui.Edit{Text: e.draft, Set: e.replace, Done: e.finish}})
	defer f.Mute()()
	f.Fill(r, 9, paint.Night)
	f.Stroke(r, 9, 1.5, paint.Gold)
	r = r.Inset(12, 0)
	font, tail := typeset.Bold.At(20), []rune(e.draft)
	for len(tail) > 1 && font.Width(string(tail)) > r.W {
		tail = tail[1:]
	}
	f.Text(string(tail), font, r, paint.Left, paint.Parchment)
	if e.draft == "" {
		f.Text(e.field.blank, typeset.Regular.At(17), r.Inset(8, 0), paint.Left, paint.Slate)
	}
	f.Fill(geom.R(r.X+font.Width(string(tail))+1, r.Centre().Y-13, 2, 26), 1, paint.Gold.Alpha(0.55+0.45*e.app.pulse()))
}
