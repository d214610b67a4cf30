package scenes

import (
	"fmt"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/cards"
	"github.com/glasswick/glasswick/scenes/internal/geom"
	"github.com/glasswick/glasswick/scenes/internal/paint"
	"github.com/glasswick/glasswick/scenes/internal/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// endScene sums up a run that is won or lost, and offers another.
type endScene struct{ *table }

func (s *endScene) build(f *ui.Frame) {
	f.Scope = "end"
	tally, won := s.view.Tally, s.phase == engine.Won
	heading, story, art, brightness := "The Light Holds", s.view.Keeper.Ending, "lantern", 1.25
	if !won {
		heading, story, art, brightness = "The Lantern Goes Out", "You set the lantern down.", "lantern_out", 0.5
		if tally.EndedBy != "" {
			story = fmt.Sprintf("Ended by %s, on floor %d.", tally.EndedBy, tally.Floors)
		}
	}
	s.app.drawNave(f, f.Bounds.H*0.62, brightness)
	area := f.Safe.Inset(14, 8)
	font := typeset.Regular.At(16)
	_, column := split(f, area, 1)
	storyHeight := font.Height(story, column.W-24) + 10
	picture, words := split(f, area, 48+storyHeight+58+62+24+54+20)
	picture = picture.Within(340, 340).Square()
	if won {
		f.Light(picture.Inset(-picture.W*0.6, -picture.W*0.6), paint.Amber.Alpha(0.6+0.15*s.app.pulse()))
	}
	f.Figure(paint.Scenery(art), picture)

	f.Panel(words, 14, paint.Brass)
	words = words.Inset(12, 10)
	f.Heading(heading, words.CutTop(44))
	addRow(f, words.CutBottom(48), 160, []ui.Button{
		{Control: ui.Control{ID: "title", Label: "Title", Tap: s.app.showTitle}},
		{Control: ui.Control{ID: "deck", Label: "Deck", Key: ui.Deck, Tap: s.viewDeck}},
		{Look: ui.Bright, Control: ui.Control{ID: "new-run", Label: "New run", Primary: true, Final: true, Tap: s.app.newRun}},
	})
	f.Paragraph(story, font, words.CutTop(storyHeight), paint.Centre, paint.Parchment)
	figures := []struct {
		value int64
		label string
	}{{int64(tally.Floors), "floor"}, {int64(tally.Fights), "fights won"}, {tally.BestHit, "best hit"}, {int64(len(s.view.Deck)), "cards"}}
	for i, cell := range words.CutTop(54).Row(len(figures), 110, 0) {
		f.Text(number(figures[i].value), typeset.Bold.At(24), cell.CutTop(32), paint.Centre, paint.Gold)
		f.Text(figures[i].label, typeset.Regular.At(14), cell.CutTop(16), paint.Centre, paint.Mist)
	}
	f.Text("Seed "+s.session.Setup().Seed, typeset.Regular.At(14), words.CutBottom(28), paint.Centre, paint.Mist)
	s.drawPanes(f, words)
}

func (s *endScene) drawPanes(f *ui.Frame, r geom.Rect) {
	panes, height := s.view.Lantern, min(r.H-4, 52)
	for i, at := range r.Grid(len(panes), len(panes), height*0.8, height, 5) {
		pane := engine.Pane{Card: panes[i].Card}
		cards.DrawPane(f.Canvas, s.art(&pane.Def.Info), pane, at, 0)
		f.Explain(id("slot", i), at, func() []ui.Note { return s.paneNotes(pane) })
	}
}
