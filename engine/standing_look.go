package engine

import (
	"cmp"

	"github.com/glasswick/glasswick/engine/content"
)

// A verdict is whether a condition holds, as far as the lantern alone settles it.
type verdict uint8

const (
	never verdict = iota
	maybe
	surely
)

func verdictOf(fact bool) verdict {
	if fact {
		return surely
	}
	return never
}

// A look reads one pane's rule, for one doer of what the rule waits for. It leaves to the resolver
// whatever the lantern settles, and takes all else as possible.
type look struct {
	survey *survey
	from   origin
	about  facts
	// unsettled has it take the lantern's panes as unknown too.
	unsettled bool

	links []int
	// cause is that of the first part to fail, unless that only asked for another doer.
	cause darkCause
}

func (s *survey) look(slot, doer int) *look {
	from := origin{source: s.owned.Lantern[slot].source(FromPane), owner: Keeper, copies: 1, slot: slot}
	return &look{survey: s, from: from, about: facts{other: nobody, pane: doer + 1}}
}

// rule reports whether the rule can do anything, and adds what it feeds to f.
func (l *look) rule(f *paneFinding, rule *content.Rule, index int) (acts bool) {
	if l.holds(rule.If) == never || rule.Per != nil && l.comesToNothing(rule) {
		return false
	}
	if rule.On == content.NoTrigger && rule.Effects == nil {
		f.parts |= partBit(index, 0)
		return true
	}
	f.feeds.add(feedReaction)
	if rule.On != content.PaneTriggered && !rule.On.BetweenFights() {
		f.feeds.add(feedTrigger)
	}
	for i := range rule.Effects {
		if l.effect(&rule.Effects[i]) {
			acts, f.parts = true, f.parts|partBit(index, i)
			content.Visitor{Effect: func(e *content.Effect) { f.feeds.add(feedFrom(e.Do)) }}.Effects(rule.Effects[i : i+1])
			l.unsettled = l.unsettled || mayChangePanes(&rule.Effects[i])
		}
	}
	f.feeds &^= 1 << noFeed
	return acts || rule.On == content.NoTrigger
}

// partBit stands for an effect of a rule. Past eight of either, parts share the last bit.
func partBit(rule, effect int) uint64 { return 1 << (8*min(rule, 7) + min(effect, 7)) }

func feedFrom(verb content.Verb) feed {
	switch {
	case verbs[verb] == &damageVerb:
		return feedDamage
	case verbs[verb] == &shieldVerb:
		return feedShield
	case verbs[verb] == &applyVerb:
		return feedStacks
	}
	return noFeed
}

func mayChangePanes(e *content.Effect) bool { return verbs[e.Do].onFighter == nil && e.Counter == nil }

func (l *look) comesToNothing(modifier *content.Rule) bool {
	n, known := l.count(modifier.Per)
	if !known {
		return false
	}
	nothing := n/modifier.Batch == 0
	if modifier.Varies {
		own := listener{l.from, ruleUse{rule: modifier}}
		nothing = modifier.Effects == nil && idle(modifier.Op, l.survey.run.valueOf(&own, &l.about))
	}
	return l.failsIf(nothing, modifier.Per.Cards)
}

// effect reports whether an effect can do anything.
func (l *look) effect(e *content.Effect) bool {
	if l.holds(e.If) == never {
		return false
	}
	if _, known := l.count(e.Per); known && e.UpTo == 0 {
		if l.failsIf(lapsesAt(l.survey.run.rolledAmount(e, &actor{origin: l.from}, &l.about), e), e.Per.Cards) {
			return false
		}
	}
	if e.When != content.Now { // the rest is read when the time comes
		return true
	}
	if n, known := l.count(e.TimesPer); known && l.failsIf(e.Times+n == 0, e.TimesPer.Cards) {
		return false
	}
	return e.Cards == nil || !l.failsIf(l.finds(e.Cards) == never, e.Cards)
}

// failsIf notes, if nothing is set, that a selector has found too little. The selector may be nil.
func (l *look) failsIf(nothing bool, s *content.Selector) bool {
	if nothing {
		l.cause = cmp.Or(l.cause, l.lackOf(s, DarkCountsNothing))
	}
	return nothing
}

var sideOfZone = [...]content.Side{
	content.LeftPane: content.ToLeft, content.PanesToLeft: content.ToLeft, content.PanesBeside: content.EitherSide,
	content.RightPane: content.ToRight, content.PanesToRight: content.ToRight,
}

// lackOf says why a selector finds too few panes, or else gives the other reason.
func (l *look) lackOf(s *content.Selector, other DarkReason) darkCause {
	switch {
	case s == nil || l.finds(s) != never:
	case s.In == content.ThisCard && s.Where != nil && s.Where.Lit == content.Yes:
		return darkCause{reason: DarkUnlit}
	case s.In.Positional() && l.finds(&content.Selector{In: s.In}) == never:
		return l.survey.noNeighbour(sideOfZone[s.In])
	case s.In != content.ThisCard && s.Where != nil && s.Where.Tag != "" && l.finds(&content.Selector{In: s.In, Where: &content.Condition{Tag: s.Where.Tag}}) == never:
		return darkCause{reason: DarkNoTag, side: sideOfZone[s.In], name: s.Where.Tag}
	}
	return darkCause{reason: other}
}

// holds judges the condition of a rule or an effect, which may be nil.
func (l *look) holds(c *content.Condition) verdict { return l.matches(c, nil) }

// matches judges a condition of a pane that a selector looks at, or if that is nil, of what is happening.
func (l *look) matches(c *content.Condition, pane *Pane) verdict {
	if c == nil {
		return surely
	}
	if l.unsettled {
		return maybe
	}
	v := l.fields(c, pane)
	for i := 0; i < len(c.Tests) && v != never; i++ {
		v = min(v, l.passes(&c.Tests[i], pane == nil))
	}
	for i := 0; i < len(c.All) && v != never; i++ {
		v = min(v, l.matches(&c.All[i], pane))
	}
	if c.Any != nil && v != never {
		best := never
		for i := range c.Any {
			best = max(best, l.matches(&c.Any[i], pane))
		}
		v = min(v, best)
	}
	if c.Not != nil && v != never {
		cause := l.cause
		v = min(v, surely-l.matches(c.Not, pane))
		if l.cause = cause; v == never && pane == nil {
			l.cause = cmp.Or(cause, darkCause{reason: DarkMisplaced})
		}
	}
	return v
}

// fields judges what [Run.fieldsMatch] does.
func (l *look) fields(c *content.Condition, pane *Pane) verdict {
	settled, open, about := content.Condition{Pane: c.Pane}, *c, l.about
	if pane != nil {
		about.card = pane.Card
		settled.Type, settled.Rarity, settled.Card, settled.Tempered, settled.ThisCard = c.Type, c.Rarity, c.Card, c.Tempered, c.ThisCard
		open.Type, open.Rarity, open.Card, open.Tempered, open.ThisCard = content.AnyType, content.AnyRarity, nil, content.Unasked, content.Unasked
		if !c.TagIsGranted {
			settled.Tag, open.Tag = c.Tag, ""
		}
		if pane.UID == l.from.source.UID {
			settled.Lit, open.Lit = c.Lit, content.Unasked
		}
	}
	if !l.survey.run.fieldsMatch(&settled, &l.from, &about) {
		return never
	}
	if c.Pane != content.NoSide && c.Pane != content.AnyPane {
		l.links = append(l.links, about.pane-1)
	}
	if open.DescribesCard() || open.Type != content.AnyType || c.Status != nil || c.Harmful != content.Unasked ||
		c.From != content.AnyCause || c.Room != content.NoRoom || c.Chance != 0 {
		return maybe
	}
	return surely
}

func (l *look) passes(t *content.Test, explains bool) verdict {
	n, known := l.count(t.Count)
	other, otherKnown := l.count(t.Other)
	if !known || !otherKnown {
		return maybe
	}
	holds := t.Is.Holds(n, other)
	if !holds && explains {
		l.cause = cmp.Or(l.cause, l.whyFails(t.Count.Cards, t.Is.Holds(0, other)))
	}
	return verdictOf(holds)
}

func (l *look) whyFails(s *content.Selector, wantsNone bool) darkCause {
	switch {
	case s == nil || !wantsNone:
		return l.lackOf(s, DarkMisplaced)
	case s.In == content.ThisCard && s.Where != nil && s.Where.Lit == content.Yes:
		return darkCause{reason: DarkLit}
	case s.In == content.PanesToLeft && s.Where == nil:
		return darkCause{reason: DarkNotLeftmost}
	case s.In == content.PanesToRight && s.Where == nil:
		return darkCause{reason: DarkNotRightmost}
	}
	return darkCause{reason: DarkMisplaced}
}

// count reads a count, which may be nil, if the lantern settles it.
func (l *look) count(c *content.Count) (n int64, known bool) {
	switch {
	case c == nil:
	case c.Kind == content.CountNumber:
		known = true
	case c.Is(content.GaugeEmptySlots):
		known = !l.unsettled
	case c.Cards != nil:
		found := l.finds(c.Cards)
		known = found == never || found == surely && c.Kind == content.CountCards
	}
	if known {
		n = l.survey.run.count(c, &l.from, &l.about)
	}
	return n, known
}

// finds is never if a selector can find no card, and surely if it is known to find just these panes.
func (l *look) finds(s *content.Selector) verdict {
	// What is lit changes from turn to turn, and is no matter of place.
	if l.unsettled || s.In == content.InWick || s.In == content.RightmostPane || !s.In.OfPanes() && s.In != content.ThisCard {
		return maybe
	}
	owned, own, found := l.survey.owned, l.from.slot, never
	for slot := range owned.Lantern {
		if s.In == content.ThisCard && slot != own || s.In != content.ThisCard && !owned.InZone(s.In, own, slot) {
			continue
		}
		v := l.matches(s.Where, &owned.Lantern[slot])
		if v != never && s.In.Positional() {
			l.links = append(l.links, slot)
		}
		if v != never && found != maybe {
			found = v
		}
	}
	return found
}
