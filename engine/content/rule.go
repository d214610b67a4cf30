package content

import "slices"

// A Passive is what a pane, a status, a Dusk level or a twist does while it is there.
type Passive struct {
	origin
	Stacking Stacking `yaml:"stacking"`
	Cap      int64    `yaml:"cap"`
	Rules    []Rule   `yaml:"rules"`
	// Mirrors is the neighbour whose rules a pane makes apply once more.
	Mirrors Side   `yaml:"mirrors"`
	Wording string `yaml:"text"`

	// Hooks is every hook that one of the rules waits for.
	Hooks Hook
	slots []Slot
}

// Limited reports whether only so many copies have any effect.
func (p *Passive) Limited() bool { return p.Stacking == StackReplace || p.Stacking == StackCap }

// Counted is how many of that many copies have any effect.
func (p *Passive) Counted(copies int64) int64 {
	switch p.Stacking {
	case StackReplace:
		return min(copies, 1)
	case StackCap:
		return min(copies, p.Cap)
	case StackAdd, StackMultiply:
	}
	return copies
}

// mostRules is how many rules fit the bit set that records which are spent.
const mostRules = 16

// A Rule reacts to a trigger, modifies a quantity, forbids something, or gives cards a keyword or a tag.
//
// With Per and Each, a modifier's value is Value + Step × the count. With Per alone it applies once
// for each: bonuses sum, multipliers multiply, and any other value is multiplied by the count.
type Rule struct {
	origin
	On      Trigger  `yaml:"on"`
	Effects []Effect `yaml:"effects"`
	Once    Span     `yaml:"once"`

	Modify   Quantity `yaml:"modify"`
	Base     int64    `yaml:"base"`
	Add      int64    `yaml:"add"`
	Multiply Factor   `yaml:"multiply"`
	Override int64    `yaml:"override"`
	AtLeast  int64    `yaml:"at_least"`
	AtMost   int64    `yaml:"at_most"`
	UpTo     int64    `yaml:"up_to"`
	Each     Factor   `yaml:"each"`
	Per      *Count   `yaml:"per"`
	Batch    int64    `yaml:"batch"`
	Status   *Status  `yaml:"status"`

	Forbid Ban `yaml:"forbid"`

	Grant    Keyword `yaml:"grant"`
	Waive    Keyword `yaml:"waive"`
	GrantTag string  `yaml:"grant_tag"`

	If       *Condition `yaml:"if"`
	Phase    RulePhase  `yaml:"phase"`
	Priority int64      `yaml:"priority"`
	Only     form       `yaml:"only"`

	// Hook is what the rule waits for. Op and Value are the one arithmetic
	// field that a modifier gave.
	Hook  Hook
	Op    Op
	Value int64
	// Step is Each in the units of Value, or 0.
	Step int64
	// Varies marks a modifier whose value is worked out each time, and is not just Value for each copy.
	Varies bool
	// Script is set for a rule that asks the player. Its effects wait until what is in progress has finished.
	Script *Script
	// Compounds marks a multiplier whose copies multiply, where otherwise their bonuses would sum.
	Compounds bool
	// Index is its place in its passive's list, and Stacking how that passive stacks.
	Index    uint8
	Stacking Stacking
	// Identity is the same for a rule in both forms of a card: its index in the plain form, or else one too high for that.
	Identity int
}

// AboutItself reports whether the rule, or one of its effects, asks for the very card that has it.
func (r *Rule) AboutItself() bool {
	return r.If.AboutItself() || slices.ContainsFunc(r.Effects, func(e Effect) bool { return e.If.AboutItself() })
}

// A Factor is a multiplier in hundredths, so that rules need no floats.
type Factor int64

// Whole is the factor that changes nothing.
const Whole Factor = 100

// Op is the arithmetic of a modifier.
type Op uint8

// The operations, in the order of their phases.
const (
	OpBase Op = iota
	OpAdd
	OpMultiply
	OpOverride
	OpAtLeast
	OpAtMost
	// OpAfterShield is no rule's. In a ledger of damage, it is what a rule added to the part that shield let through.
	OpAfterShield
)

var opWords = []string{"base", "add", "multiply", "override", "at_least", "at_most"}

// MarshalText spells the operation as the field that gives it.
func (o Op) MarshalText() ([]byte, error) {
	if o == OpAfterShield {
		return []byte("after_shield"), nil
	}
	return []byte(opWords[o]), nil
}

func (o Op) phase() RulePhase {
	return [...]RulePhase{BasePhase, Additive, Multiplicative, Override, Clamp, Clamp}[o]
}
