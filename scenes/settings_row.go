package scenes

import (
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A settingRow is one setting: what it is, and the buttons that change it.
type settingRow struct {
	title, detail string
	buttons       []ui.Button
	// gauge, if set, stands between the two buttons.
	gauge *gauge
	// slim keeps one small button beside the words on every screen.
	slim bool
}

// A gauge is a row of little windows, of which some are lit.
type gauge struct{ lit, of int }

// strip puts the buttons beside the words, or under them on an upright screen.
func (row settingRow) strip(f *ui.Frame, width float64) strip {
	const padding, gap = 12, 3
	inner := width - 2*padding
	buttonsWidth, margin, under := min(300, inner/2), 9.0, f.Form == ui.Portrait && !row.slim
	switch {
	case row.slim:
		buttonsWidth, margin = min(150, inner*0.4), 5
	case f.Form == ui.Wide:
		margin = 22
	}
	wordsWidth := inner - buttonsWidth - padding
	if under {
		wordsWidth = inner
	}
	titleFont, font := f.Large(typeset.Bold.At(17)), f.Large(typeset.Regular.At(14))
	if f.Form == ui.Wide && !row.slim {
		titleFont, font = f.Large(typeset.Bold.At(21)), f.Large(typeset.Regular.At(16))
	}
	titleHeight := titleFont.Height(row.title, wordsWidth) + 2
	wordsHeight := titleHeight + font.Height(row.detail, wordsWidth)
	height := max(wordsHeight, ui.Touch)
	if under {
		height = wordsHeight + 8 + ui.Touch + 2
	}
	return strip{height + 2*(margin+gap), func(r geom.Rect) {
		r = r.Inset(0, gap)
		f.Panel(r, 9, paint.Sepia)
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
		f.Paragraph(row.title, titleFont, words.CutTop(titleHeight), paint.Left, paint.Gold)
		f.Paragraph(row.detail, font, words, paint.Left, paint.Mist)
		row.addButtons(f, buttons.Within(buttons.W, ui.Touch))
	}}
}

func (row settingRow) addButtons(f *ui.Frame, r geom.Rect) {
	cells := r.Row(len(row.buttons), r.W, 4)
	if row.gauge != nil {
		cells = []geom.Rect{r.CutLeft(ui.Touch), r.CutRight(ui.Touch)}
		row.gauge.draw(f, r.Inset(8, 3))
	}
	for i, b := range row.buttons {
		b.Rect = cells[i]
		f.Button(b)
	}
}

func (g gauge) draw(f *ui.Frame, r geom.Rect) {
	for i, window := range r.Row(g.of, r.W, 3) {
		along := float64(i) / float64(g.of-1)
		window.CutTop(window.H * 0.45 * (1 - along))
		top, bottom, rim := paint.Ink, paint.Night, paint.Sepia
		if i < g.lit {
			top, bottom, rim = paint.Gold, paint.Amber.Mix(paint.Ruby, along), paint.Lead
			f.Light(window.Inset(-12, -8), paint.Amber.Alpha(0.3))
		}
		f.Shape(paint.Arch, window, top, bottom)
		f.Outline(paint.Arch, window, 1.2, rim)
	}
}
