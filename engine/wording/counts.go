package wording

import (
	"slices"
	"strconv"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// This file words a count in two ways: as things that there is one bonus for each of, and as a number in itself.

// gauges has each gauge's unit. value names the number where "the number of" its units would not do, and whose it is has no bearing.
var gauges = [...]struct {
	unit  noun
	value say.Phrase
}{
	content.GaugeHP:          {unit: mass(say.Mark("HP"))},
	content.GaugeMaxHP:       {unit: mass(say.Mark("max HP"))},
	content.GaugeMissingHP:   {unit: mass(say.Mark("missing HP"))},
	content.GaugeHPPercent:   {unit: mass(say.Mark("HP percentage"))},
	content.GaugeShield:      {unit: mass(say.Mark("shield"))},
	content.GaugeAttacking:   {unit: func(n int64) string { return say.Plural(n, "intent to attack", "intents to attack") }},
	content.GaugeCost:        {unit: mass(say.Mark("cost"))},
	content.GaugePrice:       {unit: mass(say.Mark("price"))},
	content.GaugeTempers:     {unit: func(n int64) string { return say.Plural(n, "temper", "tempers") }},
	content.GaugeEnergy:      {mass(say.Mark("unspent energy")), say.Mark("your unspent energy")},
	content.GaugeGold:        {mass(say.Mark("gold")), say.Mark("your gold")},
	content.GaugeTurn:        {func(n int64) string { return say.Plural(n, "turn so far", "turns so far") }, say.Mark("the turn number")},
	content.GaugeFloor:       {func(n int64) string { return say.Plural(n, "floor reached", "floors reached") }, say.Mark("the floor number")},
	content.GaugeEnemies:     {unit: func(n int64) string { return say.Plural(n, "enemy", "enemies") }},
	content.GaugeEmptySlots:  {unit: func(n int64) string { return say.Plural(n, "empty slot", "empty slots") }},
	content.GaugeOils:        {unit: func(n int64) string { return say.Plural(n, "oil", "oils") }},
	content.GaugeEnergySpent: {mass(say.Mark("energy spent")), say.Mark("the energy spent")},
	content.GaugeEventAmount: {func(n int64) string { return say.Plural(n, "point of it", "points of it") }, say.Mark("the amount")},
	content.GaugeBlocked:     {func(n int64) string { return say.Plural(n, "point blocked", "points blocked") }, say.Mark("the damage blocked")},
	content.GaugeKilled:      {unit: func(n int64) string { return say.Plural(n, "kill (1 at most)", "kills (1 at most)") }},
}

// ofFighter reports whether each fighter has the count.
func ofFighter(c *content.Count) bool {
	return c.Kind == content.CountStacks || c.Value.OfFighter() || c.Kind == content.CountCounter && c.Counter.Holder == content.HeldByFighter
}

// ofCard reports whether the count is a number that cards have.
func ofCard(c *content.Count) bool { return c.Kind != content.CountCards && c.Cards != nil }

// isMeasure reports whether the count is of some stuff, such as shield, and not of things, such as cards.
func isMeasure(c *content.Count) bool {
	switch c.Kind {
	case content.CountStacks, content.CountCounter:
		return true
	case content.CountHappened:
		return c.Total
	case content.CountResult:
		return verbs[c.Result].measure != ""
	case content.CountValue:
		return !slices.Contains([]content.Gauge{
			content.GaugeAttacking, content.GaugeTempers, content.GaugeTurn, content.GaugeFloor,
			content.GaugeEnemies, content.GaugeEmptySlots, content.GaugeOils, content.GaugeKilled,
		}, c.Value)
	case content.CountNumber, content.CountCards:
	}
	return false
}

// unit is what a count counts, without which fighter or card has it.
func (v voice) unit(c *content.Count, n int64) string {
	switch c.Kind {
	case content.CountStacks:
		return c.Stacks.Title
	case content.CountCounter:
		return c.Counter.Title
	case content.CountCards:
		return v.cardsIn(c.Cards, n)
	case content.CountHappened:
		return v.happenings(c, n)
	case content.CountResult:
		return v.result(c.Result, n)
	case content.CountValue, content.CountNumber:
	}
	if c.Is(content.GaugeAttacking) && c.Of == content.AimAllEnemies {
		return say.Plural(n, "enemy that means to attack", "enemies that mean to attack")
	}
	return gauges[c.Value].unit(n)
}

// result is a unit for what the earlier effects with a verb came to.
func (v voice) result(verb content.Verb, n int64) string {
	switch row := &verbs[verb]; {
	case verb == content.DoDamage:
		return row.measure.Text()
	case verb == content.DoLoseGold && v.owner == ofEnemy:
		return say.Text("gold stolen")
	case row.measure != "":
		return say.Text("%s this way", row.measure.Text())
	case row.things != nil:
		return say.Text("%s this way", row.done.Text(row.things(n)))
	default:
		return say.Text("%s this way", row.done.Text(cardWord(n)))
	}
}

// per reads "per pane" or "per 3 panes".
func (v voice) per(c *content.Count, batch int64) string {
	switch {
	case isOccasions(c):
		return say.Plural(batch, "for each time %[2]s", "for every %d times %s", batch, v.did(c, ""))
	case c.Is(content.GaugeTempers) && v.isSingle(c.Cards.In):
		card, _ := v.every(c.Cards, placedIn)
		return say.Plural(batch, "for each time %[2]s was tempered", "for every %d times %s was tempered", batch, card)
	case c.Is(content.GaugeEventAmount) && triggers[v.on].total != "" && v.on != content.StatusApplied:
		return say.Plural(batch, "per %[2]s", "per %d %s", batch, triggers[v.on].total.Text())
	case c.Is(content.GaugePrice):
		return say.Plural(batch, "per gold of %[2]s", "per %d gold of %s", batch, v.value(c))
	case c.Is(content.GaugeCost):
		return say.Plural(batch, "per point of %[2]s", "per %d points of %s", batch, v.value(c))
	case c.Is(content.GaugeHPPercent):
		return say.Text("per %d%% of %s", batch, v.party(c.Of).owning(say.Text("HP left")))
	}
	return say.Plural(batch, "per %[2]s", "per %d %s", batch, v.held(c, v.unit(c, batch)))
}

// held adds to a count's unit who has it, unless that goes without saying.
func (v voice) held(c *content.Count, unit string) string {
	switch who := v.party(c.Of); {
	case c.Is(content.GaugeGold):
		return say.Text("%s you hold", unit)
	case ofCard(c) && !v.isThis(c.Cards):
		cards, _ := v.every(c.Cards, placedIn)
		return say.As("stacks, who has them", "%s on %s", unit, cards)
	case !ofFighter(c), c.Is(content.GaugeMissingHP) && who == you && v.owner != ofEnemy, c.Is(content.GaugeAttacking) && who == allEnemies:
		return unit
	case who == allEnemies:
		return say.Text("%s among all enemies", unit)
	case who == you:
		return say.Text("%s you have", unit)
	case c.Of == content.AimTarget && c.Kind != content.CountValue:
		return say.As("stacks, who has them", "%s on %s", unit, who.name())
	default:
		return say.As("stuff, who has it", "%s %s has", unit, who.name())
	}
}

// value names the number that a count comes to, as in "your shield".
func (v voice) value(c *content.Count) string {
	switch {
	case c.Kind == content.CountNumber:
		return strconv.FormatInt(c.Number, 10)
	case v.isX(c):
		return say.As("cost", "X")
	case c.Is(content.GaugeEventAmount) && triggers[v.on].total != "":
		return say.As("stuff", "the %s", triggers[v.on].total.Text())
	case c.Is(content.GaugeEventAmount) && v.modifies == content.QHPLoss:
		return say.Text("the loss of HP")
	case c.Is(content.GaugeEventAmount) && v.modifies == content.QUnblocked:
		return say.Text("the unblocked damage")
	case c.Kind == content.CountValue && gauges[c.Value].value != "":
		return gauges[c.Value].value.Text()
	case c.Is(content.GaugeAttacking) && c.Of == content.AimAllEnemies:
	case ofFighter(c):
		return v.party(c.Of).owning(v.unit(c, 2))
	case c.Is(content.GaugeTempers):
		return v.ofCards(c.Cards, say.Text("number of tempers"))
	case ofCard(c):
		return v.ofCards(c.Cards, v.unit(c, 2))
	case c.Kind == content.CountCounter && c.Counter.Holder == content.HeldByRun:
		return you.owning(c.Counter.Title)
	case isMeasure(c):
		return say.As("stuff", "the %s", v.unit(c, 2))
	case isOccasions(c):
		return say.Text("the number of times %s", v.did(c, ""))
	}
	return say.Text("the number of %s", v.unit(c, 2))
}

func (v voice) isX(c *content.Count) bool { return v.costsX && c.Is(content.GaugeEnergySpent) }
