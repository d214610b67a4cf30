package widget

import (
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A Figure is a number, and what it counts.
type Figure struct{ Value, Name string }

// DrawFigures draws figures in a grid, each over its name.
func DrawFigures(f *ui.Frame, r geom.Rect, columns int, figures []Figure) {
	for i, cell := range r.Grid(len(figures), columns, 130, 70, 0) {
		size := geom.Clamp(cell.H*0.44, 20, 28)
		cell = cell.Within(cell.W, size+20)
		if f.Transcribing() {
			f.Say(phrase.Labelled(figures[i].Name, figures[i].Value), cell)
			continue
		}
		f.Text(figures[i].Value, typeset.Bold.At(size), cell.CutTop(size+4), paint.Centre, paint.Gold)
		f.Text(figures[i].Name, theme.Caption, cell, paint.Centre, paint.Mist)
	}
}
