package combat

import (
	"github.com/glasswick/glasswick/scenes/internal/art/fx"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A ledgerColumn is a value over a label. The icon of its source stands beside the
// value, or where there is no room for labels, under it.
type ledgerColumn struct {
	value, label string
	icon         paint.Art
	colour       paint.Colour
	pane, lost   bool
	// width is that of the widest value that it will hold.
	width float64
}

const ledgerIcon = 20

func (c ledgerColumn) drawIcon(f *ui.Frame, r geom.Rect, alpha float64) {
	r = r.Within(ledgerIcon, ledgerIcon)
	if !c.pane {
		f.Motif(c.icon, r, paint.White.Alpha(alpha))
		return
	}
	f.Window(c.icon, r.Inset(2, 0), paint.White.Alpha(alpha))
	f.Outline(paint.Arch, r.Inset(2, 0), 1, paint.Gold.Alpha(alpha))
}

// measure sets the width of each column in a font.
func (w *ledgerSum) measure(font typeset.Font) {
	for i := range w.columns {
		w.columns[i].width = font.Width(w.columns[i].value)
	}
	last := &w.columns[len(w.columns)-1]
	for _, total := range w.totals {
		last.width = max(last.width, font.Width(total))
	}
}

// ledgerWidths measures columns with their labels, or with icons in their place.
func ledgerWidths(columns []ledgerColumn, labelled bool) (widths []float64, total float64) {
	for _, c := range columns {
		width := max(c.width, ledgerIcon)
		if labelled && c.icon != nil {
			width = c.width + ledgerIcon + 2
		}
		if labelled || c.icon == nil {
			width = max(width, theme.Footnote.Width(c.label))
		}
		widths, total = append(widths, width+7), total+width+7
	}
	return widths, total
}

// drawLedger shows a sum as columns in r, or as a sentence if they do not fit. It returns the room that it took.
func drawLedger(f *ui.Frame, r geom.Rect, w ledgerSum) geom.Rect {
	const margin = 10
	big, small := typeset.Bold.At(min(22, r.H*0.42)), theme.Footnote
	columns := w.columns
	w.measure(big)
	widths, total := ledgerWidths(columns, true)
	labelled := total <= r.W-margin
	if !labelled {
		big.Size = min(big.Size, 18)
		w.measure(big)
		widths, total = ledgerWidths(columns, false)
	}
	if total > r.W-margin {
		big.Size = 14
		w.measure(big)
		widths, total = ledgerWidths(columns, false)
	}
	f.NewTextLayer()
	if total > r.W-margin || f.Transcribing() {
		r.H = max(r.H, small.Height(w.sentence(), r.W-16)+10)
		theme.FactsPanel.Draw(f, r)
		f.Paragraph(w.sentence(), small, r.Inset(8, 0), paint.Centre, paint.Parchment)
		return r
	}
	spare := min(20, (r.W-margin-total)/float64(len(columns)))
	r = r.Within(total+spare*float64(len(columns))+margin, r.H)
	f.Glow(r, 12, 10, paint.Night.Alpha(0.6))
	f.Fill(r, 12, paint.Lead)
	f.Stroke(r, 12, 1.5, paint.Brass.Mix(paint.Gold, w.swell))
	panel := r
	r = r.Inset(margin/2, 3)
	for i, c := range columns {
		cell, last, alpha := r.CutLeft(widths[i]+spare), i == len(columns)-1, 1.0
		if c.lost || i > w.counted && !last {
			alpha = 0.28
		}
		value := cell.CutTop(cell.H * 0.58)
		if w.swell > 0 && (i == w.counted || last) {
			fx.Shine(f.Canvas, value.Inset(-24, -22), c.colour, w.swell)
			c.colour = c.colour.Mix(paint.White, w.swell)
			if !f.ReducedMotion {
				value.Y -= 5 * w.swell
			}
		}
		if c.icon != nil && !labelled {
			c.drawIcon(f, cell, alpha)
		} else {
			f.Text(c.label, small, cell, paint.Centre, paint.Mist.Alpha(alpha))
		}
		if c.icon != nil && labelled {
			value = value.Within(c.width+ledgerIcon+4, value.H)
			c.drawIcon(f, value.CutLeft(ledgerIcon+2), alpha)
		}
		f.Text(c.value, big, value, paint.Centre, c.colour.Alpha(alpha))
		if c.lost {
			f.Fill(value.Within(c.width+6, 2), 0, paint.Rose)
		}
	}
	return panel
}
