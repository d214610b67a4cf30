package workshop

import (
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/draft"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// listed returns the pack's definitions in the list that is open.
func (w *Workshop) listed() []content.Definition {
	if w.draft == nil {
		return nil
	}
	return w.draft.Listed(w.list)
}

// showsList is false while the pack's manifest or theme is open.
func (w *Workshop) showsList() bool {
	return w.list != content.ManifestKey && w.list != content.ThemeKey
}

// wholeTitle names what the inspector shows.
func (w *Workshop) wholeTitle() string {
	if w.showsList() {
		return phrase.Capital(w.list.One())
	}
	return phrase.Capital(string(w.list))
}

func (w *Workshop) listTitle(list content.List) string {
	if list == content.ManifestKey || list == content.ThemeKey {
		return phrase.Capital(string(list))
	}
	return fmt.Sprintf("%s · %d", phrase.Capital(string(list)), len(w.draft.Listed(list)))
}

// listButtons are the ways to add to the list that is open.
func (w *Workshop) listButtons() []ui.Button {
	if !w.showsList() {
		return nil
	}
	buttons := []ui.Button{{Control: w.control("new", "New "+w.list.One(), w.openNew)}}
	if len(w.draft.Library.Packs()) > 1 {
		buttons = append(buttons, ui.Button{Control: w.control("others", "Other packs…", w.openOthers)})
	}
	return buttons
}

func (w *Workshop) buildList(f *ui.Frame, r geom.Rect) {
	const row = ui.Touch + 2
	theme.ToolPanel.Draw(f, r)
	kinds := w.control("kinds", w.listTitle(w.list), w.openKinds)
	kinds.Rect = r.CutTop(row+8).Inset(6, 5)
	f.Button(ui.Button{Control: kinds})
	arrow := geom.Pt(kinds.Rect.Right()-16, kinds.Rect.Centre().Y+3)
	f.Line(geom.Pt(arrow.X-5, arrow.Y-5), arrow, 2, paint.Gold)
	f.Line(geom.Pt(arrow.X+5, arrow.Y-5), arrow, 2, paint.Gold)
	buttons := w.listButtons()
	defer widget.AddGrid(f, r.CutBottom(float64(len(buttons))*(ui.Touch+8)).Inset(6, 0), 1, ui.Touch, buttons) // the keys visit them after the list
	if top := float64(slices.Index(w.listed(), w.picked)) * row; w.revealPicked {
		w.revealPicked, w.listScroll.Offset = false, geom.Clamp(w.listScroll.Offset, top+row+8-r.H, max(0, top))
	}
	window := r.Inset(2, 4)
	f.Scroll(&w.listScroll, window, float64(len(w.listed()))*row, func(list geom.Rect) {
		for _, def := range w.listed() {
			info := content.InfoOf(def)
			control := w.control("pick:"+info.ID, info.Title, func() { w.pick(w.list, info.ID) })
			control.Rect = list.CutTop(row).Inset(6, 1)
			state, cell, ink := f.Add(control), control.Rect, paint.Parchment
			if cell.Intersect(window).Empty() {
				continue
			}
			if def == w.picked || state.Hot {
				f.Fill(cell, 9, paint.Plum)
			}
			if def == w.picked {
				f.Stroke(cell, 9, 1.5, paint.Gold)
				ink = paint.Gold
			}
			cards.DrawPane(f.Canvas, w.draft.Library.Motif(info.Icon), engine.Pane{}, cell.CutLeft(44).Within(28, 35), 0)
			f.Text(info.Title, theme.Strong, cell.Inset(4, 0), paint.Left, ink)
		}
	})
}

func (w *Workshop) openKinds() {
	lists := append(content.Lists(), content.ManifestKey)
	if w.draft.IsGame() {
		lists = append(lists, content.ThemeKey)
	}
	var options []option
	for _, list := range lists {
		options = append(options, option{id: string(list), label: w.listTitle(list), detail: draft.Help("File", string(list)), then: func() { w.pick(list, "") }})
	}
	w.openPicker("In this pack", append(options, w.scenariosOption()), slices.Index(lists, w.list))
}

// openList stands in for the list's panel, where there is no room for it.
func (w *Workshop) openList() {
	if !w.showsList() {
		w.openKinds()
		return
	}
	// No id has a colon, so these are told from the definitions.
	options := []option{{id: ":kinds", label: "Other kinds…", then: w.openKinds}}
	for _, button := range w.listButtons() {
		options = append(options, option{id: ":" + button.ID, label: button.Label, then: button.Tap})
	}
	ways := len(options)
	for _, def := range w.listed() {
		o := w.optionFor(def)
		o.then = func() { w.pick(w.list, o.id) }
		options = append(options, o)
	}
	if len(options) > manyOptions { // a short one keeps the order of its file, as the panel does
		sortDefinitions(w.list, options[ways:])
	}
	w.openPicker(w.listTitle(w.list), options, slices.IndexFunc(options, func(o option) bool { return w.picked != nil && o.id == content.InfoOf(w.picked).ID }))
}

var purposes = map[content.List]string{
	content.ManifestKey: "What players see of the pack in their list, and which others it needs.",
	content.ThemeKey:    "Your game's title screen, music, words and How to play. Add only what you want to change.",
}

// buildUnpicked fills the preview's place while no definition is picked.
func (w *Workshop) buildUnpicked(f *ui.Frame, r geom.Rect) {
	r = r.Inset(8, 0).Within(360, 170)
	if !w.showsList() {
		f.Heading(w.wholeTitle(), r.CutTop(50))
		f.Paragraph(purposes[w.list], theme.Body, r, paint.Centre, paint.Parchment)
		return
	}
	first := w.control("first", "Make the first "+w.list.One(), w.openNew)
	first.Rect = r.CutBottom(48).Within(260, 48)
	f.Paragraph("This pack has no "+string(w.list)+" yet.", theme.Body, r, paint.Centre, paint.Parchment)
	f.Button(ui.Button{Control: first, Look: ui.Bright})
}
