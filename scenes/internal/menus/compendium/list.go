package compendium

import (
	"sort"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

const (
	entryGap      = 14
	sectionHeight = 36
	plaqueArt     = 68
)

var plaqueFont = theme.Caption

// entryRows is a chapter's shown entries, measured for one width so that a frame
// need only look at the rows in view.
type entryRows struct {
	width, cell, height float64
	columns             int
	font                typeset.Font
	rows                []entryRow
}

// A entryRow is the entries from first up to end. The first row of a section has its heading above it.
type entryRow struct {
	first, end int
	y, height  float64
	headed     bool
}

func (ch *chapter) measure(width float64, font typeset.Font) {
	if ch.rows.width == width && ch.rows.font == font {
		return
	}
	least, most := [...]float64{asCards: cards.Width, asFigures: 146, asPlaques: 290}[ch.shape], [...]float64{asCards: 176, asFigures: 190, asPlaques: 480}[ch.shape]
	m := entryRows{width: width, font: font, columns: max(1, int((width+entryGap)/(least+entryGap))), height: 6}
	m.cell = min(most, (width+entryGap)/float64(m.columns)-entryGap)
	for first := 0; first < len(ch.shown); {
		section := ch.shown[first].section
		row := entryRow{first: first, end: first, headed: section != "" && (first == 0 || ch.shown[first-1].section != section)}
		for ; row.end < min(len(ch.shown), first+m.columns) && ch.shown[row.end].section == section; row.end++ {
			row.height = max(row.height, ch.entryHeight(ch.shown[row.end], m.cell, font))
		}
		if row.headed {
			m.height += sectionHeight
		}
		row.y, m.height, first = m.height, m.height+row.height+entryGap, row.end
		m.rows = append(m.rows, row)
	}
	// After a rotation the list stays at about the same place.
	if ch.rows.height > 0 {
		ch.list.Offset *= m.height / ch.rows.height
	}
	ch.rows = m
}

func (ch *chapter) entryHeight(e *entry, width float64, font typeset.Font) float64 {
	switch ch.shape {
	case asCards:
		return width * cards.Height / cards.Width
	case asFigures:
		return width + 56
	case asPlaques:
	}
	return max(plaqueArt+8, font.Height(e.body, width-plaqueArt-18)+42)
}

// reveal scrolls to one of the shown entries.
func (ch *chapter) reveal(i int) {
	for _, row := range ch.rows.rows {
		if row.first <= i && i < row.end {
			ch.list = ui.Scroll{Offset: row.y - sectionHeight}
		}
	}
}

func (c *compendium) buildList(f *ui.Frame, window geom.Rect) {
	ch := c.open
	if len(ch.shown) == 0 {
		r := window.Within(220, 96)
		f.Text(say.Text("Nothing matches."), theme.Large, r.CutTop(40), paint.Centre, paint.Mist)
		f.Button(ui.Button{Control: ui.Control{ID: "show-all", Label: say.Text("Show all"), Rect: r.CutTop(48), Tap: c.showAll}})
		return
	}
	ch.measure(window.W-16, f.Large(plaqueFont))
	m := &ch.rows
	f.Scroll(&ch.list, window, m.height, func(list geom.Rect) {
		across := float64(m.columns)*(m.cell+entryGap) - entryGap
		left := list.Centre().X - across/2
		// One row beyond each edge has controls, for the focus to move on to.
		from := sort.Search(len(m.rows), func(i int) bool { return list.Y+m.rows[i].y+m.rows[i].height > window.Y })
		to := sort.Search(len(m.rows), func(i int) bool { return list.Y+m.rows[i].y >= window.Bottom() })
		if f.Transcribing() {
			from, to = 0, len(m.rows)
		}
		for _, row := range m.rows[max(0, from-1):min(len(m.rows), to+1)] {
			if row.headed {
				widget.DrawSection(f, ch.shown[row.first].section, geom.R(left, list.Y+row.y-sectionHeight-4, across, sectionHeight))
			}
			for i := row.first; i < row.end; i++ {
				r := geom.R(left+float64(i-row.first)*(m.cell+entryGap), list.Y+row.y, m.cell, row.height)
				c.buildEntry(f, i, r, !r.Inset(0, -6).Intersect(window).Empty())
			}
		}
	})
}

func (c *compendium) buildEntry(f *ui.Frame, i int, r geom.Rect, visible bool) {
	e := c.open.shown[i]
	control := ui.Control{
		ID: "entry:" + e.id, Label: phrase.Titled(say.List(e.title, e.caption), e.body), Rect: r, Primary: e == c.visited,
		Tap: func() { c.visit(i, "") },
	}
	var face cards.Face
	if e.card != nil {
		face = c.explainer.Face(engine.Card{Def: e.card, Tempered: c.tempered && e.card.CanTemper})
		control.Label = face.Label()
	}
	hot := f.Add(control).Hot
	if !visible || !f.UsesText() {
		return
	}
	switch c.open.shape {
	case asCards:
		if hot { // a glow, since a lit face would have to be baked again
			f.ArchGlow(r, paint.Amber)
		}
		face.Draw(f.Canvas, cards.Whole, r, paint.White)
	case asFigures:
		e.drawInNiche(f, r, hot)
	case asPlaques:
		e.drawOnPlaque(f, r, hot)
	}
}

func (e *entry) drawInNiche(f *ui.Frame, r geom.Rect, hot bool) {
	rim := [...]paint.Colour{paint.Brass, theme.LaterActRim, paint.Amber, paint.Slate}[e.traits[0].rank]
	if hot {
		rim = paint.Gold
		f.ArchGlow(r, paint.Amber)
	}
	f.Shape(paint.Arch, r, theme.Niche, paint.Lead)
	f.Outline(paint.Arch, r, 2.2, rim)
	caption, name := r.CutBottom(25), r.CutBottom(24)
	f.Figure(e.art, r.CutBottom(r.W*0.86+8).Inset(r.W*0.07, 4))
	f.Fill(name, 4, paint.Lead)
	f.Stroke(name, 4, 1.2, rim)
	f.Text(e.title, theme.Name, name.Inset(4, 0), paint.Centre, paint.Gold)
	f.Text(e.caption, theme.Caption, caption.Inset(4, 1), paint.Centre, paint.Mist)
}

func (e *entry) drawOnPlaque(f *ui.Frame, r geom.Rect, hot bool) {
	rim := paint.Sepia
	if hot {
		rim = paint.Gold
	}
	f.Gradient(r, 10, paint.Ink, paint.Lead)
	f.Stroke(r, 10, 1.5, rim)
	art := r.CutLeft(plaqueArt+8).Within(plaqueArt-12, plaqueArt-12)
	f.Halo(e.art, art.W, art, 0.6)
	f.Motif(e.art, art, paint.White)
	r.CutRight(10)
	r.CutTop(7)
	name, small := r.CutTop(24), theme.Footnote
	f.Text(e.caption, small, name.CutRight(small.Width(e.caption)+2), paint.Right, paint.Mist)
	f.Text(e.title, theme.LargeName, name, paint.Left, paint.Gold)
	f.Paragraph(e.body, plaqueFont, r.CutTop(f.Large(plaqueFont).Height(e.body, r.W)+2), paint.Left, paint.Parchment)
}
