package workshop

import (
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
)

// tools lists what can be done with the pack as a whole. It is also asked while the pack does not load, and has no draft.
// A tool's Detail is its line of help.
func (w *Workshop) tools() []ui.Button {
	tools := w.jobButtons()
	tools = append(tools, w.pictureTools()...)
	return append(tools, w.storedTools()...)
}

// buildTools puts the tools in a row, from the right.
func (w *Workshop) buildTools(f *ui.Frame, r geom.Rect) {
	const width, gap = 130, 6
	tools := w.tools()
	for i := range tools {
		if help := tools[i].Detail; help != "" && tools[i].Tip == nil {
			tools[i].Tip = func() []ui.Note { return []ui.Note{{Body: help}} }
		}
		tools[i].Detail = ""
	}
	widget.AddRow(f, r.CutRight(min(r.W, float64(len(tools))*(width+gap)-gap)), width, tools)
}

// toolsButton opens the tools where there is no room for their row. With no tools, there is none.
func (w *Workshop) toolsButton() []ui.Button {
	if len(w.tools()) == 0 {
		return nil
	}
	return []ui.Button{{Control: w.control("tools", "Tools", func() { w.host.Open(toolsMenu{w}) })}}
}

type toolsMenu struct{ *Workshop }

func (m toolsMenu) Build(f *ui.Frame) {
	const width, row, gap = 290, 52, 8
	tools, columns := m.tools(), 1
	if f.Form == ui.Compact {
		columns = 2
	}
	for i := range tools {
		if tap := tools[i].Tap; tap != nil {
			tools[i].Tap = func() {
				m.host.Close()
				tap()
			}
		}
	}
	rows := (len(tools) + columns - 1) / columns
	r := widget.Window(m.host, f, "Tools", float64(columns)*(width+gap), float64(rows)*(row+gap)+48)
	footer := r.CutBottom(48)
	widget.AddGrid(f, r, columns, min(row, r.H/float64(max(1, rows))-gap), tools)
	widget.AddRow(f, footer, 170, []ui.Button{widget.CloseButton(m.host, "Cancel", ui.NoKey)})
}
