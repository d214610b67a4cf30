package engine

import "github.com/glasswick/glasswick/engine/content"

// An actor performs effects: a played card, an oil, an answer, an enemy's move,
// or a rule that is reacting to the facts in about.
type actor struct {
	origin
	about      facts
	reacting   bool
	groupCheck groupCheck
}

func newActor(source Source, owner, other int) actor {
	return actor{origin: origin{source: source, owner: owner, copies: 1}, about: facts{subject: owner, other: other}}
}

func cardActor(card Card, target int) actor {
	by := newActor(card.source(FromCard), Keeper, aimedAt(target))
	by.about.card = card
	return by
}

// factsOfAction returns the facts of what the actor does to a fighter. A reaction is its
// own deed: it does not count as the card or the attack that set it off.
func (by *actor) factsOfAction(to int) facts {
	if by.reacting {
		about := facts{subject: by.owner, other: to}
		if by.source.Kind == FromPane {
			about.pane = by.slot + 1
		}
		return about
	}
	return facts{subject: by.owner, other: to, card: by.about.card, attack: by.about.attack}
}

// factsTowards returns the actor's facts with a fighter as the other party, unless that is the actor.
func (by *actor) factsTowards(to int) facts {
	about := by.about
	if to != by.owner {
		about.subject, about.other = by.owner, to
	}
	return about
}

// perform resolves one effect. Outside a reaction, what each repetition sets
// off resolves before the next.
func (r *Run) perform(e *content.Effect, by *actor) {
	for range e.Times {
		if r.countEffect(by); r.interrupted(by) {
			return
		}
		switch e.To {
		case content.AimAllEnemies:
			by.groupCheck = r.checkForGroup(e, by)
			for to, present := Keeper+1, len(r.s.Fighters); to < present; to++ {
				r.applyTo(e, by, to)
			}
			by.groupCheck = groupCheck{}
		case content.AimRandomEnemy:
			r.applyTo(e, by, r.randomEnemy())
		case content.AimTarget:
			r.applyTo(e, by, by.about.otherThan(by.owner))
		case content.AimKeeper:
			r.applyTo(e, by, Keeper)
		default:
			r.applyTo(e, by, by.owner)
		}
		if !by.reacting {
			r.drain()
		}
	}
}

// interrupted reports whether an actor's remaining effects lapse: the run is
// lost, its chain was cut, or it is an enemy that died in the middle of its move.
func (r *Run) interrupted(by *actor) bool {
	return r.s.Phase == Lost || r.cut && r.cutShort(by) || !by.reacting && !r.s.Fighters[by.owner].alive()
}

func (r *Run) randomEnemy() int {
	skip := r.roll(int(r.livingEnemies()))
	for i := Keeper + 1; i < len(r.s.Fighters); i++ {
		if r.s.Fighters[i].alive() {
			if skip--; skip < 0 {
				return i
			}
		}
	}
	return nobody
}

// applyTo applies an effect to one fighter, unless it lapses or its condition fails.
func (r *Run) applyTo(e *content.Effect, by *actor, to int) {
	if to == nobody {
		return
	}
	r.spent.things++
	about := r.effectFacts(e, by, to)
	if !r.effectHolds(e, by, &about) {
		r.traceWithheld(e, by, &about, to)
		return
	}
	var rolled int64
	if e.UpTo > 0 {
		rolled = int64(r.roll(int(e.UpTo - e.Amount + 1)))
	}
	amount := r.baseAmount(e, by, &about, rolled)
	// A count of nothing gives nothing for modifiers to build on.
	if amount == 0 && e.Per != content.PerNothing {
		r.trace(e, by, Number{})
		return
	}
	switch e.Do {
	case content.DoDamage, content.DoLoseHP, content.DoShield, content.DoHeal, content.DoApply, content.DoRemove,
		content.DoLoseShield, content.DoHasten:
		if r.s.Fighters[to].alive() {
			r.touch(e, by, to, amount)
		}
	default:
		r.arrange(e, by, amount)
	}
}

// baseAmount is an effect's amount before any modifier.
func (r *Run) baseAmount(e *content.Effect, by *actor, about *facts, rolled int64) int64 {
	amount := e.Amount + rolled
	if e.Per != content.PerNothing {
		amount = sum(amount, product(e.Each, r.effectCount(e, by, about)/e.Batch))
	}
	return product(amount, by.copies)
}

// measure takes an effect's amount through the phases of its quantity, and
// returns it with the facts of the deed. It leaves the modifiers in r.found.
func (r *Run) measure(e *content.Effect, by *actor, to int, amount int64) (Number, facts) {
	r.found = r.found[:0]
	about := by.factsOfAction(to)
	switch e.Do {
	case content.DoDamage:
		about.status = by.status
		// What an enemy suffers from its own statuses is the keeper's doing; what
		// the keeper suffers from their own is nobody's.
		if to == by.owner {
			about.subject, about.attack = Keeper, false
			if to == Keeper {
				about.subject, about.card = nobody, Card{}
			}
		}
		return r.damageNumber(amount, &about), about
	case content.DoShield:
		about.subject, about.other = to, nobody
		return r.quantity(content.QShield, amount, &about), about
	case content.DoHeal:
		about.subject, about.other = to, nobody
		return r.quantity(content.QHealing, amount, &about), about
	case content.DoApply:
		about.status = e.Status
		return r.quantity(content.QStacks, amount, &about), about
	case content.DoDraw:
		about.subject = Keeper
		return r.quantity(content.QDraw, amount, &about), about
	case content.DoGold:
		return r.plainQuantity(content.QGold, amount), about
	default:
		return Number{Result: amount}, about
	}
}

// touch applies an effect that changes a living fighter.
func (r *Run) touch(e *content.Effect, by *actor, to int, amount int64) {
	r.chargeSearch()
	n, about := r.measure(e, by, to, amount)
	r.trace(e, by, n)
	r.countThings(len(r.found))
	switch e.Do {
	case content.DoDamage:
		r.damage(by.source, n, &about)
	case content.DoLoseHP:
		r.loseHP(by.source, to, amount)
	case content.DoShield:
		r.gainShield(by.source, n, &about)
	case content.DoHeal:
		r.heal(by.source, to, n)
	case content.DoApply:
		r.applyStacks(by.source, e.Status, n, &about)
	case content.DoHasten:
		r.countDown(by.source, to, amount, func(s *content.Status) bool { return e.Status == nil || s == e.Status })
	case content.DoLoseShield:
		r.loseShield(by.source, to, Number{Result: r.toTake(e, amount)})
	default:
		r.changeStacks(by.source, to, e.Status, Number{Result: -r.toTake(e, amount)})
	}
	if to != by.owner && !r.s.Fighters[to].alive() {
		by.about.killed = true
	}
}

// toTake is how much a remove or a lose_shield takes, if there is that much.
func (r *Run) toTake(e *content.Effect, amount int64) int64 {
	if e.TakesAll || amount == 0 && r.zeroTakesAll() {
		return maxNumber
	}
	return amount
}

// arrange applies an effect on the piles, the field or the keeper's belongings.
func (r *Run) arrange(e *content.Effect, by *actor, amount int64) {
	n, _ := r.measure(e, by, nobody, amount)
	r.trace(e, by, n)
	r.countThings(len(r.found))
	switch e.Do {
	case content.DoDraw:
		if !r.forbidden(content.BanDrawing, Keeper) {
			r.draw(by.source, n.Result)
		}
	case content.DoEnergy:
		r.s.Fight.Energy = sum(r.s.Fight.Energy, amount)
		if !r.quiet {
			r.emit(Event{Kind: EnergyGained, Source: by.source, Amount: amount, Total: r.s.Fight.Energy})
		}
	case content.DoCancelLoss:
		r.cancelLoss(by.source, amount)
	case content.DoGold:
		r.changeGold(by.source, n)
	case content.DoLoseGold:
		r.changeGold(by.source, Number{Result: -amount})
	case content.DoMaxHP:
		r.growMaxHP(by.source, by.owner, amount)
	case content.DoLoseMaxHP:
		r.shrinkMaxHP(by.source, amount)
	case content.DoSlot:
		r.gainSlot()
	default:
		for ; amount > 0 && r.arrangeOne(e, by.source); amount-- {
			if r.countEffect(by); r.cut && r.cutShort(by) {
				return
			}
		}
	}
}

// arrangeOne does a countable effect once, and reports whether it could.
func (r *Run) arrangeOne(e *content.Effect, source Source) bool {
	switch e.Do {
	case content.DoCreate:
		return r.createCard(source, e.Card, e.Into)
	case content.DoSummon:
		return r.summon(source, e.Enemy)
	case content.DoCrack:
		return r.crackPane(source)
	case content.DoMend:
		return r.mendPane(source)
	case content.DoOil:
		return len(r.lib.Oils) > 0 && r.gainOil(r.rollOil())
	case content.DoAddCard:
		if !r.mayOwn(e.Card) {
			return false
		}
		r.gainCard(r.newCard(e.Card))
	default:
		cards := r.candidates(e)
		if len(cards) == 0 {
			return false
		}
		r.pick(e, source, Command{Card: cards[r.rollCard(cards)].UID})
	}
	return true
}
