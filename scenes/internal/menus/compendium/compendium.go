// Package compendium lists all that a library holds.
package compendium

import (
	"fmt"
	"math"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A compendium lists all that a library holds, in chapters. One search runs
// through them all, and each has filters of its own.
type compendium struct {
	explainer tips.Explainer
	host      screen.Host
	chapters  []*chapter
	open      *chapter
	search    widget.TextField
	tempered  bool
	// visited is the entry last looked at, where the focus returns.
	visited *entry
}

// New returns the compendium of a library, as an overlay.
func New(host screen.Host, lib *content.Library) screen.Screen {
	x := tips.Explainer{Lib: lib}
	c := &compendium{explainer: x, host: host, chapters: []*chapter{cardChapter(x), enemyChapter(x)}}
	if len(lib.Oils) > 0 {
		c.chapters = append(c.chapters, oilChapter(x))
	}
	c.chapters = append(c.chapters, keywordChapter(x))
	if len(lib.Lanterns) > 0 {
		c.chapters = append(c.chapters, lanternChapter(x))
	}
	c.open = c.chapters[0]
	c.search = widget.TextField{ID: "search", Title: say.Text("Search"), Blank: say.Text("a name or a rule"), CompactBlank: "…", Note: c.countMatches, Changed: c.searchChanged}
	c.filter()
	return c
}

func (c *compendium) filter() {
	for _, ch := range c.chapters {
		ch.filter(c.search.Text)
	}
}

// searchChanged takes up a new search, and turns to a chapter that has something to show for it.
func (c *compendium) searchChanged() {
	c.filter()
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
	c.search.Text = ""
	clear(c.open.picked)
	c.filter()
}

func (c *compendium) Build(f *ui.Frame) {
	widget.Page(c.host, f, say.Text("Compendium"), c.host.Close, c.buttons(f.Form), func(r geom.Rect) {
		const row = ui.Touch + 6
		switch f.Form {
		case ui.Wide:
			r = r.Within(1500, r.H)
			side := r.CutLeft(300).Inset(6, 2)
			c.buildTabs(f, r.CutTop(row+6).Inset(0, 3).Row(len(c.chapters), 190, 8))
			c.buildSidebar(f, side)
		case ui.Portrait:
			c.buildTabs(f, r.CutTop(row).Inset(0, 2).Row(len(c.chapters), 120, 4))
			c.search.Build(c.host, f, r.CutTop(row+2).Inset(0, 4).Within(492, row))
		case ui.Compact:
			// The rail takes what is left over from whole columns of cards.
			rail := r.CutLeft(104 + min(math.Mod(r.W-107, cards.Width+entryGap), 70))
			c.search.Build(c.host, f, rail.CutTop(row).Inset(0, 3))
			c.buildTabs(f, rail.Column(len(c.chapters), 52, 4))
		}
		c.buildList(f, r)
	})
}

func (c *compendium) buttons(form ui.Form) []ui.Button {
	buttons := []ui.Button{widget.CloseButton(c.host, say.Text("Close"), ui.NoKey)}
	if len(c.open.facets) > 0 && form != ui.Wide {
		filters := ui.Button{Control: ui.Control{ID: "filters", Label: say.Text("Filters"), Tap: func() { c.host.Open(&filterPage{c}) }}}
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
		r, count := cells[i], phrase.Number(int64(len(ch.shown)))
		if len(ch.shown) < len(ch.entries) {
			count = say.Text("%d of %d", len(ch.shown), len(ch.entries))
		}
		control := ui.Control{ID: ui.ID("chapter", i+1), Label: say.List(ch.name, count), Rect: r, Key: ui.Digit(i), Toggle: ui.OnIf(ch == c.open), Tap: func() { c.open = ch }}
		widget.AddTab(f, control, ch.name, count)
	}
}

func (c *compendium) buildSidebar(f *ui.Frame, r geom.Rect) {
	theme.TextPanel.Draw(f, r)
	r = r.Inset(4, 10)
	c.search.Build(c.host, f, r.CutTop(ui.Touch+2).Inset(8, 0))
	r.CutTop(6)
	if len(c.open.facets) > 0 {
		c.buildFacets(f, r)
		return
	}
	f.Motif(c.host.Backdrop().Ornament(), r.CutBottom(r.W).Inset(20, 20), paint.White.Alpha(0.5))
	f.Paragraph(c.open.about, theme.Body, r.Inset(16, 0), paint.Centre, paint.Mist)
}

// visit opens one of the entries that are shown, with buttons for its neighbours.
func (c *compendium) visit(i int, came string) {
	shown := c.open.shown
	e := shown[i]
	c.visited = e
	s := play.CardSheet(c.host, c.explainer, e.title)
	s.Cards, s.Art, s.Notes = e.forms(), e.art, e.notes()
	if c.open.shape == asFigures {
		s.ExtraSize = 70
	}
	turn := func(name, label string, to int) ui.Button {
		return ui.Button{Control: ui.Control{ID: name, Label: label, Disabled: to < 0 || to >= len(shown), Primary: name == came, Repeats: true, Tap: func() {
			c.host.Close()
			c.open.reveal(to)
			c.visit(to, name)
		}}}
	}
	s.Actions = []ui.Button{turn("previous", say.Text("← Previous"), i-1), turn("next", say.Text("Next →"), i+1)}
	c.host.Open(s)
}
