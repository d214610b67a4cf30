package workshop

import (
	"strings"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/draft"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A typingDialog edits one line of text.
type typingDialog struct {
	*Workshop
	title     string
	removable bool
	accept    func(string) error

	editor  *widget.Editor
	refused string
}

func (w *Workshop) openTyping(title string, field draft.Field, value string, accept func(string) error) {
	editor := widget.NewEditor(value)
	editor.Selected = field.Kind != content.TextValue
	w.host.Open(&typingDialog{Workshop: w, title: title, removable: field.Removable(), accept: accept, editor: editor})
}

func (d *typingDialog) Type(k screen.Keystroke) bool { return d.editor.Type(k) || d.editor.Move(k.Key) }

func (d *typingDialog) submit(value string) {
	if err := d.accept(value); err != nil {
		d.refused = d.refusal(err)
		return
	}
	d.host.Close()
}

func (d *typingDialog) Build(f *ui.Frame) {
	font, small, width := theme.RowTitle, theme.Caption, min(460, f.Safe.W-48)
	text := strings.ReplaceAll(d.editor.String(), "\n", " ")
	boxHeight := max(font.Height(text, width-20), font.Leading()) + 24
	note, ink := "Type, then press Enter.", paint.Mist
	if d.refused != "" {
		note, ink = d.refused, paint.Rose
	}
	r := widget.Window(d.host, f, d.title, width, boxHeight+small.Height(note, width)+68)
	buttons := []ui.Button{widget.CloseButton(d.host, "Cancel", ui.NoKey)}
	if d.removable {
		buttons = append(buttons, ui.Button{Control: ui.Control{ID: "leave-out", Label: "Leave out", Tap: func() { d.submit("") }}})
	}
	save := ui.Control{ID: "confirm", Label: "Save", Primary: true, Tap: func() { d.submit(d.editor.String()) }}
	footer := r.CutBottom(48)
	box := r.CutTop(boxHeight)
	f.Fill(box, 8, paint.Night)
	f.Stroke(box, 8, 1.5, paint.Gold)
	d.drawText(f, text, font, box.Inset(10, 12))
	f.Paragraph(note, small, r, paint.Centre, ink)
	if d.refused != "" {
		f.Add(ui.Control{ID: "note", Label: note, Rect: r}) // for a reader who cannot see it
	}
	widget.AddRow(f, footer, 150, append(buttons, ui.Button{Control: save, Look: ui.Bright}))
}

func (d *typingDialog) drawText(f *ui.Frame, text string, font typeset.Font, r geom.Rect) {
	caret, at := d.editor.Caret(), geom.Pt(r.X, r.Y)
	for _, line := range font.Wrap(text, r.W) {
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
