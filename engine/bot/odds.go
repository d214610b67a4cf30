package bot

import "github.com/glasswick/glasswick/engine/content"

// chance guesses how often a condition holds, apart from what it asks of a card.
func (m *turnModel) chance(c *content.Condition, o owner) points {
	if c == nil {
		return 1
	}
	p := either(c.Room != content.NoRoom, 0.4, 1)
	for i := range c.Tests {
		if t := &c.Tests[i]; !t.NeedsCard() {
			p = p.times(m.odds(t, o))
		}
	}
	return p
}

// odds guesses how often a test passes.
func (m *turnModel) odds(t *content.Test, o owner) points {
	n := m.count(t.Other, o)
	switch t.Is {
	case content.AtLeast:
		return m.reaches(t.Count, n, o)
	case content.Above:
		return m.reaches(t.Count, n+1, o)
	case content.Below:
		return 1 - m.reaches(t.Count, n, o)
	case content.AtMost:
		return 1 - m.reaches(t.Count, n+1, o)
	case content.MultipleOf:
		return ratio(1, n)
	case content.Equal:
	}
	if t.Count.Is(content.GaugeTurn) {
		return either(n > 0, 1/fightTurns, 0)
	}
	return m.reaches(t.Count, n, o) - m.reaches(t.Count, n+1, o)
}

// reaches guesses how often a count is n or more.
func (m *turnModel) reaches(c *content.Count, n points, o owner) points {
	switch {
	case n <= 0:
		return 1
	case c.Kind == content.CountStacks:
		return m.presence(c.Stacks, o.is(c.Of))
	case c.Happened == content.CardDiscarded:
		return 0.05 + m.discards/(m.discards+0.7)
	case c.Kind == content.CountCards && c.Cards.In.Positional():
		return either(m.count(c, o) >= n, 1, 0)
	case c.Kind == content.CountCards:
		return either(c.Cards.In == content.InHand, 0.85, 1)
	}
	switch c.Value {
	case content.GaugeShield:
		shield := m.count(c, o).times(1.3)
		return either(n == 1, 1-5/(5+m.shield), shield.times(shield)/(shield.times(shield)+n.times(n)))
	case content.GaugeEventAmount:
		return 0.6
	case content.GaugeKilled:
		return 0.25
	case content.GaugeEnergy:
		return 0.2
	case content.GaugeEnemies:
		return either(n > 1, 0.4, 0.9)
	case content.GaugeAttacking:
		return 0.7
	case content.GaugeHPPercent:
		return 1 - n/either(c.AboutTarget(), 110, 150)
	case content.GaugeTurn:
		return max(0.1, 1-(n-1)/(fightTurns+1))
	}
	return 0.5
}
