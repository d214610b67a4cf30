package anypack_test

import (
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
)

// The words of [content.Usage].
const (
	anywhere      = "anywhere"
	inAFight      = "in a fight"
	betweenFights = "between fights"

	aCard   = "a card"
	aTarget = "a target"
)

// deepest is how many conditions and counts are drawn one within another, before only plain ones are.
const deepest = 4

// A site is roughly what is known where a value stands.
type site struct {
	// carrier is the type of the definition, and hook the word of the rule that this is in.
	carrier, hook string
	inPane        bool
	where         string
	facts         []string
	// verb is that of the effect whose own selector this is, and earlier has those before it in its list.
	verb    string
	earlier []string
	depth   int
	// brief keeps lists of effects short, and inOption keeps a choose out of another.
	brief, inOption bool
}

func siteOf(definition string) site {
	at := site{carrier: definition, where: inAFight}
	switch definition {
	case "Card":
		at.facts = []string{aCard, "a payment"}
	case "Enemy":
		at.facts = []string{aTarget}
	case "Event":
		at.where = betweenFights
	}
	return at
}

func (at site) aimedAt(target string) site {
	if target == "enemy" {
		at.facts = slices.Concat(at.facts, []string{aTarget})
	}
	return at
}

func (at site) hookedOn(key, word string) site {
	usage := content.Usage{Where: anywhere, Facts: []string{aCard}} // a grant's
	if kind := map[string]string{"on": "Trigger", "modify": "Quantity", "forbid": "Ban"}[key]; kind != "" && word != "" {
		usage, _ = content.UsageOf(kind, word)
	}
	at.hook, at.where, at.facts, at.brief = word, usage.Where, usage.Facts, true
	if at.carrier == "Status" || at.carrier == "Enemy" {
		at.where = inAFight
	}
	return at
}

// under returns the site of a field of a group.
func (at site) under(group, key string) site {
	switch {
	case group == "Card" && key == "pane":
		at.inPane = true
	case group == "Branch":
		at.brief, at.inOption = true, true
	case group == "Selector" && key == "where", key == "last":
		if at.facts = []string{aCard}; at.carrier == "Card" {
			at.facts = []string{aCard, "a second card"}
		}
	}
	return at
}

// follow moves on past an effect.
func (at *site) follow(effect *node) {
	at.earlier = append(slices.Clip(at.earlier), effect.word("do"))
}

func (at site) hasThose() bool {
	return slices.ContainsFunc(at.earlier, func(verb string) bool {
		usage, _ := content.UsageOf("Verb", verb)
		return verb == "draw" || slices.Contains(usage.Fields, "cards") && !slices.Contains(usage.Fields, "counter")
	})
}

// frequentTriggers are drawn more often than the rest, so that rules do happen.
var frequentTriggers = strings.Fields("turn_start turn_end card_played before_card card_drawn damage_taken hp_lost fight_start death death pane_lit pane_broken")

// likelyVerbs are drawn more often than the rest: those that move a fight on, and those that have few places to stand.
func (at site) likelyVerbs() []string {
	likely := "damage damage damage apply apply apply draw draw raise raise choose play change"
	switch {
	case at.hook == "on_loss":
		likely = strings.Repeat("cancel_loss ", 10)
	case at.hook == "death":
		likely += strings.Repeat(" become", 20)
	case at.carrier == "Enemy":
		likely += " intend intend intend become flee steal_pane steal_pane mimic mimic wear wear shed summon damage damage damage"
	case at.carrier == "Event":
		likely = "fight turn_to offer"
	}
	return strings.Fields(likely)
}

func (at site) knows(shapeType, word string) bool {
	usage, ok := content.UsageOf(shapeType, word)
	return !ok || (usage.Where == anywhere || usage.Where == at.where) &&
		!slices.ContainsFunc(usage.Facts, func(fact string) bool { return !slices.Contains(at.facts, fact) })
}

// admits reports whether a word is likely to load.
func (at site) admits(s content.Shape, word string) bool {
	switch {
	case s.Key == "result":
		return slices.Contains(at.earlier, word)
	case s.Key == "do":
		return at.admitsVerb(word)
	case s.Type == "Zone":
		return at.admitsZone(word)
	case s.Type == "Gauge", s.Type == "Count":
		return at.knows(s.Type, word)
	case s.Type == "Aim" && s.Key != "target":
		return word != "target" && word != "enemy" || slices.Contains(at.facts, aTarget)
	}
	return true
}

func (at site) admitsVerb(verb string) bool {
	switch verb {
	case "steal_pane", "mimic":
		return at.carrier == "Enemy" && at.hook == ""
	case "intend", "become", "flee", "wear", "shed":
		return at.carrier == "Enemy" || at.carrier == "Status"
	case "offer", "fight", "turn_to":
		return at.carrier == "Event"
	case "cancel_loss":
		return at.hook == "on_loss"
	case "choose":
		return at.where == inAFight && !at.inOption
	}
	return at.knows("Verb", verb) || verb == "remove_card" && at.inPane
}

func (at site) admitsZone(zone string) bool {
	switch makes := at.verb == "create" || at.verb == "add_card"; {
	case makes || zone == "pool":
		return makes && zone == "pool"
	case zone == "those":
		return at.hasThose()
	case zone == "this":
		return at.carrier == "Card" || at.carrier == "Counter"
	case zone == "left", zone == "right", zone == "beside", strings.HasPrefix(zone, "all_"):
		return at.inPane
	case slices.Contains([]string{"discard", "shatter", "fetch", "move", "play"}, at.verb) && slices.Contains([]string{"deck", "lantern", "wick", "owned"}, zone):
		return false
	}
	return at.knows("Zone", zone)
}

func (at site) canAsk(key string) bool {
	switch key {
	case "not", "any", "all", "last":
		return at.depth < deepest && at.knows("Condition", key)
	case "pane", "place", "beside", "while_lit":
		return at.inPane && at.knows("Condition", key)
	}
	return at.knows("Condition", key)
}

func (at site) canCount(kind string) bool {
	return (kind != "result" || len(at.earlier) > 0) && (kind != "stacks" || at.where == inAFight)
}
