package content

import "cmp"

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
	c.checkFields(&e.origin, append([]string{"do", "if", "only"}, spec.fields...), spec.word)
	for _, field := range spec.needs {
		if !e.gave(field) {
			c.fail(&e.origin, field, "%s needs this field", spec.word)
		}
	}
	switch why := sc.lacks(spec.timing, 0); {
	case why != "":
		c.fail(&e.origin, "do", "%s %s", spec.word, why)
	case e.Asks() && !sc.asks && !e.faulty("random"):
		c.fail(&e.origin, "do", "%s cannot stop to ask the player; add `random: true`", sc.name)
	case e.Do.has(offers) && !sc.offers:
		c.fail(&e.origin, "do", "only an event can make an offer")
	case !permits(offerRarities, e.Rarity):
		c.fail(&e.origin, "rarity", "only common, uncommon and rare cards are offered")
	case e.Do.has(cancelsLoss) && !sc.onLoss:
		c.fail(&e.origin, "do", "%s only works in a rule with `on: on_loss`", spec.word)
	}
	e.Into, e.From = cmp.Or(e.Into, Hand), cmp.Or(e.From, DiscardPile)
	if !permits(createdIn, e.Into) {
		c.fail(&e.origin, "into", "use hand, draw or discard")
	}
	if !permits(fetchedFrom, e.From) {
		c.fail(&e.origin, "from", "use discard, draw or shattered")
	}
	if e.Do.has(needsDelay) && e.Status != nil && e.Status.ID != "" && e.Status.Delay == 0 && !e.Status.faulty("delay") {
		c.fail(&e.origin, "status", "%s has no delay to hasten", e.Status.ID)
	}
	c.aim(e, sc)
	if e.To == AimAllEnemies || e.To == AimRandomEnemy || e.faulty("to") {
		e.OwnTargets = sc.facts&aTarget == 0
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
			e.To = sc.foe
			if e.To == AimDefault {
				c.fail(&e.origin, "to", "%s does not say whom this is for; add `to`, such as `to: all_enemies`", sc.name)
			}
		}
	}
	why := ""
	if e.To == AimTarget {
		why = sc.lacks(anywhere, aTarget)
	}
	if e.To == AimAllEnemies || e.To == AimRandomEnemy {
		why = sc.lacks(inFight, 0)
	}
	if why != "" {
		c.fail(&e.origin, "to", "%s %s", e.To, why)
	}
}

func (e *Effect) harms() bool {
	return e.Do.has(hits) || e.Do.has(namesStatus) && e.Status != nil && e.Status.Harmful
}

func (c *compiler) size(e *Effect, sc scope) {
	spec := verbs[e.Do]
	if !e.gave("times") {
		e.Times = 1
	}
	c.checkRange(&e.origin, "times", e.Times, 1, mostThings)
	if !e.gave("amount") && !e.gave("per") {
		switch spec.omitted {
		case meansAll:
			e.TakesAll = true
		case meansOne:
			e.Amount = 1
		case isMistake:
			c.fail(&e.origin, "amount", "%s needs an amount", spec.word)
		}
	}
	if e.Do.has(bounded) || e.Card != nil {
		c.checkRange(&e.origin, "amount", e.Amount, 1, mostThings)
	}
	if e.gave("up_to") {
		c.checkRange(&e.origin, "up_to", e.UpTo, e.Amount+1, e.Amount+mostThings)
	}
	if e.gave("each") && !e.gave("per") && !e.faulty("per") {
		c.fail(&e.origin, "each", "this needs `per`, to say what is counted")
	} else if !e.gave("each") {
		e.Each = 1
	}
	c.count(&e.origin, e.Per, &e.Batch, e.Status, sc)
	if e.Status != nil && !e.Per.OfStacks() && !e.faulty("per") && !e.Do.has(namesStatus) {
		c.fail(&e.origin, "status", "%s uses a status only with `per: own_stacks` or `per: target_stacks`", spec.word)
	}
}

// count checks what an effect or a bonus grows with.
func (c *compiler) count(s *origin, per Count, batch *int64, status *Status, sc scope) {
	if !s.gave("batch") {
		*batch = 1
	} else if !s.gave("per") && !s.faulty("per") {
		c.fail(s, "batch", "this needs `per`, to say what is counted")
	}
	c.checkRange(s, "batch", *batch, 1, mostThings)
	switch why := sc.lacks(counts[per].timing, counts[per].needs); {
	case why != "":
		c.fail(s, "per", "%s %s", counts[per].word, why)
	case per.positional() && !sc.inPane:
		c.fail(s, "per", "only a pane has neighbours")
	case per.OfStacks() && status == nil:
		c.fail(s, "status", "say which status's stacks are counted")
	}
}
