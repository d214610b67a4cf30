package widget

import (
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A Strip is one part of a column, with the height that it needs. A column of
// them can be measured before it is placed.
type Strip struct {
	Height float64
	Build  func(geom.Rect)
}

// HeightOf adds up the heights of strips.
func HeightOf(strips []Strip) (height float64) {
	for _, s := range strips {
		height += s.Height
	}
	return height
}

// Stack builds strips from the top of r.
func Stack(r geom.Rect, strips []Strip) {
	for _, s := range strips {
		s.Build(r.CutTop(s.Height))
	}
}

// TextStrip is a centred paragraph, which is also a control for a reader who cannot see it.
func TextStrip(f *ui.Frame, id, text string, font typeset.Font, width float64, ink paint.Colour) Strip {
	return Strip{font.Height(text, width) + 10, func(r geom.Rect) {
		f.Add(ui.Control{ID: id, Label: text, Rect: r})
		f.Paragraph(text, font, r, paint.Centre, ink)
	}}
}

// ScrollStrips scrolls the strips that at returns for the window's width.
func ScrollStrips(f *ui.Frame, scroll *ui.Scroll, window geom.Rect, at func(f *ui.Frame, width float64) []Strip) {
	const margin = 8
	strips := at(f, window.W-2*margin)
	f.Scroll(scroll, window, HeightOf(strips)+2*margin, func(list geom.Rect) { Stack(list.Inset(margin, margin), strips) })
}

// TitleStrip is a heading over a rule, with a remark at its right.
func TitleStrip(f *ui.Frame, title, aside string) Strip {
	return Strip{40, func(r geom.Rect) {
		r.CutTop(8)
		f.Fill(r.CutBottom(4).Inset(0, 1.5), 0, paint.Brass.Alpha(0.5))
		font := theme.Subheading
		f.Text(title, font, r.CutLeft(font.Width(title)+10), paint.Left, paint.Gold)
		f.Text(aside, theme.Caption, r, paint.Right, paint.Mist)
	}}
}
