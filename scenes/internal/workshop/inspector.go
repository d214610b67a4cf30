package workshop

import (
	"strconv"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/draft"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// The inspector's measures. A value's cell holds a stepper's three buttons.
const (
	fieldRow   = ui.Touch + 4
	sectionGap = 10
	leastCell  = 3 * ui.Touch
	cellGap    = 6
	leastLabel = 54
	// captionRow holds the label of a field when there is no room beside it.
	captionRow = 18
)

var formNames = [...]string{draft.Plain: "plain", draft.Tempered: "tempered"}

// An inspector lays a definition's fields out in a column of some width.
type inspector struct {
	*Workshop
	// label is the width of the fields' names. caption is the height of a line above each, where steppers leave no room for that.
	label, caption float64
}

func (w *Workshop) buildInspector(f *ui.Frame, r geom.Rect) {
	padding := 12.0
	if r.W < 400 {
		padding = 6
	}
	theme.ToolPanel.Draw(f, r)
	r = r.Inset(1, 2)
	in := inspector{Workshop: w, label: 104}
	if w.whole.Type == "Card" {
		if in.label = min(in.label, r.W-2*padding-2*leastCell-cellGap); in.label < leastLabel {
			in.label, in.caption = 0, captionRow
		}
		for form, cell := range in.cells(r.CutTop(24).Inset(padding, 0), 2) {
			f.Text(phrase.Capital(formNames[form]), theme.Tag, cell, paint.Centre, [...]paint.Colour{paint.Gold, paint.Mint}[form])
		}
	}
	height := 0.0
	for _, row := range w.rows {
		if w.reveal != "" && row.shows(w.reveal) {
			w.reveal, w.inspector.Offset = "", geom.Clamp(w.inspector.Offset, height+min(r.H, 3*fieldRow+sectionGap)-r.H, max(0, height-fieldRow))
		}
		height += in.height(row)
	}
	w.reveal = ""
	f.Scroll(&w.inspector, r, height+sectionGap, func(list geom.Rect) {
		list = list.Inset(padding, 0)
		for i, row := range w.rows {
			switch cell := list.CutTop(in.height(row)).Inset(0, 2); row.kind {
			case headingRow:
				in.buildHeading(f, cell, row, i > 0)
			case titleRow:
				in.buildMore(f, &cell, "actions", "More for this "+w.list.One(), w.openDefinitionActions)
				in.buildField(f, cell, row.field)
			case valueRow:
				if _, items := row.field.Place(); items > 0 || row.field.Kind == content.SwitchValue { // no editor opens that could leave it out
					in.buildActions(f, &cell, row.field)
				}
				in.buildField(f, cell, row.field)
			case adderRow:
				in.buildAdder(f, cell, row.field)
			}
		}
	})
}

func (in inspector) height(r row) float64 {
	switch r.kind {
	case headingRow:
		return fieldRow + sectionGap
	case adderRow:
		return fieldRow
	case valueRow, titleRow:
	}
	return fieldRow + in.caption
}

func (in inspector) cells(r geom.Rect, n int) []geom.Rect {
	r.CutLeft(in.label)
	return r.Row(n, r.W, cellGap)
}

func (in inspector) buildHeading(f *ui.Frame, r geom.Rect, group row, ruled bool) {
	title, place := titleOf(group.field.Path), placeOf(group.field.Path)
	if group.field.Path == "" {
		title = in.wholeTitle()
		place = strings.ToLower(title)
	}
	r.CutTop(sectionGap)
	if ruled {
		f.Line(geom.Pt(r.X, r.Y-2), geom.Pt(r.Right(), r.Y-2), 1, paint.Brass.Alpha(0.6))
	}
	if _, items := group.field.Place(); items > 0 || group.field.Path != "" && group.field.Removable() {
		in.buildActions(f, &r, group.field)
	}
	if len(group.absent) > 0 {
		add := in.control("add:"+group.field.Path, "Add a field to "+place, func() { in.openAbsent("Add to "+title, group.absent) })
		add.Rect = r.CutRight(64)
		f.Button(ui.Button{Control: add, Caption: "+ field", Look: ui.Bare})
	}
	f.Text(title, theme.Section, r.Inset(2, 0), paint.Left, paint.Gold)
}

func (in inspector) buildActions(f *ui.Frame, r *geom.Rect, field draft.Field) {
	in.buildMore(f, r, "actions:"+field.Path, "More for "+placeOf(field.Path), func() { in.openActions(field) })
}

// buildMore takes room from the right of r for a button of three dots.
func (in inspector) buildMore(f *ui.Frame, r *geom.Rect, id, label string, tap func()) {
	control, ink := in.control(id, label, tap), paint.Parchment
	control.Rect = r.CutRight(ui.Touch)
	control.Rect = control.Rect.CutBottom(ui.Touch)
	if f.Add(control).Hot {
		ink = paint.Gold
	}
	for _, x := range []float64{-8, 0, 8} {
		f.Dot(geom.Pt(control.Rect.Centre().X+x, control.Rect.Centre().Y), 2.4, ink)
	}
}

// buildAdder says whose list it adds to, where that is an item of another, since their ends come together.
func (in inspector) buildAdder(f *ui.Frame, r geom.Rect, field draft.Field) {
	name, parts := strings.ToLower(nameOf(field)), spoken(field.Path)
	control := in.control("new:"+field.Path, phrase.JoinWith(" to ", "Add "+name, strings.Join(parts[:len(parts)-1], ", ")), func() { in.add(field) })
	if strings.Contains(field.Path, "[") {
		name += " in " + parts[len(parts)-2]
	}
	control.Rect = r
	rim, ink := paint.Brass.Alpha(0.7), paint.Parchment
	if f.Add(control).Hot {
		rim, ink = paint.Gold, paint.Gold
	}
	f.Stroke(r.Inset(1, 3), 7, 1, rim)
	f.Text("+ "+name, theme.Label, r.Inset(8, 0), paint.Centre, ink)
}

func (in inspector) buildField(f *ui.Frame, r geom.Rect, field draft.Field) {
	parts := spoken(field.Path)
	name, label := parts[len(parts)-1], r.CutTop(in.caption)
	if in.caption == 0 {
		if !field.Numeric() || !field.Tempers {
			in.label = max(in.label, theme.Small.Width(name)+8) // only two steppers need all the room
		}
		label = geom.R(r.X, r.Y, in.label, r.H)
	}
	f.Text(name, theme.Small, label.Inset(2, 0), paint.Left, paint.Mist)
	forms := 1
	if field.Tempers {
		forms = 2
	}
	for form, cell := range in.cells(r, forms) {
		in.buildValue(f, cell, field, draft.Form(form))
	}
}

func (in inspector) buildValue(f *ui.Frame, r geom.Rect, field draft.Field, form draft.Form) {
	value, where, name := field.Value(form), formNames[form]+":"+field.Path, placeOf(field.Path)
	if form == draft.Tempered {
		name += ", tempered"
	}
	sets := func(value string) func() { return func() { in.report(in.set(field, form, value)) } }
	stepper := func(id, label, sign string, steps int64, r geom.Rect) {
		control := in.control(id+":"+where, label+name, func() {
			in.report(in.change(field, func(f draft.Field) draft.Change { return f.Stepping(form, steps) }))
		})
		control.Rect, control.Repeats = r, true
		f.Button(ui.Button{Control: control, Caption: sign})
	}
	shown := value
	if field.Names() != "" {
		shown = in.describe(field, value).label
	}
	well, align := in.control(where, name+": "+shown, func() { in.openEditor(field, form) }), paint.Centre
	switch {
	case field.Steps(form):
		stepper("less", "Lower ", "−", -1, r.CutLeft(ui.Touch))
		defer stepper("more", "Raise ", "+", 1, r.CutRight(ui.Touch)) // the keys visit it after the value
	case field.Kind == content.SwitchValue:
		well = in.control(where, well.Label, sets(strconv.FormatBool(value != "true")))
	case field.Kind == content.TextValue:
		align = paint.Left
	}
	if help := draft.Help(field.Within, field.Key); help != "" {
		well.Tip = func() []ui.Note { return []ui.Note{{Title: field.Key, Body: help}} }
	}
	ink, rim := paint.Parchment, paint.Slate.Alpha(0.7)
	switch {
	case form == draft.Plain:
	case value == field.Value(draft.Plain):
		ink = theme.Placeholder
	default:
		ink = paint.Mint
	}
	well.Rect = r
	if f.Add(well).Hot {
		rim = paint.Gold
	}
	r = r.Inset(1, 3)
	f.Fill(r, 7, paint.Night)
	f.Stroke(r, 7, 1, rim)
	if field.Kind == content.SwitchValue {
		drawSwitch(f, r.CutLeft(56).Within(36, 20), value == "true")
		align = paint.Left
	}
	r = r.Inset(min(8, r.W/16), 0)
	if (field.Kind == content.TextValue || shown != value) && f.UsesText() {
		shown = opening(shown, r.W)
	}
	f.Text(shown, theme.Strong, r, align, ink)
}

// opening returns as many words of a text as fit a line. Its dialog has them all.
func opening(text string, width float64) string {
	const more = "…"
	text, font := strings.ReplaceAll(text, "\n", " "), theme.Strong
	if font.Shrunk(text, width).Width(text) <= width {
		return text
	}
	line := font.Wrap(text, width-font.Width(more))[0]
	return strings.TrimRight(text[line.Start:line.End], " ") + more
}

func drawSwitch(f *ui.Frame, r geom.Rect, on bool) {
	track, knob := paint.Plum, geom.Pt(r.X+r.H/2, r.Centre().Y)
	if on {
		track, knob.X = paint.Amber, r.Right()-r.H/2
	}
	f.Fill(r, r.H/2, track)
	f.Dot(knob, r.H/2-3, paint.Parchment)
}
