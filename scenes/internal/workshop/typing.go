package workshop

import (
	"strings"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/draft"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A typingDialog edits one line of text.
type typingDialog struct {
	*Workshop
	title     string
	verb      string
	removable bool
	numeric   bool
	accept    func(string) error

	editor  *widget.Editor
	keys    widget.Keys
	refused string
}

func (w *Workshop) openTyping(title string, field draft.Field, value string, accept func(string) error) *typingDialog {
	editor := widget.NewEditor(value)
	editor.Selected = field.Kind != content.TextValue
	d := &typingDialog{Workshop: w, title: title, verb: "Save", removable: field.Removable(), numeric: field.Numeric(), accept: accept, editor: editor, keys: widget.Keys{Prose: true, Signs: field.Numeric()}}
	w.host.Open(d)
	return d
}

// Type leaves a gamepad's arrows to move among the drawn keys.
func (d *typingDialog) Type(k screen.Keystroke) bool {
	return d.editor.Type(k) || !k.Gamepad && d.editor.Move(k.Key)
}

func (d *typingDialog) submit(value string) {
	if err := d.accept(value); err != nil {
		d.refused = d.refusal(err)
		return
	}
	d.host.Close()
}

// Build keeps the text at the top, where a tablet's own keyboard leaves it in sight.
func (d *typingDialog) Build(f *ui.Frame) {
	buttons := []ui.Button{widget.CloseButton(d.host, "Cancel", ui.Cancel)}
	if d.removable {
		buttons = append(buttons, ui.Button{Control: ui.Control{ID: "leave-out", Label: "Leave out", Tap: func() { d.submit("") }}})
	}
	buttons = append(buttons, ui.Button{Look: ui.Bright, Control: ui.Control{ID: "confirm", Label: d.verb, Primary: true, Tap: d.save}})
	// With no cancel, a finger that misses a key does not throw the text away.
	widget.Page(d.host, f, d.title, nil, buttons, func(r geom.Rect) {
		roomForText := 170.0
		if d.numeric {
			roomForText = 110
		}
		least, most := d.keys.Heights(r.W)
		r = r.Within(620, most+roomForText).Inset(0, 2)
		keys := r.CutBottom(geom.Clamp(r.H-roomForText, least, most))
		note := r.CutBottom(max(2*theme.Caption.Leading(), min(theme.Caption.Height(d.refused, r.W), r.H-ui.Touch-8)) + 8)
		d.buildBox(f, r.Inset(2, 0))
		d.buildNote(f, note)
		d.keys.Build(f, keys, d.editor)
	})
}

func (d *typingDialog) save() { d.submit(d.editor.String()) }

func (d *typingDialog) buildNote(f *ui.Frame, r geom.Rect) {
	switch {
	case d.refused != "":
		f.Paragraph(d.refused, theme.Caption, r, paint.Centre, paint.Rose)
		f.Add(ui.Control{ID: "note", Label: d.refused, Rect: r}) // for a reader who cannot see it
	case d.host.Device().Browser != nil:
		f.Paragraph("Type, or tap the text for your device's own keyboard.", theme.Caption, r, paint.Centre, paint.Mist)
	default:
		f.Paragraph("Type, then press Enter or "+d.verb+".", theme.Caption, r, paint.Centre, paint.Mist)
	}
}

// buildBox shows as many lines as fit, among them the caret's.
func (d *typingDialog) buildBox(f *ui.Frame, r geom.Rect) {
	font, text := theme.RowTitle, strings.ReplaceAll(d.editor.String(), "\n", " ")
	f.Add(ui.Control{ID: "text", Label: d.title, Rect: r, Edit: &ui.Edit{Text: text, Set: d.editor.Set, Place: d.editor.Place, Done: d.save}})
	defer f.Mute()()
	f.Fill(r, 8, paint.Night)
	f.Stroke(r, 8, 1.5, paint.Gold)
	r = r.Inset(10, 10)
	lines, caret, caretLine := font.Wrap(text, r.W), d.editor.Caret(), 0
	for i, line := range lines {
		if caret >= line.Start {
			caretLine = i
		}
	}
	shown := max(1, int(r.H/font.Leading()))
	first, at := max(0, caretLine-shown+1), geom.Pt(r.X, r.Y)
	for _, line := range lines[first:min(len(lines), first+shown)] {
		row := r.CutTop(font.Leading())
		if d.editor.Selected {
			f.Fill(geom.R(row.X-2, row.Y, font.Width(text[line.Start:line.End])+4, row.H), 3, paint.Gloam.Alpha(0.6))
		}
		f.Text(text[line.Start:line.End], font, row, paint.Left, paint.Parchment)
		if caret >= line.Start {
			at = geom.Pt(row.X+min(font.Width(text[line.Start:caret]), row.W), row.Y)
		}
	}
	widget.DrawCaret(f, at, font.Leading())
}
