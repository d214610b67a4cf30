package workshop

import (
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/saves"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// stored reports whether the pack is kept with the saves. Otherwise it is a folder, and the workshop is the whole program.
func (w *Workshop) stored() bool { return w.host.StoredPack() != nil }

// storedTools are the ways to take a stored pack out of the game, and to leave it.
func (w *Workshop) storedTools() []ui.Button {
	if !w.stored() {
		return nil
	}
	var tools []ui.Button
	if saves.MayExport(w.host) {
		export := func() { saves.ExportPack(w.host, w.host.StoredPack().Index()) }
		tools = append(tools, ui.Button{Control: w.control("export-pack", "Export", export), Detail: "A zip to share, and to keep"})
	}
	return append(tools, ui.Button{Control: w.control("close-workshop", "Close", w.Leave), Detail: "Back to Packs, with every edit"})
}

// Leave closes the workshop of a stored pack.
func (w *Workshop) Leave() { w.host.CloseWorkshop() }

// buildUnsaved takes room from the top of r for a warning, while the edits are not being stored.
func (w *Workshop) buildUnsaved(f *ui.Frame, r *geom.Rect) {
	if !w.stored() || w.host.Device().Unsaved == nil {
		return
	}
	control := w.control("unsaved", "Your edits are not being saved", screen.To(w.host, screen.Unsaved))
	control.Rect = r.CutTop(ui.Touch)
	r.CutTop(6)
	f.Button(ui.Button{Control: control, Look: ui.Danger})
}

// mending says how to make a pack load that does not.
func (w *Workshop) mending() string {
	if w.stored() {
		return "Add any pack that it needs. Or export it, mend it in a text editor, and add its zip again."
	}
	return "Mend it in your editor, and it will appear here."
}
