package workshop

import (
	"slices"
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

// An inspector lays a card's fields out in a column of some width.
type inspector struct {
	*Workshop
	label, caption float64
}

func (w *Workshop) buildInspector(f *ui.Frame, r geom.Rect) {
	padding := 12.0
	if r.W < 400 {
		padding = 6
	}
	theme.ToolPanel.Draw(f, r)
	r = r.Inset(1, 2)
	in := inspector{Workshop: w, label: min(104, r.W-2*padding-2*leastCell-cellGap)}
	if in.label < leastLabel {
		in.label, in.caption = 0, captionRow
	}
	for form, cell := range in.cells(r.CutTop(24).Inset(padding, 0), 2) {
		f.Text(phrase.Capital(formNames[form]), theme.Tag, cell, paint.Centre, [...]paint.Colour{paint.Gold, paint.Mint}[form])
	}
	top, sections := orderSections(w.sections)
	height := float64(len(top))*(fieldRow+in.caption) + sectionGap
	for _, s := range sections {
		height += fieldRow + float64(len(s.Fields))*(fieldRow+in.caption) + sectionGap
	}
	f.Scroll(&w.inspector, r, height, func(list geom.Rect) {
		list = list.Inset(padding, 0)
		buildFields := func(fields []draft.Field) {
			for _, field := range fields {
				in.buildField(f, list.CutTop(fieldRow+in.caption).Inset(0, 2), field)
			}
			list.CutTop(sectionGap)
		}
		buildFields(top)
		for _, s := range sections {
			in.buildHeader(f, list.CutTop(fieldRow).Inset(0, 2), s)
			buildFields(s.Fields)
		}
	})
}

// orderSections puts what is changed most at the top: the title, then the faces, then the rest of the card.
func orderSections(sections []draft.Section) (top []draft.Field, below []draft.Section) {
	if len(sections) == 0 {
		return nil, nil
	}
	rest := draft.Section{Absent: sections[0].Absent}
	for _, field := range sections[0].Fields {
		if field.Key == "title" {
			top = append(top, field)
		} else {
			rest.Fields = append(rest.Fields, field)
		}
	}
	return top, append(slices.Clone(sections[1:]), rest)
}

func (in inspector) cells(r geom.Rect, n int) []geom.Rect {
	r.CutLeft(in.label)
	return r.Row(n, r.W, cellGap)
}

// spoken turns play.effects[1].if into "play · effect 1 · if".
var spoken = strings.NewReplacer("s[", " ", "[", " ", "]", "", ".", " · ").Replace

// titleOf names a place by the end of its path, since a deep one would not fit.
func titleOf(path string) string {
	const mostParts = 4
	if parts := strings.Split(path, "."); len(parts) > mostParts {
		return "… " + spoken(strings.Join(parts[len(parts)-mostParts+1:], "."))
	}
	return phrase.Capital(spoken(path))
}

func (in inspector) buildHeader(f *ui.Frame, r geom.Rect, s draft.Section) {
	title := titleOf(s.Path)
	if s.Path == "" {
		title = "Card"
	}
	f.Line(geom.Pt(r.X, r.Y), geom.Pt(r.Right(), r.Y), 1, paint.Brass.Alpha(0.6))
	if len(s.Absent) > 0 {
		add := in.control("add:"+s.Path, "+ field", func() { in.openAbsent(title, s.Addable()) })
		add.Rect = r.CutRight(64)
		f.Button(ui.Button{Control: add, Look: ui.Bare})
	}
	f.Text(title, theme.Section, r.Inset(2, 0), paint.Left, paint.Gold)
}

func (in inspector) buildField(f *ui.Frame, r geom.Rect, field draft.Field) {
	name, label := spoken(field.Path[strings.LastIndex(field.Path, ".")+1:]), r.CutTop(in.caption)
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
	card, value, where := in.wanted, field.Value(form), formNames[form]+":"+field.Path
	sets := func(value string) func() { return func() { in.report(in.set(card, field, form, value)) } }
	stepper := func(id, label string, steps int64, r geom.Rect) {
		control := in.control(id+":"+where, label, sets(field.Stepped(form, steps)))
		control.Rect, control.Repeats = r, true
		f.Button(ui.Button{Control: control})
	}
	well, align := in.control(where, value, func() { in.openEditor(card, field, form) }), paint.Centre
	switch {
	case field.Steps(form):
		stepper("less", "−", -1, r.CutLeft(ui.Touch))
		defer stepper("more", "+", 1, r.CutRight(ui.Touch)) // the keys visit it after the value
	case field.Kind == content.SwitchValue:
		well = in.control(where, value, sets(strconv.FormatBool(value != "true")))
	case field.Kind == content.TextValue:
		align = paint.Left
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
	f.Text(strings.ReplaceAll(value, "\n", " "), theme.Strong, r.Inset(min(8, r.W/16), 0), align, ink)
}

func drawSwitch(f *ui.Frame, r geom.Rect, on bool) {
	track, knob := paint.Plum, geom.Pt(r.X+r.H/2, r.Centre().Y)
	if on {
		track, knob.X = paint.Amber, r.Right()-r.H/2
	}
	f.Fill(r, r.H/2, track)
	f.Dot(knob, r.H/2-3, paint.Parchment)
}
