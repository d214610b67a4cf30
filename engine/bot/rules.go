package bot

import "github.com/glasswick/glasswick/engine/content"

// A side is who owns a rule, in a fight where the keeper does deck.
type side struct {
	keeper bool
	deck   flow
}

func (s side) own() flow {
	if s.keeper {
		return s.deck
	}
	return usualEnemy
}

func (s side) foe() flow { return side{!s.keeper, s.deck}.own() }

// passive judges one copy of a pane or a status: its worth to the keeper each turn.
func (a *appraiser) passive(p *content.Passive, s side) points {
	var worth points
	for i := range p.Rules {
		worth += a.rule(&p.Rules[i], s)
	}
	return worth
}

func (a *appraiser) rule(r *content.Rule, s side) points {
	if r.On != content.NoTrigger {
		var worth points
		for i := range r.Effects {
			worth += a.effect(&r.Effects[i], s.keeper)
		}
		return worth.times(frequency(r, s))
	}
	var worth points
	switch r.Forbid {
	case content.BanNonAttacks:
		worth = -6
	case content.BanDrawing:
		worth = -1
	case content.BanTargeting:
		worth = 1
	case content.NoBan:
		count, usual, unit := traffic(r, s)
		worth = change(r, usual).times(count).times(unit)
	}
	return worth.times(s.deck.chance(r.If)).times(either(s.keeper, 1, -1))
}

// frequency guesses how many times a turn a rule reacts.
func frequency(r *content.Rule, s side) points {
	var times points
	switch r.On {
	case content.TurnStart, content.TurnEnd:
		times = 1
	case content.FightStart, content.FightEnd, content.AfterWin, content.BeforeChoice, content.Death:
		times = 1 / fightTurns
	case content.OnLoss:
		times = 0.3 / fightTurns
	case content.EnemyDeath:
		times = (crowd - 1) / fightTurns
	case content.Shuffle:
		times = 0.3
	case content.DamageDealt:
		times = s.own().matching(r.If).hits
	case content.DamageTaken:
		times = s.foe().matching(r.If).hits
	case content.ShieldGained:
		times = s.own().matching(r.If).shields
	case content.StatusApplied:
		times = s.own().matching(r.If).applies
	case content.CardPlayed:
		times = s.deck.matching(r.If).plays
	case content.CardDrawn:
		times = s.deck.matching(r.If).plays.times(1.5)
	case content.CardShattered:
		times = s.deck.matching(r.If).shattered
	case content.CardDiscarded:
		times = 0.2
	default:
	}
	times = times.times(s.deck.chance(r.If))
	return min(times, [...]points{content.Always: times, content.PerTurn: 0.85, content.PerFight: 1 / fightTurns, content.PerRun: 0.2 / fightTurns}[r.Once])
}

// traffic guesses how many times a turn a modifier's quantity comes up, its usual
// size, and what one more of it is worth to the rule's owner.
func traffic(r *content.Rule, s side) (count, usual, unit points) {
	if r.Modify == content.QDamageTaken {
		foe := s.foe().matching(r.If)
		return foe.hits, ratio(foe.damage, foe.hits), -1
	}
	own := s.own().matching(r.If)
	switch r.Modify {
	case content.QDamageDealt:
		if r.If != nil && r.If.Status != nil { // the damage that a status deals
			ticks := min(own.stacks, crowd)
			return ticks, ratio(own.stacksWorth, ticks), 1
		}
		return own.hits, ratio(own.damage, own.hits), 1
	case content.QShield:
		return own.shields, ratio(own.shield, own.shields), shieldWorth
	case content.QStacks:
		return own.applies, ratio(own.stacks, own.applies), ratio(own.stacksWorth, own.stacks)
	case content.QCost:
		return min(own.plays, own.cost), max(1, ratio(own.cost, own.plays)), -energyWorth
	case content.QDraw:
		return own.draws.times(0.5), 2, drawWorth
	case content.QCardRepeats:
		return own.plays, 1, ratio(own.worth, own.plays)
	case content.QHand:
		return 1, handSize, drawWorth
	case content.QEnergy:
		return 1, turnEnergy, energyWorth + 1
	case content.QHealing:
		return 0.3 / fightTurns, 15, hpWorth
	case content.QEnemyHP:
		return crowd / fightTurns, 40, -1
	case content.QGold:
		return 1 / fightTurns, 25, goldWorth
	case content.QPrice:
		return 0.3 / fightTurns, 60, -goldWorth
	case content.QOfferSize:
		return 1 / fightTurns, 3, 2
	default:
		return 0, 0, 0
	}
}

// change is what a modifier adds to a number of the usual size.
func change(r *content.Rule, usual points) points {
	value := points(r.Value)
	switch r.Op {
	case content.OpAdd:
		return max(value, -usual)
	case content.OpMultiply:
		return usual.times(value/points(content.Whole) - 1)
	case content.OpAtLeast:
		return max(0, value-usual)
	case content.OpAtMost:
		// Numbers vary, so a limit at the usual size still cuts the large ones.
		return min(0, max(value-usual.times(1.5), -usual).times(0.7))
	default:
		return value - usual
	}
}

func ratio(a, b points) points {
	if b == 0 {
		return 0
	}
	return a / b
}
