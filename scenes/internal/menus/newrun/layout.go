package newrun

import (
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/menus"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A layout divides a screen before a run. They all divide it alike:
// who climbs, what they carry, and on what terms.
type layout struct{ figures, description, belongings, terms, footer geom.Rect }

const margin, portraitWidth = 10, 460

// drawFrame draws the backdrop and the heading. An upright screen gives the terms
// the height asked for.
func drawFrame(host screen.Host, f *ui.Frame, heading string, termsHeight float64) layout {
	f.Scope = heading
	var l layout
	var title geom.Rect
	r := f.Safe.Inset(margin, 4)
	switch f.Form {
	case ui.Wide:
		r = r.Within(1160, 690)
		title, l.footer = r.CutTop(72), r.CutBottom(84).Inset(0, 16)
		side := r.CutRight(430)
		r.CutRight(40)
		l.description, l.figures = r.CutBottom(84), r.Inset(0, 6)
		l.belongings = side.CutTop(menus.BelongingsHeight + 32)
		side.CutTop(10)
		l.terms = side
	case ui.Portrait:
		r = r.Within(portraitWidth, 860)
		title, l.footer = r.CutTop(geom.Clamp(r.H/14, 40, 56)), r.CutBottom(60).Inset(0, 6)
		l.figures = r.CutTop(r.H - termsHeight - menus.BelongingsHeight - 58)
		l.description = r.CutTop(52)
		l.belongings = r.CutTop(menus.BelongingsHeight)
		r.CutTop(6)
		l.terms = r
	case ui.Compact:
		side := r.CutRight(r.W * 0.46)
		r.CutRight(12)
		l.footer = side.CutBottom(ui.Touch + 4)
		side.CutBottom(6)
		side.CutTop(4)
		title, l.belongings, l.description = r.CutTop(36), r.CutBottom(menus.BelongingsHeight), r.CutBottom(42)
		l.figures, l.terms = r, side
	}
	host.Backdrop().Draw(f, l.figures.Bottom(), 0.6)
	f.Heading(heading, title)
	return l
}

// drawDescription writes what stands under the niches.
func drawDescription(f *ui.Frame, text string, r geom.Rect) {
	font := theme.Lead
	if f.Form != ui.Wide {
		font.Size = 16
	}
	f.Paragraph(text, widget.Fitted(text, font, r.Inset(6, 2)), r.Inset(6, 0), paint.Centre, paint.Parchment)
}
