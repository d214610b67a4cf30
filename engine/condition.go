package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// holds checks a condition of a rule or an effect against the facts of what is happening.
func (r *Run) holds(c *content.Condition, from *origin, about *facts) bool {
	return c == nil || r.matches(c, from, about)
}

func (r *Run) matches(c *content.Condition, from *origin, about *facts) bool {
	switch {
	case r.ignoresFalseAndZero():
		return r.matchesInFull(new(withoutFalseAndZero(c)), from, about)
	case c.OnlyFields:
		return r.fieldsMatch(c, from, about)
	case c.OnlyParts && !c.AboutTarget:
		return r.partMatches(c, false, from, about)
	}
	return r.matchesInFull(c, from, about)
}

func (r *Run) matchesInFull(c *content.Condition, from *origin, about *facts) bool {
	return r.fieldsMatch(c, from, about) && r.partMatches(c, false, from, about) &&
		(!c.AboutTarget || r.partMatches(c, true, from, about)) && r.chance.comesUp(c.Chance)
}

// matchesButForOther leaves out what a condition asks of the other party, which partMatches can then ask of several.
func (r *Run) matchesButForOther(c *content.Condition, from *origin, about *facts) bool {
	return r.fieldsMatch(c, from, about) && r.partMatches(c, false, from, about) && r.chance.comesUp(c.Chance)
}

// partMatches checks those of a condition's tests and inner conditions that are about the other party, or else the rest.
func (r *Run) partMatches(c *content.Condition, ofTarget bool, from *origin, about *facts) bool {
	for i := range c.Tests {
		t := &c.Tests[i]
		switch {
		case (c.AboutTarget && t.AboutTarget()) != ofTarget:
		case about.card.Def == nil && t.NeedsCard(), ofTarget && about.otherThan(from.owner) == nobody,
			!t.Is.Holds(r.count(t.Count, from, about), r.count(t.Other, from, about)):
			return false
		}
	}
	return c.Not == nil && c.Any == nil && c.All == nil || r.innerMatch(c, ofTarget, from, about)
}

func (r *Run) innerMatch(c *content.Condition, ofTarget bool, from *origin, about *facts) bool {
	r.charge(ruleSteps * (1 + len(c.Any) + len(c.All)))
	if c.Not != nil && c.Not.AboutTarget == ofTarget && r.matches(c.Not, from, about) {
		return false
	}
	for i := range c.All {
		if c.All[i].AboutTarget == ofTarget && !r.matches(&c.All[i], from, about) {
			return false
		}
	}
	return c.Any == nil || r.anyMatches(c.Any, ofTarget, from, about)
}

func (r *Run) anyMatches(conditions []content.Condition, ofTarget bool, from *origin, about *facts) bool {
	aboutTarget := false
	for i := range conditions {
		aboutTarget = aboutTarget || conditions[i].AboutTarget
	}
	for i := range conditions {
		if aboutTarget != ofTarget || r.matches(&conditions[i], from, about) {
			return true
		}
	}
	return false
}

func (r *Run) fieldsMatch(c *content.Condition, from *origin, about *facts) bool {
	card := about.card.Def != nil
	return (c.Type == content.AnyType || card && c.Type == about.card.faces().Play.Type || !card && c.Type == content.Attack && about.attack) &&
		(c.AnyCard || r.cardMatches(c, from, about)) &&
		(c.Status == nil || c.Status == about.status) &&
		(c.Harmful == content.Unasked || about.status != nil && c.Harmful.Admits(about.status.Harmful)) &&
		(c.From == content.AnyCause || c.From == about.cause) &&
		(c.Room == content.NoRoom || c.Room == r.s.Visit.Room) &&
		(c.Pane == content.NoSide || about.pane > 0 && r.row().onSide(c.Pane, from.slot, about.pane-1))
}

// cardMatches checks the fields that [content.Condition.DescribesCard] looks for.
func (r *Run) cardMatches(c *content.Condition, from *origin, about *facts) bool {
	card := &about.card
	if card.Def == nil {
		return !c.DescribesCard()
	}
	return (c.Tag == "" || r.hasTag(card, c.Tag)) &&
		(c.Rarity == content.AnyRarity || c.Rarity == card.Def.Rarity) &&
		(c.Card == nil || c.Card == card.Def) && c.Tempered.Admits(card.Tempered) &&
		(c.Keyword == content.NoKeyword || r.keywords(card).Has(c.Keyword)) &&
		(c.Cracked == content.Unasked || c.Cracked.Admits(r.cracked(card.UID))) &&
		(c.Lit == content.Unasked || c.Lit.Admits(r.isLit(card.UID))) &&
		(c.Broken == content.Unasked || c.Broken.Admits(r.isBroken(card.UID, about.pendingPlay))) &&
		(c.Owned == content.Unasked || c.Owned.Admits(r.copiesOwned(card.Def) > 0)) &&
		c.ThisCard.Admits(card.UID != 0 && card.UID == from.source.UID) && // a card on offer has no UID yet
		(c.Same == content.NoLikeness || r.alike(c.Same, *card, r.concerned))
}

func (r *Run) cracked(uid UID) bool {
	slot := r.slotOf(uid)
	return slot >= 0 && r.s.Lantern[slot].Cracked
}

func (r *Run) alike(likeness content.Likeness, a, b Card) bool {
	if b.Def == nil {
		return false
	}
	switch likeness {
	case content.SameType:
		return a.faces().Play.Type == b.faces().Play.Type
	case content.SameCost:
		return r.countedCost(&a) == r.countedCost(&b)
	case content.SameRarity:
		return a.Def.Rarity == b.Def.Rarity
	case content.SameTag:
		return slices.ContainsFunc(r.tags(&a), func(tag string) bool { return r.hasTag(&b, tag) })
	case content.SameName, content.NoLikeness:
	}
	return a.Def == b.Def
}
