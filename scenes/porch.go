package scenes

import (
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A porch is a screen before a run. The new run and the daily divide it alike:
// who climbs, what they carry, and on what terms.
type porch struct{ figures, description, kit, terms, footer geom.Rect }

// setPorch draws the backdrop and the heading. An upright screen gives the terms
// the height asked for.
func (a *App) setPorch(f *ui.Frame, heading string, termsHeight float64) porch {
	f.Scope = heading
	var l porch
	var title geom.Rect
	r := f.Safe.Inset(10, 4)
	switch f.Form {
	case ui.Wide:
		r = r.Within(1160, 690)
		title, l.footer = r.CutTop(72), r.CutBottom(84).Inset(0, 16)
		side := r.CutRight(430)
		r.CutRight(40)
		l.description, l.figures = r.CutBottom(84), r.Inset(0, 6)
		l.kit = side.CutTop(kitHeight + 32)
		side.CutTop(10)
		l.terms = side
	case ui.Portrait:
		r = r.Within(460, 860)
		title, l.footer = r.CutTop(geom.Clamp(r.H/14, 40, 56)), r.CutBottom(60).Inset(0, 6)
		l.figures = r.CutTop(r.H - termsHeight - kitHeight - 58)
		l.description = r.CutTop(52)
		l.kit = r.CutTop(kitHeight)
		r.CutTop(6)
		l.terms = r
	case ui.Compact:
		side := r.CutRight(r.W * 0.46)
		r.CutRight(12)
		l.footer = side.CutBottom(ui.Touch + 4)
		side.CutBottom(6)
		side.CutTop(4)
		title, l.kit, l.description = r.CutTop(36), r.CutBottom(kitHeight), r.CutBottom(42)
		l.figures, l.terms = r, side
	}
	a.drawBackdrop(f, l.figures.Bottom(), 0.6)
	f.Heading(heading, title)
	return l
}

func (a *App) backToTitle() ui.Button {
	return ui.Button{Control: ui.Control{ID: "title", Label: say.Text("Back"), Key: ui.Cancel, Tap: a.showTitle}}
}
