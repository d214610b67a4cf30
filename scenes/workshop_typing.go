package scenes

import (
	"slices"
	"strings"
	"unicode"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/draft"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A typingDialog edits one line of text.
type typingDialog struct {
	*workshop
	title     string
	removable bool
	accept    func(string) error

	text  []rune
	caret int
	// replacing is set while the first key would replace all of the text.
	replacing bool
	refused   string
}

func (w *workshop) openTyping(title string, field draft.Field, value string, accept func(string) error) {
	text := []rune(value)
	w.app.open(&typingDialog{
		workshop: w, title: title, removable: field.Removable(), accept: accept,
		text: text, caret: len(text), replacing: field.Kind != content.TextValue,
	})
}

func (d *typingDialog) take(in Input) bool {
	switch {
	case in.Kind == Typed:
		d.enter(in.Rune)
		return true
	case in.Kind != KeyPress:
		return false
	case in.Name.Types():
		return true
	}
	caret, moves := map[Key]int{KeyLeft: d.caret - 1, KeyRight: d.caret + 1, KeyUp: 0, KeyDown: len(d.text)}[in.Key]
	if moves {
		d.caret, d.replacing = max(0, min(caret, len(d.text))), false
	}
	return moves
}

func (d *typingDialog) enter(r rune) {
	if d.replacing {
		d.text, d.caret, d.replacing = nil, 0, false
	}
	switch {
	case r == Backspace && d.caret > 0:
		d.caret--
		fallthrough
	case r == Delete && d.caret < len(d.text):
		d.text = slices.Delete(d.text, d.caret, d.caret+1)
	case unicode.IsGraphic(r):
		d.text = slices.Insert(d.text, d.caret, r)
		d.caret++
	}
}

func (d *typingDialog) submit(value string) {
	if err := d.accept(value); err != nil {
		d.refused = d.refusal(err)
		return
	}
	d.app.back()
}

func (d *typingDialog) build(f *ui.Frame) {
	font, small, width := typeset.Bold.At(17), typeset.Regular.At(14), min(460, f.Safe.W-48)
	text := strings.ReplaceAll(string(d.text), "\n", " ")
	boxHeight := max(font.Height(text, width-20), font.Leading()) + 24
	note, ink := "Type, then press Enter.", paint.Mist
	if d.refused != "" {
		note, ink = d.refused, paint.Rose
	}
	r := d.app.card(f, d.title, width, boxHeight+small.Height(note, width)+68)
	buttons := []ui.Button{d.app.closer("Cancel", ui.NoKey)}
	if d.removable {
		buttons = append(buttons, ui.Button{Control: ui.Control{ID: "leave-out", Label: "Leave out", Tap: func() { d.submit("") }}})
	}
	save := ui.Control{ID: "confirm", Label: "Save", Primary: true, Tap: func() { d.submit(string(d.text)) }}
	footer := r.CutBottom(48)
	box := r.CutTop(boxHeight)
	f.Fill(box, 8, paint.Night)
	f.Stroke(box, 8, 1.5, paint.Gold)
	d.drawText(f, text, font, box.Inset(10, 12))
	f.Paragraph(note, small, r, paint.Centre, ink)
	if d.refused != "" {
		f.Add(ui.Control{ID: "note", Label: note, Rect: r}) // for a reader who cannot see it
	}
	addRow(f, footer, 150, append(buttons, ui.Button{Control: save, Look: ui.Bright}))
}

func (d *typingDialog) drawText(f *ui.Frame, text string, font typeset.Font, r geom.Rect) {
	caret, at := len(string(d.text[:d.caret])), geom.Pt(r.X, r.Y)
	for _, line := range font.Wrap(text, r.W) {
		row := r.CutTop(font.Leading())
		if d.replacing {
			f.Fill(geom.R(row.X-2, row.Y, font.Width(text[line.Start:line.End])+4, row.H), 3, paint.Gloam.Alpha(0.6))
		}
		f.Text(text[line.Start:line.End], font, row, paint.Left, paint.Parchment)
		if caret >= line.Start {
			at = geom.Pt(row.X+min(font.Width(text[line.Start:caret]), row.W), row.Y)
		}
	}
	f.Fill(geom.R(at.X, at.Y, 2, font.Leading()), 1, paint.Gold.Alpha(0.55+0.45*d.app.pulse()))
}
