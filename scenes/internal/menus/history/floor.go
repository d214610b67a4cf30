package history

import (
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/play/looks"
	"github.com/glasswick/glasswick/scenes/internal/play/summary"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// floorPrompt offers what can be done from one floor of a past run.
type floorPrompt struct {
	*pastRun
	stop summary.Stop
}

func (p *floorPrompt) Build(f *ui.Frame) {
	body := say.Text("Watch from here, or take over and play it your own way. That makes a practice run, which unlocks nothing and counts in no total.")
	font, width := theme.Body, min(400, f.Safe.W-48)
	r := widget.Window(p.host, f, p.stop.Name, width, f.Large(font).Height(body, width)+126)
	takeOver := func() {
		p.withTimeline(func(r *record.Timeline) { play.TakeOver(p.host, r, r.StartOf(p.stop.Floor)) })
	}
	widget.AddRow(f, r.CutBottom(48), 170, []ui.Button{
		widget.CloseButton(p.host, say.Text("Cancel"), ui.NoKey),
		{Control: ui.Control{ID: "take-over", Label: say.Text("Take over"), Final: true, Tap: takeOver}},
		{Look: ui.Bright, Control: ui.Control{ID: "watch", Label: say.Text("Watch"), Primary: true, Tap: func() { p.watchFrom(p.stop.Floor) }}},
	})
	f.Motif(looks.OfRoom(p.stop.Room).Art(), r.CutTop(56).Square(), paint.White)
	r.CutBottom(10)
	f.Paragraph(body, font, r, paint.Centre, paint.Parchment)
}
