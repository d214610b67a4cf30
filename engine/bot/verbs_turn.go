package bot

import "github.com/glasswick/glasswick/engine/content"

var energyVerb = verbValue{
	estimate: estimateEnergy,
	worth:    perUnit(energyWorth),
	record:   func(act *activity, l landed) { act.energy += l.amount },
}

// What takes all energy, or ends the turn, is played last, and so costs only what would have been left over.
var loseEnergyVerb = verbValue{
	worth: func(_ *appraiser, e *content.Effect, _ owner, amount points) points {
		return -either(e.TakesAll, leftOver, min(amount, turnEnergy)).times(energyWorth)
	},
	record: func(act *activity, l landed) {
		act.energy -= either(l.effect.TakesAll, l.times.times(leftOver), min(l.amount, l.times.times(turnEnergy)))
	},
	reads: readsAnything,
}

var endTurnVerb = verbValue{worth: perUnit(-leftOver * energyWorth), reads: readsAnything}

var extraTurnVerb = verbValue{
	worth: func(a *appraiser, _ *content.Effect, _ owner, amount points) points {
		return a.roundCost().times(amount)
	},
}

// roundCost is what one round of the enemies' moves costs the keeper.
func (m *turnModel) roundCost() points {
	return m.foe.damage.times(hpWorth) + turnEnergy.times(energyWorth)
}

var chooseVerb = verbValue{
	worth: func(a *appraiser, e *content.Effect, o owner, _ points) (worth points) {
		if !e.Random {
			_, worth = a.bestOption(e, o)
			return worth
		}
		for i := range e.Options {
			worth += a.effects(e.Options[i].Effects, o) / points(len(e.Options))
		}
		return worth
	},
}

// bestOption returns the index of the option of a choose that is worth the most, and its worth.
func (a *appraiser) bestOption(e *content.Effect, o owner) (best int, worth points) {
	for i := range e.Options {
		if its := a.effects(e.Options[i].Effects, o.aside()); i == 0 || its > worth {
			best, worth = i, its
		}
	}
	return best, worth
}

// includeOptions adds a choose to an activity: its best option, or with chance a share of each.
func (a *appraiser) includeOptions(act *activity, e *content.Effect, o owner, times points) {
	options := e.Options
	if !e.Random {
		best, _ := a.bestOption(e, o)
		options = options[best : best+1]
	}
	for i := range options {
		for j := range options[i].Effects {
			a.include(act, &options[i].Effects[j], o, times/points(len(options)))
		}
	}
	act.reads = readsAnything
}
