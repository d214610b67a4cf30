package wording

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// Counter is the body of a counter's tip: what it does, who holds it, how long it lasts and its limit.
func Counter(k *content.Counter) string {
	holder := [...]say.Phrase{
		content.HeldByCard: say.Mark("Each card keeps its own count, on both faces."), content.HeldByStatus: say.Mark("The status keeps the count."),
		content.HeldByFighter: say.Mark("Each fighter keeps its own count."), content.HeldByRun: say.Mark("There is one count, which everything shares."),
	}[k.Holder].Text()
	lasts := [...]say.Phrase{
		content.PerTurn: say.Mark("It starts each turn at %d."), content.PerFight: say.Mark("It starts each fight at %d."),
		content.PerRun: say.Mark("It starts at %d, and lasts for the run."),
	}[k.Lasts].Text(k.Start)
	var rules, limit string
	if k.AtMost < content.MaxNumber {
		limit = say.Text("It goes up to %d.", k.AtMost)
	}
	if text := counterRules(k); text != "" {
		rules = eachCopy(&k.Passive, text, "", growth{say.Mark("For each point: %s"), say.Mark("Each point multiplies: %s"), say.Mark("With one point: %s")})
	}
	return say.Sentences(rules, holder, lasts, limit)
}

// counterRules words a counter's rules, which are all about the card that holds it.
func counterRules(k *content.Counter) string {
	p := k.Passive
	p.Rules = slices.Clone(p.Rules)
	for i := range p.Rules {
		own := asksOf(p.Rules[i].If)
		own.ThisCard = cmp.Or(own.ThisCard, content.Yes)
		p.Rules[i].If = (*content.Condition)(own)
	}
	return voice{}.passive(&p, 1)
}

// A countering words a change to the counter of the card that is speaking, and of other cards. A card's own has
// verbs of its own, which read the same on both faces and cannot be taken for a status's.
type countering struct {
	fighters    *aimed
	own, others say.Phrase
}

var (
	storing    = say.Mark("store %s %s")
	raise      = countering{&apply, storing, say.Mark("add %s %s to %s")}.text
	lower      = countering{&remove, say.Mark("spend %s %s"), say.Mark("remove %s %s from %s")}.text
	raiseEqual = countering{&applyEqual, say.Mark("store %[2]s equal to %[1]s"), say.Mark("add %[2]s to %[3]s equal to %[1]s")}.text
)

func (c countering) text(v voice, e *content.Effect, n say.Amount) string {
	switch {
	case e.Cards == nil && e.Counter.Holder == content.HeldByRun && v.owner == ofEnemy:
		return c.fighters.yours.Text(n, e.Counter.Title)
	case e.Cards == nil:
		return c.fighters.stacks(v, e, n)
	case !v.isThis(e.Cards):
		return c.others.Text(n, e.Counter.Title, v.each(e, say.Amount{Spelt: "1", Count: 1}))
	}
	return c.own.Text(n, e.Counter.Title)
}

func raiseThreat(e *content.Effect) string { return say.As("enemy will", "raise %s", e.Counter.Title) }

func lowerThreat(e *content.Effect) string { return say.As("enemy will", "lower %s", e.Counter.Title) }
