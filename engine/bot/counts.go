package bot

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// count guesses what a count comes to.
func (m *turnModel) count(c *content.Count, o owner) points {
	keeper := o.is(c.Of)
	switch c.Kind {
	case content.CountNumber:
		return points(c.Number)
	case content.CountValue:
		return m.gauge(c.Value, keeper, o)
	case content.CountCards:
		return m.cardsIn(c.Cards, o)
	case content.CountStacks:
		return 0.5 + m.held(c.Stacks, keeper)
	case content.CountHappened:
		return either(c.Happened == content.CardDiscarded, 0.1+m.discards.times(0.8), m.plays.times(0.6))
	}
	return 1
}

// is reports whether an aim of the owner's means the keeper.
func (o owner) is(aim content.Aim) bool {
	return aim == content.AimKeeper || aim == content.AimSelf && o.keeper || aim == content.AimTarget && !o.keeper
}

func (m *turnModel) gauge(g content.Gauge, keeper bool, o owner) points {
	switch g {
	case content.GaugeShield:
		return m.usualShield(keeper)
	case content.GaugeEmptySlots:
		return max(0, points(m.owned.Slots-len(m.owned.Lantern))-0.5)
	case content.GaugeEventAmount:
		return o.eventAmount
	case content.GaugeBlocked:
		return ratio(min(m.shield, m.foe.damage), m.foe.hits).times(0.7)
	case content.GaugeEnemies:
		return 1.5
	case content.GaugeEnergy:
		return 0.4
	case content.GaugeTurn:
		return 3.4
	case content.GaugeMissingHP:
		return 22
	case content.GaugeGold:
		return 90
	}
	return 1
}

func (m *turnModel) usualShield(keeper bool) points {
	return either(keeper, 1+m.shield.times(0.65+m.keeps.times(0.8)), 3)
}

func (m *turnModel) crackedPanes() points {
	return min(0.15+m.cracks.times(turnsAfterPlay), points(max(len(m.owned.Lantern), 1)))
}

func (m *turnModel) cardsIn(s *content.Selector, o owner) (count points) {
	switch s.In {
	case content.InLantern:
		return either(s.Where != nil && s.Where.Cracked == content.Yes, m.crackedPanes(), points(max(len(m.owned.Lantern), 2)))
	case content.InShattered:
		return 0.5 + m.shattered.times(turnsAfterPlay)
	case content.InDraw, content.InDiscard:
		return max(2, (points(len(m.owned.Deck)) - handSize).times(0.5))
	case content.InHand:
		return usualCardsInHand
	}
	for slot, pane := range m.owned.Lantern {
		if engine.InZone(s.In, slot-o.slot) && (s.Where == nil || slices.Contains(pane.Def.Tags, s.Where.Tag)) {
			count++
		}
	}
	return count
}
