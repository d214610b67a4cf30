package combat

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/play"
)

// A place is a part of the fight where a sight can be shown.
type place struct {
	kind  placeKind
	index int // which fighter or slot
}

type placeKind uint8

const (
	onFighter placeKind = iota
	onPane
	onPlayedCard
	onEnergy
	onGold
	onOils
	onDrawPile
	onDiscardPile
	onScreen
)

func (s *fight) panePlace(uid engine.UID) place {
	return place{onPane, max(0, slices.IndexFunc(s.session.Shown().Lantern, func(p engine.Pane) bool { return p.UID == uid }))}
}

// sourcePlace is where an effect comes from.
func (s *fight) sourcePlace(source engine.Source) place {
	switch source.Kind {
	case engine.FromPane:
		return s.panePlace(source.UID)
	case engine.FromStatus, engine.FromEnemy:
		return place{onFighter, source.Fighter}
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
		return play.PaneRects(l.hud.Lantern, s.session.Shown().Slots)[p.index]
	case onPlayedCard:
		return l.playedPose().rect
	case onEnergy:
		return l.energy.Square()
	case onGold:
		return l.hud.Gold.Move(0, 56)
	case onOils:
		return play.OilRect(l.hud.Oils, 0)
	case onDrawPile:
		return l.draw
	case onDiscardPile:
		return l.discard
	case onScreen:
	}
	return s.session.Host.Metrics().Bounds
}
