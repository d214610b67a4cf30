package workshop

import (
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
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

func (w *Workshop) listTitle(list content.List) string {
	return fmt.Sprintf("%s · %d", phrase.Capital(string(list)), len(w.draft.Listed(list)))
}

func (w *Workshop) buildList(f *ui.Frame, r geom.Rect) {
	const row = ui.Touch + 2
	theme.ToolPanel.Draw(f, r)
	kinds := w.control("kinds", w.listTitle(w.list), w.openKinds)
	kinds.Rect = r.CutTop(row+8).Inset(6, 5)
	f.Button(ui.Button{Control: kinds})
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
	var options []option
	for _, list := range content.Lists() {
		options = append(options, option{id: string(list), label: w.listTitle(list), then: func() { w.pick(list, "") }})
	}
	w.openPicker("The pack", options, slices.Index(content.Lists(), w.list))
}

func (w *Workshop) openList() {
	options := []option{{id: "kinds", label: "Other kinds…", then: w.openKinds}}
	for _, def := range w.listed() {
		info := content.InfoOf(def)
		options = append(options, option{id: info.ID, label: info.Title, art: w.draft.Library.Motif(info.Icon), then: func() { w.pick(w.list, info.ID) }})
	}
	w.openPicker(w.listTitle(w.list), options, 1+slices.Index(w.listed(), w.picked))
}
