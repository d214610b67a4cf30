package widget

import (
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// DrawEmptyNiche says that there is nothing to show.
func DrawEmptyNiche(f *ui.Frame, r geom.Rect, message string) {
	r = r.Within(320, 220)
	f.Paragraph(message, theme.Large, r.CutBottom(50), paint.Centre, paint.Mist)
	decor.Ledge(f.Canvas, r.CutBottom(10).Within(r.H, 10))
	cards.DrawEmptySlot(f.Canvas, r.Within(r.H*0.7, r.H))
	decor.Candles(f.Canvas, r.CutBottom(r.H*0.45), 0)
}

// DrawBrackets marks the corners of r.
func DrawBrackets(f *ui.Frame, r geom.Rect, colour paint.Colour) {
	const width = 3
	arm := min(22, r.W/4)
	for corner := range 4 {
		right, low := float64(corner%2), float64(corner/2)
		f.Fill(geom.R(r.X+right*(r.W-arm), r.Y+low*(r.H-width), arm, width), 0, colour)
		f.Fill(geom.R(r.X+right*(r.W-width), r.Y+width+low*(r.H-arm-width), width, arm-width), 0, colour)
	}
}

// DrawSection writes the heading of a part of a list, between two rules.
func DrawSection(f *ui.Frame, title string, r geom.Rect) {
	font := theme.Section
	f.Text(title, font, r, paint.Centre, paint.Parchment)
	arm, y := (r.W-font.Width(title))/2-22, r.Centre().Y
	if arm > 0 {
		for _, end := range [...][2]float64{{r.X, r.X + arm}, {r.Right(), r.Right() - arm}} {
			f.Line(geom.Pt(end[0], y), geom.Pt(end[1], y), 1, paint.Brass)
			f.Shape(paint.Diamond, geom.Around(geom.Pt(end[1], y), 9, 9), paint.Gold, paint.Amber)
		}
	}
}
