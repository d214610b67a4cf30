package bot

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// What a turn starts with, before any rule.
const (
	handSize   points = 5
	turnEnergy points = 3
)

const (
	// spread is how widely the cost of a hand varies.
	spread points = 4
	// ampleShield is the shield a turn at which half of it is wasted.
	ampleShield points = 50
	// paneBonus is for a pane's being there from the first turn, whatever is drawn.
	paneBonus points = 1.2
)

// strength guesses the points that a deck and its lantern put out in a turn.
func (s *steward) strength(c engine.Collection) points {
	s.flow = s.judge.appendDeck(s.flow[:0], c.Deck)
	var total, shield points
	for _, h := range s.flow {
		// Cards drawn are already in the rates of the others.
		total += (h.worth - h.draws.times(drawWorth-0.5)).times(h.rate)
		shield += h.shield.times(h.rate)
	}
	// The more shield there is, the more of it meets no blow.
	total -= shield.times(shield) / (shield + ampleShield)
	deck := side{true, s.flow}
	for _, card := range c.Deck {
		if held := card.Faces().Play.Held; held != nil {
			total += s.judge.passive(held, deck).times(min(1, handSize/points(len(c.Deck)))).times(0.5)
		}
	}
	s.addPaneHabits(c.Lantern)
	for slot := range c.Lantern {
		total += s.paneWorth(c.Lantern, slot).times(paneBonus)
	}
	return total
}

// appendDeck adds a habit for each card. All are drawn equally often, and energy goes
// first to those that give the most for it.
func (a *appraiser) appendDeck(f flow, deck []engine.Card) flow {
	var draws points
	for _, card := range deck {
		d := a.deed(card)
		draws += d.draws
		f = append(f, habit{deed: d})
	}
	slices.SortStableFunc(f, func(a, b habit) int { return cmp.Compare(b.thrift, a.thrift) })
	drawn := min(1, handSize/max(1, points(len(deck))-draws.times(0.8)))
	var spent points
	for i := range f {
		h := &f[i]
		if h.worth <= 0 {
			break
		}
		if h.rate = drawn; h.once {
			h.rate = min(drawn, 1/fightTurns)
		}
		// Hands vary, so energy runs out by degrees around the turn's allowance.
		wanted := h.rate.times(h.cost)
		h.rate = h.rate.times(max(0, min(1, 0.5+(turnEnergy-spent-wanted.times(0.5)).times(1/spread))))
		spent += wanted
	}
	return f
}

// addPaneHabits adds the statuses that panes apply to the flow, for other panes to build on.
func (s *steward) addPaneHabits(lantern []engine.Pane) {
	deck := side{true, s.flow}
	s.paneDeeds = s.paneDeeds[:0]
	for _, pane := range lantern {
		rules := pane.Faces().Pane.Rules
		for i := range rules {
			for j := range rules[i].Effects {
				if e := &rules[i].Effects[j]; e.Do == content.DoApply {
					s.paneDeeds = append(s.paneDeeds, deed{})
					s.judge.include(&s.paneDeeds[len(s.paneDeeds)-1], e, frequency(&rules[i], deck))
				}
			}
		}
	}
	for i := range s.paneDeeds {
		s.flow = append(s.flow, habit{&s.paneDeeds[i], 1})
	}
}

func (s *steward) paneWorth(lantern []engine.Pane, slot int) points {
	pane := &lantern[slot]
	passive, copies := &pane.Faces().Pane, int64(1)
	for _, earlier := range lantern[:slot] {
		if earlier.Def == pane.Def {
			copies++
		}
	}
	if passive.Counted(copies) < copies {
		return 0
	}
	var worth points
	for i := range passive.Rules {
		switch rule := &passive.Rules[i]; {
		case pane.Spent&(1<<i) != 0:
		case rule.Modify == content.QPaneRepeats:
			worth += change(rule, 1).times(s.repeated(lantern, slot, rule.If))
		default:
			worth += s.judge.rule(rule, side{true, s.flow})
		}
	}
	return worth
}

// repeated is the worth of the reactions that the pane in slot makes repeat.
func (s *steward) repeated(lantern []engine.Pane, slot int, c *content.Condition) points {
	var worth points
	for other, pane := range lantern {
		if c != nil && (c.Pane == content.ToLeft && other != slot-1 || c.Pane == content.ToRight && other != slot+1) {
			continue
		}
		rules := pane.Faces().Pane.Rules
		for i := range rules {
			if rules[i].On != content.NoTrigger {
				worth += s.judge.rule(&rules[i], side{true, s.flow})
			}
		}
	}
	return worth
}
