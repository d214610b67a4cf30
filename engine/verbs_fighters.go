package engine

import "github.com/glasswick/glasswick/engine/content"

var damageVerb = verbRules{
	modify: func(r *Run, a *application) {
		hit := &a.about
		hit.status = a.status
		// What an enemy suffers from its own statuses is the keeper's doing; what
		// the keeper suffers from their own is nobody's.
		if hit.other == a.owner {
			hit.subject, hit.attack = Keeper, false
			if hit.other == Keeper {
				hit.subject, hit.card = nobody, Card{}
			}
		}
		r.modifyTwoSided(content.QDamageDealt.Hook(), content.QDamageTaken.Hook(), a)
		if r.mayListen(content.QUnblocked.Hook() | content.QHPLoss.Hook()) {
			r.modifyPastShield(&a.Number, content.QUnblocked, hit.subject, hit)
			r.modifyPastShield(&a.Number, content.QHPLoss, hit.other, hit)
		}
	},
	onFighter:   (*Run).damage,
	attack:      true,
	shownAtZero: true,
}

var loseHPVerb = verbRules{
	modify: func(r *Run, a *application) {
		a.about.subject, a.about.other, a.about.status, a.about.amount = a.to, nobody, a.status, a.Result
		if a.Result > 0 {
			a.Number = r.quantity(content.QHPLoss, a.Result, &a.about)
		}
	},
	onFighter: func(r *Run, a *application) { a.landed = r.loseHP(a.source, a.Number, &a.about) },
	landing:   &landing{kind: HPLost},
	drainsHP:  true,
	inEvent: optionRules{
		statedCost: func(e *content.Effect) (gold, hp int64) { return 0, product(max(e.Amount, e.UpTo), e.Times) },
	},
}

var shieldVerb = verbRules{
	modify:      modifiedForReceiver(content.QShield),
	onFighter:   (*Run).gainShield,
	shownAtZero: true,
}

var loseShieldVerb = verbRules{
	onFighter: func(r *Run, a *application) {
		a.landed = r.loseShield(a.source, a.to, Number{Result: r.toTake(a.effect, a.Result)})
	},
}

var healVerb = verbRules{
	modify:      modifiedForReceiver(content.QHealing),
	onFighter:   func(r *Run, a *application) { a.landed = r.heal(a.source, a.to, a.Number, &a.about) },
	landing:     &landing{kind: Healed},
	shownAtZero: true,
	inEvent:     optionRules{useless: NothingToHeal, joins: true},
}

var applyVerb = verbRules{
	modify: func(r *Run, a *application) {
		a.about.status = a.effect.Status
		r.modifyTwoSided(content.QStacks.Hook(), content.QStacksTaken.Hook(), a)
	},
	onFighter: func(r *Run, a *application) { a.landed = r.applyStacks(a.source, a.effect.Status, a.Number, &a.about) },
	landing:   &landing{kind: StatusChanged},
}

var removeVerb = verbRules{
	onFighter: func(r *Run, a *application) {
		a.landed = min(r.s.Fighters[a.to].stacks(a.effect.Status), r.toTake(a.effect, a.Result))
		r.changeStacks(a.source, a.to, a.effect.Status, Number{Result: -a.landed})
	},
}

var hastenVerb = verbRules{
	onFighter: func(r *Run, a *application) {
		only := a.effect.Status
		r.countDown(a.source, a.to, a.Result, func(s *content.Status) bool { return only == nil || s == only })
	},
}

var maxHPVerb = verbRules{
	once: func(r *Run, a *application) { a.landed = r.growMaxHP(a.source, a.owner, a.Result) },
}

var loseMaxHPVerb = verbRules{
	once:    func(r *Run, a *application) { a.landed = r.shrinkMaxHP(a.source, a.Result) },
	landing: &landing{kind: MaxHPLost},
	inEvent: optionRules{unpaid: NotEnoughHP},
}

var cancelLossVerb = verbRules{
	once: func(r *Run, a *application) { r.cancelLoss(a.source, a.Result) },
}

// modifiedForReceiver is for an amount that belongs to the fighter who gets it, whoever gives it.
func modifiedForReceiver(q content.Quantity) func(*Run, *application) {
	hook := q.Hook()
	return func(r *Run, a *application) {
		a.about.subject, a.about.other = a.to, nobody
		if r.mayListen(hook) {
			a.Number = r.quantity(q, a.Result, &a.about)
		}
	}
}

// toTake is how much an effect that takes something away takes, if there is that much.
func (r *Run) toTake(e *content.Effect, amount int64) int64 {
	if e.TakesAll || amount == 0 && r.zeroTakesAll() {
		return maxNumber
	}
	return amount
}
