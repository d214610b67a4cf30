package replay

import (
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/summary"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
)

// floorPicker jumps a replay to a floor.
type floorPicker struct {
	*Replay
	scroll ui.Scroll
}

func (p *Replay) openFloors() {
	p.run.Skip()
	p.host.Open(&floorPicker{Replay: p})
}

func (p *floorPicker) Build(f *ui.Frame) {
	host := p.host
	route := summary.Route{Legs: p.timeline.Route, Marked: p.timeline.FloorAfter(p.done), MarkColour: paint.Gold, Pick: func(stop summary.Stop) { p.seek(p.timeline.StartOf(stop.Floor), false) }}
	buttons := []ui.Button{
		widget.CloseButton(host, say.Text("Back"), ui.NoKey),
		{Control: ui.Control{ID: ui.ID("floor", 0), Label: say.Text("Beginning"), Tap: func() { p.seek(0, false) }}},
		p.takeOverButton(),
	}
	const margins, footer = 16, 56
	width := min(740, f.Safe.W-48)
	r := widget.Window(host, f, say.Text("Jump to a floor"), width, route.Height(width)+margins+footer)
	widget.AddRow(f, r.CutBottom(footer).Inset(0, 4), 170, buttons)
	widget.ScrollStrips(f, &p.scroll, r.Inset(-margins/2, 0), func(f *ui.Frame, width float64) []widget.Strip {
		return []widget.Strip{route.Strip(f, width)}
	})
}
