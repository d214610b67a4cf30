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

// setFacts states what the actor does to a fighter. A reaction does not count
// as the card or the attack that set it off.
func (by *actor) setFacts(about *facts, to int) {
	*about = facts{}
	about.subject, about.other, about.cause = by.owner, to, causes[by.source.Kind]
	if !by.reacting {
		about.card, about.attack = by.about.card, by.about.attack
	} else if by.source.Kind == FromPane {
		about.pane = by.slot + 1
	}
}

// causes has what `from` takes each kind of source for.
var causes = [sourceKinds]content.Cause{
	FromCard: content.ByCard, FromCounter: content.ByCard, FromPane: content.ByPane, FromStatus: content.ByStatus,
	FromEnemy: content.ByEnemy, FromTrait: content.ByEnemy, FromWorn: content.ByEnemy, FromOil: content.ByOil, FromEvent: content.ByEvent,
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
	switch {
	case e.Basic:
		r.performTimes(e, by, e.Times)
		return
	case e.When != content.Now:
		r.postpone(e, by)
	case e.TimesPer != nil:
		r.countEffect(by) // even if it comes to no times
		times := sum(e.Times, r.count(e.TimesPer, &by.origin, &by.about))
		r.traceCount(e, by, times)
		r.performTimes(e, by, times)
	default:
		r.performTimes(e, by, e.Times)
	}
	r.endEffect(e, by)
}

func (r *Run) performTimes(e *content.Effect, by *actor, times int64) {
	for ; times > 0; times-- {
		// This is countEffect and interrupted, with no call unless one of them may have something to do.
		r.chargeEffect()
		if r.overBudget() || r.cut || r.s.Phase == Lost || !r.s.Fighters[by.owner].alive() {
			r.cutIfOverBudget(by)
			if r.interrupted(by) {
				return
			}
		}
		switch e.To {
		case content.AimTarget:
			r.applyTo(e, by, by.about.otherThan(by.owner))
		case content.AimSelf, content.AimDefault, content.AimEnemy: // the loader leaves no effect with the last
			r.applyTo(e, by, by.owner)
		case content.AimKeeper:
			r.applyTo(e, by, Keeper)
		case content.AimRandomEnemy:
			r.applyTo(e, by, r.randomEnemy())
		case content.AimAllEnemies:
			r.applyToEnemies(e, by)
		}
		if !by.reacting {
			r.drain()
		}
	}
}

func (r *Run) applyToEnemies(e *content.Effect, by *actor) {
	by.groupCheck = r.checkForGroup(e, by)
	for to, present := Keeper+1, len(r.s.Fighters); to < present; to++ {
		r.applyTo(e, by, to)
	}
	by.groupCheck = groupCheck{}
}

// interrupted reports whether an actor's remaining effects lapse: the run is
// lost, its chain was cut, or it is an enemy that died in the middle of its move.
func (r *Run) interrupted(by *actor) bool {
	return r.s.Phase == Lost || r.cut && r.cutShort(by) || !by.reacting && !r.s.Fighters[by.owner].alive()
}

func (r *Run) randomEnemy() int {
	skip := r.chance.roll(int(r.livingEnemies()))
	for i := Keeper + 1; i < len(r.s.Fighters); i++ {
		if r.s.Fighters[i].alive() {
			if skip == 0 {
				return i
			}
			skip--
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
	amount := e.Amount
	if !e.Fixed {
		var happens bool
		if amount, happens = r.settleAmount(e, by, to); !happens {
			return
		}
	} else if by.copies != 1 {
		amount = product(amount, by.copies)
	}
	verb, reached := verbs[e.Do], to
	if verb.onFighter == nil {
		to = nobody
	} else {
		if !r.s.Fighters[to].alive() {
			return
		}
		r.chargeSearch()
	}
	a := r.beginApplication(e, by, to, amount)
	if r.chance.isTraced() {
		r.trace(e, by, a.Number)
	}
	r.countThings(len(r.found))
	if len(r.followUps) > 0 {
		r.enqueueFollowUps(a)
	}
	a.landed = 0
	if verb.onFighter == nil {
		r.applyElsewhere(verb, a, by, reached)
	} else {
		verb.onFighter(r, a)
		if !r.s.Fighters[to].alive() && to != by.owner {
			by.about.killed = true
		}
	}
	if e.Remembers {
		r.remember(e, by, a.landed)
	}
	r.endApplication()
}

// applyElsewhere resolves a verb that does not work on the fighter whom the effect has reached.
func (r *Run) applyElsewhere(verb *verbRules, a *application, by *actor, reached int) {
	e := a.effect
	a.reached, a.memory, a.hp, a.concerned = reached, r.memoryFor(e, by), 0, by.about.card
	if e.HP != nil {
		a.hp = max(1, r.count(e.HP, &by.origin, &by.about))
	}
	switch {
	case e.Cards != nil:
		r.workOnCards(e, by, a.Result)
	case verb.once != nil:
		verb.once(r, a)
	case verb.repeated != nil:
		r.repeat(verb.repeated, a, by)
	case verb.branches:
		r.takeRandomOption(e, by)
	default:
		panic("engine: " + e.Do.String() + " cannot be resolved here")
	}
}

// settleAmount returns an effect's amount for one fighter before any modifier, and whether it happens at all.
func (r *Run) settleAmount(e *content.Effect, by *actor, to int) (amount int64, happens bool) {
	about := &by.about
	if e.OwnTargets || r.asksAtEachFighter() {
		about = new(r.effectFacts(e, by, to))
	}
	if !r.effectHolds(e, by, about) {
		r.traceWithheld(e, by, about, to)
		return 0, false
	}
	if amount = r.rolledAmount(e, by, about); lapsesAt(amount, e) {
		r.trace(e, by, Number{})
		return 0, false
	}
	return amount, true
}

// lapsesAt reports whether an effect does not happen with that amount. A count of nothing gives nothing for modifiers to build on.
func lapsesAt(amount int64, e *content.Effect) bool {
	return amount == 0 && e.Per != nil && !e.EvenIfZero
}

// enqueueFollowUps queues the effects of the modifiers that have changed an application.
func (r *Run) enqueueFollowUps(a *application) {
	about := a.about
	about.amount = a.Result
	r.found = append(r.found[:0], r.followUps...)
	r.enqueueFound(&about)
}

func (r *Run) takeRandomOption(e *content.Effect, by *actor) {
	item := r.chance.roll(len(e.Options))
	option := &e.Options[item]
	r.log.add(Event{Kind: OptionTaken, Source: by.source, Amount: int64(item + 1), Move: option.Title})
	for i := range option.Effects {
		r.perform(&option.Effects[i], by)
	}
}

// rolledAmount is an effect's amount before any modifier.
func (r *Run) rolledAmount(e *content.Effect, by *actor, about *facts) int64 {
	amount := e.Amount
	if e.UpTo > 0 {
		amount += int64(r.chance.roll(int(e.UpTo - e.Amount + 1)))
	}
	if e.Per != nil {
		amount = max(0, sum(amount, product(e.Each, batches(r.effectCount(e, by, about), e.Batch))))
	}
	return product(amount, by.copies)
}

// beginApplication takes an effect's amount through its verb's modifiers, and leaves those in r.found.
// The result is the resolver's own memory, since a local would be allocated to be passed to a verb's row.
func (r *Run) beginApplication(e *content.Effect, by *actor, to int, amount int64) *application {
	r.found, r.followUps = r.found[:0], r.followUps[:0]
	a := &r.outermost
	if r.depth > 0 {
		a = r.innerApplication()
	}
	r.depth++
	a.effect, a.source, a.owner, a.to, a.status, a.Number = e, by.source, by.owner, to, by.status, Number{Result: amount}
	by.setFacts(&a.about, to)
	if modify := verbs[e.Do].modify; modify != nil {
		modify(r, a)
		if e.Unmodified { // it still needed its facts
			a.Number, r.followUps = Number{Result: amount}, r.followUps[:0]
		}
	}
	return a
}

func (r *Run) innerApplication() *application {
	if r.depth > len(r.inner) {
		r.inner = append(r.inner, new(application))
	}
	return r.inner[r.depth-1]
}

func (r *Run) endApplication() { r.depth-- }

// repeat does one unit of an effect up to amount times. Each counts as an effect.
func (r *Run) repeat(one func(*Run, *application) bool, a *application, by *actor) {
	for range a.Result {
		done := one(r, a)
		if !done {
			return
		}
		a.landed++
		r.countEffect(by)
		if r.cut && r.cutShort(by) {
			return
		}
	}
}

// AttacksKeeper reports whether an effect of an enemy's move is an attack on the keeper.
func AttacksKeeper(e *content.Effect) bool { return verbs[e.Do].attack && AimsAtKeeper(e) }

// AimsAtKeeper reports whether an effect of an enemy's move lands on the keeper.
func AimsAtKeeper(e *content.Effect) bool {
	return e.To == content.AimTarget || e.To == content.AimKeeper
}
