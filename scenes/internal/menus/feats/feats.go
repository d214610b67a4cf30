// Package feats lists the feats that are still to do, and those that have been earned.
package feats

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/play/summary"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

type page struct {
	host       screen.Host
	showEarned bool
	scroll     ui.Scroll
}

// New returns the page, as an overlay. It opens on what is still to do, if anything is.
func New(host screen.Host) screen.Screen {
	profile := host.Profile()
	return &page{host: host, showEarned: len(profile.Feats.Unearned(profile.Library())) == 0}
}

// An entry is one feat as it is listed.
type entry struct {
	id, title, asks, opens, advice string
	art                            paint.Art
	// earned says when it was, and is empty for a feat that is still to do.
	earned string
}

func entryOf(lib *content.Library, feat *content.Feat) entry {
	return entry{id: feat.ID, title: feat.Title, asks: wording.Feat(feat), opens: wording.FeatOpens(feat), advice: feat.Description, art: lib.Motif(feat.Icon)}
}

// entries lists the feats of the open tab: those to do in their packs' order, and those earned with the latest first.
func (p *page) entries() (entries []entry) {
	lib, ledger := p.host.Profile().Library(), p.host.Profile().Feats
	if !p.showEarned {
		for _, feat := range ledger.Unearned(lib) {
			entries = append(entries, entryOf(lib, feat))
		}
		return entries
	}
	for _, earned := range slices.Backward(ledger.ByDate()) {
		e := entry{id: earned.ID, title: say.Authored(earned.Title), advice: say.Text("Its pack is not here."), art: paint.Scenery("lantern")}
		if i := slices.IndexFunc(lib.Feats, func(feat *content.Feat) bool { return feat.ID == earned.ID }); i >= 0 {
			e = entryOf(lib, lib.Feats[i])
		}
		if e.earned = say.Text("earned"); !earned.When.IsZero() {
			e.earned = summary.ShortDayName(earned.When)
		}
		entries = append(entries, e)
	}
	return entries
}

const (
	gap     = 6
	padding = 7
)

func (p *page) Build(f *ui.Frame) {
	widget.Page(p.host, f, say.Text("Feats"), p.host.Close, []ui.Button{widget.CloseButton(p.host, say.Text("Close"), ui.NoKey)}, func(r geom.Rect) {
		r = r.Within(1100, r.H)
		var tabs []geom.Rect
		if f.Form == ui.Compact {
			side := r.CutLeft(104).Inset(0, 8)
			tabs = []geom.Rect{side.CutTop(58).Inset(0, 3), side.CutTop(58).Inset(0, 3)}
		} else {
			tabs = r.CutTop(ui.Touch+10).Inset(8, 3).Row(2, 220, gap)
		}
		profile := p.host.Profile()
		p.buildTab(f, tabs[0], "to-do", say.Text("To do"), len(profile.Feats.Unearned(profile.Library())), false)
		p.buildTab(f, tabs[1], "earned", say.Text("Earned"), len(profile.Feats.ByDate()), true)
		widget.ScrollStrips(f, &p.scroll, r, p.rows)
	})
}

func (p *page) buildTab(f *ui.Frame, r geom.Rect, id, name string, count int, earned bool) {
	detail := say.Plural(count, "%d feat", "%d feats", count)
	widget.AddTab(f, ui.Control{ID: id, Label: phrase.Labelled(name, detail), Rect: r, Toggle: ui.OnIf(p.showEarned == earned), Tap: func() {
		p.showEarned, p.scroll = earned, ui.Scroll{}
	}}, name, detail)
}

// rows lays the entries out in one or two columns. Each row is as high as its longest text needs.
func (p *page) rows(f *ui.Frame, width float64) (strips []widget.Strip) {
	columns, font, picture := 1, f.Large(theme.Small), 56.0
	if width >= 640 {
		columns = 2
	}
	if f.Form == ui.Wide {
		font, picture = f.Large(theme.Large), 84
	}
	cellWidth := (width+gap)/float64(columns) - gap
	for row := range slices.Chunk(p.entries(), columns) {
		height := picture
		for i := range row {
			height = max(height, row[i].height(font, cellWidth-picture-3*padding))
		}
		strips = append(strips, widget.Strip{Height: height + 2*padding + gap, Build: func(r geom.Rect) {
			r.CutBottom(gap)
			for i := range row {
				row[i].build(f, r.CutLeft(cellWidth), picture, font)
				r.CutLeft(gap)
			}
		}})
	}
	note := say.Text("No feat makes a run easier. Practice runs and runs with twists of your own earn none, and a challenge only those that ask for one.")
	return append(strips, widget.TextStrip(f, "feats-note", note, f.Large(theme.Caption), width, paint.Mist))
}

// lines are what stands under the title, each in its own ink.
func (e *entry) lines() []paint.Span {
	lines := []paint.Span{{Text: e.asks, Colour: paint.Parchment}, {Text: e.opens, Colour: paint.Lilac}, {Text: e.advice, Colour: theme.Quiet}}
	return slices.DeleteFunc(lines, func(line paint.Span) bool { return line.Text == "" })
}

func nameHeight(font typeset.Font) float64 { return font.Size + 9 }

func (e *entry) height(font typeset.Font, width float64) float64 {
	height := nameHeight(font)
	for _, line := range e.lines() {
		height += font.Height(line.Text, width)
	}
	return height
}

func (e *entry) build(f *ui.Frame, r geom.Rect, picture float64, font typeset.Font) {
	f.Add(ui.Control{ID: "feat:" + e.id, Label: phrase.Titled(say.List(e.title, e.earned), say.Sentences(e.asks, e.opens, e.advice)), Rect: r})
	if r.Intersect(f.Bounds).Empty() {
		return
	}
	defer f.Mute()()
	panel, tint, ink := theme.ListRowPanel, paint.Grey(0.55), paint.Mist
	if e.earned != "" {
		panel, tint, ink = theme.KeyRowPanel, paint.White, paint.Gold
	}
	panel.Draw(f, r)
	r = r.Inset(padding, padding)
	f.Motif(e.art, r.CutLeft(picture).Square(), tint)
	r.CutLeft(padding)
	r = r.Within(r.W, e.height(font, r.W))
	name := r.CutTop(nameHeight(font))
	if e.earned != "" {
		f.Text(e.earned, theme.Caption, name.CutRight(theme.Caption.Width(e.earned)+6), paint.Right, paint.Gold)
	}
	f.Text(e.title, typeset.Smallcaps.At(font.Size+4), name, paint.Left, ink)
	for _, line := range e.lines() {
		f.Paragraph(line.Text, font, r.CutTop(font.Height(line.Text, r.W)), paint.Left, line.Colour)
	}
}
