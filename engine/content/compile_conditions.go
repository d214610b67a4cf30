package content

import "slices"

// condition rewrites and checks a condition, which may be nil.
func (c *compiler) condition(cond *Condition, sc scope) {
	if cond == nil {
		return
	}
	sc, ok := c.within(&cond.origin, sc)
	if !ok {
		return
	}
	w := &cond.Written
	for _, g := range cond.given {
		needs := needsOf(g.name)
		if why := sc.lacks(needs.timing, needs.facts); why != "" && (g.name != "every" || w.Count == nil) {
			c.fail(&cond.origin, g.name, "this condition %s", why)
		}
	}
	c.tag(&cond.origin, "tag", &cond.Tag)
	c.tag(&cond.origin, "beside", &w.Beside)
	for _, field := range []string{"pane", "place", "beside"} {
		if cond.gave(field) && !sc.inPane && (field != "pane" || cond.Pane != AnyPane) {
			c.fail(&cond.origin, field, "only a pane has neighbours")
		}
	}
	if cond.gave("while_lit") && !sc.inPane {
		c.fail(&cond.origin, "while_lit", "only a pane can be lit")
	}
	if cond.ThisCard == Yes && sc.nested && !sc.hasCard {
		c.fail(&cond.origin, "this_card", "no card carries this, so none is this card")
	}
	c.checkKeyword(&cond.origin, "keyword", cond.Keyword)
	c.checkShortNames(cond)
	if w.Last != nil {
		c.lib.ListsPlays = true
		c.checkWickFields(w.Last, LastPlayed)
		c.where(w.Last, sc)
	}
	c.tests(cond, sc)
	c.chance(cond, sc)
	c.parts(cond, sc)
}

func (c *compiler) checkShortNames(cond *Condition) {
	w := &cond.Written
	if !permits(fightSpans, w.First) {
		c.fail(&cond.origin, "first", "use turn or fight")
	}
	if w.HPBelow != nil {
		c.checkRange(&cond.origin, "hp_below", *w.HPBelow, 0, 100)
	}
	c.checkRange(&cond.origin, "hp_at_least", w.HPAtLeast, 0, 100)
	if w.TargetHPBelow != nil {
		c.checkRange(&cond.origin, "target_hp_below", *w.TargetHPBelow, 0, 100)
	}
}

// tests rewrites a condition's comparisons into their one general form.
func (c *compiler) tests(cond *Condition, sc scope) {
	w := &cond.Written
	sound := c.count(w.Count, nil, sc)
	sc.looksAt = false
	general := map[string]Test{
		"is": {Is: Equal, Other: w.Is}, "at_least": {Is: AtLeast, Other: w.AtLeast}, "at_most": {Is: AtMost, Other: w.AtMost},
		"above": {Is: Above, Other: w.Above}, "below": {Is: Below, Other: w.Below},
	}
	if w.Count != nil && w.Every != nil {
		general["every"] = Test{Is: MultipleOf, Other: number(*w.Every)}
	}
	var compared []Test
	for _, g := range cond.given {
		test, isGeneral := general[g.name]
		switch short, isShort := shortConditions[g.name]; {
		case cond.faulty(g.name), g.name == "first" && w.First == Always, g.name == "place" && w.Place == AnyPlace: // an arrow's blank side
		case isGeneral && w.Count == nil:
			if !cond.faulty("count") {
				c.fail(&cond.origin, g.name, "this needs `count`, to say what is compared")
			}
		case isGeneral:
			if test.Is != MultipleOf {
				sound = c.count(test.Other, nil, sc) && sound
			}
			test.Count = w.Count
			cond.Tests, compared = append(cond.Tests, test), append(compared, test)
		case isShort:
			cond.Tests = append(cond.Tests, short.means(w, cond.Type))
		}
	}
	switch {
	case w.Count == nil || !sound || len(cond.faults) > 0 || cond.hasUnknownField:
	case w.Count.isNumber():
		c.fail(&cond.origin, "count", "this says what is counted; put the number under `is`, `at_least` or `at_most`")
	case len(compared) == 0:
		c.fail(&cond.origin, "count", "compare it with one of: is, at_least, at_most, above, below, every")
	case !mayPass(compared):
		c.fail(&cond.origin, "count", "no number that this can come to passes these comparisons")
	}
	cond.AboutTarget = slices.ContainsFunc(cond.Tests, func(t Test) bool { return t.AboutTarget() })
}

// mayPass reports whether some value of one count passes all its tests against plain numbers.
func mayPass(tests []Test) bool {
	least, most, step := int64(0), tests[0].Count.most(), int64(1)
	for _, t := range tests {
		if t.Other.Kind != CountNumber {
			continue
		}
		switch n := t.Other.Number; t.Is {
		case Equal:
			least, most = max(least, n), min(most, n)
		case AtLeast:
			least = max(least, n)
		case AtMost:
			most = min(most, n)
		case Above:
			least = max(least, n+1)
		case Below:
			most = min(most, n-1)
		case MultipleOf:
			least, step = max(least, 1), n
		}
	}
	return step > 0 && most >= 0 && most/step*step >= least
}

// most is the largest that a count can come to.
func (n *Count) most() int64 {
	switch {
	case n.Of == AimAllEnemies:
	case n.Is(GaugeAttacking), n.Is(GaugeKilled):
		return 1
	case n.Is(GaugeHPPercent):
		return 100
	case n.Is(GaugeEnemies):
		return MostEnemies
	case n.Is(GaugeOils):
		return MostOils
	case n.Kind == CountCounter && n.Counter.gave("at_most") && (n.Cards == nil || n.Cards.In.single()):
		return n.Counter.AtMost
	case n.Kind == CountCards && n.Cards.In.single():
		return 1
	}
	return MaxNumber
}

// single reports whether the zone has one card at most.
func (z Zone) single() bool {
	return slices.Contains([]Zone{ThisCard, ThatCard, LastPlayed, LeftmostPane, RightmostPane, LeftPane, RightPane}, z)
}

func (c *compiler) chance(cond *Condition, sc scope) {
	switch {
	case !cond.gave("chance"):
	case !sc.rolls:
		c.fail(&cond.origin, "chance", "%s is worked out beforehand or for each card, so it cannot go by chance", sc.name)
	default:
		c.checkRange(&cond.origin, "chance", cond.Chance, 1, 99)
	}
}

func (c *compiler) parts(cond *Condition, sc scope) {
	for key, list := range map[string][]Condition{"any": cond.Any, "all": cond.All} {
		if cond.gave(key) && len(list) == 0 {
			c.fail(&cond.origin, key, "this needs a list of conditions")
		}
	}
	sc.nested = true
	for part := range cond.Parts() {
		if len(part.given) == 0 && !part.hasUnknownField {
			c.fail(&part.origin, "", "this asks nothing")
		}
		c.condition(part, sc)
		cond.AboutTarget = cond.AboutTarget || part.AboutTarget
	}
}

// where checks a condition that is put to each of some cards.
func (c *compiler) where(cond *Condition, sc scope) {
	if sc.facts&aCard != 0 {
		sc.facts |= anotherCard
	}
	sc.facts, sc.rolls = sc.facts&(anotherCard|anAmount|aPayment)|aCard, false
	sc.name, sc.nested, sc.looksAt = "a condition on cards", true, true
	c.condition(cond, sc)
}

// tag folds a tag that is asked about, if there is one, and checks that some card can have it.
func (c *compiler) tag(s *origin, field string, tag *string) {
	if *tag == "" {
		return
	}
	*tag = fold(*tag)
	if _, known := slices.BinarySearch(c.tags, *tag); !known && !c.unparsed.contains(*tag) {
		c.fail(s, field, "no card has the tag %q%s", *tag, c.lib.hint(*tag, c.tags, c.speller.Hint))
	}
}
