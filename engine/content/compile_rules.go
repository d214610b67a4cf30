package content

import (
	"reflect"
	"slices"
	"strings"
)

// mostThings bounds a number of hits, created cards or picks in one effect.
const mostThings = 1000

// passive takes a scope that says only what carries the rules.
func (c *compiler) passive(p *Passive, owner ruleOwner, carrier scope) {
	switch optional := owner >= aFightersStatus && owner <= aLantern || p.gave("mirrors"); {
	case p.gave("rules"):
		c.checkRange(&p.origin, "rules", int64(len(p.Rules)), 1, mostRules)
	case !optional:
		c.fail(&p.origin, "rules", "this field is required")
	}
	if p.gave("mirrors") && owner != aSetCard {
		c.fail(&p.origin, "mirrors", "only a pane has neighbours")
	} else if p.gave("mirrors") && !slices.Contains(neighbours, p.Mirrors) {
		c.fail(&p.origin, "mirrors", "use left or right")
	}
	if (p.Stacking == StackCap) != (p.Cap > 0) && !p.faulty("stacking") {
		c.fail(&p.origin, "cap", "`stacking: cap` and a `cap` of 1 or more go together")
	}
	for i := range p.Rules {
		rule := &p.Rules[i]
		c.rule(rule, owner, carrier)
		p.Hooks |= rule.Hook
		rule.Index, rule.Stacking, rule.Identity = uint8(i), p.Stacking, i
		// Cuts that add soon come to nothing: two of ×0.5 would make ×0.
		adds := p.Stacking == StackAdd && p.gave("stacking")
		forEach := rule.Per != nil && rule.Step == 0
		rule.Compounds = rule.Op == OpMultiply && (p.Stacking == StackMultiply || forEach || rule.Multiply < Whole && !adds)
		if p.Stacking == StackMultiply && !rule.gave("multiply") && !rule.faulty("multiply") {
			c.fail(&p.origin, "stacking", "only multipliers can stack as multiply; use add, replace or cap")
		}
	}
	if readsCards(func(v Visitor) { v.Passive(p) }) {
		p.Hooks |= ReadsCards
	}
	if !p.faulty("rules") && !slices.ContainsFunc(p.Rules, func(r Rule) bool { return r.faulty("on", "modify", "effects") }) {
		c.checkPlaceholders(&p.origin, p.Wording, countSlots(p.slots, len(p.sources())))
	}
}

var neighbours = []Side{ToLeft, ToRight}

// grantSpec is the hook of a rule that gives cards a keyword or a tag, or waives a keyword.
var grantSpec = hookSpec{"a grant", anywhere, aCard}

// grantField is the key that makes the rule a grant, or "".
func (r *Rule) grantField() string {
	for _, key := range [...]string{"grant", "waive", "grant_tag"} {
		if r.gave(key) {
			return key
		}
	}
	return ""
}

// altersOpening reports whether the rule puts cards into the opening hand, or keeps them from it.
func (r *Rule) altersOpening() bool { return r.Grant == Opening || r.Waive == Opening }

// unaskable are the triggers whose moment cannot wait for the player.
var unaskable = []Trigger{OnLoss, FightEnd, AfterWin, BeforeChoice, RoomEntered}

// settleHook sets the rule's hook, and returns what the loader knows of it.
func (r *Rule) settleHook() (spec hookSpec) {
	switch {
	case r.On != NoTrigger:
		spec, r.Hook = triggers[r.On], r.On.Hook()
	case r.Modify != NoQuantity:
		spec, r.Hook = quantities[r.Modify], r.Modify.Hook()
	case r.Forbid != NoBan:
		spec, r.Hook = bans[r.Forbid], r.Forbid.Hook()
	case r.grantField() != "":
		spec, r.Hook = grantSpec, Grants
	}
	return spec
}

// waitsFor returns the field that names the rule's hook, and that hook.
func (r *Rule) waitsFor() (field string, spec hookSpec) {
	switch {
	case r.On != NoTrigger:
		return "on", triggers[r.On]
	case r.Modify != NoQuantity:
		return "modify", quantities[r.Modify]
	case r.Forbid == NoBan:
		return r.grantField(), grantSpec
	}
	return "forbid", bans[r.Forbid]
}

func (c *compiler) rule(r *Rule, owner ruleOwner, sc scope) {
	spec := r.settleHook()
	allowed := []string{"if", "priority", "only"}
	switch {
	case r.On != NoTrigger:
		allowed = append(allowed, "on", "effects", "once", "phase")
		if r.Phase == NoPhase {
			r.Phase = Additive
		}
		if len(r.Effects) == 0 {
			c.fail(&r.origin, "effects", "a rule with `on` needs effects")
		}
	case r.Modify != NoQuantity:
		allowed = slices.Concat(allowed, []string{"modify", "phase", "per", "each", "up_to", "batch", "status"}, opWords)
		if r.Modify.ofOneEffect() {
			allowed = append(allowed, "effects")
		}
		c.modifier(r)
	case r.Forbid != NoBan:
		allowed = append(allowed, "forbid")
	case r.grantField() != "":
		allowed = append(allowed, r.grantField())
		c.checkKeyword(&r.origin, "grant", r.Grant)
		c.checkKeyword(&r.origin, "waive", r.Waive)
	case r.faulty("on", "modify", "forbid", "grant", "waive"):
		c.condition(r.If, unknownScope)
		c.effects(r.Effects, unknownScope)
		return
	default:
		c.fail(&r.origin, "on", "a rule needs one of `on`, `modify`, `forbid` or `grant`")
		return
	}
	c.checkFields(r, allowed, "a rule about "+spec.word)
	sc.name, sc.timing, sc.facts, sc.hook = spec.word, spec.timing, spec.facts, r.Hook
	sc.rolls, sc.afterPlay = r.On != NoTrigger || r.Modify.mayRoll(), r.On == CardPlayed
	c.checkOwner(owner, r, spec)
	if owner == aFightersStatus || owner == anEnemy {
		sc.timing = inFight
	}
	if spec.facts&aTarget != 0 {
		sc.foe = AimTarget
	}
	c.condition(r.If, sc)
	c.checkRuleCondition(r, spec.word)
	if r.Modify != NoQuantity {
		c.per(&r.origin, r.Per, &r.Batch, r.Status, sc)
		if r.Status != nil && !r.Per.namesStacks() && !r.faulty("per") {
			c.fail(&r.origin, "status", "this names the stacks that `per` counts; to ask about a status, put it under `if`")
		}
	}
	sc.asks = !slices.Contains(unaskable, r.On) && sc.timing != anywhere
	c.effects(r.Effects, sc)
	if slices.ContainsFunc(r.Effects, func(e Effect) bool { return e.Asks() }) {
		r.Script = c.script(&r.origin, &r.Effects, sc)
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
	r.Phase = r.Op.phase()
	c.scaling(r)
}

// scaling settles how a modifier's value grows or is rolled.
func (c *compiler) scaling(r *Rule) {
	r.Step = int64(r.Each)
	if r.Op != OpMultiply {
		r.Step /= int64(Whole)
	}
	switch {
	case !r.gave("each"):
	case !r.gave("per") && !r.faulty("per"):
		c.fail(&r.origin, "each", "this needs `per`, to say what is counted")
	case r.Op != OpMultiply && r.Each%Whole != 0:
		c.fail(&r.origin, "each", "only a multiplier can grow by a fraction; use `batch` to count in groups")
	case r.Each == 0:
		c.fail(&r.origin, "each", "with 0 for each, the count changes nothing")
	}
	switch {
	case !r.gave("up_to"):
	case r.Op != OpAdd || r.Per != nil:
		c.fail(&r.origin, "up_to", "only an `add` with no `per` can be rolled")
	case !r.Modify.mayRoll():
		c.fail(&r.origin, "up_to", "%s is shown beforehand, so it cannot go by chance", quantityWords[r.Modify])
	default:
		c.checkRange(&r.origin, "up_to", r.UpTo, max(1, r.Value+1), r.Value+mostThings)
	}
	r.Varies = r.Step != 0 || r.UpTo > 0 || r.Per != nil && r.Op != OpAdd && r.Op != OpMultiply
}

// script lists effects in the library, so that a save can name them.
func (c *compiler) script(at *origin, effects *[]Effect, sc scope) *Script {
	s := &Script{origin: *at, Info: Info{ID: c.idAt(at)}, Effects: effects, Owner: c.owner, Status: sc.status, BetweenFights: sc.timing == outOfFight}
	c.lib.Scripts, c.lib.byID[defKey{reflect.TypeOf(s), s.ID}] = append(c.lib.Scripts, s), s
	return s
}

// idAt names a place in a definition.
func (c *compiler) idAt(s *origin) string {
	if c.tempered {
		return s.at.owner + "+ " + s.at.field
	}
	return s.at.owner + " " + s.at.field
}

// checkRuleCondition reports a rule's condition that could not mean what its text would say.
func (c *compiler) checkRuleCondition(r *Rule, hook string) {
	if r.If == nil {
		return
	}
	if r.If.Written.Killed == Yes && r.On != DamageDealt && r.On != DamageTaken {
		c.fail(&r.If.origin, "killed", "only a rule with `on: damage_dealt` or `on: damage_taken` knows of a kill")
	}
	for _, field := range []string{"first", "nth"} {
		if r.If.gave(field) && (r.On == CardDrawn || r.On == CardDiscarded || r.On == CardShattered) {
			c.fail(&r.If.origin, field, "this counts cards played, not %s; use `once`", hook)
		}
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
