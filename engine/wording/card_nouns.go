package wording

import (
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// This file names the cards that a condition picks out, as in "the first attack each turn".

// cardFields are the conditions that a noun phrase for the card can carry.
var cardFields = []string{"type", "tag", "rarity", "min_cost", "free", "tempered", "owned", "this_card", "first", "nth"}

func aboutCard(c *content.Condition) bool { return slices.ContainsFunc(cardFields, gave(c)) }
func isOneCard(c *content.Condition) bool {
	return c.Written.First != content.Always || c.Written.Nth != nil || c.ThisCard == content.Yes
}

func cardsOr(c *content.Condition, otherwise string) string {
	if aboutCard(c) {
		return matchingCards(c)
	}
	return otherwise
}

// matchingCards names every card that the condition picks out.
func matchingCards(c *content.Condition) string {
	if isOneCard(c) {
		return cardOr(c, "")
	}
	return besidesThis(c, cardNoun(c, cardCount(c)))
}

// cardCount is a number that the words for [matchingCards] agree with.
func cardCount(c *content.Condition) int {
	if isOneCard(c) {
		return 1
	}
	return 2
}

// cardOr names one card that the condition picks out.
func cardOr(c *content.Condition, otherwise string) string {
	switch {
	case !aboutCard(c):
		return otherwise
	case c.ThisCard != content.Yes:
		return besidesThis(c, oneCard(c))
	case slices.ContainsFunc(cardFields, func(field string) bool { return field != "this_card" && gave(c)(field) }):
		return say.Text("this (as %s)", oneCard(c))
	}
	return say.As("card", "this")
}

func besidesThis(c *content.Condition, cards string) string {
	if c.ThisCard == content.No {
		return say.Text("%s other than this", cards)
	}
	return cards
}

// oneCard is the card's noun with its article or its place in the order of play.
func oneCard(c *content.Condition) string {
	noun := cardNoun(c, 1)
	switch {
	case c.Written.First != content.Always:
		return [...]say.Phrase{
			content.PerTurn: say.Mark("the first %s each turn"), content.PerFight: say.Mark("the first %s each fight"), content.PerRun: say.Mark("the first %s each run"),
		}[c.Written.First].Text(noun)
	case c.Written.Nth != nil:
		return say.Text("the %s %s of a turn", ordinal(*c.Written.Nth), noun)
	case strings.ContainsAny(noun[:1], "aeiou"):
		return say.As("kind of card", "an %s", noun)
	}
	return say.As("kind of card", "a %s", noun)
}

// cardNoun wraps the card's type in each thing that is asked of it, from the closest outwards.
func cardNoun(c *content.Condition, count int) string {
	noun := typeNoun(c.Type, count)
	if c.Tag != "" {
		noun = say.As("tag, kind of card", "%s %s", say.Authored(c.Tag), noun)
	}
	if c.Rarity != content.AnyRarity {
		noun = say.As("rarity, kind of card", "%s %s", Rarity(c.Rarity), noun)
	}
	if c.Written.Free == content.Yes {
		noun = say.Plural(count, "0-cost %s", "0-cost %s", noun)
	}
	if c.Tempered != content.Unasked {
		noun = yesOrNo(c.Tempered, say.Plural(count, "tempered %s", "tempered %s", noun), say.Plural(count, "untempered %s", "untempered %s", noun))
	}
	if least := leastCost(c); least > 0 {
		noun = say.Text("%s costing %d+", noun, least)
	}
	if c.Owned != content.Unasked {
		noun = yesOrNo(c.Owned, say.Plural(count, "%s you own", "%s you own", noun), say.Plural(count, "%s you do not own", "%s you do not own", noun))
	}
	return noun
}

func leastCost(c *content.Condition) (least int64) {
	if c.Written.MinCost != nil {
		least = *c.Written.MinCost
	}
	if c.Written.Free == content.No {
		return max(least, 1)
	}
	return least
}
