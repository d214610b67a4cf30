package content

import (
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/internal/enum"
)

// mostThings bounds a number of hits, created cards or picks in one effect.
const mostThings = 1000

// A scope is what is known and allowed where an effect or a condition stands.
type scope struct {
	name    string
	setting setting
	facts   facts
	foe     Aim  // whom harm goes to by default
	asks    bool // the player can be asked to pick cards
	offers  bool
	onLoss  bool
	unknown bool
}

// unknownScope stands in where a mistake hides the real one. It allows everything.
var unknownScope = scope{foe: AimTarget, asks: true, offers: true, onLoss: true, unknown: true}

// lacks explains why something with the given needs cannot stand in sc.
func (sc scope) lacks(where setting, needs facts) string {
	switch missing := needs &^ sc.facts; {
	case sc.unknown:
	case where == inFight && sc.setting != inFight:
		return "only works in a fight, and " + sc.name + " can be outside one"
	case where == outOfFight && sc.setting != outOfFight:
		return "only works between fights, and " + sc.name + " can be inside one"
	case missing != 0:
		return "needs " + strings.Join(missing.names(), " and ") + " to refer to, and " + sc.name + " has none"
	}
	return ""
}

func (c *compiler) passive(p *Passive, h holder) {
	c.within(&p.site, "rules", int64(len(p.Rules)), 1, mostRules)
	if (p.Stacking == StackCap) != (p.Cap > 0) && !p.faulty("stacking") {
		c.fail(&p.site, "cap", "`stacking: cap` and a `cap` of 1 or more go together")
	}
	for i := range p.Rules {
		rule := &p.Rules[i]
		c.rule(rule, h)
		p.Hooks |= rule.Hook
		if p.Stacking == StackMultiply && !rule.gave("multiply") && !rule.faulty("multiply") {
			c.fail(&p.site, "stacking", "only multipliers can stack as multiply; use add, replace or cap")
		}
	}
	if !p.faulty("rules") && !slices.ContainsFunc(p.Rules, func(r Rule) bool { return r.faulty("on", "modify", "effects") }) {
		c.wording(&p.site, p.Wording, len(p.values()))
	}
}

func (c *compiler) rule(r *Rule, h holder) {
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
			c.fail(&r.site, "effects", "a rule with `on` needs effects")
		}
	case r.Modify != NoQuantity:
		spec, r.Hook = quantities[r.Modify], r.Modify.Hook()
		allowed = slices.Concat(allowed, []string{"modify", "phase"}, opWords)
		c.modifier(r)
	case r.Forbid != NoBan:
		spec, r.Hook = bans[r.Forbid], r.Forbid.Hook()
		allowed = append(allowed, "forbid")
	case r.faulty("on", "modify", "forbid"):
		c.condition(r.If, unknownScope)
		c.effects(r.Effects, unknownScope)
		return
	default:
		c.fail(&r.site, "on", "a rule needs one of `on`, `modify` or `forbid`")
		return
	}
	c.only(&r.site, allowed, "a rule about "+spec.word)
	sc := scope{name: spec.word, setting: spec.setting, facts: spec.facts, onLoss: r.On == OnLoss}
	c.holds(h, r, spec)
	if h == aFightersStatus {
		sc.setting = inFight
	}
	if spec.facts&aTarget != 0 {
		sc.foe = AimTarget
	}
	c.condition(r.If, sc)
	c.reachable(r, spec.word)
	c.effects(r.Effects, sc)
}

// reachable reports a rule's condition that could not mean what its text would say.
func (c *compiler) reachable(r *Rule, hook string) {
	if r.If == nil {
		return
	}
	if r.If.Killed && r.On != DamageDealt && r.On != DamageTaken {
		c.fail(&r.If.site, "killed", "only a rule with `on: damage_dealt` or `on: damage_taken` knows of a kill")
	}
	for _, field := range []string{"first", "nth"} {
		if r.If.gave(field) && (r.On == CardDrawn || r.On == CardDiscarded || r.On == CardShattered) {
			c.fail(&r.If.site, field, "this counts cards played, not %s; use `once`", hook)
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
	if given == 0 && r.strayField {
		return
	}
	if given != 1 {
		c.fail(&r.site, "modify", "give exactly one of: %s", strings.Join(opWords, ", "))
	} else if r.Phase != NoPhase && r.Phase != r.Op.phase() {
		c.fail(&r.site, "phase", "`%s` always acts in the %s phase", opWords[r.Op], r.Op.phase())
	}
	r.Phase = r.Op.phase()
}

// only reports each field that s gave and that what does not take.
func (c *compiler) only(s *site, allowed []string, what string) {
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
		if why := sc.lacks(needs.setting, needs.facts); why != "" {
			c.fail(&cond.site, g.name, "this condition %s", why)
		}
	}
	if cond.Tag != "" {
		cond.Tag = fold(cond.Tag)
		c.tag(&cond.site, cond.Tag)
	}
	if cond.First == PerRun {
		c.fail(&cond.site, "first", "use turn or fight")
	}
	c.within(&cond.site, "hp_below", cond.HPBelow, 0, 100)
	c.within(&cond.site, "hp_at_least", cond.HPAtLeast, 0, 100)
}

func (c *compiler) tag(s *site, tag string) {
	if _, known := slices.BinarySearch(c.tags, tag); !known && !c.unread.holds(tag) {
		c.fail(s, "tag", "no card has the tag %q%s", tag, enum.Hint(tag, c.tags))
	}
}

func (c *compiler) effects(effects []Effect, sc scope) {
	for i := range effects {
		c.effect(&effects[i], sc)
	}
}

func (c *compiler) effect(e *Effect, sc scope) {
	if e.faulty("do") {
		c.condition(e.If, unknownScope)
		return
	}
	spec := verbs[e.Do]
	c.only(&e.site, append([]string{"do", "if", "only"}, spec.fields...), spec.word)
	for _, field := range spec.needs {
		if !e.gave(field) {
			c.fail(&e.site, field, "%s needs this field", spec.word)
		}
	}
	switch why := sc.lacks(spec.setting, 0); {
	case why != "":
		c.fail(&e.site, "do", "%s %s", spec.word, why)
	case e.Asks() && !sc.asks && !e.faulty("random"):
		c.fail(&e.site, "do", "%s cannot stop to ask the player; add `random: true`", sc.name)
	case e.Do == DoOffer && !sc.offers:
		c.fail(&e.site, "do", "only an event can make an offer")
	case e.Rarity == Starter || e.Rarity == Special:
		c.fail(&e.site, "rarity", "only common, uncommon and rare cards are offered")
	case e.Do == DoCancelLoss && !sc.onLoss:
		c.fail(&e.site, "do", "cancel_loss only works in a rule with `on: on_loss`")
	}
	switch e.Into {
	case PlayArea, Shattered:
		c.fail(&e.site, "into", "use hand, draw or discard")
	case NoPile:
		e.Into = Hand
	default:
	}
	c.aim(e, sc)
	// A condition or a count is worked out for each fighter that the effect reaches.
	if e.To == AimAllEnemies || e.To == AimRandomEnemy || e.faulty("to") {
		sc.facts |= aTarget
	}
	c.size(e, sc)
	c.condition(e.If, sc)
}

func (c *compiler) aim(e *Effect, sc scope) {
	if e.To == AimEnemy {
		e.To = AimTarget
	}
	if e.To == AimDefault {
		e.To = AimSelf
		if e.harms() {
			if e.To = sc.foe; e.To == AimDefault {
				c.fail(&e.site, "to", "%s does not say whom this is for; add `to`, such as `to: all_enemies`", sc.name)
			}
		}
	}
	why := ""
	switch e.To {
	case AimTarget:
		why = sc.lacks(anywhere, aTarget)
	case AimAllEnemies, AimRandomEnemy:
		why = sc.lacks(inFight, 0)
	default:
	}
	if why != "" {
		c.fail(&e.site, "to", "%s %s", e.To, why)
	}
}

func (e *Effect) harms() bool {
	return e.Do == DoDamage || (e.Do == DoApply || e.Do == DoRemove) && e.Status != nil && e.Status.Harmful
}

func (c *compiler) size(e *Effect, sc scope) {
	spec := verbs[e.Do]
	if !e.gave("times") {
		e.Times = 1
	}
	c.within(&e.site, "times", e.Times, 1, mostThings)
	switch {
	case e.gave("amount") || e.gave("per") || e.Do == DoRemove:
	case spec.counted:
		e.Amount = 1
	default:
		c.fail(&e.site, "amount", "%s needs an amount", spec.word)
	}
	if spec.picks || e.Card != nil || e.Do == DoSummon || e.Do == DoOffer || e.Do == DoCancelLoss {
		c.within(&e.site, "amount", e.Amount, 1, mostThings)
	}
	if e.gave("up_to") {
		c.within(&e.site, "up_to", e.UpTo, e.Amount+1, e.Amount+mostThings)
	}
	if e.gave("each") && !e.gave("per") && !e.faulty("per") {
		c.fail(&e.site, "each", "this needs `per`, to say what is counted")
	} else if !e.gave("each") {
		e.Each = 1
	}
	if why := sc.lacks(counts[e.Per].setting, e.Per.needs()); why != "" {
		c.fail(&e.site, "per", "%s %s", counts[e.Per].word, why)
	}
	countsStacks := e.Per == PerOwnStacks || e.Per == PerTargetStacks
	if countsStacks && e.Status == nil {
		c.fail(&e.site, "status", "say which status's stacks are counted")
	} else if e.Status != nil && !countsStacks && !e.faulty("per") && e.Do != DoApply && e.Do != DoRemove {
		c.fail(&e.site, "status", "%s uses a status only with `per: own_stacks` or `per: target_stacks`", spec.word)
	}
}

// wording checks that a text template refers only to values that exist.
func (c *compiler) wording(s *site, template string, values int) {
	for _, match := range placeholder.FindAllStringSubmatch(template, -1) {
		if n := placeholderIndex(match[1]); n < 0 || n >= values {
			c.fail(s, "text", "%s has no value to show; there are %d, numbered from {1}", match[0], values)
		}
	}
}
