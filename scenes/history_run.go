package scenes

import (
	"fmt"
	"math"
	"strconv"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/history"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// pastRunScene is the page of one run in the history.
type pastRunScene struct {
	app  *App
	run  *history.Summary
	list *historyScene
	// lib is the content that the run was played with or, if unpinned says why not, today's.
	lib      *content.Library
	unpinned error
	cards    map[string]*content.Card
	route    routeChart
	scroll   ui.Scroll
	// aside scrolls the facts, where they have a column of their own.
	aside ui.Scroll
}

func (a *App) showPastRun(run *history.Summary, list *historyScene) {
	s := &pastRunScene{app: a, run: run, list: list}
	if s.lib, s.unpinned = a.profile.History.Library(run, a.profile.Library()); s.unpinned != nil {
		s.lib = a.profile.Library()
	}
	a.translate(s.lib)
	s.cards = cardsByID(s.lib)
	s.route = routeChart{legs: run.Route, marked: run.Stats.Floors, markColour: s.colour(), pick: func(stop routeStop) { a.open(&floorPrompt{s, stop}) }}
	a.show(s)
}

func (s *pastRunScene) colour() paint.Colour {
	if s.run.Won {
		return paint.Gold
	}
	return paint.Rose
}

// withReel loads the run's replay for use, or tells the player why it cannot.
func (s *pastRunScene) withReel(use func(*record.Timeline)) {
	tape, err := s.app.profile.History.Recording(s.run)
	if err == nil {
		err = s.unpinned
	}
	var r *record.Timeline
	if err == nil {
		r, err = tape.Timeline(s.lib)
	}
	if err != nil {
		s.app.overlays = nil
		s.app.open(&dialog{app: s.app, title: say.Text("No replay"), body: say.Text("This run cannot be played back: %v.", err)})
		return
	}
	use(r)
}

func (s *pastRunScene) watchFrom(floor int) {
	s.withReel(func(r *record.Timeline) { s.app.watch(r, r.StartOf(floor), func() { s.app.show(s) }) })
}

// scrollStrips scrolls the strips that at returns for the window's width.
func scrollStrips(f *ui.Frame, scroll *ui.Scroll, window geom.Rect, at func(f *ui.Frame, width float64) []strip) {
	const margin = 8
	strips := at(f, window.W-2*margin)
	f.Scroll(scroll, window, heightOf(strips)+2*margin, func(list geom.Rect) { stack(list.Inset(margin, margin), strips) })
}

func (s *pastRunScene) build(f *ui.Frame) {
	a := s.app
	share := a.shareButton(s.run)
	if f.Form == ui.Portrait {
		share.Label = say.Text("Copy")
	}
	buttons := []ui.Button{
		backButton(func() { a.show(s.list) }),
		share,
		{Control: ui.Control{ID: "play-seed", Label: say.Text("Play seed"), Tap: func() { a.start(s.run.Setup()) }}},
		{Look: ui.Bright, Control: ui.Control{ID: "watch", Label: say.Text("Watch"), Primary: true, Tap: func() { s.watchFrom(0) }}},
	}
	a.page(f, say.Text("Run %d", s.run.Number), nil, buttons, func(r geom.Rect) {
		if f.Form == ui.Portrait {
			scrollStrips(f, &s.scroll, r.Within(560, r.H), func(f *ui.Frame, width float64) []strip {
				return append([]strip{s.facts(f, width, 0)}, s.belongings(f, width)...)
			})
			return
		}
		r = r.Within(1200, 900)
		aside := r.CutLeft(geom.Clamp(r.W*0.38, 280, 400))
		scrollStrips(f, &s.scroll, r, s.belongings)
		scrollStrips(f, &s.aside, aside, func(f *ui.Frame, width float64) []strip { return []strip{s.facts(f, width, aside.H-16)} })
	})
}

// facts is a panel of who, when and how it ended. Given a height to fill, it makes the keeper larger.
func (s *pastRunScene) facts(f *ui.Frame, width, fill float64) strip {
	run := s.run
	lines := []paint.Span{{Text: say.Text("Seed %s", run.Seed), Colour: paint.Parchment}}
	if !run.Ended.IsZero() {
		lines = append(lines, paint.Span{Text: "\n" + say.List(dateName(run.Ended), run.Ended.Format("15:04")), Colour: paint.Mist})
	}
	separator := "\n"
	for _, mark := range markSpans(s.app.profile.History, run) {
		lines, separator = append(lines, paint.Span{Text: separator + mark.Text, Colour: mark.Colour}), " · "
	}
	text := ""
	for _, span := range lines {
		text += span.Text
	}
	const padding, header, figures = 12, 84, 56
	font, twists := typeset.Regular.At(14), s.twistNotes()
	textHeight, twistsHeight := font.Height(text, width-2*padding)+6, f.NotesHeight(twists, width-2*padding)
	height := 2*padding + header + figures + textHeight + twistsHeight

	return strip{max(height, fill), func(r geom.Rect) {
		f.Panel(r, 12, paint.Brass)
		r = r.Inset(padding, padding)
		small := r.CutBottom(textHeight + twistsHeight)
		drawFigures(f, r.CutBottom(figures), 3, []namedFigure{
			{number(run.Score), say.Text("score")}, {strconv.Itoa(run.Stats.Fights), say.Text("fights won")}, {number(run.Stats.BestHit), say.Text("best hit")},
		})
		s.drawHeader(f, r, r.H > 2.2*header)
		f.Add(ui.Control{ID: "particulars", Label: text, Rect: small}) // so that the keys can scroll to it
		f.Spans(lines, font, small.CutTop(textHeight), paint.Centre)
		f.Notes(twists, small)
	}}
}

func (s *pastRunScene) drawHeader(f *ui.Frame, r geom.Rect, stacked bool) {
	var picture geom.Rect
	align := paint.Left
	if stacked {
		picture, align = r.CutTop(r.H-90).Inset(0, 8).Within(280, 280), paint.Centre
	} else {
		picture = r.CutLeft(80)
		r.CutLeft(8)
	}
	picture = picture.Square()
	glow := paint.Gloam
	if s.run.Won {
		glow = paint.Amber
	}
	f.Light(picture.Inset(-picture.W*0.2, -picture.W*0.1), glow.Alpha(0.5))
	f.Figure(keeperArt(s.lib, s.run.Keeper.ID), picture)
	r = r.Within(r.W, 82)
	how, line := outcome(s.run), r.CutTop(42)
	f.Add(ui.Control{ID: "outcome", Label: how, Rect: line})
	f.Paragraph(how, fitted(how, typeset.Smallcaps.At(26), line), line, align, s.colour())
	f.Text(whoClimbed(s.run), typeset.Bold.At(15), r.CutTop(21), align, paint.Parchment)
	f.Text(reach(s.run), typeset.Regular.At(14), r, align, paint.Mist)
}

func (s *pastRunScene) twistNotes() []ui.Note {
	var notes []ui.Note
	for _, name := range s.run.Twists {
		note := ui.Note{Title: say.Authored(name.Title)}
		for _, twist := range s.lib.Twists {
			if twist.ID == name.ID {
				note.Body = wording.Twist(twist)
			}
		}
		notes = append(notes, note)
	}
	return notes
}

func titleStrip(f *ui.Frame, title, aside string) strip {
	return strip{40, func(r geom.Rect) {
		r.CutTop(8)
		f.Fill(r.CutBottom(4).Inset(0, 1.5), 0, paint.Brass.Alpha(0.5))
		font := typeset.Smallcaps.At(21)
		f.Text(title, font, r.CutLeft(font.Width(title)+10), paint.Left, paint.Gold)
		f.Text(aside, typeset.Regular.At(14), r, paint.Right, paint.Mist)
	}}
}

func (s *pastRunScene) belongings(f *ui.Frame, width float64) []strip {
	var strips []strip
	if len(s.run.Route) > 0 {
		strips = append(strips, titleStrip(f, say.Text("Route"), say.Text("Pick a floor to watch or take over")), s.route.strip(f, width))
	}
	if len(s.run.Lantern) > 0 {
		strips = append(strips, titleStrip(f, say.Text("Lantern"), ""), strip{76, func(r geom.Rect) { s.buildLantern(f, r) }})
	}
	count := 0
	for _, card := range s.run.Deck {
		count += card.Copies
	}
	const gap, tileHeight = 10, 128
	columns := max(1, int((width+gap)/(84+gap)))
	rows := math.Ceil(float64(len(s.run.Deck)) / float64(columns))
	return append(strips, titleStrip(f, say.Text("Deck"), say.Plural(count, "%d card", "%d cards", count)), strip{rows*(tileHeight+gap) + gap, func(r geom.Rect) {
		pitch := (r.W + gap) / float64(columns)
		for i, card := range s.run.Deck {
			s.buildCard(f, i, card, geom.R(r.X+pitch*float64(i%columns), r.Y+gap+(tileHeight+gap)*float64(i/columns), pitch-gap, tileHeight))
		}
	}})
}

func (s *pastRunScene) buildLantern(f *ui.Frame, r geom.Rect) {
	for slot, at := range paneRects(r.Inset(0, 8), len(s.run.Lantern)) {
		kept := s.run.Lantern[slot]
		control := ui.Control{ID: id("slot", slot), Label: say.Text("%s pane", say.Authored(kept.Title)), Rect: geom.Around(at.Centre(), max(at.W, ui.Touch), at.H)}
		if def := s.cards[kept.ID]; def == nil {
			control.Tip = func() []ui.Note { return []ui.Note{{Title: control.Label, Body: say.Text("Its pack is gone.")}} }
			cards.DrawEmptySlot(f.Canvas, at)
		} else {
			pane := engine.Pane{Card: engine.Card{Def: def, Tempered: kept.Tempered}}
			control.Tip = func() []ui.Note { return lore{s.lib}.paneNotes([]engine.Pane{pane}, 0) }
			cards.DrawPane(f.Canvas, s.lib.Motif(def.Icon), pane, at, 0)
		}
		f.Add(control)
	}
}

func (s *pastRunScene) buildCard(f *ui.Frame, i int, kept history.Card, r geom.Rect) {
	if def := s.cards[kept.ID]; def == nil {
		cards.DrawEmptySlot(f.Canvas, r)
		f.Paragraph(say.Authored(kept.Title), typeset.Regular.At(14), r.Inset(4, 0), paint.Centre, paint.Mist)
	} else {
		card := engine.Card{Def: def, Tempered: kept.Tempered}
		face := cards.Printed(s.lib, card)
		face.Lit = f.Add(ui.Control{ID: id("pick", i+1), Label: face.Label(), Rect: r, Tap: func() { s.app.open(lore{s.lib}.cardSheet(s.app, card.Title(), card)) }}).Hot
		if !r.Intersect(f.Bounds).Empty() {
			face.Draw(f.Canvas, cards.Tile, r, paint.White)
		}
	}
	if kept.Copies > 1 {
		f.Pill(fmt.Sprintf("×%d", kept.Copies), typeset.Bold.At(14), geom.Pt(r.Right()-20, r.Y+r.H*0.46), r.W, paint.Parchment)
	}
}

// floorPrompt offers what can be done from one floor of a past run.
type floorPrompt struct {
	*pastRunScene
	stop routeStop
}

func (p *floorPrompt) build(f *ui.Frame) {
	body := say.Text("Watch from here, or take over and play it your own way. That makes a practice run, which unlocks nothing and counts in no total.")
	font, width := typeset.Regular.At(16), min(400, f.Safe.W-48)
	r := p.app.card(f, p.stop.name, width, f.Large(font).Height(body, width)+126)
	takeOver := func() { p.withReel(func(r *record.Timeline) { p.app.takeOver(r, r.StartOf(p.stop.floor)) }) }
	addRow(f, r.CutBottom(48), 170, []ui.Button{
		p.app.closer(say.Text("Cancel"), ui.NoKey),
		{Control: ui.Control{ID: "take-over", Label: say.Text("Take over"), Final: true, Tap: takeOver}},
		{Look: ui.Bright, Control: ui.Control{ID: "watch", Label: say.Text("Watch"), Primary: true, Tap: func() { p.watchFrom(p.stop.floor) }}},
	})
	f.Motif(roomArt(p.stop.room), r.CutTop(56).Square(), paint.White)
	r.CutBottom(10)
	f.Paragraph(body, font, r, paint.Centre, paint.Parchment)
}
