package content

import "slices"

func (c *compiler) effects(effects []Effect, sc scope) {
	for i := range effects {
		c.effect(&effects[i], sc)
		if i > 0 && effects[i].playsAgain(&effects[i-1]) {
			c.fail(&effects[i].origin, "cards", "those cards are still waiting to be played; to have them resolve twice, give the first `repeats: 2`")
		}
		sc.earlier.add(&effects[i])
	}
	if !sc.inChoice { // the list that has the choice marks these too
		c.mark(effects, sc)
	}
}

func (e *Effect) playsAgain(before *Effect) bool {
	return e.Do == DoPlay && before.Do == DoPlay && e.Cards != nil && e.Cards.In == ThoseCards && e.When == Now && before.When == Now && before.If == nil
}

// inAFight has what to use in a fight in place of a verb that works between them.
var inAFight = map[Verb]string{
	DoTemperCard: "; in a fight, use `change` with `tempered: true` and `for: run`",
	DoAddCard:    "; for a card that lasts the fight, use `create`",
	DoCopyCard:   "; for a copy that lasts the fight, use `copy`",
}

func (c *compiler) effect(e *Effect, sc scope) {
	if e.faulty("do") {
		c.condition(e.If, unknownScope)
		return
	}
	spec := verbs[e.Do]
	c.checkWayOfPicking(e)
	c.checkFields(e, slices.Concat(EveryVerbTakes, spec.fields), spec.word)
	for _, field := range spec.needs {
		if !e.gave(field) && !e.faulty(field) {
			c.fail(&e.origin, field, "%s needs this field", spec.word)
		}
	}
	c.defaultCards(e)
	if e.Do == DoRemoveCard && (e.Cards.In.OfPanes() || e.Cards.In == ThisCard && sc.inPane) {
		spec.timing = anywhere // a pane is in no pile, so it can go in the middle of a fight
	}
	why := sc.lacks(spec.timing, 0)
	switch {
	case why != "":
		c.fail(&e.origin, "do", "%s %s%s", spec.word, why, inAFight[e.Do])
	case e.Asks() && !sc.asks && !e.faulty("random", "cards"):
		c.fail(&e.origin, "do", "%s cannot stop to ask the player; %s", sc.name, e.howNotToAsk())
	case e.Do.has(offers) && !sc.inEvent:
		c.fail(&e.origin, "do", "only an event can make an offer")
	case e.Do.has(leadsOn) && !sc.inEvent:
		c.fail(&e.origin, "do", "only an event can lead to a fight or a page")
	case !permits(offerRarities, e.Rarity):
		c.fail(&e.origin, "rarity", "only common, uncommon and rare cards are offered")
	case e.Do.has(cancelsLoss) && sc.hook != OnLoss.Hook() && !sc.unknown:
		c.fail(&e.origin, "do", "%s only works in a rule with `on: on_loss`", spec.word)
	}
	forVerb := sc
	if why != "" {
		forVerb.timing = spec.timing // its cards are not at fault too
	}
	if e.Do.has(needsDelay) && e.Status != nil && e.Status.ID != "" && e.Status.Delay == 0 && !e.Status.faulty("delay") {
		c.fail(&e.origin, "status", "%s has no delay to hasten", e.Status.ID)
	}
	c.aim(e, sc)
	c.cardEffect(e, forVerb)
	c.counterEffect(e, sc)
	c.enemyEffect(e, sc)
	c.paneEffect(e, sc)
	c.leadOn(e)
	c.choice(e, sc)
	if why == "" {
		c.checkMoment(e, sc)
	}
	if c.count(e.TimesPer, nil, sc); e.TimesPer.isNumber() {
		c.fail(&e.origin, "times_per", "this says what is counted; for a fixed number, use `times`")
	}
	if e.To == AimAllEnemies || e.To == AimRandomEnemy || e.faulty("to") {
		e.OwnTargets = sc.facts&aTarget == 0
		sc.facts |= aTarget
	}
	c.size(e, sc)
	c.condition(e.If, sc)
	c.postponed(e, sc)
}

// checkWayOfPicking reports `which` on a verb that takes `cards`, and the reverse, as one mistake.
func (c *compiler) checkWayOfPicking(e *Effect) {
	spec := verbs[e.Do]
	wrong, right, example := "which", "cards", ""
	if slices.Contains(spec.fields, "which") {
		wrong, right = right, wrong
	}
	if !e.gave(wrong) || e.gave(right) || !slices.Contains(spec.fields, right) {
		return
	}
	if e.Do == DoLoosen {
		example = ", as in `cards: leftmost`"
	}
	c.fail(&e.origin, wrong, "%s takes `%s` in place of this field%s", spec.word, right, example)
	e.given = slices.DeleteFunc(e.given, func(g givenField) bool { return g.name == wrong })
	e.Which, e.faults = 0, append(e.faults, wrong, right)
}

func (e *Effect) howNotToAsk() string {
	switch {
	case e.Do == DoSetCard:
		return "move this to an event"
	case slices.Contains(verbs[e.Do].fields, "random") && (e.Cards == nil || !e.Cards.gave("pick")):
		return "add `random: true`"
	}
	return "give `cards` a `pick` such as random"
}

// turnOverHooks are the triggers at which the keeper's turn is over or ending.
var turnOverHooks = TurnEnd.Hook() | CardKept.Hook() | RoundEnd.Hook()

// checkMoment reports an effect that comes too late to do anything.
func (c *compiler) checkMoment(e *Effect, sc scope) {
	switch over := sc.hook == FightEnd.Hook(); {
	case over && e.When != Now:
		c.fail(&e.origin, "when", "at fight_end there is no later turn to wait for")
	case over && slices.Contains([]Verb{DoPlay, DoEndTurn, DoExtraTurn, DoIntend}, e.Do):
		c.fail(&e.origin, "do", "at fight_end it is too late for %s", e.Do)
	case e.Do == DoEnergy && e.When == ThisTurnEnd:
		c.fail(&e.origin, "when", "energy at the turn's end is gone before it can be spent; use next_turn")
	case e.Do == DoEndTurn && (e.When == ThisTurnEnd || e.When == Now && (sc.inMove || sc.hook&turnOverHooks != 0)):
		c.fail(&e.origin, "do", "the keeper's turn has already ended by then")
	}
}

// postponed checks an effect with `when`.
func (c *compiler) postponed(e *Effect, sc scope) {
	switch why := sc.lacks(inFight, 0); {
	case e.When == Now:
	case why != "":
		c.fail(&e.origin, "when", "putting an effect off %s", why)
	case sc.hook == FightEnd.Hook(): // checkMoment reports it
	case sc.enemy != nil:
		c.fail(&e.origin, "when", "an enemy announces what it does; use `next`, or a status with a `delay`")
	case e.Do == DoChoose || e.Do.has(cancelsLoss):
		c.fail(&e.origin, "when", "%s cannot be put off", e.Do)
	case e.TimesPer != nil || e.HP != nil || e.EvenIfZero || e.OwnTargets && (e.Per.AboutTarget() || e.If != nil && e.If.AboutTarget):
		c.fail(&e.origin, "when", "an effect that is put off keeps one amount for later, and this has more to work out")
	}
}

func (c *compiler) choice(e *Effect, sc scope) {
	switch {
	case e.Do != DoChoose || !e.gave("options"):
		return
	case sc.inChoice:
		c.fail(&e.origin, "do", "an option cannot hold another choose")
	case sc.inMove:
		c.fail(&e.origin, "do", "an enemy announces what it does; give it several moves, with `order: random`")
	}
	c.checkRange(&e.origin, "options", int64(len(e.Options)), 2, mostOptions)
	sc.inChoice = true
	if e.Random {
		sc.asks, sc.name = false, "an option that is taken at random"
	}
	for i := range e.Options {
		if option := &e.Options[i]; len(option.Effects) == 0 {
			c.fail(&option.origin, "effects", "an option needs effects")
		}
		c.effects(e.Options[i].Effects, sc)
	}
}

func (c *compiler) size(e *Effect, sc scope) {
	spec := verbs[e.Do]
	leastTimes := int64(1)
	if e.TimesPer != nil {
		leastTimes = 0
	}
	if !e.gave("times") {
		e.Times = leastTimes
	}
	c.checkRange(&e.origin, "times", e.Times, leastTimes, mostThings)
	if !e.gave("amount") && !e.gave("per") {
		switch spec.omitted {
		case meansAll:
			e.TakesAll = true
		case meansOne:
			e.Amount = 1
			e.TakesAll = e.Counter == nil && e.Cards != nil && (e.Cards.Pick == PickAll || e.Cards.Pick == PickAny)
		case isMistake:
			c.fail(&e.origin, "amount", "%s needs an amount", spec.word)
		}
	}
	if (e.Do.has(bounded) || e.Do.has(yieldsCards) && e.Do != DoDraw) && (e.Per == nil || e.Amount > 0) {
		c.checkRange(&e.origin, "amount", e.Amount, 1, mostThings)
	}
	if e.gave("up_to") && e.TakesAll {
		c.fail(&e.origin, "up_to", "this needs `amount`, as the least that can be rolled")
	} else if e.gave("up_to") {
		c.checkRange(&e.origin, "up_to", e.UpTo, e.Amount+1, e.Amount+mostThings)
	}
	switch {
	case e.gave("each") && !e.gave("per") && !e.faulty("per"):
		c.fail(&e.origin, "each", "this needs `per`, to say what is counted")
	case e.EvenIfZero && !e.gave("per") && !e.faulty("per"):
		c.fail(&e.origin, "even_if_zero", "this needs `per`, since only a count can come to nothing")
	case e.Each < 0 && e.Amount == 0 && !e.faulty("amount"):
		c.fail(&e.origin, "each", "this takes away from the `amount`, and there is none")
	case !e.gave("each"):
		e.Each = 1
	}
	c.per(&e.origin, e.Per, &e.Batch, e.Status, sc)
	if e.Status != nil && !e.Per.namesStacks() && !e.faulty("per") && !e.Do.has(namesStatus) {
		c.fail(&e.origin, "status", "%s uses a status only with `per: own_stacks` or `per: target_stacks`", spec.word)
	}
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
