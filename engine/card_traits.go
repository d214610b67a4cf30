package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// This file says what a card's cost, keywords and tags are just now. Until
// something has the hook [content.Grants], they are as they are printed.

// ownCost is a card's cost after its changes, and before any modifier.
func (r *Run) ownCost(card *Card) int64 {
	marks := &r.s.noted().Marks
	if len(marks.Changes) == 0 {
		return card.faces().Play.Cost
	}
	r.charge(len(marks.Changes))
	return marks.Cost(*card)
}

func (r *Run) keywords(card *Card) content.Keywords {
	marks := &r.s.noted().Marks
	if len(marks.Changes) == 0 && !r.mayHear(Keeper, content.Grants) {
		return card.faces().Play.Has
	}
	r.charge(len(marks.Changes))
	keywords, waived := marks.Keywords(*card), content.Keywords(0)
	r.eachGrant(card, func(rule *content.Rule) { keywords, waived = keywords.With(rule.Grant), waived.With(rule.Waive) })
	return keywords &^ waived
}

func (r *Run) hasTag(card *Card, tag string) bool {
	r.charge(2 * len(card.Def.Tags))
	has := slices.Contains(card.Def.Tags, tag)
	if has || !r.mayListen(content.Grants) {
		return has
	}
	changes := r.s.noted().Changes
	r.charge(len(changes))
	has = slices.ContainsFunc(changes, func(c Change) bool { return c.Card == card.UID && c.Tag == tag })
	r.eachGrant(card, func(rule *content.Rule) { has = has || rule.GrantTag == tag })
	return has
}

// tags lists all that a card has, perhaps with repeats.
func (r *Run) tags(card *Card) []string {
	tags := slices.Clip(card.Def.Tags)
	if !r.mayListen(content.Grants) {
		return tags
	}
	changes := r.s.noted().Changes
	r.charge(len(changes))
	for _, c := range changes {
		if c.Card == card.UID && c.Tag != "" {
			tags = append(tags, c.Tag)
		}
	}
	r.eachGrant(card, func(rule *content.Rule) {
		if rule.GrantTag != "" {
			tags = append(tags, rule.GrantTag)
		}
	})
	return tags
}

// eachGrant calls f with each rule that gives a card a keyword or a tag, or waives one.
// The conditions of those rules see no grants, so two of them cannot ask about each other for ever.
func (r *Run) eachGrant(card *Card, f func(*content.Rule)) {
	if r.granting || !r.mayHear(Keeper, content.Grants) {
		return
	}
	// This is asked in the middle of going through other rules, which must stay found.
	r.granting, r.found, r.foundBefore = true, r.foundBefore[:0], r.found
	about := facts{other: nobody, card: *card}
	r.gather(content.Grants, Keeper, &about)
	for i := range r.found {
		if l := &r.found[i]; !l.outranked && r.holds(l.rule.If, &l.origin, &about) {
			f(l.rule)
		}
	}
	r.granting, r.found, r.foundBefore = false, r.foundBefore, r.found
}
