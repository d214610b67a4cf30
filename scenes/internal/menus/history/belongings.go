package history

import (
	"fmt"
	"math"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/history"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

func (s *pastRun) belongings(f *ui.Frame, width float64) []widget.Strip {
	var strips []widget.Strip
	if s.run.Stats.Summit == 0 { // a review is of the chance to win, and an endless climb has none
		strips = append(strips, widget.Row{
			Title: say.Text("What cost most"), Detail: say.Text("Your prospects, and a bot's better moves"), Slim: true,
			Buttons: []ui.Button{{Control: ui.Control{ID: "review", Label: say.Text("Review"), Tap: s.review}}},
		}.Strip(f, width))
	}
	if len(s.run.Route) > 0 {
		strips = append(strips, widget.TitleStrip(f, say.Text("Route"), say.Text("Pick a floor to watch or take over")), s.route.Strip(f, width))
	}
	if len(s.run.Lantern) > 0 {
		strips = append(strips, widget.TitleStrip(f, say.Text("Lantern"), ""), widget.Strip{Height: 76, Build: func(r geom.Rect) { s.buildLantern(f, r) }})
	}
	count := 0
	for _, card := range s.run.Deck {
		count += card.Copies
	}
	const gap, tileHeight = 10, 128
	columns := max(1, int((width+gap)/(84+gap)))
	rows := math.Ceil(float64(len(s.run.Deck)) / float64(columns))
	return append(strips, widget.TitleStrip(f, say.Text("Deck"), say.Plural(count, "%d card", "%d cards", count)), widget.Strip{Height: rows*(tileHeight+gap) + gap, Build: func(r geom.Rect) {
		pitch := (r.W + gap) / float64(columns)
		for i, card := range s.run.Deck {
			s.buildCard(f, i, card, geom.R(r.X+pitch*float64(i%columns), r.Y+gap+(tileHeight+gap)*float64(i/columns), pitch-gap, tileHeight))
		}
	}})
}

func (s *pastRun) buildLantern(f *ui.Frame, r geom.Rect) {
	for slot, at := range play.PaneRects(r.Inset(0, 8), len(s.run.Lantern)) {
		kept := s.run.Lantern[slot]
		control := ui.Control{ID: ui.ID("slot", slot), Label: say.Text("%s pane", say.Authored(kept.Title)), Rect: geom.Around(at.Centre(), max(at.W, ui.Touch), at.H)}
		if def := s.cards[kept.ID]; def == nil {
			control.Tip = func() []ui.Note { return []ui.Note{{Title: control.Label, Body: say.Text("Its pack is gone.")}} }
			cards.DrawEmptySlot(f.Canvas, at)
		} else {
			pane := engine.Pane{Card: engine.Card{Def: def, Tempered: kept.Tempered}}
			control.Tip = func() []ui.Note { return tips.Explainer{Lib: s.lib}.PaneRules(pane.Card) }
			cards.DrawPane(f.Canvas, s.lib.Motif(def.Icon), pane, at, 0)
		}
		f.Add(control)
	}
}

func (s *pastRun) buildCard(f *ui.Frame, i int, kept history.Card, r geom.Rect) {
	if def := s.cards[kept.ID]; def == nil {
		cards.DrawEmptySlot(f.Canvas, r)
		f.Paragraph(say.Authored(kept.Title), theme.Caption, r.Inset(4, 0), paint.Centre, paint.Mist)
	} else {
		card := engine.Card{Def: def, Tempered: kept.Tempered}
		face := cards.Printed(s.lib, card)
		face.Lit = f.Add(ui.Control{ID: ui.ID("pick", i+1), Label: face.Label(), Rect: r, Tap: func() { s.host.Open(play.CardSheet(s.host, tips.Explainer{Lib: s.lib}, card.Title(), card)) }}).Hot
		if !r.Intersect(f.Bounds).Empty() {
			face.Draw(f.Canvas, cards.Tile, r, paint.White)
		}
	}
	if kept.Copies > 1 {
		f.Pill(fmt.Sprintf("×%d", kept.Copies), theme.Tag, geom.Pt(r.Right()-20, r.Y+14), r.W, paint.Parchment)
	}
}
