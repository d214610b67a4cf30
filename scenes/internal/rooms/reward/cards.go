package reward

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// cardOffer is the cards that can be taken, dealt from source.
func (s *room) cardOffer(source geom.Rect) offer {
	reward := s.session.View.Reward
	var o offer
	for _, def := range reward.Cards {
		face := s.session.OfferedFace(engine.Card{Def: def})
		if def == reward.Drop {
			face.Fit.Remark.Text = say.Sentences(say.Text("Dropped by %s.", s.session.View.Boss.Title), face.Fit.Remark.Text)
		}
		o.faces = append(o.faces, face)
	}
	switch {
	case len(reward.Lit) == 0 || len(reward.Cards) == 0:
	case reward.MaySet:
		o.heading = say.Text("Or take one card, for deck or lantern")
	default:
		o.heading = say.Text("Or take one card instead")
	}
	o.build = func(f *ui.Frame, i int, format cards.Format, r geom.Rect) {
		s.buildCard(f, i, o.faces[i], format, r, source)
	}
	return o
}

// rarityLight returns the colour of a rarity, and how strongly a card of it glows.
func rarityLight(rarity content.Rarity) (paint.Colour, float64) {
	switch rarity {
	case content.Uncommon:
		return paint.Sky, 0.5
	case content.Rare:
		return paint.Amber, 0.9
	case content.Starter, content.Common, content.Special, content.AnyRarity:
	}
	return paint.Mist, 0
}

func (s *room) buildCard(f *ui.Frame, i int, face cards.Face, format cards.Format, r, source geom.Rect) {
	card := face.Card
	rarity := phrase.Capital(wording.Rarity(card.Def.Rarity))
	colour, strength := rarityLight(card.Def.Rarity)
	dropped := card.Def == s.session.View.Reward.Drop
	if dropped {
		rarity, colour, strength = say.Text("Boss card"), paint.Rose, 1
	}
	face.Lit = f.Add(ui.Control{
		ID: ui.ID("reward", i+1), Label: say.Sentences(face.Label(), phrase.Sentence(rarity)), Rect: r, Key: ui.Digit(i),
		Command: engine.Command{Type: engine.Take, Item: i + 1}, Also: []engine.Command{{Type: engine.TakePane, Item: i + 1}},
		Tap: func() { s.consider(card, i+1) }, Tip: func() []ui.Note { return s.session.Glossary(face) },
	}).Hot
	age, from := s.dealt.Read(f), 0.1*float64(i)
	landed, shone := age.Eased(from, 0.45), age.Through(from+0.3, 0.4)
	glow := colour.Alpha(strength * shone)
	if format == cards.Row {
		f.Glow(r, 9, 10, glow)
	} else {
		if card.Def.Rarity == content.Rare || dropped {
			decor.Glory(f.Canvas, r.Centre(), r.H*0.95, f.Ambient()*0.08, glow)
		}
		f.ArchGlow(r, glow)
	}
	if landed < 1 {
		turn := (1 - landed) * 0.5 * (float64(i) - float64(len(s.session.View.Reward.Cards)-1)/2)
		if f.ReducedMotion {
			turn = 0
		}
		face.Bake(f.Canvas, format, r.W, r.H).Draw(f.Canvas, widget.Flown(f, source, r, landed), turn, paint.White.Alpha(landed))
		return
	}
	face.Draw(f.Canvas, format, r, paint.White)
	if format == cards.Whole {
		f.Pill(rarity, theme.TinyName, geom.Pt(r.Centre().X, r.Bottom()+rarityLine/2-2), 92, colour)
	}
}

func (s *room) consider(card engine.Card, item int) {
	sheet, warnings := s.session.OfferSheet(card), s.oilWarnings()
	if lit := s.session.View.Reward.Lit; len(lit) > 0 {
		warnings = append(warnings, ui.Note{Title: say.Text("In place of keeping"), Body: say.Plural(len(lit), "The card that you lit stays in your deck, and is not set.", "The cards that you lit stay in your deck, and are not set.")})
	}
	sheet.Notes = slices.Concat(warnings, sheet.Notes)
	if s.session.View.Reward.MaySet {
		asPane := engine.Command{Type: engine.TakePane, Item: item}
		sheet.Actions = []ui.Button{{Look: ui.Bright, Control: ui.Control{ID: "as-pane", Label: say.Text("To lantern"), Command: asPane, Confirms: true, Tap: func() {
			s.session.ConfirmSet(card, asPane, "", warnings...)
		}}}}
		if why := s.session.Run().Check(asPane); why == engine.NoPaneFace {
			sheet.Actions[0].Disabled, sheet.Actions[0].Detail = true, why.Label()
		}
	}
	s.session.Host.Open(sheet.Offer(say.Text("To deck"), "", engine.Command{Type: engine.Take, Item: item}))
}
