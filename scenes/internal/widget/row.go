package widget

import (
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A Row is one setting: what it is, and the buttons that change it.
type Row struct {
	Title, Detail string
	Buttons       []ui.Button
	// Gauge, if set, stands between the two buttons.
	Gauge *Gauge
	// Slim keeps one small button beside the words on every screen.
	Slim bool
}

// A Gauge is a row of little windows, of which some are lit.
type Gauge struct{ Lit, Of int }

// Strip puts the buttons beside the words, or under them on an upright screen.
func (row Row) Strip(f *ui.Frame, width float64) Strip {
	const padding, gap = 12, 3
	inner := width - 2*padding
	buttonsWidth, margin, under := min(300, inner/2), 9.0, f.Form == ui.Portrait && !row.Slim
	switch {
	case row.Slim:
		buttonsWidth, margin = min(150, inner*0.4), 5
	case f.Form == ui.Wide:
		margin = 22
	}
	wordsWidth := inner - buttonsWidth - padding
	if under {
		wordsWidth = inner
	}
	titleFont, font := f.Large(theme.RowTitle), f.Large(theme.Caption)
	if f.Form == ui.Wide && !row.Slim {
		titleFont, font = f.Large(theme.WideTitle), f.Large(theme.Body)
	}
	titleHeight := titleFont.Height(row.Title, wordsWidth) + 2
	wordsHeight := titleHeight + font.Height(row.Detail, wordsWidth)
	height := max(wordsHeight, ui.Touch)
	if under {
		height = wordsHeight + 8 + ui.Touch + 2
	}
	return Strip{height + 2*(margin+gap), func(r geom.Rect) {
		r = r.Inset(0, gap)
		theme.RowPanel.Draw(f, r)
		r = r.Inset(padding, margin)
		var buttons geom.Rect
		switch {
		case under:
			buttons = r.CutBottom(ui.Touch+2).Inset(0, 1).Move(0, -1)
			r.H = wordsHeight
		case f.LeftHanded:
			buttons = r.CutLeft(buttonsWidth)
			r.CutLeft(padding)
		default:
			buttons = r.CutRight(buttonsWidth)
			r.CutRight(padding)
		}
		words := r.Within(r.W, wordsHeight)
		f.Paragraph(row.Title, titleFont, words.CutTop(titleHeight), paint.Left, paint.Gold)
		f.Paragraph(row.Detail, font, words, paint.Left, paint.Mist)
		row.addButtons(f, buttons.Within(buttons.W, ui.Touch))
	}}
}

func (row Row) addButtons(f *ui.Frame, r geom.Rect) {
	cells := r.Row(len(row.Buttons), r.W, 4)
	if row.Gauge != nil {
		cells = []geom.Rect{r.CutLeft(ui.Touch), r.CutRight(ui.Touch)}
		row.Gauge.draw(f, r.Inset(8, 3))
	}
	for i, b := range row.Buttons {
		b.Rect = cells[i]
		f.Button(b)
	}
}

func (g Gauge) draw(f *ui.Frame, r geom.Rect) {
	for i, window := range r.Row(g.Of, r.W, 3) {
		along := float64(i) / float64(g.Of-1)
		window.CutTop(window.H * 0.45 * (1 - along))
		top, bottom, rim := paint.Ink, paint.Night, paint.Sepia
		if i < g.Lit {
			top, bottom, rim = paint.Gold, paint.Amber.Mix(paint.Ruby, along), paint.Lead
			f.Light(window.Inset(-12, -8), paint.Amber.Alpha(0.3))
		}
		f.Shape(paint.Arch, window, top, bottom)
		f.Outline(paint.Arch, window, 1.2, rim)
	}
}
