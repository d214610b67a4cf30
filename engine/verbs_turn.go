package engine

var energyVerb = verbRules{
	once: func(r *Run, a *application) {
		r.s.Fight.Energy, a.landed = sum(r.s.Fight.Energy, a.Result), a.Result
		r.log.energyGained(a.source, a.Result)
	},
}

var loseEnergyVerb = verbRules{
	once: func(r *Run, a *application) {
		fight := &r.s.Fight
		if a.landed = min(fight.Energy, r.toTake(a.effect, a.Result)); a.landed > 0 {
			fight.Energy -= a.landed
			r.log.add(Event{Kind: EnergyLost, Source: a.source, Amount: a.landed, Total: fight.Energy})
		}
	},
}

// Ending the turn counts as a pick does, or a rule that ends every turn would never hand back.
var endTurnVerb = verbRules{
	once: func(r *Run, a *application) {
		switch n := r.notes(); {
		case r.turnIsOver():
		case n.Picked < mostPicks:
			n.EndsTurn = true
		case !r.cut:
			r.cutChain(a.source)
		}
	},
}

var extraTurnVerb = verbRules{
	once: func(r *Run, a *application) {
		n := r.notes()
		n.ExtraTurns = sum(n.ExtraTurns, a.Result)
		r.log.add(Event{Kind: TurnGained, Source: a.source, Amount: a.Result})
	},
}

var chooseVerb = verbRules{branches: true}
