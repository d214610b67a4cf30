package workshop

import (
	"fmt"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/sandbox"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A sandboxDialog sets up a sandbox. It asks only what bears on the definition that is picked.
type sandboxDialog struct{ *Workshop }

// A setupRow is one question, and the controls that answer it.
type setupRow struct {
	label string
	build func(*ui.Frame, geom.Rect)
}

func (d *sandboxDialog) Build(f *ui.Frame) {
	const width, height, gap, labelWidth = 380, ui.Touch + 2, 6, 66
	title, verb, rows, columns := "Sandbox fight", "Fight", d.rows(), 1
	if _, isEvent := d.picked.(*content.Event); isEvent {
		title, verb = "Sandbox event", "Enter"
	}
	if f.Form == ui.Compact && len(rows) > 4 {
		columns = 2
	}
	lines := (len(rows) + columns - 1) / columns
	r := widget.Window(d.host, f, title, float64(columns)*width, float64(lines)*(height+gap)+54)
	footer := r.CutBottom(48)
	for i, cell := range r.Grid(lines*columns, columns, width, height, gap)[:len(rows)] {
		cell.CutLeft(float64(i%columns) * 10)
		f.Text(rows[i].label, theme.Small, cell.CutLeft(labelWidth), paint.Left, paint.Mist)
		rows[i].build(f, cell)
	}
	widget.AddRow(f, footer, 170, []ui.Button{
		widget.CloseButton(d.host, "Cancel", ui.NoKey),
		{Look: ui.Bright, Control: ui.Control{ID: "confirm", Label: verb, Primary: true, Tap: d.startSandbox}},
	})
}

func (d *sandboxDialog) rows() []setupRow {
	s, lib, rows := &d.sandbox.Setup, d.draft.Library, d.ownRows()
	if encounter, fixed := s.EncounterFor(lib, d.picked); !fixed {
		rows = append(rows, d.encounterRow(encounter))
	}
	keeper, fixed := s.KeeperFor(lib, d.picked)
	if !fixed && len(lib.Keepers) > 1 {
		rows = append(rows, definitionRow(d.Workshop, "Keeper", lib.Keepers, keeper, &s.Keeper))
	}
	if lantern, fixed := s.LanternFor(lib, d.picked); !fixed && len(lib.Lanterns) > 1 {
		rows = append(rows, definitionRow(d.Workshop, "Lantern", lib.Lanterns, lantern, &s.Lantern))
	}
	if keeper != nil && keeper.Pane != nil {
		rows = append(rows, eitherRow("Pane", &s.NoPane, true, "starting", "none"))
	}
	return append(rows, eitherRow("HP", &s.Wounded, true, "full", "half"))
}

// ownRows are the questions that only one kind of definition has.
func (d *sandboxDialog) ownRows() []setupRow {
	s := &d.sandbox.Setup
	switch def := d.picked.(type) {
	case *content.Card:
		form := eitherRow("Form", &s.Tempered, def.CanTemper, "plain", "tempered")
		if d.draft.Library.Paneless {
			return []setupRow{form}
		}
		return []setupRow{eitherRow("As a", &s.AsPane, def.HasPane(), "play", "pane"), form}
	case *content.Status:
		stacks := counted{id: "stacks", name: "Stacks", n: s.Stacks, least: 1, most: content.MaxNumber, set: func(n int64) { s.Stacks = n }}
		return []setupRow{
			eitherRow("On", &s.OnEnemy, true, "you", "enemy"),
			{"Stacks", func(f *ui.Frame, r geom.Rect) { d.buildCounted(f, r, stacks, paint.Parchment) }},
		}
	case *content.Event:
		return []setupRow{eitherRow("Gold", &s.Rich, true, "usual", fmt.Sprint("+", sandbox.ExtraGold))}
	}
	return nil
}

// eitherRow offers two words, of which the second sets a flag and may not be possible.
func eitherRow(label string, flag *bool, possible bool, words ...string) setupRow {
	return setupRow{label, func(f *ui.Frame, r geom.Rect) {
		for i, cell := range r.Row(2, r.W, 6) {
			second, word := i == 1, phrase.Capital(words[i])
			chosen := second == (*flag && possible)
			f.Button(ui.Button{Caption: word, Control: ui.Control{
				ID: words[i], Label: phrase.Labelled(label, word), Rect: cell, Toggle: ui.OnIf(chosen), Disabled: second && !possible, Tap: func() { *flag = second },
			}})
			if chosen {
				f.Stroke(cell, 9, 2.5, paint.Gold)
				f.Dot(geom.Pt(cell.X+12, cell.Centre().Y), 4, paint.Gold)
			}
		}
	}}
}

func pickerRow(id, label, answer string, open func()) setupRow {
	return setupRow{label, func(f *ui.Frame, r geom.Rect) {
		f.Button(ui.Button{Caption: answer, Control: ui.Control{ID: id, Label: phrase.Labelled(label, answer), Rect: r, Tap: open}})
	}}
}

// definitionRow picks one of some definitions, and keeps its id.
func definitionRow[T content.Definition](w *Workshop, label string, all []T, current T, id *string) setupRow {
	return pickerRow(strings.ToLower(label), label, content.InfoOf(current).Title, func() {
		var options []option
		for _, def := range all {
			info := content.InfoOf(def)
			options = append(options, option{id: info.ID, label: info.Title, art: w.draft.Library.Motif(info.Icon), then: func() { *id = info.ID }})
		}
		w.openPicker(label, options, slices.IndexFunc(options, func(o option) bool { return o.id == content.InfoOf(current).ID }))
	})
}

func (d *sandboxDialog) encounterRow(current *content.Encounter) setupRow {
	const dummy = "A dummy"
	s, lib, answer := &d.sandbox.Setup, d.draft.Library, dummy
	if current != nil {
		answer = current.Title
	}
	return pickerRow("encounter", "Against", answer, func() {
		options := []option{{id: "-", label: dummy, then: func() { s.Dummy = true }}}
		for _, e := range lib.Encounters {
			options = append(options, option{id: e.ID, label: e.Title, art: lib.Motif(e.Enemies[0].Icon), then: func() { s.Encounter, s.Dummy = e.ID, false }})
		}
		sortByLabel(options[1:])
		d.openPicker("Against", options, max(0, slices.IndexFunc(options, func(o option) bool { return current != nil && o.id == current.ID })))
	})
}
