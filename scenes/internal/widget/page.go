// Package widget has the parts that screens are made of: pages, dialogs, rows, tabs and text fields.
package widget

import (
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// PageFoot is how far up the screen the buttons of a page reach.
const PageFoot = 60

// Page covers the screen with a screen-sized overlay. It adds the title and the
// row of buttons, and calls fill for the space between.
func Page(host screen.Host, f *ui.Frame, title string, cancel func(), buttons []ui.Button, fill func(geom.Rect)) {
	f.Cover(title, 0, cancel)
	if backdrop := host.Backdrop(); backdrop.InRun { // the run's pages open in the act that it has reached
		backdrop.Draw(f, f.Bounds.H*0.8, 0.34)
	} else {
		backdrop.DrawVault(f)
	}
	r := f.Safe.Inset(8, 4)
	var heading, footer geom.Rect
	if f.Form == ui.Compact {
		footer = r.CutBottom(ui.Touch + 4)
		footer.CutTop(4)
		cut := footer.CutLeft
		if f.LeftHanded {
			cut = footer.CutRight
		}
		n := float64(len(buttons))
		heading = cut(footer.W - geom.Clamp(footer.W*0.5, n*118, n*156))
	} else {
		heading, footer = r.CutTop(52), r.CutBottom(PageFoot+4).Inset(0, 8)
	}
	f.Heading(title, heading.Within(heading.W, 44))
	fill(r)
	AddRow(f, footer, 170, buttons)
}

// NotesPage is a page of text.
type NotesPage struct {
	Host   screen.Host
	Title  string
	Notes  []ui.Note
	scroll ui.Scroll
}

// Build implements [screen.Screen].
func (v *NotesPage) Build(f *ui.Frame) {
	var window geom.Rect
	Page(v.Host, f, v.Title, v.Host.Close, []ui.Button{CloseButton(v.Host, say.Text("Close"), ui.NoKey)}, func(r geom.Rect) {
		window = r.Within(620, r.H)
		height := f.NotesHeight(v.Notes, window.W-28) + 16
		window.H = min(window.H, height+8)
		theme.TextPanel.Draw(f, window)
		f.Scroll(&v.scroll, window.Inset(2, 4), height, func(list geom.Rect) { f.Notes(v.Notes, list.Inset(12, 8)) })
	})
	f.Add(ui.Control{ID: "notes", Label: NotesLabel(v.Notes), Rect: window})
}
