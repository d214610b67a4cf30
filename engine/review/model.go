package review

import "math"

// A model turns danger into a chance to win. Costs are shares of max HP.
type model struct {
	// fightSkill and bossSkill are the shares of a trial's cost that a real fight has.
	fightSkill, bossSkill float64
	// growth is how fast costs fall for each floor that the deck has to improve in, and maturity how that slows with each floor climbed.
	growth, maturity float64
	// sharpness is how surely HP against cost decides a boss's fight, and haze how that fades with each floor to it.
	sharpness, haze float64
	// laterOdds is the log-odds of coming through a later act, for a deck that this boss will cost all its HP.
	// laterSlope is how they rise as it costs less, and furtherActs is what each act after the next counts as.
	laterOdds, laterSlope, furtherActs float64
	// The highest Dusk, whose rules do not all show in a trial, takes duskGrowth from growth and duskOdds from laterOdds.
	duskGrowth, duskOdds float64
}

// fitted has the values that best foretold the greedy and search bots' runs with the core pack. TestFitTheModel finds them.
var fitted = model{
	fightSkill: 0.41, bossSkill: 0.65, growth: 0.108, maturity: 0.005, sharpness: 3.5, haze: 0.072,
	laterOdds: 0.81, laterSlope: 0.47, furtherActs: 0.45, duskGrowth: 0.061, duskOdds: 1.78,
}

// shrinkage is the share of today's costs that is left after some more floors.
func (m *model) shrinkage(w *way, floors float64) float64 {
	return math.Exp(-floors * max(0, m.growth/(1+m.maturity*float64(w.climbed))-m.duskGrowth*w.dusk))
}

// againstBoss returns the chance of beating a boss that is some floors away, and that of the acts after it.
func (m *model) againstBoss(w *way, cost, floors float64) (c curve, later float64) {
	const mishap = 0.05 // however well the trials went
	cost = cost*m.bossSkill + mishap
	for level := 1; level <= hpLevels; level++ {
		c[level] = chanceOf(m.sharpness / (1 + m.haze*floors) * math.Log(float64(level)/hpLevels/cost))
	}
	if w.actsLeft == 0 {
		return c, 1
	}
	next := chanceOf(m.laterOdds - m.laterSlope*math.Log(cost) - m.duskOdds*w.dusk)
	return c, math.Pow(next, 1+m.furtherActs*float64(w.actsLeft-1))
}

func chanceOf(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }

// shifted adds to a chance's log-odds. What is certain stays so.
func shifted(chance, logOdds float64) float64 {
	const widest = 20
	raised := chance * math.Exp(max(-widest, min(logOdds, widest)))
	return raised / (raised + 1 - chance)
}
