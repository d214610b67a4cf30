package reward

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// keepOffer is the cards that were lit as the fight was won.
func (s *room) keepOffer() offer {
	lit := s.session.View.Reward.Lit
	if len(lit) == 0 {
		return offer{}
	}
	o := offer{heading: say.Plural(len(lit), "Keep what you lit, as a pane", "Keep one that you lit, as a pane")}
	for i, card := range lit {
		face := s.session.SettingFace(card, s.session.View.Reward.KeepCommand(i))
		face.Fit.Remark.Text = say.Sentences(s.records.Of(card.UID).String(), face.Fit.Remark.Text)
		o.faces = append(o.faces, face)
	}
	o.build = func(f *ui.Frame, i int, format cards.Format, r geom.Rect) { s.buildKeep(f, i, o.faces[i], format, r) }
	return o
}

func (s *room) buildKeep(f *ui.Frame, i int, face cards.Face, format cards.Format, r geom.Rect) {
	reward := s.session.View.Reward
	keep := reward.KeepCommand(i)
	control := ui.Control{
		ID: ui.ID("keep", i+1), Label: say.Sentences(say.Text("Keep as a pane, in place of taking a card:"), face.Label()), Rect: r,
		Key: ui.Digit(len(reward.Cards) + i), Command: keep, Also: []engine.Command{{Type: engine.Keep, Card: face.Card.UID}},
		Tap: func() { s.confirmKeep(face.Card, keep) }, Tip: func() []ui.Note { return s.session.Glossary(face) },
	}
	face.Lit = f.Add(control).Hot
	shown := s.dealt.Read(f).Eased(0, 0.45)
	if flame := paint.Flame.Alpha(0.9 * shown); format == cards.Row {
		f.Glow(r, 9, 10, flame)
	} else {
		f.ArchGlow(r, flame)
	}
	face.Draw(f.Canvas, format, r, paint.White.Alpha(shown))
	defer f.Mute()()
	at := cards.RowFoot(r).Centre()
	if format == cards.Whole {
		at = geom.Pt(r.Centre().X, r.Bottom()+rarityLine/2-2)
	}
	f.Pill(say.Text("Keep"), theme.TinyName, at, 62, paint.Amber)
}

func (s *room) confirmKeep(card engine.Card, keep engine.Command) {
	s.session.ConfirmSet(card, keep, say.Text("and take no card"), s.oilWarnings()...)
}
