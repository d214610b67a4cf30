package scenes

import (
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/proofread"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A Fault is something wrong with a layout.
type Fault = proofread.Fault

// Proofread lays the screen out at a text size in percent, with each of its tips
// if asked, and draws nothing. It returns the faults, and all that is written or spoken.
func (a *App) Proofread(textSize int, tips bool) (faults []Fault, texts []string) {
	usual := a.settings.TextSize
	a.settings.TextSize = textSize
	a.layOut()
	defer func() {
		a.settings.TextSize = usual
		a.layOut()
	}()
	read := func(targets []proofread.Target, build func(*ui.Frame)) {
		var proof paint.TextLog
		a.control.Draw(proof.Canvas(), a.metrics, build)
		faults = append(faults, proofread.Page{Bounds: a.metrics.Bounds, Zoom: a.metrics.Zoom, Texts: proof.Entries, Targets: targets}.Faults()...)
		for _, w := range proof.Entries {
			texts = append(texts, w.Text)
		}
	}
	var targets []proofread.Target
	for _, c := range a.control.Controls() {
		texts = append(texts, c.Name())
		if c.Named() && c.Tap != nil {
			targets = append(targets, proofread.Target{ID: c.ID, Rect: c.Rect, Visible: c.Visible(), Scrolls: c.Visible() != c.Rect, Fanned: c.Drag != nil})
		}
		if tips && c.Tip != nil {
			read(nil, func(f *ui.Frame) { f.ShowTip(c.Rect, c.Tip()) })
		}
	}
	read(targets, a.build)
	return faults, texts
}
