package bot

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// tests reports whether a condition has a test of some sort, at any depth.
func tests(c *content.Condition, sort func(*content.Test) bool) bool {
	if c == nil {
		return false
	}
	for i := range c.Tests {
		if sort(&c.Tests[i]) {
			return true
		}
	}
	for part := range c.Parts() {
		if tests(part, sort) {
			return true
		}
	}
	return false
}

// reads reports whether a condition compares a count of some sort.
func reads(c *content.Condition, sort func(*content.Count) bool) bool {
	return tests(c, func(t *content.Test) bool { return sort(t.Count) || sort(t.Other) })
}

// ordinal returns the test that asks for the first or the nth play, if there is one.
func ordinal(c *content.Condition) *content.Test {
	for i := 0; c != nil && i < len(c.Tests); i++ {
		if c.Tests[i].Ordinal {
			return &c.Tests[i]
		}
	}
	return nil
}

// turnShare is the share of a turn's plays that are the first or the nth, if a condition asks.
func turnShare(c *content.Condition, plays points) points {
	switch t := ordinal(c); {
	case t == nil || plays == 0:
		return 1
	case t.Other.Number < 0:
		return 0
	case t.Count.This != content.PerTurn:
		return min(plays, 1.2/fightTurns) / plays
	case t.Other.Number == 0:
		return min(plays, 0.9) / plays
	default:
		return min(max(0.02, min((plays-points(t.Other.Number+1)).times(0.35)+0.65, 0.9))/plays, 1)
	}
}

func (act *activity) meets(c *content.Condition, slot int) bool {
	if c.Pane != content.NoSide {
		return act.pane > 0 && engine.OnSide(c.Pane, act.pane-1-slot)
	}
	if act.kind == content.AnyType { // a reaction, which is no card
		return c.Type == content.AnyType && !c.AsksForCard()
	}
	for i := range c.Tests {
		if t := &c.Tests[i]; t.Count.Is(content.GaugeCost) && t.NeedsCard() && !t.Is.Holds(int64(act.cost), t.Other.Number) {
			return false
		}
	}
	return (c.Type == content.AnyType || c.Type == act.kind) &&
		(c.Tag == "" || act.card == nil || slices.Contains(act.card.Tags, c.Tag)) &&
		(c.Rarity == content.AnyRarity || act.card == nil || c.Rarity == act.card.Rarity) && c.Tempered.Admits(act.tempered) &&
		(c.Owned != content.No || act.card != nil && !act.card.Offered() && act.card.Rarity != content.Starter) // only a created card is not owned
}
