package anypack_test

import (
	"slices"
	"strconv"

	"github.com/glasswick/glasswick/engine/content"
)

// This file draws the groups in which one field decides what the others can be.

// companions has the fields that mean nothing without another.
var companions = map[string]string{"each": "per", "batch": "per", "even_if_zero": "per", "at": "into", "cost_up_to": "cost", "up_to": "amount"}

// effectOdds is one in how many effects have a field that they can take. For any other it is 3.
var effectOdds = map[string]int{"up_to": 8, "batch": 5, "times": 6, "times_per": 8, "unmodified": 8, "when": 8, "if": 5, "only": 15, "random": 4, "status": 50}

func (g *group) effect() {
	g.give("do")
	verb := g.word("do")
	usage, _ := content.UsageOf("Verb", verb)
	g.at.verb = verb
	g.give(usage.Required...)
	switch {
	case verb == "create", verb == "add_card":
		g.give(oneOf(g.dice, "card", "cards"))
	case verb == "change":
		g.give(oneOf(g.dice, "cost", "cost_by", "tempered", "keyword", "tag"))
	case slices.Contains(usage.Fields, "cards"):
		g.maybe(2, 3, "cards")
	}
	if slices.Contains(usage.Fields, "per") {
		g.maybe(1, 4, "per")
	}
	for _, key := range slices.Concat(usage.Fields, []string{"if", "when", "only"}) {
		odds, rare := effectOdds[key]
		switch other := companions[key]; {
		case key == "amount":
			g.maybe(2, 3, key)
		case other != "" && !g.has(other), key == "card", key == "cards":
		case rare:
			g.maybe(1, odds, key)
		default:
			g.maybe(1, 3, key)
		}
	}
}

var operations = []string{"add", "add", "add", "multiply", "multiply", "base", "override", "at_least", "at_most"}

func (g *group) rule() {
	kind := g.fitting([]string{"on", "on", "on", "on", "on", "on", "modify", "modify", "modify", "modify", "forbid", oneOf(g.dice, "grant", "grant", "waive", "grant_tag")},
		func(key string) bool { _, ok := g.shapeOf(key); return ok })
	g.give(kind)
	g.at = g.at.hookedOn(kind, g.word(kind))
	switch kind {
	case "on":
		g.give("effects")
		g.maybe(1, 6, "once")
	case "modify":
		g.give(oneOf(g.dice, operations...))
		g.maybe(1, 4, "per", "effects")
		if g.has("per") {
			g.maybe(1, 3, "each", "batch")
			g.maybe(0, 1, "status")
		} else {
			g.maybe(1, 5, "up_to")
		}
	}
	g.maybe(2, 5, "if")
	g.maybe(1, 12, "phase", "priority", "only")
}

var relations = []string{"is", "at_least", "at_most", "above", "below", "every"}

// condition asks one thing or two, since more would seldom hold.
func (g *group) condition() {
	g.at.depth++
	keys := slices.Repeat([]string{"count", "count", "count", "count", "not", "any", "all", "chance", "type", "this_card", "same", "pane", "while_lit", "broken"}, 2)
	for _, f := range g.shape.Fields {
		if !slices.Contains(relations[:len(relations)-1], f.Key) {
			keys = append(keys, f.Key)
		}
	}
	for range oneOf(g.dice, 1, 1, 1, 2) {
		key := g.themed("Condition", keys, g.at.canAsk)
		if g.give(key); key == "count" {
			g.give(oneOf(g.dice, relations...))
		}
	}
}

func (g *group) count() {
	g.at.depth++
	g.at.verb = ""
	switch {
	case g.shape.OrNumber && !g.oneIn(4):
		g.spell(g.node, func() string { return strconv.FormatInt(g.number(g.shape), 10) })
		return
	case g.oneIn(3) || g.at.depth > deepest:
		g.spell(g.node, func() string { return g.choice(g.shape, g.at) })
		return
	}
	kind := g.fitting([]string{"value", "value", "cards", "cards", "counter", "stacks", "happened", "happened", "result", "result"}, g.at.canCount)
	switch g.give(kind); kind {
	case "happened":
		g.give("this")
		g.at = g.at.hookedOn("on", g.word(kind))
		g.maybe(1, 3, "where", "total", "of")
	case "value", "counter":
		g.maybe(1, 2, "of", "cards")
	case "stacks":
		g.maybe(1, 2, "of")
	}
}

func (g *group) selector() {
	if g.oneIn(4) {
		zone := g.shape
		zone.Type = "Zone"
		g.spell(g.node, func() string { return g.choice(zone, g.at) })
		return
	}
	g.give("in")
	if g.at.verb != "" {
		if zone := g.word("in"); zone == "draw" || zone == "pool" {
			g.maybe(1, 2, "among")
		}
		g.maybe(2, 3, "pick")
	}
	if g.at.depth <= deepest {
		g.maybe(1, 3, "where")
	}
}
