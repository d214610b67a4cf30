package bot

import "github.com/glasswick/glasswick/engine/content"

var damageVerb = verbValue{
	estimate: estimateHarm,
	worth: func(a *appraiser, e *content.Effect, o owner, amount points) points {
		return -amount.times(either(o.aims(e), (hpWorth + shieldWorth).times(0.5), -a.damageWorth))
	},
	record: func(act *activity, l landed) {
		if l.onKeeper {
			act.wounds += l.times.times(unblockedShare)
		} else if !l.effect.Unmodified {
			act.hits, act.damage = act.hits+l.times, act.damage+l.amount
		}
	},
}

var loseHPVerb = verbValue{
	estimate: estimateHarm,
	worth: func(a *appraiser, e *content.Effect, o owner, amount points) points {
		return -amount.times(either(o.aims(e), hpWorth, -a.damageWorth))
	},
	record: func(act *activity, l landed) { act.wounds += either(l.onKeeper, l.times, 0) },
}

var healVerb = verbValue{
	estimate: estimateHealing,
	worth: func(a *appraiser, e *content.Effect, o owner, amount points) points {
		return amount.times(either(o.aims(e), hpWorth, -a.damageWorth))
	},
	record: func(act *activity, l landed) { act.heals += either(l.onKeeper, l.times, 0) },
}

var shieldVerb = verbValue{
	estimate: estimateShield,
	worth: func(a *appraiser, e *content.Effect, o owner, amount points) points {
		return amount.times(either(o.aims(e), shieldWorth, a.damageWorth.times(-0.7)))
	},
	record: func(act *activity, l landed) {
		if l.onKeeper {
			act.shields, act.shield = act.shields+l.times, act.shield+l.amount
		}
	},
}

var loseShieldVerb = verbValue{
	estimate: estimateShieldLoss,
	worth: func(a *appraiser, e *content.Effect, o owner, amount points) points {
		onKeeper := o.aims(e)
		shield := a.usualShield(onKeeper)
		return -either(e.TakesAll, shield, min(amount, shield)).times(either(onKeeper, shieldWorth.times(0.6), a.damageWorth.times(-0.7)))
	},
}

var applyVerb = verbValue{
	estimate: estimateStacks,
	worth: func(a *appraiser, e *content.Effect, o owner, amount points) points {
		// Some statuses gain by piling up, and others by not.
		onKeeper := o.aims(e)
		there := a.held(e.Status, onKeeper).times(piledUp)
		worth := a.stacks(e.Status, onKeeper, there+amount, turnsAfterPlay) - a.stacks(e.Status, onKeeper, there, turnsAfterPlay)
		switch {
		case e.Status.Delay > 0:
			return worth.times(delayedShare)
		case e.Status.Fade == content.FadeNever:
			return worth.times(either(o.pane, growthShare, powerShare))
		}
		return worth.times(fadingShare)
	},
	record: func(act *activity, l landed) {
		act.grant(grant{l.effect.Status, l.onKeeper, l.times, l.amount, l.worth})
	},
	changesStacks: true,
}

var removeVerb = verbValue{
	worth: func(a *appraiser, e *content.Effect, o owner, amount points) points {
		onKeeper := o.aims(e)
		there := 0.5 + a.held(e.Status, onKeeper)
		return -a.stacks(e.Status, onKeeper, either(e.TakesAll, there, min(amount, there)), turnsAfterPlay).times(0.6)
	},
	changesStacks: true,
}

var hastenVerb = verbValue{
	estimate: estimateHastening,
	worth: func(a *appraiser, e *content.Effect, o owner, amount points) points {
		return a.hastening(e.Status, o.aims(e), amount)
	},
	reads: readsStacks,
}

// An enemy's change of intent is worth what it hits for less than its usual move.
var intendVerb = verbValue{
	worth: func(_ *appraiser, e *content.Effect, _ owner, _ points) points {
		if e.Intended == nil {
			return 0
		}
		var intended output
		intended.addAttacks(e.Intended.Move().Effects, 1)
		return (enemyOutput(e.Intended.Enemy).damage - intended.damage).times(shieldWorth)
	},
}
