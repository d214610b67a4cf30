package content

import "slices"

func (c *compiler) card(card *Card) {
	if !card.gave("weight") {
		card.Weight = 100
	}
	c.checkRange(&card.origin, "weight", card.Weight, 0, mostWeight)
	if card.Offered() && !card.gave("price") {
		c.fail(&card.origin, "price", "a %s card can turn up in a shop, so it needs a price", card.Rarity)
	}
	if card.Rarity == Rare {
		if card.Limit > 1 {
			c.fail(&card.origin, "limit", "a rare is unique across deck and lantern")
		}
		card.Limit = 1
	}
	for _, other := range card.Excludes {
		if other == card {
			c.fail(&card.origin, "excludes", "a card cannot exclude itself; use `limit: 1`")
		}
	}
	card.CanTemper = card.CanTemper || card.Retempers
	c.faces(card, &card.Plain)
	card.numberSlots()
	c.tempered = true
	c.faces(card, &card.Tempered)
	c.tempered = false
	card.identifyRules()
}

func (c *compiler) faces(card *Card, f *Faces) {
	c.play(&f.Play)
	if card.HasPane() {
		c.passive(&f.Pane, aSetCard, scope{hasCard: true, inPane: true, keepers: true})
	}
	c.lighting(card, f)
	ownCountersInto(&card.Counters, HeldByCard).Faces(f)
}

// Offered reports whether the card's rarity lets it into rewards and shops.
func (c *Card) Offered() bool { return c.Rarity >= Common && c.Rarity <= Rare }

// actionScope returns the scope of a card or oil with the given target.
func (c *compiler) actionScope(s *origin, target *Aim) scope {
	sc := scope{name: "an action with no enemy target", timing: inFight, facts: aCard, asks: true, rolls: true, keepers: true}
	if s.faulty("target") && *target == AimDefault {
		*target = AimEnemy // the fault may be a misspelt target, which is no fault of the effects
	}
	switch *target {
	case AimDefault, AimSelf:
		*target = AimSelf
	case AimEnemy:
		sc.foe, sc.facts = AimTarget, aCard|aTarget
	case AimAllEnemies, AimRandomEnemy:
		sc.foe = *target
	case AimTarget, AimKeeper: // refused below
	}
	if !permits(actionTargets, *target) {
		c.fail(s, "target", "use self, enemy, all_enemies or random_enemy")
	}
	if sc.foe != AimDefault {
		sc.name = "an action with target " + target.String()
	}
	return sc
}

func (c *compiler) play(p *Play) {
	sc := c.actionScope(&p.origin, &p.Target)
	sc.hasCard, sc.inPlay, sc.facts = true, true, sc.facts|aPayment
	c.effects(p.Effects, sc)
	sc.rolls, sc.facts = false, sc.facts&^aPayment
	c.condition(p.OnlyIf, scope{name: "whether a card can be played", timing: inFight, facts: aCard, hasCard: true, keepers: true})
	p.Draws = slices.ContainsFunc(p.Effects, func(e Effect) bool { return e.Do.has(draws) })
	c.checkWastedStatus(p)
	c.condition(p.Requires, sc)
	if p.Requires != nil && p.Target != AimEnemy {
		c.fail(&p.origin, "requires", "this says which enemies are valid targets, so it needs `target: enemy`")
	}
	if slices.Contains(p.Keywords, Shatters) {
		if p.Type == Power || p.gave("then") {
			c.fail(&p.origin, "keywords", "a power, or a card with `then`, has already said where it goes")
		}
		p.Then = Shattered
	}
	switch {
	case !permits(playedTo, p.Then):
		c.fail(&p.origin, "then", "use discard, shattered, hand or draw")
	case p.Then != NoPile:
	case p.Type == Power:
		p.Then = Shattered
	default:
		p.Then = DiscardPile
	}
	if !permits(fightSpans, p.Once) {
		c.fail(&p.origin, "once", "a card can be limited to once a turn or once a fight")
	}
	c.held(p)
	c.keywords(p)
	p.Unconditional = p.OnlyIf == nil && p.Requires == nil && p.Once == Always && !p.CostsAll && !p.Has.Has(Unplayable)
	if !p.faulty("effects") {
		c.checkPlaceholders(&p.origin, p.Wording, countSlots(p.slots, len(p.Effects)))
	}
}

func (c *compiler) held(p *Play) {
	switch {
	case !p.gave("held_in"):
		p.HeldIn = Hand
	case !p.gave("held"):
		c.fail(&p.origin, "held_in", "this says where the rules under `held` apply, and there are none")
	case !permits(heldPiles, p.HeldIn):
		c.fail(&p.origin, "held_in", "use hand, discard or shattered")
	}
	if p.Held == nil {
		return
	}
	c.passive(p.Held, aHeldCard, scope{hasCard: true, keepers: true})
	if p.HeldHooks = p.Held.Hooks; p.HeldIn != Hand {
		p.HeldHooks |= ReadsCards
		c.lib.HeldAside = true
	}
}

// keywords settles a face's cost and keywords.
func (c *compiler) keywords(p *Play) {
	if p.Cost == costOfAll {
		p.Cost, p.CostsAll = 0, true
	}
	for _, k := range p.Keywords {
		p.Has = p.Has.With(k)
	}
	p.Hooks = p.HeldHooks
	if p.Has.Without(Shatters) != 0 || p.OnlyIf != nil || p.CostsAll {
		p.Hooks |= Grants
	}
	if p.Then == Shattered && p.Type != Power {
		p.Has = p.Has.With(Shatters)
	}
	switch {
	case !p.gave("cost") && !p.Has.Has(Unplayable) && !slices.Contains(p.faults, "keywords"):
		c.fail(&p.origin, "cost", "this field is required")
	case p.Has.Has(Unplayable) && p.OnlyIf != nil:
		c.fail(&p.origin, "only_if", "an unplayable card is never played; leave out the keyword to let it be played when this holds")
	case p.Has.Has(Kept) && p.Has.Has(Fleeting):
		c.fail(&p.origin, "keywords", "a fleeting card shatters as the turn ends, so it cannot be kept")
	}
}

// checkKeyword reports `none` under a key that must name a keyword.
func (c *compiler) checkKeyword(s *origin, field string, k Keyword) {
	if s.gave(field) && k == NoKeyword {
		c.fail(s, field, "`none` is only for a face's `keywords`; for one form of a card, use `only`")
	}
}

// checkWastedStatus reports a status that an attack gains after its last hit, only to lose it as the attack ends.
func (c *compiler) checkWastedStatus(p *Play) {
	for i := len(p.Effects) - 1; p.Type == Attack && i >= 0 && !p.Effects[i].Do.has(hits); i-- {
		e := &p.Effects[i]
		if e.Do.has(addsStacks) && e.When == Now && e.To == AimSelf && e.Status != nil && e.Status.Fade == FadeAll && e.Status.FadeOn == AfterAttack {
			c.fail(&e.origin, "status", "%s ends after an attack, this one included; gain it before the damage", e.Status.ID)
		}
	}
}

func (c *compiler) oil(o *Oil) {
	sc := c.actionScope(&o.origin, &o.Target)
	sc.facts &^= aCard
	c.effects(o.Effects, sc)
}
