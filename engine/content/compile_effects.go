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
	c.only(&e.site, append([]string{"do", "if", "only"}, spec.fields...), spec.word)
	for _, field := range spec.needs {
		if !e.gave(field) {
			c.fail(&e.site, field, "%s needs this field", spec.word)
		}
	}
	switch why := sc.lacks(spec.setting, 0); {
	case why != "":
		c.fail(&e.site, "do", "%s %s", spec.word, why)
	case e.Asks() && !sc.asks && !e.faulty("random"):
		c.fail(&e.site, "do", "%s cannot stop to ask the player; add `random: true`", sc.name)
	case e.Do == DoOffer && !sc.offers:
		c.fail(&e.site, "do", "only an event can make an offer")
	case !permits(offerRarities, e.Rarity):
		c.fail(&e.site, "rarity", "only common, uncommon and rare cards are offered")
	case e.Do == DoCancelLoss && !sc.onLoss:
		c.fail(&e.site, "do", "cancel_loss only works in a rule with `on: on_loss`")
	}
	if e.Into = cmp.Or(e.Into, Hand); !permits(createdIn, e.Into) {
		c.fail(&e.site, "into", "use hand, draw or discard")
	}
	if e.From = cmp.Or(e.From, DiscardPile); !permits(fetchedFrom, e.From) {
		c.fail(&e.site, "from", "use discard, draw or shattered")
	}
	if e.Do == DoHasten && e.Status != nil && e.Status.ID != "" && e.Status.Delay == 0 && !e.Status.faulty("delay") {
		c.fail(&e.site, "status", "%s has no delay to hasten", e.Status.ID)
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
			if e.To = sc.foe; e.To == AimDefault {
				c.fail(&e.site, "to", "%s does not say whom this is for; add `to`, such as `to: all_enemies`", sc.name)
			}
		}
	}
	why := ""
	switch e.To {
	case AimTarget:
		why = sc.lacks(anywhere, aTarget)
	case AimAllEnemies, AimRandomEnemy:
		why = sc.lacks(inFight, 0)
	default:
	}
	if why != "" {
		c.fail(&e.site, "to", "%s %s", e.To, why)
	}
}

func (e *Effect) harms() bool {
	return e.Do == DoDamage || e.namesStatus() && e.Status != nil && e.Status.Harmful
}

// namesStatus reports whether the verb itself works on a status.
func (e *Effect) namesStatus() bool { return e.Do == DoApply || e.Do == DoRemove || e.Do == DoHasten }

func (c *compiler) size(e *Effect, sc scope) {
	spec := verbs[e.Do]
	if !e.gave("times") {
		e.Times = 1
	}
	c.within(&e.site, "times", e.Times, 1, mostThings)
	switch {
	case e.gave("amount") || e.gave("per"):
	case e.Do == DoRemove || e.Do == DoLoseShield:
		e.TakesAll = true
	case spec.counted:
		e.Amount = 1
	default:
		c.fail(&e.site, "amount", "%s needs an amount", spec.word)
	}
	if spec.picks || e.Card != nil || e.Do == DoSummon || e.Do == DoOffer || e.Do == DoCancelLoss {
		c.within(&e.site, "amount", e.Amount, 1, mostThings)
	}
	if e.gave("up_to") {
		c.within(&e.site, "up_to", e.UpTo, e.Amount+1, e.Amount+mostThings)
	}
	if e.gave("each") && !e.gave("per") && !e.faulty("per") {
		c.fail(&e.site, "each", "this needs `per`, to say what is counted")
	} else if !e.gave("each") {
		e.Each = 1
	}
	c.count(&e.site, e.Per, &e.Batch, e.Status, sc)
	if e.Status != nil && !e.Per.OfStacks() && !e.faulty("per") && !e.namesStatus() {
		c.fail(&e.site, "status", "%s uses a status only with `per: own_stacks` or `per: target_stacks`", spec.word)
	}
}

// count checks what an effect or a bonus grows with.
func (c *compiler) count(s *site, per Count, batch *int64, status *Status, sc scope) {
	if !s.gave("batch") {
		*batch = 1
	} else if !s.gave("per") && !s.faulty("per") {
		c.fail(s, "batch", "this needs `per`, to say what is counted")
	}
	c.within(s, "batch", *batch, 1, mostThings)
	switch why := sc.lacks(counts[per].setting, counts[per].needs); {
	case why != "":
		c.fail(s, "per", "%s %s", counts[per].word, why)
	case per.positional() && !sc.inPane:
		c.fail(s, "per", "only a pane has neighbours")
	case per.OfStacks() && status == nil:
		c.fail(s, "status", "say which status's stacks are counted")
	}
}
