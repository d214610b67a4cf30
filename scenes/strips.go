package scenes

import (
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A strip is one part of a column, with the height that it needs. A column of
// them can be measured before it is placed.
type strip struct {
	height float64
	build  func(geom.Rect)
}

func heightOf(strips []strip) (height float64) {
	for _, s := range strips {
		height += s.height
	}
	return height
}

// stack builds strips from the top of r.
func stack(r geom.Rect, strips []strip) {
	for _, s := range strips {
		s.build(r.CutTop(s.height))
	}
}

// textStrip is a centred paragraph, which is also a control for a reader who cannot see it.
func textStrip(f *ui.Frame, id, text string, font typeset.Font, width float64, ink paint.Colour) strip {
	return strip{font.Height(text, width) + 10, func(r geom.Rect) {
		f.Add(ui.Control{ID: id, Label: text, Rect: r})
		f.Paragraph(text, font, r, paint.Centre, ink)
	}}
}
