package scenes

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/cards"
	"github.com/glasswick/glasswick/scenes/internal/geom"
	"github.com/glasswick/glasswick/scenes/internal/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// handMotion is where the cards are on their way to where the shown board has them.
type handMotion struct {
	poses   map[engine.UID]pose
	flights []flight
	hot     engine.UID
	// lastPicked keeps the numbers that a card had in hand, for showing while it resolves.
	lastPicked cards.Face
}

// A flight is a card on its way out of sight: to a pile, or to pieces.
type flight struct {
	card     engine.Card
	from, to pose
	shatters bool
	progress float64 // below zero while it waits to be seen
}

func (s *combatScene) selectedIndex() int {
	return slices.IndexFunc(s.shown().Piles.Hand, func(c engine.Card) bool { return c.UID == s.selected.card })
}

func (s *combatScene) restingPoses(l *field) []pose {
	return l.handPoses(s.app.metrics.Form, len(s.shown().Piles.Hand), s.selectedIndex())
}

// cardAt returns a pose of the hand's proportions, of some height, centred in r.
func (l *field) cardAt(r geom.Rect, height float64) pose {
	return pose{rect: geom.Around(r.Centre(), height*cards.Width/cards.Height, height)}
}

// stagePose is where a card waits while its effects resolve.
func (l *field) stagePose() pose {
	if l.detailFormat == cards.Whole {
		return pose{rect: l.detail}.scaled(0.86)
	}
	return l.cardAt(l.detail, min(l.detail.H, 130))
}

func (s *combatScene) tickHand(l *field, rate float64) {
	h, piles := &s.hand, &s.shown().Piles
	moved := make(map[engine.UID]pose, len(h.poses))
	move := func(uid engine.UID, target pose) {
		now, ok := h.poses[uid]
		if now = now.towards(target, rate); !ok || now.rect.Centre().Distance(target.rect.Centre())+max(now.rect.W-target.rect.W, target.rect.W-now.rect.W) < 0.5 {
			now = target
		}
		moved[uid] = now
	}
	for i, target := range s.restingPoses(l) {
		if uid := piles.Hand[i].UID; uid == h.hot && uid != s.selected.card && l.fan {
			target.rect.Y -= 16
		}
		move(piles.Hand[i].UID, target)
	}
	for _, card := range piles.Play {
		move(card.UID, l.stagePose())
	}
	h.poses = moved
	for i := range h.flights {
		h.flights[i].progress += rate / 5
	}
	h.flights = slices.DeleteFunc(h.flights, func(f flight) bool { return f.progress >= 1 })
}

// moveCard starts the motion for a card that has changed pile.
func (s *combatScene) moveCard(l *field, e *engine.Event) {
	const mostFlights = 24
	pilePose := func(pile content.Pile) pose {
		switch pile {
		case content.DrawPile:
			return l.cardAt(l.draw, 40)
		case content.DiscardPile:
			return l.cardAt(l.discard, 40)
		default:
			return l.stagePose()
		}
	}
	from, seen := s.hand.poses[e.Card.UID]
	if !seen {
		from = pilePose(e.From)
	}
	if e.To == content.Hand || e.To == content.PlayArea {
		s.hand.poses[e.Card.UID] = from
	} else if len(s.hand.flights) < mostFlights {
		leaving := flight{card: e.Card, from: from, to: pilePose(e.To), shatters: e.To == content.Shattered}
		if e.From == content.NoPile {
			leaving.progress = -1.4
		}
		s.hand.flights = append(s.hand.flights, leaving)
	}
}

func (s *combatScene) playView(uid engine.UID) *engine.PlayView {
	if i := slices.IndexFunc(s.view.Plays, func(p engine.PlayView) bool { return p.Card == uid }); i >= 0 {
		return &s.view.Plays[i]
	}
	return nil
}

// handFace is a card in hand with the numbers that it has now.
func (s *combatScene) handFace(card engine.Card) cards.Face {
	face := s.face(card)
	if view := s.playView(card.UID); view != nil {
		face = face.InHand(view)
	}
	if s.view.Choice != nil {
		face.Refusal = engine.Allowed // any card can be picked
	}
	face.Lit = card.UID == s.selected.card
	return face
}

func (s *combatScene) handNotes(card engine.Card) []ui.Note {
	var notes []ui.Note
	if view := s.playView(card.UID); view != nil {
		notes = append(ledgerNotes(view.Cost.Ledger), ledgerNotes(view.Ledgers...)...)
	}
	return append(notes, s.cardNotes(card)...)
}

func (s *combatScene) buildHand(f *ui.Frame, l *field, focused *aim) {
	hand, resting := s.shown().Piles.Hand, s.restingPoses(l)
	s.hand.hot = 0
	for i, card := range hand {
		pick := selection{card: card.UID}
		control := ui.Control{
			ID: id("card", card.UID), Label: s.handFace(card).Label(), Rect: resting[i].rect, Primary: s.selected == (selection{}) || s.selected == pick && len(s.aims) == 0 && s.view.Choice == nil,
			Tap: func() { s.toggle(pick) }, Drag: func() { s.choose(pick) }, Tip: func() []ui.Note { return s.handNotes(card) },
		}
		if len(s.aims) == 0 || s.selectedAim() != content.AimEnemy {
			control.Key = ui.Digit(i)
		}
		if f.Add(control).Hot {
			s.hand.hot = card.UID
		}
		if card.UID != s.selected.card {
			s.drawHandCard(f, l, card, resting[i])
		}
	}

	source := s.buildDetail(f, l)
	if i := s.selectedIndex(); i >= 0 {
		s.drawHandCard(f, l, hand[i], resting[i])
		if l.fan {
			source = geom.Pt(resting[i].rect.Centre().X, resting[i].rect.Y-8)
		}
	}
	if pointer, dragging := f.Dragging(); dragging && focused != nil {
		s.drawTrail(f, source, pointer)
	} else if focused != nil && l.fan && s.selected.card != 0 {
		_, frame, _ := s.targetArea(l, focused)
		s.drawTrail(f, source, geom.Pt(geom.Clamp(source.X, frame.X, frame.Right()), frame.Centre().Y))
	}
	s.drawLooseCards(f, l)
}

func (s *combatScene) drawHandCard(f *ui.Frame, l *field, card engine.Card, resting pose) {
	face, format := s.handFace(card), cards.Tile
	if l.fan {
		format = cards.Whole
	}
	now, ok := s.hand.poses[card.UID]
	if !ok {
		now = resting
	}
	if face.Lit {
		f.ArchGlow(now.rect, paint.Amber)
	}
	face.Bake(f.Canvas, format, resting.rect.W, resting.rect.H).Draw(f.Canvas, now.rect, now.angle, paint.White)
}

// buildDetail shows the whole of a selected tile or oil, and returns where a drag's trail starts.
func (s *combatScene) buildDetail(f *ui.Frame, l *field) geom.Point {
	r := l.detail
	if s.selected.oil > 0 {
		notes := s.oilNotes(s.view.Oils[s.selected.oil-1])[:1]
		r = r.Within(r.W, ui.NotesHeight(notes, r.W-20)+20)
		f.Panel(r, 10, paint.Gold)
		f.Notes(notes, r.Inset(10, 10))
	} else if card, ok := s.selectedCard(); ok && !l.fan {
		face := s.handFace(card)
		if l.detailFormat == cards.Plaque {
			r = geom.Around(r.Centre(), r.W, max(min(r.H, 130), face.PlaqueHeight(r.W)))
		}
		face.Draw(f.Canvas, l.detailFormat, r, paint.White)
		f.Explain("detail", r, func() []ui.Note { return s.handNotes(card) })
	}
	return r.Centre()
}

// drawLooseCards draws the card that is resolving and those in flight.
func (s *combatScene) drawLooseCards(f *ui.Frame, l *field) {
	picture := func(card engine.Card) cards.Picture {
		face := s.face(card)
		if s.hand.lastPicked.Card == card {
			face.Cost, face.Live = s.hand.lastPicked.Cost, s.hand.lastPicked.Live
		}
		if l.detailFormat == cards.Whole {
			return face.Bake(f.Canvas, cards.Whole, cards.Width, cards.Height)
		}
		return face.Bake(f.Canvas, cards.Tile, 82, 130)
	}
	for _, card := range s.shown().Piles.Play {
		if now, ok := s.hand.poses[card.UID]; ok && s.selected == (selection{}) {
			picture(card).Draw(f.Canvas, now.rect, now.angle, paint.White)
		}
	}
	for _, fl := range s.hand.flights {
		t := max(0, fl.progress)
		if fl.shatters {
			picture(fl.card).Shatter(f.Canvas, fl.from.rect, t)
			continue
		}
		now := fl.from.towards(fl.to, t*t*(3-2*t))
		picture(fl.card).Draw(f.Canvas, now.rect, now.angle+t*0.5, paint.White.Alpha(min(1, 4-4*t)))
	}
}
