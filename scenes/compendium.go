package scenes

import (
	"fmt"
	"math"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A compendium lists all that a library holds, in chapters. One search runs
// through them all, and each has filters of its own.
type compendium struct {
	lore
	app      *App
	chapters []*chapter
	open     *chapter
	search   textField
	// searched is the text that the chapters were last sifted by.
	searched string
	tempered bool
	// visited is the entry last looked at, where the focus returns.
	visited *entry
}

// openCompendium shows the content of the run being played, or else that of new runs.
func (a *App) openCompendium() {
	lib := a.profile.Library()
	if a.table != nil {
		lib = a.table.lib
	}
	a.open(newCompendium(a, lib))
}

func newCompendium(a *App, lib *content.Library) *compendium {
	l := lore{lib}
	c := &compendium{lore: l, app: a, chapters: []*chapter{l.cardChapter(), l.enemyChapter(), l.oilChapter(), l.keywordChapter()}}
	c.open = c.chapters[0]
	c.search = textField{id: "search", title: say.Text("Search"), note: c.countMatches}
	c.sift()
	return c
}

func (c *compendium) sift() {
	c.searched = c.search.text
	for _, ch := range c.chapters {
		ch.sift(c.searched)
	}
}

// follow takes up a new search, and turns to a chapter that has something to show for it.
func (c *compendium) follow() {
	c.sift()
	for _, ch := range c.chapters {
		if len(c.open.shown) == 0 && len(ch.shown) > 0 {
			c.open = ch
		}
	}
}

func (c *compendium) countMatches(query string) string {
	var counts string
	for _, ch := range c.chapters {
		counts = say.Facts(counts, fmt.Sprintf("%s %d", ch.name, len(ch.matching(query))))
	}
	return counts
}

func (c *compendium) showAll() {
	c.search.text = ""
	clear(c.open.picked)
	c.sift()
}

func (c *compendium) build(f *ui.Frame) {
	if c.search.text != c.searched {
		c.follow()
	}
	if c.search.blank = say.Text("a name or a rule"); f.Form == ui.Compact {
		c.search.blank = "…"
	}
	c.app.page(f, say.Text("Compendium"), c.app.back, c.buttons(f.Form), func(r geom.Rect) {
		const row = ui.Touch + 6
		switch f.Form {
		case ui.Wide:
			r = r.Within(1500, r.H)
			side := r.CutLeft(300).Inset(6, 2)
			c.buildTabs(f, r.CutTop(row+6).Inset(0, 3).Row(len(c.chapters), 190, 8))
			c.buildSidebar(f, side)
		case ui.Portrait:
			c.buildTabs(f, r.CutTop(row).Inset(0, 2).Row(len(c.chapters), 120, 4))
			c.app.buildField(f, &c.search, r.CutTop(row+2).Inset(0, 4).Within(492, row))
		case ui.Compact:
			// The rail takes what is left over from whole columns of cards.
			rail := r.CutLeft(104 + min(math.Mod(r.W-107, cards.Width+entryGap), 70))
			c.app.buildField(f, &c.search, rail.CutTop(row).Inset(0, 3))
			c.buildTabs(f, rail.Column(len(c.chapters), 52, 4))
		}
		c.buildList(f, r)
	})
}

func (c *compendium) buttons(form ui.Form) []ui.Button {
	buttons := []ui.Button{c.app.closer(say.Text("Close"), ui.NoKey)}
	if len(c.open.facets) > 0 && form != ui.Wide {
		filters := ui.Button{Control: ui.Control{ID: "filters", Label: say.Text("Filters"), Tap: func() { c.app.open(&filterPage{c}) }}}
		if n := len(c.open.picked); n > 0 {
			filters.Look, filters.Detail = ui.Bright, say.As("filters", "%d on", n)
		}
		buttons = append(buttons, filters)
	}
	if c.open.shape == asCards {
		temper := ui.Button{Detail: say.Text("off"), Control: ui.Control{ID: "tempered", Label: say.Text("Tempered"), Repeats: true, Tap: func() { c.tempered = !c.tempered }}}
		if c.tempered {
			temper.Look, temper.Detail = ui.Bright, say.Text("on")
		}
		buttons = append(buttons, temper)
	}
	return buttons
}

func (c *compendium) buildTabs(f *ui.Frame, cells []geom.Rect) {
	for i, ch := range c.chapters {
		r, count := cells[i], number(int64(len(ch.shown)))
		if len(ch.shown) < len(ch.entries) {
			count = say.Text("%d of %d", len(ch.shown), len(ch.entries))
		}
		state := f.Add(ui.Control{ID: id("chapter", i+1), Label: say.List(ch.name, count), Rect: r, Key: ui.Digit(i), Toggle: ui.OnIf(ch == c.open), Tap: func() { c.open = ch }})
		ink, rim := paint.Mist, paint.Plum
		if state.Hot {
			ink, rim = paint.Parchment, paint.Brass
		}
		f.Fill(r, 9, paint.Lead.Alpha(0.7))
		if ch == c.open {
			ink, rim = paint.Gold, paint.Amber
			f.Gradient(r, 9, paint.Ink, paint.RGB(0x5a3426))
			f.Shape(paint.Diamond, geom.Around(geom.Pt(r.Centre().X, r.Bottom()), 11, 9), paint.Gold, paint.Amber)
		}
		f.Stroke(r, 9, 1.5, rim)
		r = r.Within(r.W-6, 36)
		f.Text(ch.name, typeset.Smallcaps.At(geom.Clamp(r.W/5, 16, 20)), r.CutTop(20), paint.Centre, ink)
		f.Text(count, typeset.Regular.At(typeset.Smallest), r, paint.Centre, ink.Alpha(0.8))
	}
}

func (c *compendium) buildSidebar(f *ui.Frame, r geom.Rect) {
	f.Panel(r, 12, paint.Sepia)
	r = r.Inset(4, 10)
	c.app.buildField(f, &c.search, r.CutTop(ui.Touch+2).Inset(8, 0))
	r.CutTop(6)
	if len(c.open.facets) > 0 {
		c.buildFacets(f, r)
		return
	}
	f.Motif(paint.Scenery("rose"), r.CutBottom(r.W).Inset(20, 20), paint.White.Alpha(0.5))
	f.Paragraph(c.open.about, typeset.Regular.At(16), r.Inset(16, 0), paint.Centre, paint.Mist)
}

// visit opens one of the entries that are shown, with buttons for its neighbours.
func (c *compendium) visit(i int, came string) {
	shown := c.open.shown
	e := shown[i]
	c.visited = e
	s := &sheet{lore: c.lore, app: c.app, title: e.title, cards: e.forms(), art: e.art, notes: e.notes()}
	if c.open.shape == asFigures {
		s.grander = 70
	}
	turn := func(name, label string, to int) ui.Button {
		return ui.Button{Control: ui.Control{ID: name, Label: label, Disabled: to < 0 || to >= len(shown), Primary: name == came, Repeats: true, Tap: func() {
			c.app.back()
			c.open.reveal(to)
			c.visit(to, name)
		}}}
	}
	s.actions = []ui.Button{turn("previous", say.Text("← Previous"), i-1), turn("next", say.Text("Next →"), i+1)}
	c.app.open(s)
}
