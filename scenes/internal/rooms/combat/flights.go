package combat

import (
	"math"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/art/fx"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A flight is a card on its way out of sight: to a pile, into the keeper, or to pieces.
type flight struct {
	card     engine.Card // the zero card flies face down
	from     pose
	to       place
	shatters bool
	bow      float64 // the height of its arc, as a fraction of the distance
	progress float64 // below zero while it waits
}

const mostFlights = 24

func pilePlace(pile content.Pile) place {
	if pile == content.DrawPile {
		return place{kind: onDrawPile}
	}
	if pile == content.DiscardPile {
		return place{kind: onDiscardPile}
	}
	return place{kind: onPlayedCard}
}

// poseAt is a card's pose as it comes from a place, or vanishes into it.
func (s *fight) poseAt(l *frameLayout, p place) pose {
	if p.kind == onPlayedCard {
		return l.playedPose()
	}
	return l.cardAt(s.locate(l, p), 40)
}

// moveCard starts the motion for a card that has changed pile.
func (s *fight) moveCard(e *engine.Event) {
	h, l, uid := &s.hand, s.layOut(), e.Card.UID
	from, seen := h.poses[uid]
	switch {
	case uid == s.lamp.cracking(): // it has yet to come out of its pane
		s.burst(l)
		from = h.poses[uid]
	case !seen:
		from = s.poseAt(l, pilePlace(e.From))
	case e.Kind == engine.CardPlayed && e.From == content.Hand && !l.fan && h.lastPicked.Card == e.Card:
		from = l.playedPose().scaled(1.15) // it was already shown there
	}
	switch {
	case e.To == content.Hand:
		h.poses[uid], h.deals[uid] = from, deal{from: from, faceDown: e.From == content.DrawPile}
	case e.To == content.PlayArea:
		h.poses[uid] = from
		delete(h.deals, uid)
	case len(h.flights) < mostFlights:
		leaving := flight{card: e.Card, from: from, to: pilePlace(e.To), shatters: e.To == content.Shattered, bow: 0.12}
		if e.From == content.PlayArea && leaving.shatters && e.Card.Faces().Play.Type == content.Power {
			leaving.to, leaving.shatters = place{onFighter, engine.Keeper}, false
		}
		if e.From == content.NoPile {
			leaving.progress = -1.4
		}
		h.flights = append(h.flights, leaving)
	}
}

// reshuffle sends a stream of cards from the discards to the draw pile.
func (s *fight) reshuffle(size int) {
	l := s.layOut()
	from := s.poseAt(l, place{kind: onDiscardPile})
	for i := range min(size, 10, mostFlights-len(s.hand.flights)) {
		s.hand.flights = append(s.hand.flights, flight{from: from, to: place{kind: onDrawPile}, bow: 0.08 + 0.1*paint.Noise(i), progress: -0.07 * float64(i)})
	}
	s.fx.ShowCaption(place{kind: onDrawPile}, fx.Caption{Word: say.Text("Reshuffle"), Colour: paint.Gold, Size: 17})
}

func (s *fight) tickFlights(step float64) {
	for i := range s.hand.flights {
		fl := &s.hand.flights[i]
		fl.progress += step / 26
		if fl.progress >= 1 && !fl.shatters {
			s.fx.Show(fl.to, fx.Animation{Look: fx.Flash, Colour: paint.Amber.Mix(paint.Night, 0.5)})
		}
	}
	s.hand.flights = slices.DeleteFunc(s.hand.flights, func(f flight) bool { return f.progress >= 1 })
}

// loosePicture is a card that is out of the hand: whole if it is seen at a height that suits that, and otherwise a tile.
func (s *fight) loosePicture(f *ui.Frame, l *frameLayout, card engine.Card, height float64) cards.Picture {
	if card.Def == nil {
		return cards.Back(f.Canvas, s.session.Host.Backdrop().Ornament())
	}
	face := s.session.Face(card)
	if s.hand.lastPicked.Card == card {
		face.Cost, face.Live = s.hand.lastPicked.Cost, s.hand.lastPicked.Live
	}
	if height > cards.Height*0.7 {
		return s.cardPicture(f, face, cards.Whole, cards.Width, cards.Height)
	}
	tile := l.playedPose().rect
	return s.cardPicture(f, face, cards.Tile, tile.W, tile.H)
}

// drawLooseCards draws the card that is resolving and those in flight.
func (s *fight) drawLooseCards(f *ui.Frame, l *frameLayout) {
	for _, card := range slices.Backward(s.playOrder()) {
		now, ok := s.hand.poses[card.UID]
		if !ok || s.selected != (selection{}) || s.awaitsPick() { // the prompt has its place
			continue
		}
		picture := s.loosePicture(f, l, card, now.rect.H)
		if echo := s.hand.echo; echo > 0 && !f.ReducedMotion {
			for _, side := range [...]float64{-1, 1} {
				spread := side * fx.EaseOut(1-echo)
				picture.Draw(f.Canvas, now.rect.Move(spread*now.rect.W*0.55, 0), spread*0.2, paint.Lilac.Alpha(0.8*echo))
			}
		}
		f.ArchGlow(now.rect, paint.Amber.Alpha(0.8))
		picture.Draw(f.Canvas, now.rect, now.angle, paint.White)
	}
	if !f.Draws() {
		return
	}
	for _, fl := range s.hand.flights {
		picture, t := s.loosePicture(f, l, fl.card, fl.from.rect.H), max(0, fl.progress)
		switch {
		case fl.card.Def == nil && (t == 0 || f.ReducedMotion):
		case f.ReducedMotion:
			picture.Draw(f.Canvas, fl.from.rect, fl.from.angle, paint.White.Alpha(max(0, 1-2*t)))
		case fl.shatters:
			picture.Shatter(f.Canvas, fl.from.rect, t)
		default:
			now := fl.poseAt(s.poseAt(l, fl.to), t)
			fx.Shine(f.Canvas, now.rect.Inset(-now.rect.W*0.6, -now.rect.H*0.4), paint.Amber, 0.5*math.Sin(t*math.Pi))
			picture.Draw(f.Canvas, now.rect, now.angle, paint.White.Alpha(min(1, 8-8*t)))
		}
	}
}

// poseAt is where the card is a fraction t of the way. It shrinks early, so as to hide little.
func (fl flight) poseAt(to pose, t float64) pose {
	from, end := fl.from.rect.Centre(), to.rect.Centre()
	now, height, swing := fl.from.towards(to, fx.EaseOut(t)), fl.bow*from.Distance(end), math.Sin(t*math.Pi)
	if fl.card.Def == nil { // it starts small, and often near where it ends
		now, height = now.scaled(1+0.8*swing), height+70
	}
	return pose{geom.Around(fx.Arc(from, end, height, fx.EaseInOut(t)), now.rect.W, now.rect.H), now.angle + math.Copysign(0.6*swing, end.X-from.X)}
}
