package bot

import "github.com/glasswick/glasswick/engine/content"

// chance guesses how often a condition holds, apart from what [appraiser.fit] judges.
func (a *appraiser) chance(c *content.Condition, o owner) points {
	if c == nil {
		return 1
	}
	return a.momentOdds(c, o).times(a.partsOdds(c, nil, o))
}

func (a *appraiser) momentOdds(c *content.Condition, o owner) points {
	p := either(c.Room != content.NoRoom, 0.4, 1).times(either(c.Chance > 0, points(c.Chance)/100, 1))
	for i := range c.Tests {
		if t := &c.Tests[i]; !t.NeedsCard() {
			p = p.times(a.odds(t, o))
		}
	}
	return p
}

// partsOdds is for `not`, `any` and `all`: those that ask about an activity, or with none the others.
func (a *appraiser) partsOdds(c *content.Condition, act *activity, o owner) points {
	p := points(1)
	if !hasParts(c) {
		return p
	}
	if c.Not != nil && aboutDeed(c.Not) == (act != nil) {
		p = 1 - a.partOdds(c.Not, act, o)
	}
	for i := range c.All {
		if aboutDeed(&c.All[i]) == (act != nil) {
			p = p.times(a.partOdds(&c.All[i], act, o))
		}
	}
	if len(c.Any) > 0 && aboutDeed(&content.Condition{Any: c.Any}) == (act != nil) {
		none := points(1)
		for i := range c.Any {
			none = none.times(1 - a.partOdds(&c.Any[i], act, o))
		}
		p = p.times(1 - none)
	}
	return p
}

func (a *appraiser) partOdds(c *content.Condition, act *activity, o owner) points {
	p := a.chance(c, o).times(turnShare(c, a.plays))
	if c.Status != nil || c.Harmful != content.Unasked {
		p = p.times(0.5)
	}
	if act != nil {
		p = p.times(a.fit(c, act, o))
	}
	return p
}

// odds guesses how often a test passes.
func (a *appraiser) odds(t *content.Test, o owner) points {
	n := a.count(t.Other, o)
	if t.Count.Kind == content.CountCounter {
		if p, cycles := a.cycleOdds(t, n, o); cycles {
			return p
		}
	}
	switch t.Is {
	case content.AtLeast:
		return a.reaches(t.Count, n, o)
	case content.Above:
		return a.reaches(t.Count, n+1, o)
	case content.Below:
		return 1 - a.reaches(t.Count, n, o)
	case content.AtMost:
		return 1 - a.reaches(t.Count, n+1, o)
	case content.MultipleOf:
		return min(1, ratio(1, n))
	case content.Equal:
	}
	if t.Count.Is(content.GaugeTurn) {
		return either(n > 0, 1/fightTurns, 0)
	}
	return max(0, a.reaches(t.Count, n, o)-a.reaches(t.Count, n+1, o))
}

// reaches guesses how often a count is n or more.
func (a *appraiser) reaches(c *content.Count, n points, o owner) points {
	if n <= 0 {
		return 1
	}
	switch mean := a.count(c, o); {
	case c.Kind == content.CountCounter:
		return a.counterReaches(c, n, o)
	case c.Cards != nil && c.Cards.In == content.PanesToRight && c.Cards.Where == nil && mean < n && a.wickIsToRight(o):
		return either(mean+a.wicks() >= n, litTurns, 0)
	case c.Kind == content.CountNumber || c.Cards != nil && settled(c.Cards):
		return either(whole(mean) >= whole(n), 1, 0)
	case c.Kind == content.CountValue:
		return a.gaugeReaches(c, mean, n)
	case c.Kind == content.CountStacks:
		return a.presence(c.Stacks, o.is(c.Of)).times(either(n > 1, spreadOver(mean, n), 1))
	case n > 1:
		return spreadOver(mean, n)
	case c.Happened == content.CardDiscarded && c.Tally == nil:
		return 0.05 + a.discards/(a.discards+0.7)
	case c.Cards != nil && c.Cards.In == content.InHand && c.Cards.Where == nil:
		return 0.85
	case c.Cards != nil && single(c.Cards.In):
		return min(mean, 1)
	default:
		return spreadOver(mean, n)
	}
}

// spreadOver is how often a number that varies about a mean is n or more.
func spreadOver(mean, n points) points {
	if n <= 1 {
		return mean / (mean + 0.7)
	}
	over := mean / (n - 0.5)
	over = over.times(over).times(over)
	return over / (1 + over)
}

func (a *appraiser) gaugeReaches(c *content.Count, mean, n points) points {
	switch g := c.Value; {
	case g == content.GaugeShield:
		shield := mean.times(1.3)
		return either(n == 1, 1-5/(5+a.shield), shield.times(shield)/(shield.times(shield)+n.times(n)))
	case g == content.GaugeKilled || g == content.GaugeAttacking:
		return either(n > 1, 0, mean)
	case g == content.GaugeHPPercent:
		return either(n > 100, 0, 1-n/either(c.AboutTarget(), 110, 150))
	case g == content.GaugeTurn:
		return max(0.1, 1-(n-1)/(fightTurns+1))
	case g == content.GaugeEnemies:
		return either(n > 1, 0.4/max(1, n-2), 0.9)
	case g == content.GaugeEnergy:
		return 0.2 / max(1, n-1)
	case g == content.GaugeEventAmount && n == 1:
		return 0.6
	}
	return spreadOver(mean, n)
}
