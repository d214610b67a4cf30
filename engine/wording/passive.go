package wording

import (
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// Passive is the wording of a pane of which there are the given number of copies. It is empty for a card that has no pane.
func Passive(p *content.Passive, copies int64) string {
	return voice{face: paneFace}.passive(p, copies)
}

// Pane is the wording of a card's pane face, with its own cost to light if it has one.
func Pane(f *content.Faces) string {
	if f.LightCost == nil {
		return Passive(&f.Pane, 1)
	}
	return say.Sentences(Passive(&f.Pane, 1), say.Text("Lights for %d.", *f.LightCost))
}

// passive words rules of which there are that many copies: 1 for a pane, the stacks for a status.
func (v voice) passive(p *content.Passive, copies int64) string {
	if p.Wording != "" {
		return fill(p.Wording, inSlots(p.Slots(), passiveValues(p, copies))).String()
	}
	var parts []string
	if pane, _ := (&asks{Pane: p.Mirrors}).takePane(1); pane != "" {
		parts = append(parts, say.Text("I copy %s", pane))
	}
	for i := 0; i < len(p.Rules); i++ {
		v.continues = i > 0 && followsOn(&p.Rules[i], &p.Rules[i-1])
		if i+1 < len(p.Rules) {
			if pair := v.rulePair(&p.Rules[i], &p.Rules[i+1], p.Counted(copies)); pair != "" {
				parts, i = append(parts, pair), i+1
				continue
			}
		}
		parts = append(parts, v.rule(&p.Rules[i], p.Counted(copies))...)
	}
	return sentences(parts)
}

// rulePair words two rules in one sentence if they do the same at two moments, or have the same subject. It is otherwise empty.
func (v voice) rulePair(a, b *content.Rule, copies int64) string {
	if a.On != content.NoTrigger && b.On != content.NoTrigger && a.On != b.On && a.Once == content.Always && b.Once == content.Always {
		first, deed := v.plainReaction(a, copies)
		if second, same := v.plainReaction(b, copies); deed != "" && deed == same {
			if triggers[a.On].cards != "" && triggers[b.On].cards == "" { // "when you light a card and…" would seem to go on about the card
				first, second = second, first
			}
			return provided(say.As("moments", "%s and %s", first, second), deed)
		}
	}
	if a.Modify == content.NoQuantity || b.Modify == content.NoQuantity || a.Effects != nil || b.Effects != nil || a.Per != nil {
		return ""
	}
	subject, _ := v.within(a).takeSource(asksOf(a.If), 2)
	first := v.rule(a, copies)[0]
	if other, _ := v.within(b).takeSource(asksOf(b.If), 2); other != subject || !strings.HasPrefix(first, subject+" ") {
		return ""
	}
	if rest, shared := strings.CutPrefix(v.rule(b, copies)[0], subject+" "); shared {
		return both([]string{first, rest})
	}
	return ""
}

// plainReaction returns a rule's moment and its deed, if it has one deed and no condition besides.
func (v voice) plainReaction(r *content.Rule, copies int64) (moment, deed string) {
	v = v.within(r)
	a := asksOf(r.If)
	if moment = v.takeMoment(a); a.isEmpty() && len(r.Effects) == 1 && r.Effects[0].If == nil && r.Effects[0].Per == nil && r.Effects[0].To != content.AimTarget {
		deed = v.sequence(scaledEffects(r.Effects, copies))[0]
	}
	return moment, deed
}

func followsOn(r, before *content.Rule) bool {
	return r.On == before.On && r.Phase == before.Phase && r.Priority == before.Priority && before.If == nil && before.Once == content.Always &&
		!slices.ContainsFunc(before.Effects, func(e content.Effect) bool { return e.If != nil || e.Asks() })
}

// A growth has the openings for rules that are repeated, for multipliers that compound, and for those whose bonuses add.
type growth struct{ adds, multiplies, single say.Phrase }

// eachCopy says how the text of one stack or point grows with more of them, and then what holds for any number.
func eachCopy(p *content.Passive, one, always string, g growth) string {
	if p.Stacking == content.StackReplace {
		return say.Sentences(one, always)
	}
	// Two of a ×2 make ×3, where "for each" would promise ×4.
	var steps []string
	for i := range p.Rules {
		if r := &p.Rules[i]; r.Op == content.OpMultiply && !r.Compounds && r.Per == nil && p.Counted(2) == 2 {
			steps = append(steps, say.Text("%s becomes %s", printedValue(r, 1), printedValue(r, 2)))
		}
	}
	text := choosePhrase(allCompound(p), g.multiplies, choosePhrase(len(steps) == len(p.Rules), g.single, g.adds)).Text(lowerFirst(one))
	if len(steps) > 0 {
		text = say.Sentences(text, say.Text("With two, %s, and so on.", say.List(slices.Compact(steps)...)))
	}
	text = say.Sentences(text, always)
	if p.Stacking == content.StackCap {
		return say.Sentences(text, say.Plural(p.Cap, "Up to %d counts.", "Up to %d count.", p.Cap))
	}
	return text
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
	once := func(part string) {
		if !slices.Contains(parts, part) {
			parts = append(parts, part)
		}
	}
	for i := range p.Rules {
		rule := &p.Rules[i]
		if rule.Modify != content.NoQuantity && (rule.Op != content.OpAdd || isMultipliedBonus(rule)) {
			value := printedValue(rule, 1)
			once([...]say.Phrase{
				content.OpBase:     say.Mark("starts from %s, before bonuses"),
				content.OpAdd:      say.Mark("anything that multiplies the total multiplies the %s too"),
				content.OpMultiply: say.Mark("the %s applies to bonuses too"),
				content.OpOverride: say.Mark("%s overrides bonuses and multipliers"),
				content.OpAtLeast:  say.Mark("the limit of %s applies last"),
				content.OpAtMost:   say.Mark("the limit of %s applies last"),
			}[rule.Op].Text(value))
		}
		if rule.Priority != 0 && rule.Modify != content.NoQuantity && rule.Op == content.OpOverride {
			once(say.Text("among overrides, it has priority %d", rule.Priority))
		} else if rule.Priority != 0 {
			once(choose(rule.Priority > 0, say.Mark("it goes before ordinary panes, wherever it is"), say.Mark("it goes after ordinary panes, wherever it is")))
		}
	}
	return sentences(append(parts, stackingPhrase(p)))
}

// isMultipliedBonus reports whether a rule adds to a number that is often multiplied. For any other, the order is left to the ledger.
func isMultipliedBonus(r *content.Rule) bool {
	return r.Value > 0 && (r.Modify == content.QDamageDealt || r.Modify == content.QShield)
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
	return len(p.Rules) > 0 && !slices.ContainsFunc(p.Rules, func(r content.Rule) bool { return !r.Compounds })
}

// Twist states the twist's rule.
func Twist(t *content.Twist) string { return runRule(&t.Passive, t.OnEnemies) }

// Challenge states the challenge's rule.
func Challenge(ch *content.Challenge) string { return runRule(&ch.Passive, ch.OnEnemies) }

// runRule says whose rule it is, unless its author has worded it.
func runRule(p *content.Passive, onEnemies bool) string {
	if onEnemies && p.Wording == "" {
		return say.Text("For every enemy: %s", lowerFirst(voice{owner: ofEnemy}.passive(p, 1)))
	}
	return voice{}.passive(p, 1)
}
