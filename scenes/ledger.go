package scenes

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/fx"
	"github.com/glasswick/glasswick/scenes/internal/geom"
	"github.com/glasswick/glasswick/scenes/internal/paint"
	"github.com/glasswick/glasswick/scenes/internal/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A working is a ledger on show, with some of its lines counted.
type working struct {
	*engine.Ledger
	kind    engine.EventKind
	counted int
	// swell falls from 1 to 0 after a line is counted.
	swell float64
}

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
	if r = r.Within(ledgerIcon, ledgerIcon); !c.pane {
		f.Motif(c.icon, r, paint.White.Alpha(alpha))
		return
	}
	f.Window(c.icon, r.Inset(2, 0), paint.White.Alpha(alpha))
	f.Outline(paint.Arch, r.Inset(2, 0), 1, paint.Gold.Alpha(alpha))
}

func (l lore) ledgerColumns(w working, font typeset.Font) []ledgerColumn {
	columns := []ledgerColumn{{value: number(w.Base), label: say.Text("base"), colour: paint.Parchment}}
	for _, line := range w.Lines {
		c := ledgerColumn{value: line.Change(), label: line.Source.String(), icon: l.art(line.Source.Def), colour: paint.Sky, lost: line.Lost}
		c.pane = line.Source.Kind == engine.FromPane
		switch line.Op {
		case content.OpAdd:
			c.colour = paint.Amber
		case content.OpMultiply:
			c.colour = paint.Lilac
		default:
		}
		columns = append(columns, c)
	}
	total := ledgerColumn{value: "= " + number(w.After(w.counted)), label: say.Text("damage"), colour: paint.Mint}
	if w.kind == engine.ShieldGained {
		total.label = say.Text("shield")
	}
	for n := range len(w.Lines) + 1 {
		total.width = max(total.width, font.Width("= "+number(w.After(n))))
	}
	for i := range columns {
		columns[i].width = font.Width(columns[i].value)
	}
	return append(columns, total)
}

// ledgerWidths measures columns with their labels, or with icons in their place.
func ledgerWidths(columns []ledgerColumn, labelled bool) (widths []float64, total float64) {
	for _, c := range columns {
		width := max(c.width, ledgerIcon)
		if labelled && c.icon != nil {
			width = c.width + ledgerIcon + 2
		}
		if labelled || c.icon == nil {
			width = max(width, typeset.Regular.At(typeset.Smallest).Width(c.label))
		}
		widths, total = append(widths, width+7), total+width+7
	}
	return widths, total
}

// drawLedger shows a number's working as columns in r, or as a sentence if they do not fit. It returns the room that it took.
func (l lore) drawLedger(f *ui.Frame, r geom.Rect, w working) geom.Rect {
	const margin = 10
	big, small := typeset.Bold.At(min(22, r.H*0.42)), typeset.Regular.At(typeset.Smallest)
	columns := l.ledgerColumns(w, big)
	widths, total := ledgerWidths(columns, true)
	labelled := total <= r.W-margin
	if !labelled {
		big.Size = min(big.Size, 18)
		columns = l.ledgerColumns(w, big)
		widths, total = ledgerWidths(columns, false)
	}
	if total > r.W-margin {
		big.Size = 14
		columns = l.ledgerColumns(w, big)
		widths, total = ledgerWidths(columns, false)
	}
	f.Float()
	if total > r.W-margin || f.Transcribing() {
		r.H = max(r.H, small.Height(w.String(), r.W-16)+10)
		f.Panel(r, 12, paint.Brass)
		f.Paragraph(w.String(), small, r.Inset(8, 0), paint.Centre, paint.Parchment)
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
			if c.colour = c.colour.Mix(paint.White, w.swell); !f.ReducedMotion {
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
