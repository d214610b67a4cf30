package combat

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/art/lantern"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/play"
)

// A place is a part of the fight where a sight can be shown.
type place struct {
	kind  placeKind
	index int // which fighter, or place in the lantern, the hand or the enemies' worn panes
}

type placeKind uint8

const (
	onFighter placeKind = iota
	onPane
	onLantern
	onHandCard
	onIntent
	onWorn
	onPlayedCard
	onEnergy
	onGold
	onOils
	onDrawPile
	onDiscardPile
	onScreen
)

func paneIndex(owned engine.Collection, uid engine.UID) int {
	return slices.IndexFunc(owned.Lantern, func(p engine.Pane) bool { return p.UID == uid })
}

func (s *fight) panePlace(uid engine.UID) place {
	owned := s.session.Shown().Collection
	return place{onPane, lantern.PlaceOf(owned, max(0, paneIndex(owned, uid)))}
}

// cardPlace is where a card is now, be it in a pile or in the lantern.
func (s *fight) cardPlace(uid engine.UID) place {
	b, is := s.session.Shown(), func(c engine.Card) bool { return c.UID == uid }
	switch i := slices.IndexFunc(b.Piles.Hand, is); {
	case i >= 0:
		return place{onHandCard, i}
	case paneIndex(b.Collection, uid) >= 0:
		return s.panePlace(uid)
	case slices.ContainsFunc(b.Piles.Draw, is):
		return place{kind: onDrawPile}
	case slices.ContainsFunc(b.Piles.Discard, is):
		return place{kind: onDiscardPile}
	}
	return place{kind: onPlayedCard}
}

// sourcePlace is where an effect comes from.
func (s *fight) sourcePlace(source engine.Source) place {
	switch source.Kind {
	case engine.FromPane:
		return s.panePlace(source.UID)
	case engine.FromStatus, engine.FromEnemy, engine.FromTrait:
		return place{onFighter, source.Fighter}
	case engine.FromWorn:
		return s.wornPlace(source.Fighter, source.UID)
	case engine.FromCounter:
		return s.cardPlace(source.UID)
	case engine.FromLantern:
		return place{kind: onLantern}
	case engine.FromOil:
		return place{kind: onOils}
	case engine.FromCard, engine.FromRules, engine.FromEvent, engine.FromDusk, engine.FromTwist:
	}
	return place{kind: onPlayedCard}
}

func (s *fight) locate(l *frameLayout, p place) geom.Rect {
	switch p.kind {
	case onFighter:
		if stand, ok := l.stands[p.index]; ok {
			return stand.figure
		}
		return l.enemies.Within(100, 100) // it has died and lost its seat
	case onPane:
		return l.housing.Place(p.index)
	case onLantern:
		return l.housing.Body
	case onHandCard:
		if poses := s.restingPoses(l); p.index < len(poses) {
			return poses[p.index].rect
		}
		return l.hand
	case onWorn:
		return s.locateWorn(l, p)
	case onIntent:
		return l.stands[p.index].intent
	case onPlayedCard:
		return l.playedPose().rect
	case onEnergy:
		return l.energy.Square()
	case onGold:
		return l.hud.Gold.Move(0, 56)
	case onOils:
		return play.OilRect(l.oils, 0)
	case onDrawPile:
		return l.draw
	case onDiscardPile:
		return l.discard
	case onScreen:
	}
	return s.session.Host.Metrics().Bounds
}
