package compendium

import (
	"strings"

	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// filterPage holds the filters on a screen too small to keep them beside the list.
type filterPage struct{ *compendium }

func (p *filterPage) Build(f *ui.Frame) {
	ch := p.open
	done := widget.CloseButton(p.host, say.Text("Show %d", len(ch.shown)), ui.NoKey)
	done.Look = ui.Bright
	reset := ui.Button{Control: ui.Control{ID: "clear", Label: say.Text("Clear"), Disabled: len(ch.picked) == 0, Tap: func() {
		clear(ch.picked)
		ch.filter(p.search.Text)
	}}}
	widget.Page(p.host, f, say.Text("Filter %s", strings.ToLower(ch.name)), p.host.Close, []ui.Button{reset, done}, func(r geom.Rect) { p.buildFacets(f, r.Within(720, r.H)) })
}

// buildFacets flows each facet's chips under its name, or beside it on a low screen.
func (c *compendium) buildFacets(f *ui.Frame, window geom.Rect) {
	const margin, heading = 8, 22
	type placed struct {
		trait
		r geom.Rect
	}
	var chips []placed
	var names []geom.Rect
	y, width := 0.0, window.W-2*margin
	for _, facet := range c.open.facets {
		left := 0.0
		if f.Form == ui.Compact {
			names, left = append(names, geom.R(0, y, 70, ui.Touch)), 70
		} else {
			names, y = append(names, geom.R(3, y+2, width, heading)), y+heading
		}
		x := left
		for _, t := range facet.traits {
			w := min(widget.ChipWidth(t.label), width-left)
			if x+w > width {
				x, y = left, y+ui.Touch
			}
			chips, x = append(chips, placed{t, geom.R(x, y, w, ui.Touch)}), x+w
		}
		y += ui.Touch + 4
	}
	f.Scroll(&c.open.filters, window, y, func(list geom.Rect) {
		for i, r := range names {
			f.Text(c.open.facets[i].name.Text(), theme.GroupName, r.Move(list.X+margin, list.Y), paint.Left, paint.Gold)
		}
		for _, chip := range chips {
			c.buildChip(f, chip.trait, chip.r.Move(list.X+margin, list.Y))
		}
	})
}

func (c *compendium) buildChip(f *ui.Frame, t trait, r geom.Rect) {
	ch := c.open
	on, label := ch.picked[t], phrase.Labelled(t.facet.Text(), t.label)
	widget.AddChip(f, ui.Control{ID: strings.ToLower("filter:" + string(t.facet) + ":" + t.label), Label: label, Rect: r, Toggle: ui.OnIf(on), Repeats: true, Tap: func() {
		ch.picked[t] = true
		if on {
			delete(ch.picked, t)
		}
		ch.filter(c.search.Text)
	}}, t.label)
}
