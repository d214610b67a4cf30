package cards

import (
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
)

// A Fit is how a card that is on offer suits a lantern.
type Fit struct {
	// Unlightable marks a pane that can be set and never lit, and Dark one that would do nothing.
	Unlightable, Dark bool
	// Remark is written on a row or a plaque. A whole card has no room for it.
	Remark Remark
}

// A Remark is what a card's pane would do in one lantern, or has done there.
type Remark struct {
	Text string
	// Warns is whether some pane would do nothing.
	Warns bool
}

// Colour is the remark's ink.
func (r Remark) Colour() paint.Colour {
	if r.Warns {
		return paint.Rose
	}
	return paint.Mint
}

// paneSpans is the pane's text, and then the mark of one that cannot be lit.
func (f Face) paneSpans() []paint.Span {
	list := []paint.Span{{Text: f.paneText(), Colour: paint.Gold}}
	if f.Fit.Dark {
		list[0].Colour = paint.Mist
	}
	if f.Fit.Unlightable {
		list = append(list, paint.Span{Text: " " + say.Text("Cannot be lit."), Colour: paint.Mist})
	}
	return list
}

// paneWords is all the text of paneSpans.
func (f Face) paneWords() (words string) {
	for _, span := range f.paneSpans() {
		words += span.Text
	}
	return words
}

// RowGap is the space between the rows of a list.
const RowGap = 7

// A row has its picture at the left, and beside it the name, the action, the pane and the remark.
const (
	rowArt   = 62
	rowName  = 22
	paneSign = 20
)

func (f Face) rowHeights(width float64) (rules, pane, remark float64) {
	width -= rowArt + 5
	font := typeset.Regular.At(typeset.Smallest)
	rules, pane = typeset.Bold.At(typeset.Smallest).Height(f.rowRules().String(), width-10)+4, 4
	if f.Card.Def.HasPane() {
		pane = font.Height(f.paneWords(), width-paneSign) + 6
	}
	return rules, pane, f.remarkHeight(width)
}

func (f Face) remarkHeight(width float64) float64 {
	if f.Fit.Remark.Text == "" {
		return 0
	}
	return typeset.Regular.At(typeset.Smallest).Height(f.Fit.Remark.Text, width-4) + 3
}

// drawRemark takes the room for the remark from the bottom of r.
func (f Face) drawRemark(c paint.Canvas, r *geom.Rect) {
	if height := f.remarkHeight(r.W); height > 0 {
		c.Paragraph(f.Fit.Remark.Text, typeset.Regular.At(typeset.Smallest), r.CutBottom(height).Inset(2, 0).Move(0, -3), paint.Left, f.Fit.Remark.Colour())
	}
}

// rowRules has the counters too, which a row has no room to show as badges.
func (f Face) rowRules() wording.Text {
	text := f.rules()
	if counters := CounterWords(f.shownCounters()); counters != "" {
		text = append(text, wording.Piece{Text: " " + say.Text("Now: %s", counters)})
	}
	return text
}

// RowHeight returns the least height of the face as a row of the given width.
func (f Face) RowHeight(width float64) float64 {
	rules, pane, remark := f.rowHeights(width)
	return max(64, rowName+rules+pane+remark)
}

// LayOutRows places faces as rows from the origin, in as many columns as suit a width. They grow to
// fill a height if there is room, and are never less than their text needs. It returns the height of them all.
func LayOutRows(faces []Face, width, room float64) (rects []geom.Rect, height float64) {
	const narrowest, widest, mostGrown = 290, 520, 36
	columns := max(1, min(int(width/narrowest), len(faces)))
	if len(faces) == 3 && columns == 2 { // one would be left over
		columns = 1
	}
	cell := min(widest, (width+RowGap)/float64(columns)-RowGap)
	lines := make([]float64, (len(faces)+columns-1)/columns)
	for i, face := range faces {
		lines[i/columns] = max(lines[i/columns], face.RowHeight(cell))
	}
	for _, line := range lines {
		room -= line + RowGap
	}
	grown := geom.Clamp(room/float64(max(1, len(lines))), 0, mostGrown)
	for i, line := range lines {
		rects = append(rects, geom.R(0, height+RowGap/2.0, width, line+grown).Row(min(columns, len(faces)-i*columns), cell, RowGap)...)
		height += line + grown + RowGap
	}
	return rects, height
}

// RowFoot is where a price hides none of a row's words: at the foot of its picture.
func RowFoot(r geom.Rect) geom.Rect { return geom.R(r.X-2, r.Bottom()-28, rowArt+2, 28) }

func (f Face) drawRow(c paint.Canvas, r geom.Rect) {
	c.Fill(r, 9, paint.Ink)
	c.Stroke(r, 9, 2, f.rim())
	rules, pane, remark := f.rowHeights(r.W)
	spare := max(0, r.H-rowName-rules-pane-remark)
	inner := r
	art := inner.CutLeft(rowArt).Inset(5, 5).Within(rowArt, 96)
	inner.CutRight(5)
	c.Window(f.Art, art, f.artTint())
	c.Outline(paint.Arch, art, 1.5, f.rim())

	name := inner.CutTop(rowName+spare*0.2).Inset(2, 0)
	name.CutTop(1)
	f.drawRarity(c, name.CutRight(24).Centre())
	title, small, kind := typeset.Smallcaps.At(17), typeset.Regular.At(typeset.Smallest), wording.Kind(f.play())
	for _, kind := range [...]string{kind, wording.CardType(f.play().Type)} {
		if width := small.Width(kind) + 4; width+title.Width(f.Card.Title()) <= name.W {
			c.Text(kind, small, name.CutRight(width), paint.Left, paint.Mist)
			break
		}
	}
	c.Text(f.Card.Title(), title, name, paint.Left, f.titleColour())

	f.drawRemark(c, &inner)
	if f.Card.Def.HasPane() {
		pane += spare * 0.35
	}
	f.drawPaneText(c, inner.CutBottom(pane), 1)
	c.Fill(inner, 4, f.paper(c))
	drawOnPaper(c, f.rowRules(), typeset.Bold.At(15), inner.Inset(5, 2), paint.Left)
	f.drawCost(c, geom.Pt(r.X+9, r.Y+12), 27)
}
