package content

import (
	"slices"
	"strings"
)

// mostThings bounds a number of hits, created cards or picks in one effect.
const mostThings = 1000

func (c *compiler) passive(p *Passive, owner ruleOwner) {
	c.checkRange(&p.origin, "rules", int64(len(p.Rules)), 1, mostRules)
	if (p.Stacking == StackCap) != (p.Cap > 0) && !p.faulty("stacking") {
		c.fail(&p.origin, "cap", "`stacking: cap` and a `cap` of 1 or more go together")
	}
	for i := range p.Rules {
		rule := &p.Rules[i]
		c.rule(rule, owner)
		p.Hooks |= rule.Hook
		rule.Identity = i
		// Cuts that add soon come to nothing: two of ×0.5 would make ×0.
		adds := p.Stacking == StackAdd && p.gave("stacking")
		rule.Compounds = rule.Op == OpMultiply && (p.Stacking == StackMultiply || rule.Multiply < Whole && !adds)
		if p.Stacking == StackMultiply && !rule.gave("multiply") && !rule.faulty("multiply") {
			c.fail(&p.origin, "stacking", "only multipliers can stack as multiply; use add, replace or cap")
		}
	}
	if !p.faulty("rules") && !slices.ContainsFunc(p.Rules, func(r Rule) bool { return r.faulty("on", "modify", "effects") }) {
		c.checkPlaceholders(&p.origin, p.Wording, countSlots(p.slots, len(p.sources())))
	}
}

func (c *compiler) rule(r *Rule, owner ruleOwner) {
	var spec hookSpec
	allowed := []string{"if", "priority", "only"}
	switch {
	case r.On != NoTrigger:
		spec, r.Hook = triggers[r.On], r.On.Hook()
		allowed = append(allowed, "on", "effects", "once", "phase")
		if r.Phase == NoPhase {
			r.Phase = Additive
		}
		if len(r.Effects) == 0 {
			c.fail(&r.origin, "effects", "a rule with `on` needs effects")
		}
	case r.Modify != NoQuantity:
		spec, r.Hook = quantities[r.Modify], r.Modify.Hook()
		allowed = slices.Concat(allowed, []string{"modify", "phase", "per", "batch", "status"}, opWords)
		c.modifier(r)
	case r.Forbid != NoBan:
		spec, r.Hook = bans[r.Forbid], r.Forbid.Hook()
		allowed = append(allowed, "forbid")
	case r.faulty("on", "modify", "forbid"):
		c.condition(r.If, unknownScope)
		c.effects(r.Effects, unknownScope)
		return
	default:
		c.fail(&r.origin, "on", "a rule needs one of `on`, `modify` or `forbid`")
		return
	}
	c.checkFields(&r.origin, allowed, "a rule about "+spec.word)
	sc := scope{name: spec.word, timing: spec.timing, facts: spec.facts, onLoss: r.On == OnLoss, inPane: owner == aSetCard}
	c.checkOwner(owner, r, spec)
	if owner == aFightersStatus {
		sc.timing = inFight
	}
	if spec.facts&aTarget != 0 {
		sc.foe = AimTarget
	}
	c.condition(r.If, sc)
	c.checkRuleCondition(r, spec.word)
	if r.Modify != NoQuantity {
		c.count(&r.origin, r.Per, &r.Batch, r.Status, sc)
		if r.Status != nil && !r.Per.OfStacks() && !r.faulty("per") {
			c.fail(&r.origin, "status", "this names the stacks that `per` counts; to ask about a status, put it under `if`")
		}
	}
	c.effects(r.Effects, sc)
}

// checkRuleCondition reports a rule's condition that could not mean what its text would say.
func (c *compiler) checkRuleCondition(r *Rule, hook string) {
	if r.If == nil {
		return
	}
	if r.If.Killed == Yes && r.On != DamageDealt && r.On != DamageTaken {
		c.fail(&r.If.origin, "killed", "only a rule with `on: damage_dealt` or `on: damage_taken` knows of a kill")
	}
	for _, field := range []string{"first", "nth"} {
		if r.If.gave(field) && (r.On == CardDrawn || r.On == CardDiscarded || r.On == CardShattered) {
			c.fail(&r.If.origin, field, "this counts cards played, not %s; use `once`", hook)
		}
	}
}

func (c *compiler) modifier(r *Rule) {
	values := [...]int64{r.Base, r.Add, int64(r.Multiply), r.Override, r.AtLeast, r.AtMost}
	given := 0
	for op, word := range opWords {
		if r.gave(word) {
			r.Op, r.Value = Op(op), values[op]
			given++
		}
	}
	if given == 0 && r.hasUnknownField {
		return
	}
	if given != 1 {
		c.fail(&r.origin, "modify", "give exactly one of: %s", strings.Join(opWords, ", "))
	} else if r.Phase != NoPhase && r.Phase != r.Op.phase() {
		c.fail(&r.origin, "phase", "`%s` always acts in the %s phase", opWords[r.Op], r.Op.phase())
	}
	if r.Per != PerNothing && r.Op != OpAdd {
		c.fail(&r.origin, "per", "only `add` can grow with a count")
	}
	r.Phase = r.Op.phase()
}

// checkFields reports each field that s gave and that what does not take.
func (c *compiler) checkFields(s *origin, allowed []string, what string) {
	for _, g := range s.given {
		if !slices.Contains(allowed, g.name) {
			c.fail(s, g.name, "%s does not take this field", what)
		}
	}
}

func (c *compiler) condition(cond *Condition, sc scope) {
	if cond == nil {
		return
	}
	for _, g := range cond.given {
		needs := conditionNeeds[g.name]
		if why := sc.lacks(needs.timing, needs.facts); why != "" {
			c.fail(&cond.origin, g.name, "this condition %s", why)
		}
	}
	if cond.Tag != "" {
		cond.Tag = fold(cond.Tag)
		c.tag(&cond.origin, "tag", cond.Tag)
	}
	if cond.Beside != "" {
		cond.Beside = fold(cond.Beside)
		c.tag(&cond.origin, "beside", cond.Beside)
	}
	for _, field := range []string{"pane", "place", "beside"} {
		if cond.gave(field) && !sc.inPane && (field != "pane" || cond.Pane != AnyPane) {
			c.fail(&cond.origin, field, "only a pane has neighbours")
		}
	}
	if !permits(fightSpans, cond.First) {
		c.fail(&cond.origin, "first", "use turn or fight")
	}
	if cond.HPBelow != nil {
		c.checkRange(&cond.origin, "hp_below", *cond.HPBelow, 0, 100)
	}
	c.checkRange(&cond.origin, "hp_at_least", cond.HPAtLeast, 0, 100)
	if cond.TargetHPBelow != nil {
		c.checkRange(&cond.origin, "target_hp_below", *cond.TargetHPBelow, 0, 100)
	}
}

func (c *compiler) tag(s *origin, field, tag string) {
	if _, known := slices.BinarySearch(c.tags, tag); !known && !c.unparsed.contains(tag) {
		c.fail(s, field, "no card has the tag %q%s", tag, c.speller.Hint(tag, c.tags))
	}
}

// checkPlaceholders checks that a text template refers only to values that exist.
func (c *compiler) checkPlaceholders(s *origin, template string, values int) {
	for _, match := range placeholder.FindAllStringSubmatch(template, -1) {
		if n := PlaceholderIndex(match[1]); n < 0 || n >= values {
			c.fail(s, "text", "%s has no value to show; there are %d, numbered from {1}", match[0], values)
		}
	}
}
