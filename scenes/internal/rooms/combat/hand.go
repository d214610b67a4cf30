package combat

import (
	"math"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/art/fx"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/looks"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// handMotion is where the cards are on their way to where the shown board has them.
type handMotion struct {
	poses    map[engine.UID]pose
	deals    map[engine.UID]deal
	flights  []flight
	pictures map[engine.UID]cards.Picture // as last drawn
	// playing is the card that was played last.
	playing engine.UID
	// lastPicked keeps the numbers that a card had in hand, for showing while it resolves.
	lastPicked cards.Face

	// raised rises from 0 to 1 as a selected tile grows into its card, and echo falls from 1 to 0 as a card repeats.
	raised, echo float64
}

// A deal is a card on its way into the hand.
type deal struct {
	from     pose
	faceDown bool
	progress float64
}

func (d deal) poseAt(target pose) pose {
	now, swing := d.from.towards(target, fx.EaseOut(d.progress)), math.Sin(fx.EaseOut(d.progress)*math.Pi)
	return pose{now.rect.Move(0, -target.rect.H*0.3*swing), now.angle - 0.25*swing}
}

// turned runs from −1, face down, through 0, edge on, to 1.
func (d deal) turned() float64 {
	if !d.faceDown {
		return 1
	}
	return -math.Cos(math.Pi * geom.Clamp(d.progress*1.8-0.15, 0, 1))
}

func (s *fight) selectedIndex() int {
	return slices.IndexFunc(s.session.Shown().Piles.Hand, func(c engine.Card) bool { return c.UID == s.selected.card })
}

func (s *fight) restingPoses(l *frameLayout) []pose {
	held := len(s.session.Shown().Piles.Hand)
	places := held
	if len(s.hand.deals) > 0 { // each card is dealt to where it will stay
		places = max(held, len(s.session.View.Piles.Hand))
	}
	return l.handPoses(s.session.Host.Metrics().Form, places, s.selectedIndex())[:held]
}

// cardAt returns a pose of the hand's proportions, of some height, centred in r.
func (l *frameLayout) cardAt(r geom.Rect, height float64) pose {
	return pose{rect: geom.Around(r.Centre(), height*cards.Width/cards.Height, height)}
}

// playedPose is where a card waits while its effects resolve.
func (l *frameLayout) playedPose() pose {
	r := l.detail
	if !l.oils.Intersect(r).Empty() && l.oils.X > r.Centre().X-40 { // clear of the oils
		r.W = l.oils.X - r.X
	} else if !l.oils.Intersect(r).Empty() {
		r.CutLeft(l.oils.Right() - r.X)
	}
	height := geom.Clamp(r.H, 100, 130)
	return pose{rect: geom.Around(geom.Pt(r.Centre().X, r.Y+height/2), height*0.78, height)}
}

// queuedPose is where a card waits behind those that are played before it.
func (l *frameLayout) queuedPose(place int) pose {
	behind := float64(min(place, 3))
	p := l.playedPose().scaled(1 - 0.08*behind)
	return pose{p.rect.Move(p.rect.W*0.2*behind, 0), 0.07 * behind}
}

// playOrder lists the cards of the play area, with the one that is resolving first.
func (s *fight) playOrder() []engine.Card {
	queue := s.session.Shown().Piles.Play
	if i := slices.IndexFunc(queue, func(c engine.Card) bool { return c.UID == s.hand.playing }); i > 0 {
		return slices.Concat(queue[i:i+1], queue[:i], queue[i+1:])
	}
	return queue
}

func (s *fight) tickHand(l *frameLayout, step, rate float64) {
	h, piles := &s.hand, &s.session.Shown().Piles
	h.raised, h.echo = approach(h.raised, 1, rate*1.3, 0.01), max(0, h.echo-step/26)
	for uid, d := range h.deals {
		d.progress += step / 24
		h.deals[uid] = d
		if d.progress >= 1 || uid == s.selected.card {
			delete(h.deals, uid)
		}
	}
	moved := make(map[engine.UID]pose, len(h.poses))
	move := func(uid engine.UID, target pose) {
		if d, ok := h.deals[uid]; ok && !s.session.Host.Metrics().ReducedMotion {
			target = d.poseAt(target)
		} else if now, ok := h.poses[uid]; ok {
			target = now.settling(target, rate)
		}
		moved[uid] = target
	}
	for i, target := range s.restingPoses(l) {
		if uid := piles.Hand[i].UID; uid != s.selected.card && s.session.Host.Controller().State(ui.ID("card", uid)).Hot {
			target = pose{rect: target.rect.Move(0, -target.rect.H*0.06)}
		}
		move(piles.Hand[i].UID, target)
	}
	for i, card := range s.playOrder() {
		switch now, seen := h.poses[card.UID]; {
		case card.UID == s.lamp.cracking():
		case seen && rate < 1 && s.lamp.bursting(card.UID) >= 0: // it rises out of the shards, and gathers speed
			moved[card.UID] = now.settling(l.queuedPose(i), min(1, 0.02+s.lamp.bursting(card.UID)))
		default:
			move(card.UID, l.queuedPose(i))
		}
	}
	h.poses = moved
}

// handFace is a card in hand with the numbers that it has now.
func (s *fight) handFace(card engine.Card) cards.Face {
	face := s.session.Face(card)
	if view := s.session.PlayView(card.UID); view != nil {
		face = face.InHand(view)
	}
	if looks.MadeInHand(s.session.View) {
		if card.UID == s.selected.card && s.pickable(card) && s.session.View.Choice.Effect.Tempered && card.Temperable() {
			face = s.session.Face(card.AfterTempering())
		}
		face.Refusal = engine.Allowed
		if !s.pickable(card) {
			face.Refusal = engine.NoSuchThing
		}
	}
	face.Lit = card.UID == s.selected.card
	return face
}

// pickable reports whether a card in hand is one that a waiting choice can take.
func (s *fight) pickable(card engine.Card) bool {
	return looks.MadeInHand(s.session.View) && slices.ContainsFunc(s.session.View.Choice.Cards, func(c engine.Card) bool { return c.UID == card.UID })
}

// cardPicture bakes a card. A command can change the whole hand, which is too much for one frame,
// so its last picture stands in until there is time. For one that is dealt face down, that is its back.
func (s *fight) cardPicture(f *ui.Frame, face cards.Face, format cards.Format, w, h float64) cards.Picture {
	uid := face.Card.UID
	last := s.hand.pictures[uid]
	if d, ok := s.hand.deals[uid]; ok && d.turned() < 0 && !f.ReducedMotion {
		last = cards.Back(f.Canvas, s.session.Host.Backdrop().Ornament())
	}
	picture := face.BakeOr(last, f.Canvas, format, w, h)
	if f.Draws() {
		s.hand.pictures[uid] = picture
	}
	return picture
}

func (s *fight) buildHand(f *ui.Frame, l *frameLayout, focused *aim) {
	hand, resting := s.session.Shown().Piles.Hand, s.restingPoses(l)
	for i, card := range hand {
		pick := selection{card: card.UID}
		control := ui.Control{
			ID: ui.ID("card", card.UID), Wording: func() string { return s.handFace(card).Label() }, Rect: resting[i].rect, Key: ui.Digit(i), Command: engine.Command{Type: engine.Play, Card: card.UID},
			Primary: s.selected == (selection{}) || s.selected == pick && len(s.aims) == 0 && s.session.View.Choice == nil,
			Toggle:  ui.OnIf(s.selected == pick), Tap: func() { s.toggle(pick) }, Drag: func() { s.choose(pick) }, Tip: func() []ui.Note { return s.handNotes(card) },
		}
		if view := s.session.PlayView(card.UID); view != nil && view.Light != nil && s.session.View.Choice == nil {
			control.Also = []engine.Command{{Type: engine.Light, Card: card.UID}}
			control.Primary = control.Primary && (s.offer == nil || s.offer.why != "")
		}
		if s.pickable(card) {
			control.Command.Type = engine.Choose
		} else if s.session.View.Choice != nil {
			control.Command, control.Primary = engine.Command{}, s.selected == pick
		}
		f.Add(control)
		if card.UID != s.selected.card || !l.fan {
			s.drawHandCard(f, l, card, resting[i])
		}
	}

	source := s.buildDetail(f, l)
	if i := s.selectedIndex(); i >= 0 && l.fan {
		s.drawHandCard(f, l, hand[i], resting[i])
		f.Raise(ui.ID("card", hand[i].UID))
		source = geom.Pt(resting[i].rect.Centre().X, resting[i].rect.Y-8)
	}
	if pointer, dragging := f.Dragging(); dragging && (focused != nil || s.offer != nil) {
		s.drawTrail(f, source, pointer)
	} else if focused != nil && l.fan && s.selected.card != 0 && s.selectedAim() != content.AimSelf && !f.State(wickID).Hot { // one to the keeper would cross the lantern
		_, frame, _ := s.targetArea(l, focused)
		s.drawTrail(f, source, geom.Pt(geom.Clamp(source.X, frame.X, frame.Right()), frame.Centre().Y))
	}
}

func (s *fight) drawHandCard(f *ui.Frame, l *frameLayout, card engine.Card, resting pose) {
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
	picture, tint := s.cardPicture(f, face, format, resting.rect.W, resting.rect.H), paint.White
	if d, ok := s.hand.deals[card.UID]; ok && f.ReducedMotion {
		tint = tint.Alpha(d.progress)
	} else if ok {
		now.rect = geom.Around(now.rect.Centre(), now.rect.W*max(0.04, math.Abs(d.turned())), now.rect.H)
		if d.turned() < 0 {
			picture = cards.Back(f.Canvas, s.session.Host.Backdrop().Ornament())
		}
	}
	picture.Draw(f.Canvas, now.rect.Move(l.shake.X/3, l.shake.Y/3), now.angle, tint)
}

// plaque is where a selected card is shown. One with a long text grows over the hand, and never over its targets or the wick.
func (l *frameLayout) plaque(height float64) geom.Rect {
	r := l.detail
	r.H = min(max(r.H, height), l.hand.Bottom()-r.Y)
	return r
}

// fitted leaves the picture off a plaque that would otherwise outgrow its place.
func (l *frameLayout) fitted(face cards.Face) cards.Face {
	face.Wordy = face.PlaqueHeight(l.detail.W) > l.detail.H+6
	return face
}

// buildDetail shows the whole of a selected tile or oil, and returns where a drag's trail starts.
func (s *fight) buildDetail(f *ui.Frame, l *frameLayout) geom.Point {
	defer f.Mute()()
	r := l.detail
	if s.selected.oil > 0 || !l.fan {
		f.NewTextLayer() // it may lie over the hand
	}
	if s.selected.oil > 0 {
		notes := s.session.LiveOilNotes(s.session.View.Oils[s.selected.oil-1], s.session.OilLive(s.selected.oil-1))[:1]
		if over := r.Intersect(l.oils); !over.Empty() {
			r.CutTop(over.Bottom() - r.Y)
		}
		r.H = min(f.NotesHeight(notes, r.W-20)+20, f.Safe.Bottom()-r.Y)
		f.Block(r)
		f.Panel(r, 10, paint.Gold)
		f.Notes(notes, r.Inset(10, 10))
	} else if card, ok := s.selectedCard(); ok && !l.fan {
		face := l.fitted(s.handFace(card))
		r = l.plaque(face.PlaqueHeight(r.W))
		if s.hand.raised < 1 {
			now := s.restingPoses(l)[s.selectedIndex()].towards(pose{rect: r}, s.hand.raised)
			face.BakeOr(s.hand.pictures[card.UID], f.Canvas, cards.Plaque, r.W, r.H).Draw(f.Canvas, now.rect, 0, paint.White.Alpha(min(1, 2*s.hand.raised)))
		} else {
			face.Draw(f.Canvas, cards.Plaque, r, paint.White)
		}
		f.Block(r)
		f.Explain("detail", r, func() []ui.Note { return s.handNotes(card) })
	}
	return r.Centre()
}
