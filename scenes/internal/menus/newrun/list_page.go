package newrun

import (
	"slices"

	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/menus"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A listPage lists lanterns, twists or challenges, each with its rule.
type listPage struct {
	host     screen.Host
	cancel   func()
	contents func() list
	scroll   ui.Scroll
}

// A list is what a listPage shows at one moment. Its note stands above the entries.
type list struct {
	title, note string
	entries     []entry
	buttons     []ui.Button
	// switches puts a gem, which is lit or not, in place of each picture.
	switches bool
}

// An entry is one panel of a list. Its mark stands beside its title, and its aside under its rule.
type entry struct {
	id, title, mark, rule, aside string
	art                          paint.Art
	lit, primary, locked         bool
	toggle                       ui.Toggle
	tap                          func()
}

func entriesOf[T any](defs []T, of func(T) entry) (entries []entry) {
	for _, def := range defs {
		entries = append(entries, of(def))
	}
	return entries
}

func (e *entry) text() string { return phrase.JoinWith("\n", e.rule, e.aside) }

const (
	listPicture = 68
	listGem     = 28
	listName    = 24
	listPadding = 7
	listGap     = 6
)

func (p *listPage) Build(f *ui.Frame) {
	l := p.contents()
	widget.Page(p.host, f, l.title, p.cancel, l.buttons, func(r geom.Rect) {
		r = r.Within(1000, r.H)
		if spare := r.H - widget.HeightOf(l.rows(f, r.W)) - 60; spare > 0 {
			r.CutTop(spare / 2)
		}
		widget.ScrollStrips(f, &p.scroll, r, l.rows)
	})
}

// rows lays the entries out in one or two columns. Each row is as high as its longest text needs.
func (l list) rows(f *ui.Frame, width float64) (strips []widget.Strip) {
	columns, font, picture := 1, f.Large(theme.Caption), float64(listPicture)
	if f.Form != ui.Portrait && len(l.entries) > 1 {
		columns = 2
	}
	if f.Form == ui.Wide {
		font, picture = f.Large(theme.Large), 2*listPicture
	}
	if l.switches {
		picture = listGem
	}
	if l.note != "" {
		strips = append(strips, widget.TextStrip(f, "note", l.note, font, width, paint.Mist))
	}
	cellWidth := (width+listGap)/float64(columns) - listGap
	textWidth := cellWidth - picture - 3*listPadding
	for row := range slices.Chunk(l.entries, columns) {
		height := picture
		for i := range row {
			height = max(height, listName+font.Height(row[i].text(), textWidth))
		}
		strips = append(strips, widget.Strip{Height: height + 2*listPadding + listGap, Build: func(r geom.Rect) {
			r.CutBottom(listGap)
			for i := range row {
				l.buildEntry(f, &row[i], r.CutLeft(cellWidth), picture, font)
				r.CutLeft(listGap)
			}
		}})
	}
	return strips
}

func (l list) buildEntry(f *ui.Frame, e *entry, r geom.Rect, picture float64, font typeset.Font) {
	name := e.title
	if e.toggle != ui.On { // a reader is told of a toggle already
		name = say.List(name, e.mark)
	}
	widget.AddPanel(f, ui.Control{ID: e.id, Label: phrase.Titled(name, say.Sentences(e.rule, e.aside)), Rect: r, Toggle: e.toggle, Primary: e.primary, Repeats: l.switches, Tap: e.tap})
	defer f.Mute()()
	if e.lit {
		f.Fill(r, 9, theme.ChosenNiche.Alpha(0.45))
		f.Stroke(r, 9, 2.5, paint.Gold)
	}
	r = r.Inset(listPadding, listPadding)
	switch at := r.CutLeft(picture); {
	case e.locked:
		f.Motif(e.art, at.Square(), paint.Grey(0.4))
		menus.DrawPadlock(f, at)
	case !l.switches:
		drawPicture(f, e.art, at, e.lit)
	case e.lit:
		f.Shape(paint.Diamond, at.Within(20, 26), paint.Gold, paint.Amber)
	default:
		f.Outline(paint.Diamond, at.Within(20, 26), 1.5, paint.Lilac)
	}
	r.CutLeft(listPadding)
	r = r.Within(r.W, listName+font.Height(e.text(), r.W))
	top := r.CutTop(listName)
	if e.mark != "" {
		f.Text(e.mark, theme.Tag, top.CutRight(theme.Tag.Width(e.mark)+4), paint.Right, paint.Gold)
	}
	f.Text(e.title, typeset.Smallcaps.At(min(font.Size+5, 22)), top, paint.Left, paint.Gold)
	spans := []paint.Span{{Text: e.rule, Colour: paint.Parchment}}
	if e.locked {
		spans = append(spans, paint.Span{Text: "\n" + e.aside, Colour: paint.Lilac})
	} else if e.aside != "" {
		spans = append(spans, paint.Span{Text: "\n" + e.aside, Colour: theme.Quiet})
	}
	f.Spans(spans, font, r, paint.Left)
}
