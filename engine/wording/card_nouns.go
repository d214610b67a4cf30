package wording

import (
	"cmp"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// This file names the cards that a condition picks out, as in "the first attack each turn".

// A noun is a word for what is counted, in the form that agrees with a number.
type noun func(n int64) string

// mass is a noun that has no plural.
func mass(phrase say.Phrase) noun { return func(int64) string { return phrase.Text() } }

func cardWord(n int64) string { return typeNoun(content.AnyType, n) }
func paneWord(n int64) string { return say.Plural(n, "pane", "panes") }

// takeCards names the card concerned: one such card, or with n of 2, all of them. It also returns the number that
// a verb agrees with. The name is empty if nothing is asked. certain says that there always is a card concerned.
func (v voice) takeCards(a *asks, n int64, certain bool) (string, int64) {
	if a.ThisCard == content.Yes {
		a.ThisCard = content.Unasked
		if such, _ := v.takeCards(a, 1, true); such != "" {
			return say.Text("this (as %s)", such), 1
		}
		return v.thisCard(), 1
	}
	// A place in the order of play goes by type alone, so whatever else is asked stays a clause.
	if t := a.takeOrdinal(); t != nil {
		return nthCard(t), 1
	}
	kind, asked := v.takeKind(a, cardWord, n, certain)
	switch {
	case !asked:
		return "", n
	case n == 1:
		return withArticle(kind), 1
	}
	return kind, n
}

// takeEvery is takeCards for a rule that is about every card unless it says otherwise.
func (v voice) takeEvery(a *asks) (string, int64) {
	cards, n := v.takeCards(a, 2, true)
	if cards == "" && v.ends == withNextCard {
		return say.Text("your next card"), 1
	}
	return cmp.Or(cards, cardWord(n)), n
}

func isOrdinal(t content.Test) bool { return t.Ordinal }

func (a *asks) takeOrdinal() *content.Test {
	t := a.takeTest(func(t *content.Test) bool { return t.Ordinal })
	if t != nil && t.Count.PlayedType() == a.Type {
		a.Type = content.AnyType
	}
	return t
}

func nthCard(t *content.Test) string {
	kind := typeNoun(t.Count.PlayedType(), 1)
	switch {
	case t.Other.Number != 0:
		return say.Text("the %s %s of a turn", ordinal(t.Other.Number+1), kind)
	case t.Count.This == content.PerTurn:
		return say.Text("the first %s each turn", kind)
	}
	return say.Text("the first %s each fight", kind)
}

func withArticle(kind string) string {
	if strings.IndexAny(kind, "aeiouAEIOU") == 0 {
		return say.As("kind of card", "an %s", kind)
	}
	return say.As("kind of card", "a %s", kind)
}

// matching is a noun for the cards that pass a selector's condition, which may be nil.
func (v voice) matching(where *content.Condition, head noun, n int64) string {
	if where == nil {
		return head(n)
	}
	v.inWhere = true
	a := asksOf(where)
	kind, _ := v.takeKind(a, head, n, true)
	return aside(kind, v.conditions(a))
}

// aside puts a remark, if there is one, after a phrase.
func aside(phrase, remark string) string {
	if remark == "" {
		return phrase
	}
	return say.As("phrase, remark", "%s (%s)", phrase, remark)
}

// takeKind wraps the card's type in each thing that is asked of it, from the closest outwards.
func (v voice) takeKind(a *asks, head noun, n int64, certain bool) (kind string, asked bool) {
	plain := head(n)
	kind = v.takeHead(a, head, n, certain)
	kind = v.takeQualifiers(a, a.takeAdjectives(kind, n), n)
	if certain && a.Not != nil {
		if other, ok := v.kindAlone(a.Not, head, n); ok {
			a.Not = nil
			if n == 1 {
				other = withArticle(other)
			}
			kind = say.Plural(n, "%s that is not %s", "%s that are not %s", kind, other)
		}
	}
	return kind, kind != plain
}

// kindAlone is the noun for a condition, if that says all of it.
func (v voice) kindAlone(c *content.Condition, head noun, n int64) (string, bool) {
	a := asksOf(c)
	kind, asked := v.takeKind(a, head, n, true)
	return kind, asked && a.isEmpty()
}

// typeAlone is the type that a condition asks for, if that is all that it asks.
func typeAlone(c *content.Condition) content.CardType {
	a := asksOf(c)
	if t := take(&a.Type); a.isEmpty() {
		return t
	}
	return content.AnyType
}

func (v voice) takeHead(a *asks, head noun, n int64, certain bool) string {
	switch {
	case a.Type != content.AnyType && a.Card != nil:
		return say.As("kind of card, title", "%s named %s", typeNoun(take(&a.Type), n), take(&a.Card).Title)
	case a.Type != content.AnyType:
		return typeNoun(take(&a.Type), n)
	case a.Card != nil:
		return say.Plural(n, "%s", "%s cards", take(&a.Card).Title)
	case certain && a.Not != nil && typeAlone(a.Not) != content.AnyType:
		return say.As("type of card", "non-%s", typeNoun(take(&a.Not).Type, n))
	case len(a.Any) == 0:
		return head(n)
	}
	kinds := make([]string, len(a.Any))
	for i := range a.Any {
		var ok bool
		if kinds[i], ok = v.kindAlone(&a.Any[i], head, n); !ok || !certain && a.Any[i].Not != nil {
			return head(n)
		}
	}
	a.Any = nil
	return either(kinds)
}

func (a *asks) takeAdjectives(kind string, n int64) string {
	if a.Tag != "" {
		kind = say.As("tag, kind of card", "%s %s", say.Authored(take(&a.Tag)), kind)
	}
	if a.Rarity != content.AnyRarity {
		kind = say.As("rarity, kind of card", "%s %s", Rarity(take(&a.Rarity)), kind)
	}
	if a.takeTest(func(t *content.Test) bool { return ofItsCost(t) && isNone(t) }) != nil {
		kind = say.Plural(n, "0-cost %s", "0-cost %s", kind)
	}
	if a.Tempered != content.Unasked {
		kind = yesOrNo(take(&a.Tempered), say.Plural(n, "tempered %s", "tempered %s", kind), say.Plural(n, "untempered %s", "untempered %s", kind))
	}
	if a.Cracked != content.Unasked {
		kind = yesOrNo(take(&a.Cracked), say.Plural(n, "cracked %s", "cracked %s", kind), say.Plural(n, "uncracked %s", "uncracked %s", kind))
	}
	if a.Lit != content.Unasked {
		kind = yesOrNo(take(&a.Lit), say.Plural(n, "lit %s", "lit %s", kind), say.Plural(n, "unlit %s", "unlit %s", kind))
	}
	if a.Broken != content.Unasked {
		kind = yesOrNo(take(&a.Broken), say.Plural(n, "broken %s", "broken %s", kind), say.Plural(n, "unbroken %s", "unbroken %s", kind))
	}
	return kind
}

func (v voice) takeQualifiers(a *asks, kind string, n int64) string {
	if costs := a.takeCosts(); costs != "" {
		kind = say.Text("%s costing %s", kind, costs)
	}
	if a.Keyword != content.NoKeyword {
		kind = say.As("cards, keyword or counter", "%s with %s", kind, keywordName(take(&a.Keyword)))
	}
	if t := a.takeTest(func(t *content.Test) bool {
		return t.Count.Kind == content.CountCounter && t.NeedsCard() && againstNumber(t)
	}); t != nil {
		kind = say.As("cards, keyword or counter", "%s with %s", kind, v.soMany(t))
	}
	if a.Same != content.NoLikeness {
		kind = likenesses[take(&a.Same)].Text(kind)
		if v.inWhere = false; v.playsItself() {
			kind = say.As("cards of the same name", "%s as this", kind)
		}
	}
	if a.Owned != content.Unasked {
		kind = yesOrNo(take(&a.Owned), say.Plural(n, "%s you own", "%s you own", kind), say.Plural(n, "%s you do not own", "%s you do not own", kind))
	}
	if a.ThisCard == content.No {
		a.ThisCard = content.Unasked
		kind = say.Text("%s other than this", kind)
	}
	return kind
}

var likenesses = [...]say.Phrase{
	content.SameName: say.Mark("%s of the same name"), content.SameType: say.Mark("%s of the same type"),
	content.SameCost: say.Mark("%s of the same cost"), content.SameRarity: say.Mark("%s of the same rarity"),
	content.SameTag: say.Mark("%s with the same tag"),
}

// ofItsCost reports whether a test puts a number on the cost of the card concerned.
func ofItsCost(t *content.Test) bool {
	return t.Count.Is(content.GaugeCost) && t.Count.Cards.In == content.ThatCard && t.Count.Cards.Where == nil && againstNumber(t)
}

// takeCosts words the limits on the card's cost. Of several floors, only the highest asks anything.
func (a *asks) takeCosts() string {
	var floor *content.Test
	var limits []string
	for t := a.takeTest(ofItsCost); t != nil; t = a.takeTest(ofItsCost) {
		switch {
		case t.Is != content.AtLeast:
			limits = append(limits, bound(t).Spelt)
		case floor == nil || t.Other.Number > floor.Other.Number:
			floor = t
		}
	}
	if floor != nil {
		limits = slices.Insert(limits, 0, bound(floor).Spelt)
	}
	return both(limits)
}
