package content

import (
	"slices"
	"strings"
)

// widestCostRoll is how far above its least a cost may be rolled.
const widestCostRoll = 10

// change checks what a change does to cards that may be in those places.
func (c *compiler) change(e *Effect, where places, sc scope) {
	if e.For == NoLasting {
		e.For = ForRun
		if sc.timing == inFight {
			e.For = ForFight
		}
	}
	c.checkKeyword(&e.origin, "keyword", e.Keyword)
	changes := []string{"cost", "cost_by", "tempered", "keyword", "tag"}
	switch {
	case e.faulty(changes...):
	case e.gave("cost_up_to") && e.Cost == nil:
		c.fail(&e.origin, "cost_up_to", "this needs `cost`, as the least that can be rolled")
	case !slices.ContainsFunc(changes, e.gave):
		c.fail(&e.origin, "do", "say what changes, with one of: %s", strings.Join(changes, ", "))
	case e.Cost == nil && e.CostBy == 0 && !e.Tempered && !e.gave("keyword") && e.Tag == "":
		c.fail(&e.origin, "do", "this changes nothing; for one form of a card, use `only`")
	case e.Cost != nil && e.gave("cost_by"):
		c.fail(&e.origin, "cost_by", "give `cost` or `cost_by`, not both")
	case e.Keyword == Opening && e.For != ForRun:
		c.fail(&e.origin, "for", "this fight's opening hand has been drawn; use `for: run`")
	case e.For != ForRun && sc.lacks(inFight, 0) != "":
		c.fail(&e.origin, "for", "a change that ends %s", sc.lacks(inFight, 0))
	case e.Tempered && (e.For < ForFight || e.For == ForFight && where&inPiles == 0):
		c.fail(&e.origin, "for", "a card in a pile is tempered for the fight or the run, and any other for the run")
	case e.For == UntilPlayed && sc.inPlay && e.When == Now && e.Cards.In == ThisCard && (e.Cost != nil || e.CostBy != 0):
		c.fail(&e.origin, "for", "this very play would end the change; use turn or fight")
	case e.gave("cost_up_to"):
		c.checkRange(&e.origin, "cost_up_to", e.CostUpTo, *e.Cost+1, *e.Cost+widestCostRoll)
	}
}
