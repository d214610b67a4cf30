package wording

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// Passive is the wording of a passive of which there are the given number of
// copies: 1 for a pane, the stacks for a status.
func Passive(p *content.Passive, copies int64) string {
	values := passiveValues(p, copies)
	if p.Wording != "" {
		return fill(p.Wording, inSlots(p.Slots(), values)).String()
	}
	return fill(sentences(rulePhrases(p, copies)), values).String()
}

// rulePhrases words each rule, with placeholders for its values.
func rulePhrases(p *content.Passive, copies int64) []string {
	var parts []string
	next := 0
	for i := range p.Rules {
		rule := p.Rules[i]
		rule.Effects, rule.Value = scaledEffects(rule.Effects, p.Counted(copies)), scaled(rule.Value, p.Counted(copies))
		parts = append(parts, rulePhrase(&rule, next))
		next += max(1, len(rule.Effects))
	}
	return parts
}

// passiveValues lists each modifier's value and each reaction's amounts, in order.
func passiveValues(p *content.Passive, copies int64) []Piece {
	copies = p.Counted(copies)
	var values []Piece
	for i := range p.Rules {
		rule := &p.Rules[i]
		if rule.On == content.NoTrigger {
			values = append(values, Piece{Text: printedValue(rule, copies)})
		}
		for j := range rule.Effects {
			values = append(values, Piece{Text: printedAmount(&rule.Effects[j], copies)})
		}
	}
	return values
}

// FinePrint states a pane's phases and how its copies stack.
func FinePrint(p *content.Passive) string {
	var parts []string
	for i := range p.Rules {
		rule := &p.Rules[i]
		if rule.Modify != content.NoQuantity {
			value := printedValue(rule, 1)
			parts = append(parts, [...]say.Phrase{
				content.OpBase:     say.Mark("starts from %s, before bonuses"),
				content.OpAdd:      say.Mark("the %s comes before multipliers"),
				content.OpMultiply: say.Mark("the %s comes after bonuses"),
				content.OpOverride: say.Mark("%s overrides bonuses and multipliers"),
				content.OpAtLeast:  say.Mark("the limit of %s applies last"),
				content.OpAtMost:   say.Mark("the limit of %s applies last"),
			}[rule.Op].Text(value))
		}
		if rule.Priority != 0 {
			parts = append(parts, say.Text("priority %d", rule.Priority))
		}
	}
	return sentences(append(parts, stackingPhrase(p)))
}

func stackingPhrase(p *content.Passive) string {
	adding := say.Text("copies add")
	switch capped := p.Stacking == content.StackCap; {
	case p.Stacking == content.StackReplace:
		return say.Text("only the strongest copy counts")
	case allCompound(p) && capped:
		return say.Text("up to %d copies multiply", p.Cap)
	case allCompound(p):
		return say.Text("copies multiply")
	case capped:
		adding = say.Text("up to %d copies add", p.Cap)
	}
	if slices.ContainsFunc(p.Rules, func(r content.Rule) bool { return r.Compounds }) {
		return say.Text("%s, but multipliers under 1 multiply", adding)
	}
	return adding
}

func allCompound(p *content.Passive) bool {
	return !slices.ContainsFunc(p.Rules, func(r content.Rule) bool { return !r.Compounds })
}

// Dusk states the level's own rule.
func Dusk(d *content.Dusk) string { return runRule(&d.Passive, d.OnEnemies) }

// Twist states the twist's rule.
func Twist(t *content.Twist) string { return runRule(&t.Passive, t.OnEnemies) }

// runRule says whose rule it is, unless its author has worded it.
func runRule(p *content.Passive, onEnemies bool) string {
	if onEnemies && p.Wording == "" {
		return say.Text("Every enemy has: %s", Passive(p, 1))
	}
	return Passive(p, 1)
}
