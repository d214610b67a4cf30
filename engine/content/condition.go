package content

import (
	"iter"
	"slices"
)

// A Condition holds when every field that it gives holds. "The card" is the one being played, drawn,
// priced or offered, or under `where` each that is looked at. An enemy's move counts as an attack.
type Condition struct {
	origin
	Type     CardType `yaml:"type"`
	Tag      string   `yaml:"tag"`
	Rarity   Rarity   `yaml:"rarity"`
	Card     *Card    `yaml:"card"`
	Keyword  Keyword  `yaml:"keyword"`
	Tempered Switch   `yaml:"tempered"`
	Cracked  Switch   `yaml:"cracked"`
	Lit      Switch   `yaml:"lit"`
	Broken   Switch   `yaml:"broken"`
	Owned    Switch   `yaml:"owned"`
	ThisCard Switch   `yaml:"this_card"`
	// Same compares a card that is looked at with the card concerned.
	Same Likeness `yaml:"same"`

	Status  *Status `yaml:"status"`
	Harmful Switch  `yaml:"harmful"`
	From    Cause   `yaml:"from"`
	Pane    Side    `yaml:"pane"`
	Room    Room    `yaml:"room"`

	Not *Condition  `yaml:"not"`
	Any []Condition `yaml:"any"`
	All []Condition `yaml:"all"`
	// Chance is a percentage. It is rolled last, if all else holds.
	Chance int64 `yaml:"chance"`

	// Written has the comparisons as the pack spelt them. Only the loader reads it.
	Written WrittenTests `yaml:",inline"`
	// Tests has them all in the general form, in the order in which they were written.
	Tests []Test

	// AboutTarget marks a condition that reads the other party, at any depth.
	AboutTarget bool
	// TagIsGranted marks a Tag that some rule or effect gives, so that a card may have it without its being printed.
	TagIsGranted bool
	// These spare the resolver a look at what is left out. AnyCard marks a condition that does not describe a card,
	// OnlyFields one with nothing but fields from Type to Room, and OnlyParts one with nothing but tests and inner conditions.
	AnyCard, OnlyFields, OnlyParts bool
}

// A Test compares one count with another, which is most often a plain number.
// It fails if either asks about a target, or about the card concerned, and there is none.
type Test struct {
	Count *Count
	Is    Relation
	Other *Count
	// Ordinal marks a count of the plays before the card concerned, which is then the first, the second or so on.
	Ordinal bool
	// Blank marks one that was written as false or 0.
	Blank bool
}

// AboutTarget reports whether either side reads the other party.
func (t *Test) AboutTarget() bool { return t.Count.AboutTarget() || t.Other.AboutTarget() }

// NeedsCard reports whether the test is about the card concerned.
func (t *Test) NeedsCard() bool {
	return t.Ordinal || t.Count.ofThatCard() || t.Other.ofThatCard()
}

func (c *Count) ofThatCard() bool {
	return c.Kind != CountCards && c.Cards != nil && c.Cards.In == ThatCard
}

// A Relation is how a test compares.
type Relation uint8

// The relations. MultipleOf is never true of 0.
const (
	Equal Relation = iota
	AtLeast
	AtMost
	Above
	Below
	MultipleOf
)

// Holds reports whether a stands in the relation to b.
func (r Relation) Holds(a, b int64) bool {
	switch r {
	case AtLeast:
		return a >= b
	case AtMost:
		return a <= b
	case Above:
		return a > b
	case Below:
		return a < b
	case MultipleOf:
		return a > 0 && b > 0 && a%b == 0
	case Equal:
	}
	return a == b
}

// Parts yields the conditions directly under `not`, `any` and `all`.
func (c *Condition) Parts() iter.Seq[*Condition] {
	return func(yield func(*Condition) bool) {
		if c.Not != nil && !yield(c.Not) {
			return
		}
		for _, list := range [...][]Condition{c.Any, c.All} {
			for i := range list {
				if !yield(&list[i]) {
					return
				}
			}
		}
	}
}

// A Switch is a condition that is written true or false, or left out.
type Switch uint8

// The settings of a switch.
const (
	Unasked Switch = iota
	Yes
	No
)

// Admits reports whether a fact is as the switch asks.
func (s Switch) Admits(fact bool) bool { return s == Unasked || fact == (s == Yes) }

// Likeness is something that two cards can share.
type Likeness uint8

// The likenesses.
const (
	NoLikeness Likeness = iota
	SameName
	SameType
	SameCost
	SameRarity
	SameTag
)

func (Likeness) words() []string { return []string{"", "name", "type", "cost", "rarity", "tag"} }

// Cause is the sort of thing whose effect is happening.
type Cause uint8

// The causes.
const (
	AnyCause Cause = iota
	ByCard
	ByPane
	ByStatus
	ByEnemy
	ByOil
	ByEvent
)

func (Cause) words() []string { return []string{"", "card", "pane", "status", "enemy", "oil", "event"} }

// DescribesCard reports whether the condition's own fields, its tests apart, need a real card, which an enemy's move is not.
func (c *Condition) DescribesCard() bool {
	return c.Tag != "" || c.Rarity != AnyRarity || c.Card != nil || c.Keyword != NoKeyword || c.Same != NoLikeness ||
		c.Tempered|c.Cracked|c.Lit|c.Broken|c.Owned|c.ThisCard != Unasked
}

// AsksForCard is [Condition.DescribesCard] with the tests.
func (c *Condition) AsksForCard() bool {
	return c.DescribesCard() || slices.ContainsFunc(c.Tests, func(t Test) bool { return t.NeedsCard() })
}

// AboutItself reports whether there is a condition, and it says `this_card: true`.
func (c *Condition) AboutItself() bool { return c != nil && c.ThisCard == Yes }

// conditionNeeds says what must be known for each field to make sense. Those of the short names are in their table.
var conditionNeeds = map[string]hookSpec{
	"type": {facts: aCard}, "tag": {facts: aCard}, "rarity": {facts: aCard}, "card": {facts: aCard}, "keyword": {facts: aCard},
	"tempered": {facts: aCard}, "cracked": {timing: inFight, facts: aCard}, "owned": {facts: aCard}, "this_card": {facts: aCard},
	"lit": {timing: inFight, facts: aCard}, "broken": {timing: inFight, facts: aCard},
	"same": {facts: anotherCard}, "status": {facts: aStatus}, "harmful": {facts: aStatus}, "from": {facts: aCause}, "pane": {facts: aPane},
}

func needsOf(conditionKey string) hookSpec {
	if short, ok := shortConditions[conditionKey]; ok {
		return hookSpec{timing: short.timing, facts: short.needs}
	}
	return conditionNeeds[conditionKey]
}
