package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// The functions that change a fighter say by how much, in their result or in what has landed: for damage, the HP lost.

func (r *Run) damage(a *application) {
	hit, to, n := &a.about, a.about.other, a.Number
	victim := &r.s.Fighters[to]
	blocked := min(victim.Shield, n.Result)
	victim.Shield -= blocked
	lost := min(victim.HP, n.Result-blocked)
	victim.HP -= lost
	if to != Keeper {
		r.s.Stats.BestHit = max(r.s.Stats.BestHit, n.Result)
	}
	r.log.vitals(Damaged, a.source, to, n, blocked)

	hit.amount, hit.blocked, hit.killed = r.eventAmount(n.Result-blocked, lost), blocked, !victim.alive()
	if r.mayListen(content.DamageDealt.Hook() | content.DamageTaken.Hook()) {
		r.fire(content.DamageDealt, hit)
		hit.subject, hit.other = hit.other, hit.subject
		r.fire(content.DamageTaken, hit)
	}
	if lost > 0 && r.mayListen(content.HPLost.Hook()) {
		r.fireFor(content.HPLost, to, lost, hit)
	}
	a.landed = lost
	if !r.s.Fighters[to].alive() {
		r.die(a.source, to)
	}
}

// fireFor fires a trigger about an amount that one fighter has lost or gained, with the facts of its cause.
func (r *Run) fireFor(t content.Trigger, who int, amount int64, cause *facts) {
	r.fire(t, &facts{subject: who, other: nobody, amount: amount, card: cause.card, attack: cause.attack, status: cause.status, cause: cause.cause})
}

func (r *Run) loseHP(source Source, n Number, about *facts) int64 {
	who := about.subject
	f := &r.s.Fighters[who]
	if n.Result > f.HP {
		n = Number{Result: f.HP}
	}
	f.HP -= n.Result
	r.log.vitals(HPLost, source, who, n, 0)
	if n.Result > 0 {
		r.fireFor(content.HPLost, who, n.Result, about)
	}
	if !r.s.Fighters[who].alive() {
		r.die(source, who)
	}
	return n.Result
}

func (r *Run) gainShield(a *application) {
	f := &r.s.Fighters[a.about.subject]
	had := f.Shield
	f.Shield = sum(had, a.Result)
	r.log.vitals(ShieldGained, a.source, a.about.subject, a.Number, 0)
	a.about.amount = r.eventAmount(a.Result, f.Shield-had)
	a.landed = a.about.amount
	if a.Result > 0 {
		r.fire(content.ShieldGained, &a.about)
	}
}

func (r *Run) applyStacks(source Source, status *content.Status, n Number, about *facts) int64 {
	about.amount = r.eventAmount(n.Result, r.changeStacks(source, about.other, status, n))
	if n.Result > 0 {
		r.fire(content.StatusApplied, about)
	}
	return about.amount
}

func (r *Run) expireShield(who int) {
	if r.s.Fighters[who].Shield > 0 {
		r.loseExpiredShield(who)
	}
}

func (r *Run) loseExpiredShield(who int) {
	n := Number{Result: r.s.Fighters[who].Shield}
	if r.mayListen(content.QShieldLost.Hook()) {
		n = r.quantity(content.QShieldLost, n.Result, &facts{subject: who, other: nobody})
	}
	r.loseShield(Source{}, who, n)
}

func (r *Run) loseShield(source Source, who int, n Number) int64 {
	f := &r.s.Fighters[who]
	n.Result = min(n.Result, f.Shield)
	if n.Result > 0 {
		f.Shield -= n.Result
		r.log.vitals(ShieldExpired, source, who, n, 0)
	}
	return n.Result
}

func (r *Run) heal(source Source, who int, n Number, about *facts) int64 {
	f := &r.s.Fighters[who]
	n.Result = min(n.Result, f.MaxHP-f.HP)
	if n.Result > 0 {
		f.HP += n.Result
		r.log.vitals(Healed, source, who, n, 0)
		r.fireFor(content.Healed, who, n.Result, about)
	}
	return n.Result
}

func (r *Run) growMaxHP(source Source, who int, amount int64) int64 {
	f := &r.s.Fighters[who]
	if !f.alive() {
		return 0
	}
	f.MaxHP, f.HP = sum(f.MaxHP, amount), sum(f.HP, amount)
	r.log.vitals(MaxHPGained, source, who, Number{Result: amount}, 0)
	return amount
}

// shrinkMaxHP takes the keeper's maximum HP, down to 1.
func (r *Run) shrinkMaxHP(source Source, amount int64) int64 {
	f := r.keeper()
	amount = min(amount, f.MaxHP-1)
	if amount > 0 {
		f.MaxHP -= amount
		f.HP = min(f.HP, f.MaxHP)
		r.log.vitals(MaxHPLost, source, Keeper, Number{Result: amount}, 0)
	}
	return amount
}

func (r *Run) die(cause Source, who int) {
	if who == Keeper {
		r.resolveLoss(cause)
		return
	}
	r.log.died(cause, who)
	r.shedAll(who)
	r.fire(content.Death, &facts{subject: who, other: nobody})
	r.fire(content.EnemyDeath, &facts{subject: who, other: nobody})
}

// resolveLoss gives on_loss rules their chance, at once and one at a time, so that
// only as many are spent as it takes.
func (r *Run) resolveLoss(cause Source) {
	if r.dying {
		return
	}
	about := facts{other: nobody}
	r.findListeners(content.OnLoss, &about)
	r.dying = true
	for _, l := range slices.Clone(r.found) {
		if !l.outranked && !r.keeper().alive() {
			var re reaction
			re.set(&l, &about)
			r.react(&re)
		}
	}
	r.dying = false
	switch {
	case r.keeper().alive():
	case r.chance.sparesKeeper():
		r.keeper().HP = 1
	case cause.Kind == FromWorn:
		r.lose(r.enemySource(cause.Fighter).untranslated())
	default:
		r.lose(cause.untranslated())
	}
}

func (r *Run) cancelLoss(source Source, hp int64) {
	if keeper := r.keeper(); !keeper.alive() {
		keeper.HP = min(hp, keeper.MaxHP)
		r.log.vitals(LossCancelled, source, Keeper, Number{Result: keeper.HP}, 0)
	}
}

func (r *Run) lose(endedBy string) {
	r.s.Phase, r.s.Action, r.s.Stats.EndedBy = Lost, action{}, endedBy
	if n := r.s.Notes; n != nil {
		n.Progress.clear()
	}
	r.log.add(Event{Kind: RunLost})
}
