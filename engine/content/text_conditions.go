package content

import (
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/say"
)

func (c *Condition) aboutCard() bool { return slices.ContainsFunc(cardFields, c.gave) }
func (c *Condition) singular() bool  { return c.First != Always || c.Nth != nil || c.ThisCard == Yes }

func (c *Condition) statusOr(otherwise string) string {
	if c.Status != nil {
		return c.Status.Title
	}
	return otherwise
}

func (c *Condition) paneOr(otherwise string) string {
	if c.Pane == NoSide {
		return otherwise
	}
	return [...]say.Phrase{
		ToLeft: say.Mark("the pane to my left"), ToRight: say.Mark("the pane to my right"),
		EitherSide: say.Mark("a pane beside me"), AnyPane: say.Mark("a pane"),
	}[c.Pane].Text()
}

func (c *Condition) cardsOr(otherwise string) string {
	if c.aboutCard() {
		return c.cards()
	}
	return otherwise
}

// cards names every card that the condition picks out.
func (c *Condition) cards() string {
	if c.singular() {
		return c.cardOr("")
	}
	return c.besidesThis(c.cardNoun(c.cardCount()))
}

// cardCount is a number that the words for [Condition.cards] agree with.
func (c *Condition) cardCount() int {
	if c.singular() {
		return 1
	}
	return 2
}

// cardOr names one card that the condition picks out.
func (c *Condition) cardOr(otherwise string) string {
	switch {
	case !c.aboutCard():
		return otherwise
	case c.ThisCard != Yes:
		return c.besidesThis(c.oneCard())
	case slices.ContainsFunc(cardFields, func(field string) bool { return field != "this_card" && c.gave(field) }):
		return say.Text("this (as %s)", c.oneCard())
	}
	return say.As("card", "this")
}

func (c *Condition) besidesThis(cards string) string {
	if c.ThisCard == No {
		return say.Text("%s other than this", cards)
	}
	return cards
}

// oneCard is the card's noun with its article or its place in the order of play.
func (c *Condition) oneCard() string {
	noun := c.cardNoun(1)
	switch {
	case c.First != Always:
		return [...]say.Phrase{
			PerTurn: say.Mark("the first %s each turn"), PerFight: say.Mark("the first %s each fight"), PerRun: say.Mark("the first %s each run"),
		}[c.First].Text(noun)
	case c.Nth != nil:
		return say.Text("the %s %s of a turn", ordinal(*c.Nth), noun)
	case strings.ContainsAny(noun[:1], "aeiou"):
		return say.As("kind of card", "an %s", noun)
	}
	return say.As("kind of card", "a %s", noun)
}

// cardNoun wraps the card's type in each thing that is asked of it, from the closest outwards.
func (c *Condition) cardNoun(count int) string {
	noun := c.Type.noun(count)
	if c.Tag != "" {
		noun = say.As("tag, kind of card", "%s %s", say.Authored(c.Tag), noun)
	}
	if c.Rarity != AnyRarity {
		noun = say.As("rarity, kind of card", "%s %s", c.Rarity.Label(), noun)
	}
	if c.Free == Yes {
		noun = say.Plural(count, "0-cost %s", "0-cost %s", noun)
	}
	if c.Tempered != Unasked {
		noun = c.Tempered.pick(say.Plural(count, "tempered %s", "tempered %s", noun), say.Plural(count, "untempered %s", "untempered %s", noun))
	}
	if least := c.leastCost(); least > 0 {
		noun = say.Text("%s costing %d+", noun, least)
	}
	if c.Owned != Unasked {
		noun = c.Owned.pick(say.Plural(count, "%s you own", "%s you own", noun), say.Plural(count, "%s you do not own", "%s you do not own", noun))
	}
	return noun
}

func (c *Condition) leastCost() (least int64) {
	if c.MinCost != nil {
		least = *c.MinCost
	}
	if c.Free == No {
		return max(least, 1)
	}
	return least
}

func (s Switch) pick(yes, no string) string { return [...]string{Yes: yes, No: no}[s] }

func ordinal(n int64) string {
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		return [...]say.Phrase{1: say.Mark("%dst"), 2: say.Mark("%dnd"), 3: say.Mark("%drd")}[last].Text(n)
	}
	return say.Text("%dth", n)
}

// clauses words every field of the condition but those already said.
func (c *Condition) clauses(said ...string) string {
	if c == nil {
		return ""
	}
	var parts []string
	for _, g := range c.given {
		if !slices.Contains(said, g.name) {
			parts = append(parts, c.clause(g.name))
		}
	}
	return say.List(slices.Compact(parts)...)
}

// targetFields are the conditions on the other party.
var targetFields = []string{"target_has", "target_hp_below", "target_attacks"}

func (c *Condition) aboutTarget() bool { return c != nil && slices.ContainsFunc(targetFields, c.gave) }

// targetClauses words the conditions on the other party alone.
func (c *Condition) targetClauses(word func(field string) string) string {
	var parts []string
	for _, field := range targetFields {
		if c != nil && c.gave(field) {
			parts = append(parts, word(field))
		}
	}
	return say.List(parts...)
}

// namedTargetClause is for an effect that reaches someone else, where "it" would mislead.
func (c *Condition) namedTargetClause(field string) string {
	switch field {
	case "target_has":
		return say.Text("if the target has %s", c.TargetHas.Title)
	case "target_hp_below":
		return say.Text("if the target is below %d%% HP", *c.TargetHPBelow)
	}
	return c.TargetAttacks.pick(say.Text("if the target means to attack"), say.Text("if the target does not mean to attack"))
}

func when(holds bool, text string) string {
	if holds {
		return text
	}
	return ""
}

func (c *Condition) clause(field string) string {
	switch field {
	case "status":
		return say.Text("if it is %s", c.Status.Title)
	case "unblocked":
		return c.Unblocked.pick(say.Text("if unblocked"), say.Text("if none gets through"))
	case "killed":
		return c.Killed.pick(say.Text("if that kills"), say.Text("if that does not kill"))
	case "target_has":
		return say.Text("if it has %s", c.TargetHas.Title)
	case "has":
		return say.Text("with %s", c.Has.Title)
	case "hp_below":
		return say.Text("below %d%% HP", *c.HPBelow)
	case "hp_at_least":
		return say.Text("at %d%% HP or more", c.HPAtLeast)
	case "no_shield":
		return c.NoShield.pick(say.Text("with no shield"), say.Text("with any shield"))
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
		return say.Text("in %s rooms", c.Room.Label())
	case "pane":
		return say.Text("for %s", c.paneOr(say.Text("a pane")))
	case "min_shield":
		return say.Text("with %d+ shield", c.MinShield)
	case "empty_hand":
		return c.EmptyHand.pick(say.Text("with an empty hand"), say.Text("with a card left in hand"))
	case "discarded":
		return c.Discarded.pick(say.Text("if you discarded this turn"), say.Text("if you have not discarded this turn"))
	case "every":
		return say.Text("every %s turn", ordinal(*c.Every))
	case "min_turn":
		return say.Text("from turn %d", c.MinTurn)
	case "target_hp_below":
		return say.Text("if it is below %d%% HP", *c.TargetHPBelow)
	case "target_attacks":
		return c.TargetAttacks.pick(say.Text("if it means to attack"), say.Text("if it does not mean to attack"))
	case "place":
		return [...]say.Phrase{Leftmost: say.Mark("if I am leftmost"), Rightmost: say.Mark("if I am rightmost")}[c.Place].Text()
	case "beside":
		return say.Text("beside a %s pane", say.Authored(c.Beside))
	}
	return say.Text("if it is %s", c.cardOr(""))
}
