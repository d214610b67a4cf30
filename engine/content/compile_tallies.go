package content

import (
	"reflect"
	"slices"
	"strings"
)

// A tallyKey is what two counts have in common if they can share a tally.
type tallyKey struct {
	on                     Trigger
	this                   Span
	total, tempered, early bool
	where                  string
}

// untallied are the triggers that go to particular rules, and are not fired for all to hear.
var untallied = []Trigger{OnLoss, Due}

func (c *compiler) happened(n *Count, sc scope) {
	spec := triggers[n.Happened]
	switch {
	case !n.gave("this"):
		c.fail(&n.origin, "this", "say over what it is counted: turn, fight or run")
	case slices.Contains(untallied, n.Happened):
		c.fail(&n.origin, "happened", "%s is not counted; have its rule `raise` a counter", spec.word)
	case spec.timing == outOfFight && n.This != PerRun:
		c.fail(&n.origin, "this", "%s happens between fights, so count it over the run", spec.word)
	case n.Happened == Death && n.ofKeeper(sc):
		c.fail(&n.origin, "happened", "death is an enemy's own; count enemy_death")
	case n.Total && spec.facts&anAmount == 0:
		c.fail(&n.origin, "total", "%s has no amount to add up", spec.word)
	}
	c.condition(n.Where, scope{name: "a count of " + spec.word, timing: spec.timing, facts: spec.facts, hook: n.Happened.Hook(), nested: true, depth: sc.depth})
	if c.inFeat {
		n.Tally = &Tally{On: n.Happened, This: n.This, Where: n.Where, Total: n.Total, OfFeat: true}
		return
	}
	byType := n.Where == nil || len(n.Where.given) == 1 && n.Where.Type != AnyType
	early := n.Happened == CardPlayed && sc.afterPlay
	if n.Happened == CardPlayed && n.This != PerRun && byType && !early || n.Happened == CardDiscarded && n.This == PerTurn && n.Where == nil {
		return
	}
	key := tallyKey{n.Happened, n.This, n.Total, c.tempered && strings.ContainsAny(n.whereText, ">→"), early, n.whereText}
	if c.tallies[key] == nil {
		t := &Tally{origin: n.origin, Info: Info{ID: c.idAt(&n.origin)}, On: n.Happened, This: n.This, Where: n.Where, Total: n.Total, Early: early}
		c.tallies[key], c.lib.byID[defKey{reflect.TypeOf(t), t.ID}] = t, t
		c.lib.Tallies, c.lib.Tallied = append(c.lib.Tallies, t), c.lib.Tallied|t.On.Hook()
		if t.Where != nil && (t.On == CardDrawn || t.On == CardDiscarded || t.On == CardShattered || t.On == CardKept) {
			c.lib.Tallied |= ReadsCards
		}
	}
	n.Tally = c.tallies[key]
}
