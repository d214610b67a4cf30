package wording

import (
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// cardFields are the conditions that a noun phrase for the card can carry.
var cardFields = []string{"type", "tag", "rarity", "min_cost", "free", "tempered", "owned", "this_card", "first", "nth"}

func aboutCard(c *content.Condition) bool { return slices.ContainsFunc(cardFields, c.Gave) }
func isOneCard(c *content.Condition) bool {
	return c.First != content.Always || c.Nth != nil || c.ThisCard == content.Yes
}

func statusOr(c *content.Condition, otherwise string) string {
	if c.Status != nil {
		return c.Status.Title
	}
	return otherwise
}

func paneOr(c *content.Condition, otherwise string) string {
	if c.Pane == content.NoSide {
		return otherwise
	}
	return [...]say.Phrase{
		content.ToLeft: say.Mark("the pane to my left"), content.ToRight: say.Mark("the pane to my right"),
		content.EitherSide: say.Mark("a pane beside me"), content.AnyPane: say.Mark("a pane"),
	}[c.Pane].Text()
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
	case slices.ContainsFunc(cardFields, func(field string) bool { return field != "this_card" && c.Gave(field) }):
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
	case c.First != content.Always:
		return [...]say.Phrase{
			content.PerTurn: say.Mark("the first %s each turn"), content.PerFight: say.Mark("the first %s each fight"), content.PerRun: say.Mark("the first %s each run"),
		}[c.First].Text(noun)
	case c.Nth != nil:
		return say.Text("the %s %s of a turn", ordinal(*c.Nth), noun)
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
	if c.Free == content.Yes {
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
	if c.MinCost != nil {
		least = *c.MinCost
	}
	if c.Free == content.No {
		return max(least, 1)
	}
	return least
}

func yesOrNo(s content.Switch, yes, no string) string {
	return [...]string{content.Yes: yes, content.No: no}[s]
}

func ordinal(n int64) string {
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		return [...]say.Phrase{1: say.Mark("%dst"), 2: say.Mark("%dnd"), 3: say.Mark("%drd")}[last].Text(n)
	}
	return say.Text("%dth", n)
}

// clauses words every field of the condition but those already said.
func clauses(c *content.Condition, said ...string) string {
	if c == nil {
		return ""
	}
	var parts []string
	for field := range c.Fields {
		if !slices.Contains(said, field) {
			parts = append(parts, clause(c, field))
		}
	}
	return say.List(slices.Compact(parts)...)
}

// targetFields are the conditions on the other party.
var targetFields = []string{"target_has", "target_hp_below", "target_attacks"}

func aboutTarget(c *content.Condition) bool {
	return c != nil && slices.ContainsFunc(targetFields, c.Gave)
}

// targetClauses words the conditions on the other party alone.
func targetClauses(c *content.Condition, word func(c *content.Condition, field string) string) string {
	var parts []string
	for _, field := range targetFields {
		if c != nil && c.Gave(field) {
			parts = append(parts, word(c, field))
		}
	}
	return say.List(parts...)
}

// namedTargetClause is for an effect that reaches someone else, where "it" would mislead.
func namedTargetClause(c *content.Condition, field string) string {
	switch field {
	case "target_has":
		return say.Text("if the target has %s", c.TargetHas.Title)
	case "target_hp_below":
		return say.Text("if the target is below %d%% HP", *c.TargetHPBelow)
	}
	return yesOrNo(c.TargetAttacks, say.Text("if the target means to attack"), say.Text("if the target does not mean to attack"))
}

func clause(c *content.Condition, field string) string {
	switch field {
	case "status":
		return say.Text("if it is %s", c.Status.Title)
	case "unblocked":
		return yesOrNo(c.Unblocked, say.Text("if unblocked"), say.Text("if none gets through"))
	case "killed":
		return yesOrNo(c.Killed, say.Text("if that kills"), say.Text("if that does not kill"))
	case "target_has":
		return say.Text("if it has %s", c.TargetHas.Title)
	case "has":
		return say.Text("with %s", c.Has.Title)
	case "hp_below":
		return say.Text("below %d%% HP", *c.HPBelow)
	case "hp_at_least":
		return say.Text("at %d%% HP or more", c.HPAtLeast)
	case "no_shield":
		return yesOrNo(c.NoShield, say.Text("with no shield"), say.Text("with any shield"))
	case "min_energy":
		return say.Text("with %d+ energy left", c.MinEnergy)
	case "turn":
		return say.Text("on turn %d", *c.Turn)
	case "min_enemies":
		return say.Text("with %d+ enemies", c.MinFoes)
	case "max_enemies":
		if *c.MaxFoes == 0 {
			return say.Text("with no enemy left")
		}
		return say.Plural(*c.MaxFoes, "with at most %d enemy", "with at most %d enemies", *c.MaxFoes)
	case "room":
		return say.Text("in %s rooms", Room(c.Room))
	case "pane":
		return say.Text("for %s", paneOr(c, say.Text("a pane")))
	case "min_shield":
		return say.Text("with %d+ shield", c.MinShield)
	case "empty_hand":
		return yesOrNo(c.EmptyHand, say.Text("with an empty hand"), say.Text("with a card left in hand"))
	case "discarded":
		return yesOrNo(c.Discarded, say.Text("if you discarded this turn"), say.Text("if you have not discarded this turn"))
	case "every":
		return say.Text("every %s turn", ordinal(*c.Every))
	case "min_turn":
		return say.Text("from turn %d", c.MinTurn)
	case "target_hp_below":
		return say.Text("if it is below %d%% HP", *c.TargetHPBelow)
	case "target_attacks":
		return yesOrNo(c.TargetAttacks, say.Text("if it means to attack"), say.Text("if it does not mean to attack"))
	case "place":
		return [...]say.Phrase{content.Leftmost: say.Mark("if I am leftmost"), content.Rightmost: say.Mark("if I am rightmost")}[c.Place].Text()
	case "beside":
		return say.Text("beside a %s pane", say.Authored(c.Beside))
	}
	return say.Text("if it is %s", cardOr(c, ""))
}
