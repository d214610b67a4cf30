package history

import (
	"cmp"
	"strconv"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/history"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/menus"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/play/summary"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A pastRun is the page of one run in the history.
type pastRun struct {
	host screen.Host
	run  *history.Summary
	list *list
	// lib is the content that the run was played with or, if unpinned says why not, today's.
	lib      *content.Library
	unpinned error
	cards    map[string]*content.Card
	route    summary.Route
	scroll   ui.Scroll
	// aside scrolls the facts, where they have a column of their own.
	aside ui.Scroll
}

func showPastRun(host screen.Host, run *history.Summary, list *list) {
	s := &pastRun{host: host, run: run, list: list}
	s.lib, s.unpinned = host.Profile().History.Library(run, host.Profile().Library())
	if s.unpinned != nil {
		s.lib = host.Profile().Library()
	}
	s.lib.Translate(say.Current())
	s.cards = cardsByID(s.lib)
	s.route = summary.Route{Legs: run.Route, Marked: run.Stats.Floors, MarkColour: s.colour(), Pick: func(stop summary.Stop) { host.Open(&floorPrompt{s, stop}) }}
	host.Show(s)
}

func (s *pastRun) colour() paint.Colour {
	if s.run.Won {
		return paint.Gold
	}
	return paint.Rose
}

// withRecording loads the run's recording for use, and tells the player if either fails.
func (s *pastRun) withRecording(use func(*record.Recording) error) {
	recording, err := s.host.Profile().History.Recording(s.run)
	if err = cmp.Or(err, s.unpinned); err == nil {
		err = use(recording)
	}
	if err != nil {
		s.host.Stack().CloseAll()
		s.host.Open(&widget.Dialog{Host: s.host, Title: say.Text("No replay"), Body: say.Text("This run cannot be played back: %v.", err)})
	}
}

func (s *pastRun) withTimeline(use func(*record.Timeline)) {
	s.withRecording(func(recording *record.Recording) error {
		timeline, err := recording.Timeline(s.lib)
		if err == nil {
			use(timeline)
		}
		return err
	})
}

func (s *pastRun) review() {
	s.withRecording(func(recording *record.Recording) error {
		s.host.Go(screen.Review{Recording: recording, Library: s.lib, Outcome: summary.OutcomeLine(s.run), Leave: func() { s.host.Show(s) }})
		return nil
	})
}

func (s *pastRun) watchFrom(floor int) {
	s.withTimeline(func(r *record.Timeline) {
		s.host.Go(screen.Watch{Timeline: r, From: r.StartOf(floor), Leave: func() { s.host.Show(s) }})
	})
}

// playAgain lets a custom run be one again, even at a Dusk that is locked.
func (s *pastRun) playAgain() {
	if s.run.Marks.Custom {
		play.StartShared(s.host, s.host.Profile().Library(), s.run.Setup())
	} else {
		play.Start(s.host, s.run.Setup())
	}
}

func (s *pastRun) Build(f *ui.Frame) {
	host := s.host
	share := summary.ShareButton(host, s.run)
	if f.Form == ui.Portrait {
		share.Label = say.Text("Copy")
	}
	buttons := []ui.Button{
		widget.BackButton(func() { host.Show(s.list) }),
		share,
		{Control: ui.Control{ID: "play-seed", Label: say.Text("Play seed"), Tap: s.playAgain}},
		{Look: ui.Bright, Control: ui.Control{ID: "watch", Label: say.Text("Watch"), Primary: true, Tap: func() { s.watchFrom(0) }}},
	}
	widget.Page(host, f, say.Text("Run %d", s.run.Number), nil, buttons, func(r geom.Rect) {
		if f.Form == ui.Portrait {
			widget.ScrollStrips(f, &s.scroll, r.Within(560, r.H), func(f *ui.Frame, width float64) []widget.Strip {
				return append([]widget.Strip{s.facts(f, width, 0)}, s.belongings(f, width)...)
			})
			return
		}
		r = r.Within(1200, 900)
		aside := r.CutLeft(geom.Clamp(r.W*0.38, 280, 400))
		widget.ScrollStrips(f, &s.scroll, r, s.belongings)
		widget.ScrollStrips(f, &s.aside, aside, func(f *ui.Frame, width float64) []widget.Strip { return []widget.Strip{s.facts(f, width, aside.H-16)} })
	})
}

// facts is a panel of who, when and how it ended. Given a height to fill, it makes the keeper larger.
func (s *pastRun) facts(f *ui.Frame, width, fill float64) widget.Strip {
	run := s.run
	lines := []paint.Span{{Text: say.Text("Seed %s", run.Seed), Colour: paint.Parchment}}
	if !run.Ended.IsZero() {
		lines = append(lines, paint.Span{Text: "\n" + say.List(summary.DateName(run.Ended), run.Ended.Format("15:04")), Colour: paint.Mist})
	}
	separator := "\n"
	for _, mark := range markSpans(s.host.Profile().History, run) {
		lines, separator = append(lines, paint.Span{Text: separator + mark.Text, Colour: mark.Colour}), " · "
	}
	text := ""
	for _, span := range lines {
		text += span.Text
	}
	const padding, header, figures = 12, 84, 56
	font, rules := theme.Caption, s.ruleNotes()
	textHeight, rulesHeight := font.Height(text, width-2*padding)+6, f.NotesHeight(rules, width-2*padding)
	height := 2*padding + header + figures + textHeight + rulesHeight

	return widget.Strip{Height: max(height, fill), Build: func(r geom.Rect) {
		theme.FactsPanel.Draw(f, r)
		r = r.Inset(padding, padding)
		small := r.CutBottom(textHeight + rulesHeight)
		widget.DrawFigures(f, r.CutBottom(figures), 3, []widget.Figure{
			{Value: phrase.Number(run.Score), Name: say.Text("score")}, {Value: strconv.Itoa(run.Stats.Fights), Name: say.Text("fights won")}, {Value: phrase.Number(run.Stats.BestHit), Name: say.Text("best hit")},
		})
		s.drawHeader(f, r, r.H > 2.2*header)
		f.Add(ui.Control{ID: "particulars", Label: text, Rect: small}) // so that the keys can scroll to it
		f.Spans(lines, font, small.CutTop(textHeight), paint.Centre)
		f.Notes(rules, small)
	}}
}

func (s *pastRun) drawHeader(f *ui.Frame, r geom.Rect, stacked bool) {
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
	f.Paragraph(how, widget.Fitted(how, theme.Outcome, line), line, align, s.colour())
	f.Text(say.Facts(say.Authored(s.run.Keeper.Title), summary.DuskAmong(s.host.Profile().Library(), s.run.Dusk)), theme.Label, r.CutTop(21), align, paint.Parchment)
	f.Text(reach(s.run), theme.Caption, r, align, paint.Mist)
}

// ruleNotes has the lantern, the challenge and the twists. One whose pack is gone has only its name.
func (s *pastRun) ruleNotes() []ui.Note {
	var notes []ui.Note
	if lantern := lanternOf(s.lib, s.run); lantern != nil {
		notes = menus.LanternNotes(s.lib, lantern)
	} else if title := s.run.LanternKind.Title; title != "" {
		notes = []ui.Note{{Title: say.Authored(title)}}
	}
	if name := s.run.Challenge; name.ID != "" {
		note := ui.Note{Title: say.Authored(name.Title)}
		if ch, err := content.Find[*content.Challenge](s.lib, name.ID); err == nil {
			note.Body = wording.Challenge(ch)
		}
		notes = append(notes, note)
	}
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
