package content

import (
	"cmp"
	"strings"
)

// mostDepth is how many conditions and counts may stand one within another.
const mostDepth = 6

// per checks what an effect or a modifier grows with.
func (c *compiler) per(s *origin, per *Count, batch *int64, status *Status, sc scope) {
	if !s.gave("batch") {
		*batch = 1
	} else if !s.gave("per") && !s.faulty("per") {
		c.fail(s, "batch", "this needs `per`, to say what is counted")
	}
	c.checkRange(s, "batch", *batch, 1, mostThings)
	switch {
	case per == nil:
	case per.isNumber():
		c.fail(s, "per", "this says what is counted; to count in groups of a number, use `batch`")
	case per.namesStacks() && status == nil && sc.lacksFor(new(countNamed(per.name, nil))) == "":
		c.fail(s, "status", "say which status's stacks are counted")
	default:
		c.count(per, cmp.Or(status, new(Status)), sc)
	}
}

// within returns the scope one level down, and reports whether that is within the limit.
func (c *compiler) within(s *origin, sc scope) (scope, bool) {
	sc.depth++
	if sc.depth > mostDepth {
		c.fail(s, "", "conditions and counts go %d deep at most", mostDepth)
	}
	return sc, sc.depth <= mostDepth
}

// count rewrites and checks a count, which may be nil, and reports whether it is known
// what it counts. status is the one that was written beside it.
func (c *compiler) count(n *Count, status *Status, sc scope) bool {
	if n == nil || n.unreadable || n.isNumber() {
		return n.isNumber()
	}
	sc, ok := c.within(&n.origin, sc)
	switch {
	case !ok:
		return false
	case n.namesStacks() && status == nil:
		c.fail(&n.origin, "", "write `{stacks: STATUS}` here, with `of: target` for the target's")
		return false
	case n.word:
		general := countNamed(n.name, status)
		general.origin, general.name = n.origin, n.name
		*n = general
		if n.Value.OfCard() {
			n.Cards = nil
		}
	case !c.countKind(n):
		return false
	}
	if n.Cards == nil && (n.Value.OfCard() || n.Kind == CountCounter && n.Counter.Holder == HeldByCard) {
		n.Cards = &Selector{origin: origin{at: n.at, word: true}, In: ThisCard}
		if n.Kind == CountValue && sc.facts&aCard != 0 || sc.looksAt {
			n.Cards.In = ThatCard
		}
	}
	if why := sc.lacksFor(n); why != "" {
		c.fail(&n.origin, "", "%s %s", cmp.Or(n.name, "this count"), why)
		return false
	}
	c.countDetails(n, sc)
	return true
}

// lacksFor explains why a count in its general form cannot stand in sc.
func (sc scope) lacksFor(n *Count) string {
	needs := n.needs()
	return sc.lacks(needs.timing, needs.facts)
}

// needs says what must be known for a count in its general form to make sense.
func (n *Count) needs() (spec hookSpec) {
	switch n.Kind {
	case CountValue:
		spec = gauges[n.Value]
	case CountStacks:
		spec.timing = inFight
	case CountHappened:
		if n.This != PerRun {
			spec.timing = inFight
		}
	case CountCards:
		if spec.timing = zones[n.Cards.In].timing; n.name == "cracked_pane" {
			spec.timing = inFight
		}
	case CountNumber, CountCounter, CountResult:
	}
	if n.Of == AimTarget || n.Of == AimAllEnemies {
		spec.timing = inFight
	}
	if n.Of == AimTarget {
		spec.facts |= aTarget
	}
	return spec
}

// countSources has the keys that say what a count is of, in the order in which they are looked for.
var countSources = []struct {
	key  string
	kind CountKind
}{{"value", CountValue}, {"counter", CountCounter}, {"stacks", CountStacks}, {"happened", CountHappened}, {"result", CountResult}, {"cards", CountCards}}

var countedFighters = []Aim{AimSelf, AimTarget, AimKeeper, AimAllEnemies}

// countKind settles which kind of count was written, and reports whether it could.
func (c *compiler) countKind(n *Count) bool {
	var keys []string
	for _, source := range countSources {
		if !n.gave(source.key) {
			keys = append(keys, source.key)
			continue
		}
		if n.faulty(source.key) || source.kind == CountCounter && !n.Counter.known() {
			return false
		}
		n.Kind = source.kind
		c.checkFields(n, append(n.takes(), source.key), "this kind of count")
		if n.Of == AimEnemy {
			n.Of = AimTarget
		}
		if !permits(countedFighters, n.Of) {
			c.fail(&n.origin, "of", "use self, target, keeper or all_enemies")
		}
		n.Of = cmp.Or(n.Of, AimSelf)
		return true
	}
	if !n.hasUnknownField {
		c.fail(&n.origin, "", "a count needs one of: %s", strings.Join(keys, ", "))
	}
	return false
}

// takes lists the keys that a count may have besides the one that says what it is of.
func (n *Count) takes() []string {
	switch {
	case n.Kind == CountHappened && n.Happened.Personal():
		return []string{"this", "where", "total", "of"}
	case n.Kind == CountHappened:
		return []string{"this", "where", "total"}
	case n.Kind == CountStacks, n.Value.OfFighter(), n.Kind == CountCounter && n.Counter.Holder == HeldByFighter:
		return []string{"of"}
	case n.Value.OfCard(), n.Kind == CountCounter && n.Counter.Holder == HeldByCard:
		return []string{"cards"}
	}
	return nil
}

// ofKeeper reports whether the fighter that is counted can only be the keeper.
func (n *Count) ofKeeper(sc scope) bool { return n.Of == AimKeeper || n.Of == AimSelf && sc.keepers }

func (c *compiler) countDetails(n *Count, sc scope) {
	switch {
	case n.Kind == CountHappened && !n.word:
		c.happened(n, sc)
	case n.Kind == CountResult:
		c.result(n, sc)
	case n.Kind == CountCounter:
		c.checkCounterIsThere(&n.origin, n.Counter, "count", sc)
	case n.Is(GaugeAttacking) && n.ofKeeper(sc):
		c.fail(&n.origin, "of", "only an enemy has an intent; use `{value: attacking, of: target}`, or `of: all_enemies`")
	case n.Is(GaugeKilled) && sc.earlier.verbs == 0 && sc.hook&damageHooks == 0 && !sc.unknown:
		c.fail(&n.origin, "value", "nothing before this can have killed; only a later effect knows of a kill, or a rule at damage_dealt or damage_taken")
	case n.Is(GaugeEnergySpent):
		c.lib.CountsPayments = true
	}
	switch s := n.Cards; {
	case s == nil:
	case s.at.file == "": // a short name's, which many counts share
		if s.In.Positional() && !sc.inPane {
			c.fail(&n.origin, "", "only a pane has neighbours")
		}
	default:
		for _, key := range []string{"pick", "among"} {
			if s.gave(key) {
				c.fail(&s.origin, key, "a count looks at all the cards that match; to count some, `pick` them first and count `those`")
			}
		}
		if s.In == InPool {
			c.fail(&s.origin, "in", "the pool is only for making cards")
		}
		s.Pick = PickAll
		c.selector(s, sc)
	}
}

func (c *compiler) result(n *Count, sc scope) {
	switch {
	case n.Result.has(noResult):
		c.fail(&n.origin, "result", "%s has no amount to count", n.Result)
	case !sc.unknown && !sc.earlier.has(n.Result):
		c.fail(&n.origin, "result", "no %s comes before this, in the same list of effects", n.Result)
	}
}
