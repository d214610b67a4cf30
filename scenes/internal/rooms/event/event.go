// Package event is the screen that tells an event, takes the answer, and tells the outcome.
package event

import (
	"cmp"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/play/story"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

type room struct {
	session *play.Session
	// last is the latest page, which stays on show until a fight that it has begun is.
	last   *engine.EventView
	scroll ui.Scroll
	lit    widget.Stopwatch
	// answered is where the option was that led straight to the outcome.
	answered geom.Rect
}

// New returns the screen of the event that a session is at.
func New(s *play.Session) screen.Screen { return &room{session: s, last: s.View.Event} }

// Applied implements [play.EventWatcher].
func (s *room) Applied([]engine.Event) { s.last = s.page() }

func (s *room) page() *engine.EventView { return cmp.Or(s.session.View.Event, s.last) }

func (s *room) Build(f *ui.Frame) {
	st, r := play.LayOutRoom(f.Metrics), play.LayOutHUD(f.Metrics).Body
	leave := engine.Command{Type: engine.Leave}
	// The way out keeps clear of where the options were.
	var window, exit geom.Rect
	switch f.Form {
	case ui.Wide:
		r.CutTop(60)
		r = r.Within(1120, 640).Inset(0, 16)
		window = r.CutLeft(r.W-640).Inset(0, 8)
		r.CutLeft(40)
		exit = r.CutBottom(52).Inset(0, 1)
		exit = exit.CutRight(220)
		r = r.Within(r.W, widget.HeightOf(s.storyStrips(f, r.W))+60)
		st.Heading = r.CutTop(60)
	case ui.Compact:
		r = r.Inset(12, 4).Within(900, r.H)
		window = r.CutLeft(r.W * 0.33)
		st.Heading = window.CutTop(36)
		if s.session.Allows(leave) {
			exit = window.CutBottom(50).Within(180, 46)
		}
		window = window.Inset(6, 6)
		r.CutLeft(10)
	case ui.Portrait:
		r.CutTop(st.Heading.H)
		r = r.Inset(12, 0).Within(460, r.H)
		exit = s.clearOfAnswer(st.CutExit(f.Metrics), st.Sill)
		spare, foot := r.H-widget.HeightOf(s.storyStrips(f, r.W)), r.Bottom()-exit.Y+4
		if !s.session.Allows(leave) {
			foot = geom.Clamp(spare-r.H*0.3, 4, widget.PageFoot)
		}
		r.CutBottom(foot)
		window = r.CutTop(geom.Clamp(spare-foot, r.H*0.24, r.W*1.1))
	}
	window = window.Within(window.H*1.3, window.W*1.2)
	s.session.DrawBackdrop(f, "event"+s.page().Outcome, max(window.Bottom(), f.Bounds.H*0.62))
	f.Glow(r, 20, 110, paint.Night.Alpha(0.7))
	s.drawWindow(f, window)
	f.Heading(s.page().Def.Title, st.Heading)
	strips := s.storyStrips(f, r.W)
	height := widget.HeightOf(strips)
	f.Scroll(&s.scroll, r.Within(r.W, height).Inset(-6, 0), height, func(list geom.Rect) { widget.Stack(list.Inset(6, 0), strips) })
	switch {
	case !s.session.Allows(leave):
	case s.page().Outcome == "":
		play.AddExit(f, exit, say.Text("Walk away"), ui.Plain, s.session.Does(leave))
	default:
		play.AddExit(f, exit, say.Text("Go on"), ui.Bright, s.session.Does(leave))
	}
	s.session.BuildHUD(f, nil, 0)
}

// clearOfAnswer moves the way out from under the finger that answered: down to the sill, or else above the answer.
func (s *room) clearOfAnswer(exit, sill geom.Rect) geom.Rect {
	switch {
	case exit.Intersect(s.answered).Empty():
	case s.answered.Bottom() <= sill.Y+4:
		exit.Y = sill.Y + 4
	default:
		exit.Y = s.answered.Y - exit.H - 2
	}
	return exit
}

func (s *room) drawWindow(f *ui.Frame, r geom.Rect) {
	clock := f.Ambient()
	decor.Window(f.Canvas, s.session.Art(&s.page().Def.Info), r, s.lit.Read(f).Eased(0, 0.9))
	if side := geom.Clamp(r.W/5, 40, 76); f.Form == ui.Portrait && r.W+2*side < f.Safe.W-12 {
		sill := geom.R(r.X-side, r.Bottom()-geom.Clamp(r.W/26, 6, 16), r.W+2*side, geom.Clamp(r.W/26, 6, 16))
		decor.Ledge(f.Canvas, sill)
		decor.Candles(f.Canvas, geom.R(sill.X, sill.Y-side+1, side, side), clock)
		decor.Candles(f.Canvas, geom.R(r.Right(), sill.Y-side+1, side, side), clock)
	}
}

// storyStrips is the column of the story and what can be done about it.
func (s *room) storyStrips(f *ui.Frame, width float64) []widget.Strip {
	event := s.page()
	font, margin := theme.Body, 14.0
	switch {
	case f.Form == ui.Wide:
		font.Size, margin = 20, 26
	case f.Safe.H < 700:
		font.Size = 15
	}
	if event.Outcome != "" {
		font.Size += 3
	}
	prose := cmp.Or(event.Outcome, event.Def.Description)
	spans := story.Speech(prose)
	var set strings.Builder
	for _, span := range spans {
		set.WriteString(span.Text)
	}
	measure, height := widget.EvenMeasure(set.String(), f.Large(font), width-8)
	strips := []widget.Strip{{Height: height + margin, Build: func(r geom.Rect) {
		f.Add(ui.Control{ID: "story", Label: prose, Rect: r})
		f.Spans(spans, font, r.Within(measure, r.H), paint.Centre)
	}}}
	if changes := s.cardChanges(); event.Outcome != "" && changes != "" {
		font := typeset.Bold.At(font.Size - 3)
		strips = append(strips, widget.Strip{Height: f.Large(font).Height(changes, width-8) + margin, Build: func(r geom.Rect) {
			f.Paragraph(changes, font, r.Inset(4, 0), paint.Centre, paint.Gold)
		}})
	}
	for i := range event.Options {
		strips = append(strips, s.optionStrip(f, i, width))
	}
	return strips
}

// cardChanges names each card that the event has changed, since chance may have picked it.
func (s *room) cardChanges() (words string) {
	for _, e := range s.session.Log {
		if e.Kind == engine.CardTempered || e.Kind == engine.CardGained || e.Kind == engine.CardRemoved || e.Kind == engine.PaneSet {
			words = say.Sentences(words, e.String())
		}
	}
	return words
}

func (s *room) optionStrip(f *ui.Frame, i int, width float64) widget.Strip {
	option, effects := s.page().Options[i], s.page().Def.Options[i].Effects
	size, padding, gap := 14.0, 4.0, 5.0
	if f.Form == ui.Wide {
		size, padding, gap = 17, 8, 8
	} else if f.Safe.H >= 740 {
		size, padding, gap = 15, 6, 7
	}
	const margin = 12
	answer := engine.Command{Type: engine.Answer, Item: i + 1}
	stakes, refusal := story.Stakes(option.Effects), ""
	if len(stakes) == 0 && option.Text != "" {
		stakes = []story.Stake{story.Gamble(option.Text)}
	}
	if option.Estimate {
		stakes = append(stakes, story.Gamble(say.Text("Chance may change this.")))
	}
	if option.Refusal != engine.Allowed {
		refusal = phrase.Sentence(option.Refusal.Label())
		if option.Refusal == engine.Unmet {
			refusal = option.Needs
		}
		stakes = append(stakes, story.Refusal(refusal))
	}
	font := typeset.Regular.At(size)
	title := f.Large(font).Size + 8
	places, height := story.Flow(stakes, f.Large(font), width-2*margin)
	gifts, label := s.giftsOf(option.Effects), say.List(option.Title, say.Sentences(option.Text, refusal))
	for _, gift := range gifts {
		label = say.Sentences(label, gift.Label())
	}
	gifts = slices.DeleteFunc(gifts, func(gift cards.Face) bool { return s.isShownAbove(gift.Card, i) })
	rows, giftsHeight := cards.LayOutRows(gifts, width-2*margin, 0)
	return widget.Strip{Height: max(ui.Touch, title+height+2*padding) + giftsHeight + gap, Build: func(r geom.Rect) {
		r.CutBottom(gap)
		look, _ := widget.AddOption(f, ui.Control{
			ID: ui.ID("option", i+1), Label: label, Rect: r, Key: ui.Digit(i),
			Command: answer, Final: true, Disabled: refusal != "", Tap: func() {
				s.answered = r
				s.session.Issue(answer)
				if s.session.View.Choice != nil { // the outcome is still some taps away
					s.answered = geom.Rect{}
				}
			},
			Tip: func() []ui.Note {
				return append(optionLedgerNotes(&option, effects), s.session.EffectNotes(effects)...)
			},
		})
		look.Draw(f, r)
		words := r.Inset(margin, 0)
		under := words.CutBottom(giftsHeight).Move(0, -2)
		for j, gift := range gifts {
			gift.Draw(f.Canvas, cards.Row, rows[j].Move(under.X, under.Y), look.Art)
		}
		words = words.Within(r.W, title+height)
		f.Text(option.Title, typeset.Bold.At(size+2), words.CutTop(title), paint.Left, look.Ink)
		for j, stake := range stakes {
			stake.Draw(f, font, places[j].Move(words.X, words.Y), refusal != "")
		}
	}}
}

// giftsOf returns the faces of the named cards that effects offer. A curse is only a price, unless it has a pane.
func (s *room) giftsOf(effects []content.Effect) (faces []cards.Face) {
	for i := range effects {
		if e := &effects[i]; e.Do == content.DoAddCard && e.Card != nil && (e.Bearing() == content.Gain || e.Card.HasPane()) {
			faces = append(faces, s.session.OfferedFace(engine.Card{Def: e.Card, Tempered: e.Tempered && e.Card.CanTemper}))
		}
	}
	return faces
}

// isShownAbove reports whether an option before the given one shows a card. A second picture would push others out of sight.
func (s *room) isShownAbove(card engine.Card, option int) bool {
	return slices.ContainsFunc(s.page().Options[:option], func(above engine.OptionView) bool {
		return slices.ContainsFunc(s.giftsOf(above.Effects), func(gift cards.Face) bool { return gift.Card == card })
	})
}

// optionLedgerNotes explains an option whose numbers are not those that its pack wrote.
func optionLedgerNotes(option *engine.OptionView, effects []content.Effect) []ui.Note {
	notes := tips.LedgerNotes(option.Ledgers...)
	if written := wording.Effects(effects, nil).String(); written != option.Text {
		notes = slices.Insert(notes, 0, ui.Note{Title: say.Text("Usually"), Body: written})
	}
	return notes
}
