package play

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A lanternMemo keeps what is too slow to ask the engine in every frame, for as long as the view stands.
type lanternMemo struct {
	view *engine.View
	now  *arrangement
	fits map[offeredCard]cards.Fit
}

// An offeredCard is a card with the command that would set it, if there is one.
type offeredCard struct {
	card    engine.Card
	setting engine.Command
}

func (s *Session) memo() *lanternMemo {
	if s.lanternMemo.view != s.View {
		s.lanternMemo = lanternMemo{s.View, arrange(s.View.Collection), map[offeredCard]cards.Fit{}}
	}
	return &s.lanternMemo
}

// OfferedFace returns a card that could be had, with what its pane would come to in the lantern.
func (s *Session) OfferedFace(card engine.Card) cards.Face {
	return s.SettingFace(card, engine.Command{})
}

// SettingFace is OfferedFace for a card that a command would set, once any swap is chosen.
func (s *Session) SettingFace(card engine.Card, c engine.Command) cards.Face {
	face := s.Face(card)
	face.Fit = s.fit(card, c)
	return face
}

func (s *Session) fit(card engine.Card, setting engine.Command) cards.Fit {
	memo, key := s.memo(), offeredCard{card, setting}
	fit, known := memo.fits[key]
	if !known {
		fit.Unlightable = s.View.Form().Wicks > 0 && card.Def.HasPane() && card.WhyNotLit() != engine.Allowed
		fit.Remark, fit.Dark = s.prospect(card, setting)
		memo.fits[key] = fit
	}
	return fit
}

// prospect says whether a card's pane would be dark, and otherwise how it would sit in the next empty slot.
func (s *Session) prospect(card engine.Card, setting engine.Command) (remark cards.Remark, dark bool) {
	anywhere, sets := s.View.Prospect(card), setting.Type != 0
	switch {
	case anywhere.Dark:
		return cards.Remark{Text: say.Sentences(say.Text("Dark in your lantern."), anywhere.Why), Warns: true}, true
	case anywhere.Note != "":
		remark, dark = cards.Remark{Text: anywhere.Note, Warns: true}, sets
	default:
		remark, dark = s.inNextSlot(card, sets)
	}
	if sets {
		remark.Text = say.Sentences(s.settingWords(card), remark.Text)
	}
	return remark, dark
}

func (s *Session) inNextSlot(card engine.Card, sets bool) (remark cards.Remark, dark bool) {
	owned, fits := s.View.IfSet(card)
	if !fits {
		return remark, false
	}
	after, slot := arrange(owned), len(owned.Lantern)-1
	if standing := after.standings[slot]; standing.Dark && sets {
		return cards.Remark{Text: say.Sentences(say.Text("Dark until you move it."), standing.Why), Warns: true}, true
	}
	remark = s.effectOnOthers(after, slot)
	if !sets && !remark.Warns && len(after.standings[slot].Links) == 0 { // a pane that counts its neighbours would say so on every offer
		return cards.Remark{}, false
	}
	return remark, false
}

// settingWords is what setting a card would cost its pane: a part that needs a wick, and its turns out of the beam.
func (s *Session) settingWords(card engine.Card) string {
	loses := s.View.Prospect(card).Loses
	if owned, fits := s.View.IfSet(card); fits {
		return say.Sentences(loses, (&arrangement{owned: owned}).takingTurns(len(owned.Lantern)-1))
	}
	return loses
}

// effectOnOthers names the panes that a new one would put out, or else those that it would link with.
func (s *Session) effectOnOthers(after *arrangement, slot int) cards.Remark {
	var titles []string
	for _, other := range after.turned(s.memo().now, true) {
		titles = append(titles, after.owned.Lantern[other].Title())
	}
	if len(titles) > 0 {
		return cards.Remark{Text: say.Text("Would darken your %s.", say.List(titles...)), Warns: true}
	}
	return cards.Remark{Text: after.linkWords(slot)}
}

// OfferSheet shows a card that is offered or sold.
func (s *Session) OfferSheet(card engine.Card) *Sheet {
	sheet := s.NewSheet(card.Title(), card)
	if words := say.Sentences(s.settingWords(card), s.fit(card, engine.Command{}).Remark.Text); words != "" {
		sheet.Notes = slices.Insert(sheet.Notes, 0, ui.Note{Title: say.Text("If you set it"), Icon: paint.Scenery("word_pane"), Body: words})
	}
	return sheet
}

// RemarksHeight is the room that the remarks of whole cards need under them, each at a width.
func RemarksHeight(faces []cards.Face, width float64) (height float64) {
	for _, face := range faces {
		if face.Fit.Remark.Text != "" {
			height = max(height, theme.Caption.Height(face.Fit.Remark.Text, width))
		}
	}
	return height
}

// DrawRemark writes a whole card's remark from the top of r.
func DrawRemark(f *ui.Frame, remark cards.Remark, r geom.Rect) {
	if remark.Text != "" {
		defer f.Mute()() // the card's label has it
		r.H = theme.Caption.Height(remark.Text, r.W)
		f.Glow(r.Inset(8, 2), 8, 16, paint.Night.Alpha(0.8))
		f.Paragraph(remark.Text, theme.Caption, r, paint.Centre, remark.Colour())
	}
}
