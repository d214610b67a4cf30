package widget

import (
	"cmp"
	"strings"

	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// longestLine is how many characters a text field holds.
const longestLine = 32

// A TextField is one short line that the player can type, with real keys or
// drawn ones. The screen that shows it keeps it, and reads Text.
type TextField struct {
	// ID is its control's; Title says what it is for, and Blank what it means when empty.
	ID, Title, Blank string
	Text             string
	// CompactBlank, if set, takes the place of Blank on a phone on its side.
	CompactBlank string
	// Capitals makes the drawn keys start in upper case.
	Capitals bool
	// Note, if set, gives a line to show under the text while it is typed.
	Note func(text string) string
	// Changed, if set, is called when the player has given it other text.
	Changed func()
}

// Build draws the field, which a tap opens for typing.
func (field *TextField) Build(host screen.Host, f *ui.Frame, r geom.Rect) {
	shown, ink := field.shown(f)
	state := f.Add(ui.Control{ID: field.ID, Label: phrase.Labelled(field.Title, shown), Rect: r, Tap: func() {
		editor := NewEditor(field.Text)
		editor.Limit = longestLine
		host.Open(&textEntry{host: host, field: field, Editor: editor, keys: Keys{Capitals: field.Capitals}})
	}})
	rim := paint.Brass
	if state.Hot {
		rim = paint.Gold
	}
	f.Fill(r, 9, paint.Night)
	f.Stroke(r, 9, 1.5, rim)
	r = r.Inset(12, 0)
	font := theme.Small
	f.Text(field.Title, font, r.CutLeft(font.Width(field.Title)+10), paint.Left, paint.Mist)
	f.Text(shown, theme.Strong, r, paint.Left, ink)
}

func (field *TextField) shown(f *ui.Frame) (string, paint.Colour) {
	if field.Text == "" {
		return field.blank(f), theme.Placeholder
	}
	return field.Text, paint.Parchment
}

func (field *TextField) blank(f *ui.Frame) string {
	if f.Form == ui.Compact {
		return cmp.Or(field.CompactBlank, field.Blank)
	}
	return field.Blank
}

// A textEntry is a field being typed. The arrows are left to move among the
// drawn keys, for a gamepad, so the caret stays at the end.
type textEntry struct {
	host  screen.Host
	field *TextField
	*Editor
	keys Keys
}

func (e *textEntry) finish() {
	before := e.field.Text
	e.field.Text = strings.TrimSpace(e.String())
	if e.field.Changed != nil && e.field.Text != before {
		e.field.Changed()
	}
	e.host.Close()
}

func (e *textEntry) Build(f *ui.Frame) {
	buttons := []ui.Button{
		CloseButton(e.host, say.Text("Cancel"), ui.NoKey),
		{Control: ui.Control{ID: "clear", Label: say.Text("Clear"), Disabled: e.String() == "", Tap: func() { e.Set("") }}},
		{Look: ui.Bright, Control: ui.Control{ID: "confirm", Label: say.Text("Done"), Primary: true, Tap: e.finish}},
	}
	// With no cancel, a finger that misses a key does not throw the text away.
	buttons[0].Key = ui.Cancel
	Page(e.host, f, e.field.Title, nil, buttons, func(r geom.Rect) {
		const boxHeight, noteHeight = 50, 40
		_, keysHeight := e.keys.Heights(r.W)
		r = r.Within(620, boxHeight+noteHeight+keysHeight)
		e.drawBox(f, r.CutTop(boxHeight).Inset(2, 0))
		note := r.CutTop(geom.Clamp(r.H-keysHeight, 20, noteHeight))
		if e.field.Note != nil {
			f.Paragraph(e.field.Note(strings.TrimSpace(e.String())), theme.Caption, note, paint.Centre, paint.Mist)
		}
		e.keys.Build(f, r, e.Editor)
	})
}

func (e *textEntry) drawBox(f *ui.Frame, r geom.Rect) {
	f.Add(ui.Control{ID: "text", Label: e.field.Title, Rect: r, Edit: &ui.Edit{Text: e.String(), Set: e.Set, Done: e.finish}})
	defer f.Mute()()
	f.Fill(r, 9, paint.Night)
	f.Stroke(r, 9, 1.5, paint.Gold)
	r = r.Inset(12, 0)
	font, tail := theme.Entry, []rune(e.String())
	for len(tail) > 1 && font.Width(string(tail)) > r.W {
		tail = tail[1:]
	}
	f.Text(string(tail), font, r, paint.Left, paint.Parchment)
	if e.String() == "" {
		f.Text(e.field.blank(f), theme.Large, r.Inset(8, 0), paint.Left, paint.Slate)
	}
	DrawCaret(f, geom.Pt(r.X+font.Width(string(tail))+1, r.Centre().Y-13), 26)
}
