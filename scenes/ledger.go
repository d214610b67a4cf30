package scenes

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/geom"
	"github.com/glasswick/glasswick/scenes/internal/paint"
	"github.com/glasswick/glasswick/scenes/internal/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// drawLedger shows a number's working as columns in r, or as a sentence if they
// do not fit. Lines past the first lit ones, and the result, are still to come.
func drawLedger(f *ui.Frame, r geom.Rect, ledger *engine.Ledger, kind engine.EventKind, lit int) {
	type column struct {
		value, label string
		colour       paint.Colour
		lost         bool
	}
	columns := []column{{number(ledger.Base), "base", paint.Parchment, false}}
	for _, line := range ledger.Lines {
		colour := paint.Sky
		switch line.Op {
		case content.OpAdd:
			colour = paint.Amber
		case content.OpMultiply:
			colour = paint.Lilac
		default:
		}
		columns = append(columns, column{line.Change(), line.Source.String(), colour, line.Lost})
	}
	what := "damage"
	if kind == engine.ShieldGained {
		what = "shield"
	}
	columns = append(columns, column{"= " + number(ledger.Result), what, paint.Mint, false})

	big, small := typeset.Bold.At(min(22, r.H*0.42)), typeset.Regular.At(typeset.Smallest)
	widths, total := make([]float64, len(columns)), 0.0
	for i, c := range columns {
		widths[i] = max(big.Width(c.value), small.Width(c.label)) + 10
		total += widths[i]
	}
	if total > r.W-10 {
		r.H = max(r.H, small.Height(ledger.String(), r.W-16)+10)
		f.Panel(r, 12, paint.Brass)
		f.Paragraph(ledger.String(), small, r.Inset(8, 0), paint.Centre, paint.Parchment)
		return
	}
	spare := min(22, (r.W-10-total)/float64(len(columns)))
	r = r.Within(total+spare*float64(len(columns))+10, r.H)
	f.Fill(r, 12, paint.Lead)
	f.Stroke(r, 12, 1.5, paint.Brass)
	r = r.Inset(5, 3)
	for i, c := range columns {
		cell, alpha := r.CutLeft(widths[i]+spare), 1.0
		if c.lost || i > lit && lit < len(ledger.Lines) {
			alpha = 0.35
		}
		value := cell.CutTop(cell.H * 0.58)
		f.Text(c.value, big, value, paint.Centre, c.colour.Alpha(alpha))
		f.Text(c.label, small, cell, paint.Centre, paint.Mist.Alpha(alpha))
		if c.lost {
			f.Fill(value.Within(big.Width(c.value)+6, 2), 0, paint.Rose)
		}
	}
}
