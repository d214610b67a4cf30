package reward

import (
	"math"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// buildCards deals the cards from source into area: whole if there is room, and otherwise as a list.
func (s *room) buildCards(f *ui.Frame, area, source geom.Rect) {
	defs := s.session.View.Reward.Cards
	n := len(defs)
	widest := (area.W/float64(max(n, 1)) - offerGap) / cards.Width
	if scale := min(max(1, (area.H-rarityLine-6)/cards.Height), widest, 1.45); scale >= 1 && area.H >= cards.Height {
		foot := area.CutBottom(min(rarityLine-4, area.H-cards.Height))
		gap := min(offerGap*2.4*scale, area.W/float64(max(n, 1))-cards.Width*scale)
		for i, r := range area.Grid(n, n, cards.Width*scale, cards.Height*scale, gap) {
			label := geom.Pt(r.Centre().X, r.Bottom()+rarityLine/2)
			if foot.H < rarityLine-4 {
				label.Y = r.Y + 10
			}
			s.buildCard(f, i, cards.Whole, r, source, label)
		}
		return
	}
	area = area.Inset(-8, 0)
	columns := max(1, int(area.W/300))
	width, rows := min(400, area.W/float64(columns)-24), float64((n+columns-1)/columns)
	height := min(140, (area.H-plaqueGap)/rows-plaqueGap)
	for _, def := range defs {
		height = max(height, s.session.Face(engine.Card{Def: def}).PlaqueHeight(width))
	}
	if shown := area.H / (height + plaqueGap); rows > shown+0.5 { // a card cut by the edge tells that there are more
		height = max(height, area.H/(math.Floor(shown-0.3)+0.7)-plaqueGap)
	}
	f.Scroll(&s.scroll, area, max(area.H, rows*(height+plaqueGap)+plaqueGap), func(list geom.Rect) {
		for i, r := range list.Grid(n, columns, width, height, plaqueGap) {
			s.buildCard(f, i, cards.Plaque, r, source, play.PlaqueCorner(r))
		}
	})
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

// buildCard names the card's rarity at label.
func (s *room) buildCard(f *ui.Frame, i int, format cards.Format, r, source geom.Rect, label geom.Point) {
	card := engine.Card{Def: s.session.View.Reward.Cards[i]}
	face, rarity := s.session.Face(card), phrase.Capital(wording.Rarity(card.Def.Rarity))
	colour, strength := rarityLight(card.Def.Rarity)
	face.Lit = f.Add(ui.Control{
		ID: ui.ID("reward", i+1), Label: say.Sentences(face.Label(), phrase.Sentence(rarity)), Rect: r, Key: ui.Digit(i),
		Command: engine.Command{Type: engine.Take, Item: i + 1}, Also: []engine.Command{{Type: engine.TakePane, Item: i + 1}},
		Tap: func() { s.consider(card, i+1) }, Tip: func() []ui.Note { return s.session.Glossary(face) },
	}).Hot
	age, from := s.dealt.Read(f), 0.1*float64(i)
	landed, shone := age.Eased(from, 0.45), age.Through(from+0.3, 0.4)
	glow := colour.Alpha(strength * shone)
	if format == cards.Plaque {
		f.Glow(r, 9, 10, glow)
	} else {
		if card.Def.Rarity == content.Rare {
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
	f.Pill(rarity, theme.TinyName, label, 92, colour)
}

func (s *room) consider(card engine.Card, item int) {
	sheet := s.session.NewSheet(card.Title(), card)
	if oil := s.session.View.Reward.SpareOil; oil != nil {
		warning := ui.Note{Title: oil.Title, Icon: s.session.Art(&oil.Info), Body: say.Text("It stays behind, unless you swap for it first.")}
		sheet.Notes = append([]ui.Note{warning}, sheet.Notes...)
	}
	if s.session.View.Reward.MaySet {
		asPane := engine.Command{Type: engine.TakePane, Item: item}
		sheet.Actions = []ui.Button{{Look: ui.Bright, Control: ui.Control{ID: "as-pane", Label: say.Text("To lantern"), Command: asPane, Confirms: true, Tap: func() {
			s.session.ConfirmSet(card, asPane, "")
		}}}}
		if why := s.session.Run().Check(asPane); why == engine.NoPaneFace {
			sheet.Actions[0].Disabled, sheet.Actions[0].Detail = true, why.Label()
		}
	}
	s.session.Host.Open(sheet.Offer(say.Text("To deck"), "", engine.Command{Type: engine.Take, Item: item}))
}
