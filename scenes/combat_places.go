package scenes

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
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

func (s *combatScene) panePlace(uid engine.UID) place {
	return place{onPane, max(0, slices.IndexFunc(s.shown().Lantern, func(p engine.Pane) bool { return p.UID == uid }))}
}

// sourcePlace is where an effect comes from.
func (s *combatScene) sourcePlace(source engine.Source) place {
	switch source.Kind {
	case engine.FromPane:
		return s.panePlace(source.UID)
	case engine.FromStatus, engine.FromEnemy:
		return place{onFighter, source.Fighter}
	case engine.FromOil:
		return place{kind: onOils}
	default:
		return place{kind: onPlayedCard}
	}
}

func (s *combatScene) locate(l *field, p place) geom.Rect {
	switch p.kind {
	case onFighter:
		if stand, ok := l.stands[p.index]; ok {
			return stand.figure
		}
		return l.enemies.Within(100, 100) // it has died and lost its seat
	case onPane:
		return paneRects(l.hud.lantern, s.shown().Slots)[p.index]
	case onPlayedCard:
		return l.stagePose().rect
	case onEnergy:
		return l.energy.Square()
	case onGold:
		return l.hud.gold.Move(0, 56)
	case onOils:
		return oilRect(l.hud.oils, 0)
	case onDrawPile:
		return l.draw
	case onDiscardPile:
		return l.discard
	default:
		return s.app.metrics.Bounds
	}
}
