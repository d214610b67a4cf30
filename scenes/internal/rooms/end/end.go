// Package end is the screen that sums up a run that is won or lost, and offers another.
package end

import (
	"cmp"
	"math"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/history"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/play/summary"
	"github.com/glasswick/glasswick/scenes/internal/saves"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

type room struct {
	session *play.Session
	summary history.Summary
	score   engine.Score
	// unlocked is the Dusk level that this run opened, or 0.
	unlocked int
	scroll   ui.Scroll
	shown    widget.Stopwatch
}

// New returns the screen of a session whose run is over.
func New(session *play.Session) screen.Screen {
	s := &room{session: session, score: session.Run().Score()}
	if recorded, ok := s.session.Record(); ok {
		s.summary = history.Summarise(recorded, s.session.Host.Device().Now())
	}
	if level := s.session.Host.Profile().UnlockedDusk(s.session.View.Keeper.ID); level > s.session.DuskAtStart {
		s.unlocked = level
	}
	return s
}

func (s *room) Build(f *ui.Frame) {
	f.Scope = "end"
	r := f.Safe.Inset(10, 4)
	var picture, title, footer geom.Rect
	switch f.Form {
	case ui.Wide:
		r = r.Within(1160, 700)
		picture = r.CutLeft(r.W-540).Inset(30, 20)
		r = r.Within(r.W, s.panelHeight(f, r.W)+72+84)
		title, footer = r.CutTop(72), r.CutBottom(84).Inset(0, 16)
	case ui.Portrait:
		r = r.Within(460, 860)
		title, footer = r.CutTop(48), r.CutBottom(60).Inset(0, 6)
		picture = r.CutTop(max(r.H*0.36, r.H-s.panelHeight(f, r.W)))
	case ui.Compact:
		picture = r.CutLeft(r.W*0.4).Inset(4, 0)
		title, footer = picture.CutTop(40), picture.CutBottom(2*ui.Touch+14)
		picture.CutRight(4)
	}
	picture = picture.Inset(0, 4).Within(560, 560).Square()
	heading, panel := say.Text("The Light Holds"), r.Within(r.W, s.panelHeight(f, r.W))
	switch age, standalone := s.shown.Read(f), s.session.Lib.Game().Standalone; {
	case standalone && s.summary.Won:
		heading = say.Text("Victory")
		s.drawTriumph(f, picture, age)
	case standalone:
		heading = say.Text("Defeat")
		s.drawFall(f, picture, age)
	case s.summary.Won:
		s.drawDawn(f, picture, panel, age)
	default:
		heading = say.Text("The Lantern Goes Out")
		s.drawDarkness(f, picture, age)
	}
	f.Glow(title.Inset(30, title.H*0.3), 10, 34, paint.Night.Alpha(0.6))
	f.Heading(heading, title)
	s.buildPanel(f, panel)
	if buttons := s.buttons(f); f.Form == ui.Compact {
		widget.AddGrid(f, footer.CutTop(footer.H/2), 2, ui.Touch, buttons[:2])
		widget.AddGrid(f, footer, len(buttons)-2, ui.Touch, buttons[2:])
	} else {
		widget.AddRow(f, footer, 170, buttons)
	}
}

func (s *room) buttons(f *ui.Frame) []ui.Button {
	host := s.session.Host
	share := summary.ShareButton(host, &s.summary)
	if f.Form == ui.Portrait {
		share.Label = say.Text("Copy")
	}
	buttons := []ui.Button{{Control: ui.Control{ID: "title", Label: say.Text("Title"), Final: true, Tap: screen.To(host, screen.Title)}}, share}
	if recorded, ok := s.session.Record(); ok && s.session.Watch == nil && s.summary.Stats.Summit == 0 {
		buttons = append(buttons, ui.Button{Control: ui.Control{ID: "review", Label: say.Text("Review"), Final: true, Tap: func() {
			host.Go(screen.Review{Recording: recorded.Recording(), Library: recorded.Library(), Outcome: summary.OutcomeLine(&s.summary), Leave: func() { host.ReturnTo(s.session) }})
		}}})
	}
	next := screen.NewRun
	if s.session.View.Challenge != nil {
		next = screen.Challenges
	}
	return append(buttons, ui.Button{Look: ui.Bright, Control: ui.Control{ID: "new-run", Label: say.Text("New run"), Primary: true, Final: true, Tap: screen.To(host, next)}})
}

const endMargin = 14

func (s *room) panelHeight(f *ui.Frame, width float64) float64 {
	return widget.HeightOf(s.scrollingStrips(f, width-2*endMargin)) + widget.HeightOf(s.pinnedStrips(f, width-2*endMargin)) + 13
}

func (s *room) buildPanel(f *ui.Frame, r geom.Rect) {
	f.Fill(r, 14, paint.Lead)
	f.Panel(r, 14, paint.Brass)
	scrolling, pinned := s.scrollingStrips(f, r.W-2*endMargin), s.pinnedStrips(f, r.W-2*endMargin)
	r = r.Inset(2, 6)
	foot := r.CutBottom(widget.HeightOf(pinned))
	f.Scroll(&s.scroll, r, widget.HeightOf(scrolling), func(list geom.Rect) { widget.Stack(list.Inset(endMargin-2, 0), scrolling) })
	widget.Stack(foot.Inset(endMargin-2, 0), pinned)
}

// scrollingStrips are the run's story and score, at a width.
func (s *room) scrollingStrips(f *ui.Frame, width float64) []widget.Strip {
	font := theme.Small
	if f.Form == ui.Wide {
		font.Size = 18
	}
	story := cmp.Or(s.session.View.Keeper.Ending, say.Text("The climb is over."))
	if !s.summary.Won || s.session.View.Keeper.Ending == "" && s.session.Lib.Game().Standalone {
		story = phrase.Sentence(summary.OutcomeLine(&s.summary))
	}
	strips := []widget.Strip{widget.TextStrip(f, "story", story, f.Large(font), width, paint.Parchment)}
	if s.unlocked > 0 {
		news := say.Text("Dusk %d is now open to the %s.", s.unlocked, s.session.View.Keeper.Title)
		strips = append(strips, widget.TextStrip(f, "unlocked", news, f.Large(typeset.Bold.At(font.Size)), width, paint.Lilac))
	}
	above, below := s.featStrips(f, f.Large(typeset.Bold.At(font.Size)), width)
	return slices.Concat(strips, above, s.scoreStrips(f, font), below)
}

// pinnedStrips stay in view under those that scroll.
func (s *room) pinnedStrips(f *ui.Frame, width float64) []widget.Strip {
	strips := append(s.onwardStrips(f),
		widget.Strip{Height: ui.Touch + 6, Build: func(r geom.Rect) { s.buildBelongings(f, r.CutBottom(ui.Touch)) }},
		widget.TextStrip(f, "particulars", s.session.Details(), theme.Caption, width, paint.Mist),
	)
	if s.session.IsCurrent() && s.session.Host.Device().Durability != store.Durable && saves.MayExport(s.session.Host) {
		strips = append(strips, exportStrip(s.session.Host, f))
	}
	return strips
}

// scoreStrips puts the total first, where a low screen still shows it. The lines
// count up one after another, and the total with them.
func (s *room) scoreStrips(f *ui.Frame, font typeset.Font) []widget.Strip {
	const start, each = 0.5, 0.22
	age := s.shown.Read(f)
	var lines []widget.Strip
	var total int64
	for i, line := range s.score.Lines {
		counted := age.Through(start+each*float64(i), each)
		points := int64(math.Round(float64(line.Points) * counted))
		total += points
		lines = append(lines, widget.Strip{Height: font.Size + 6, Build: func(r geom.Rect) {
			f.Add(ui.Control{ID: ui.ID("score", i), Label: say.Text("%s, %d: %d", line.Label, line.Count, line.Points), Rect: r})
			defer f.Mute()()
			shown := 0.25 + 0.75*counted
			f.Text(phrase.Number(points), typeset.Bold.At(font.Size), r.CutRight(60), paint.Right, paint.Parchment.Alpha(shown))
			f.Text(phrase.Number(line.Count), font, r.CutRight(70), paint.Right, theme.Quiet.Alpha(shown))
			f.Text(line.Label, font, r, paint.Left, paint.Mist.Alpha(shown))
		}})
	}
	return append([]widget.Strip{{Height: font.Size*2.2 + 10, Build: func(r geom.Rect) {
		f.Add(ui.Control{ID: "score", Label: say.Text("Score %d", s.score.Total), Rect: r})
		defer f.Mute()()
		decor.Flourish(f.Canvas, r.CutBottom(10), paint.Brass)
		figure, flash := r.CutRight(110), age.Through(start+each*float64(len(lines)), 0.6)
		f.Light(figure.Inset(-20, -20).Move(24, 0), paint.Amber.Alpha(math.Sin(math.Pi*flash)))
		f.Text(say.Text("Score"), typeset.Smallcaps.At(font.Size*1.5), r, paint.Left, paint.Gold)
		f.Text(phrase.Number(total), typeset.Bold.At(font.Size*1.8), figure, paint.Right, paint.Gold)
	}}}, lines...)
}

func (s *room) buildBelongings(f *ui.Frame, r geom.Rect) {
	deck := ui.Control{ID: "deck", Label: say.Text("Deck %d", len(s.session.View.Deck)), Rect: r.CutRight(84), Key: ui.Deck, Views: true, Tap: s.session.ViewDeck}
	if s.session.Lib.Paneless {
		deck.Rect = r.Union(deck.Rect)
		f.Button(ui.Button{Control: deck})
		return
	}
	r.CutRight(6)
	panes := s.session.View.SetPanes() // a run that ends in a fight may have lit cards, which are in its deck
	r = widget.AddPanel(f, ui.Control{ID: "lantern", Label: say.Plural(len(panes), "Lantern, %d pane", "Lantern, %d panes", len(panes)), Rect: r, Views: true, Tap: s.session.ViewLantern})
	for slot, at := range play.PaneRects(r, s.session.View.Slots) {
		if slot < len(panes) {
			cards.DrawPane(f.Canvas, s.session.Art(&panes[slot].Def.Info), engine.Pane{Card: panes[slot].Card}, at, 0)
		} else {
			cards.DrawEmptySlot(f.Canvas, at)
		}
	}
	f.Button(ui.Button{Control: deck})
}

// exportStrip offers an export after a run, for saves that may be cleared.
func exportStrip(host screen.Host, f *ui.Frame) widget.Strip {
	return widget.Strip{Height: ui.Touch + 4, Build: func(r geom.Rect) {
		r = r.CutTop(ui.Touch)
		export := saves.ExportButton(host, say.Text("Export"))
		export.Rect = r.CutRight(84)
		r.CutRight(6)
		text := say.Text("This browser may clear your saves.")
		r = widget.AddPanel(f, ui.Control{ID: "keep-saves", Label: text, Rect: r, Tap: func() { saves.ExplainDurability(host) }})
		f.Paragraph(text, widget.Fitted(text, theme.Caption, r), r, paint.Left, paint.Rose)
		f.Button(export)
	}}
}
