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
	if !hasParts(c) {
		return false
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

func aboutStatus(c *content.Condition, status *content.Status) bool {
	return c == nil || (c.Status == nil || c.Status == status) &&
		(c.Harmful == content.Unasked || status != nil && c.Harmful.Admits(status.Harmful))
}

// aboutDeed reports whether a condition asks, at any depth, what is being done or by what.
func aboutDeed(c *content.Condition) bool {
	if c.Type != content.AnyType || c.Pane != content.NoSide || c.From != content.AnyCause || c.AsksForCard() {
		return true
	}
	for part := range c.Parts() {
		if aboutDeed(part) {
			return true
		}
	}
	return false
}

// asksOnlyType reports whether all that [appraiser.fit] would ask of an activity is whether it is a card, or of what type.
func asksOnlyType(c *content.Condition) bool {
	for i := range c.Tests {
		if t := &c.Tests[i]; !t.Ordinal && t.NeedsCard() {
			return false
		}
	}
	return c.Pane == content.NoSide && c.From == content.AnyCause && c.Status == nil && c.Harmful == content.Unasked && !c.DescribesCard() && !hasParts(c)
}

func hasParts(c *content.Condition) bool { return c.Not != nil || len(c.Any)+len(c.All) > 0 }

// fit is how often an activity meets what a condition asks of a card, a pane or a cause. [appraiser.chance] has the rest.
func (a *appraiser) fit(c *content.Condition, act *activity, o owner) points {
	if c == nil {
		return 1
	}
	if !a.meets(c, act, o) {
		return 0
	}
	p := either(c.Same != content.NoLikeness, usualLikeness, 1)
	if c.Cracked != content.Unasked {
		cracked := a.crackedPanes() / points(max(len(a.owned.Lantern), 1))
		p = p.times(either(c.Cracked == content.Yes, cracked, 1-cracked))
	}
	for i := range c.Tests {
		if t := &c.Tests[i]; !t.Ordinal && t.NeedsCard() && c.Pane == content.NoSide {
			p = p.times(a.cardOdds(t, act, o))
		}
	}
	return p.times(a.partsOdds(c, act, o))
}

func (a *appraiser) meets(c *content.Condition, act *activity, o owner) bool {
	switch card := act.card.Def; {
	case c.Pane != content.NoSide:
		return act.pane > 0 && a.owned.OnSide(c.Pane, o.slot, act.pane-1)
	case c.From != content.AnyCause && c.From != act.cause():
		return false
	case act.byEnemy:
		return (c.Type == content.AnyType || c.Type == content.Attack) && !c.AsksForCard()
	case act.kind == content.AnyType: // a reaction, which is no card
		return c.Type == content.AnyType && !c.AsksForCard()
	default:
		return (c.Type == content.AnyType || c.Type == act.kind) && c.Tempered.Admits(act.card.Tempered) &&
			c.Broken.Admits(false) && (c.Lit == content.Unasked || c.Lit.Admits(a.owned.isLit(act.card.UID))) &&
			(c.Keyword == content.NoKeyword || act.keywords.Has(c.Keyword)) && (c.Card == nil || c.Card == card) &&
			(c.Rarity == content.AnyRarity || card == nil || c.Rarity == card.Rarity) &&
			(c.Owned != content.No || card != nil && !card.Offered() && card.Rarity != content.Starter) && // only a created card is not owned
			(c.Tag == "" || card == nil || a.hasTag(act, c.Tag))
	}
}

func (act *activity) cause() content.Cause {
	switch {
	case act.byEnemy:
		return content.ByEnemy
	case act.status != nil:
		return content.ByStatus
	case act.pane > 0:
		return content.ByPane
	}
	return content.ByCard
}

// hasTag counts the tags that a card has been given, by a change or by a pane.
func (a *appraiser) hasTag(act *activity, tag string) bool {
	if slices.Contains(act.card.Def.Tags, tag) {
		return true
	}
	if act.marks != nil && slices.ContainsFunc(act.marks.Changes, func(c engine.Change) bool { return c.Tag == tag }) {
		return true
	}
	granted, grants := false, a.tagGrants
	a.tagGrants = nil // as in the rules, a grant's condition sees no grants
	for _, rule := range grants {
		granted = granted || rule.GrantTag == tag && a.fit(rule.If, act, theKeeper) > 0
	}
	a.tagGrants = grants
	return granted
}

// cardOdds is how often a test about the card concerned passes, when that card is the activity's.
func (a *appraiser) cardOdds(t *content.Test, act *activity, o owner) points {
	side := func(c *content.Count) int64 {
		if c.Kind != content.CountCards && c.Cards != nil && c.Cards.In == content.ThatCard {
			return whole(a.ofCard(c, act))
		}
		return whole(a.count(c, o))
	}
	return either(t.Is.Holds(side(t.Count), side(t.Other)), 1, 0)
}

// whole rounds a guess at a count.
func whole(n points) int64 { return int64(min(n, content.MaxNumber) + 0.5) }
