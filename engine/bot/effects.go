package bot

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// points measure what is good for the keeper. One point is one damage dealt.
type points float64

// times multiplies. The conversion stops a compiler from fusing the product with a
// sum, which rounds differently and would make bots differ between processors.
func (p points) times(factor points) points { return points(float64(p * factor)) }

// What things are worth. These and the other weights of the package were set by
// comparing win rates with the core pack.
const (
	hpWorth     points = 1.5
	shieldWorth points = 1
	drawWorth   points = 2.5
	energyWorth points = 3.5
	goldWorth   points = 0.15
	maxHPWorth  points = 2.5
	oilWorth    points = 7
)

// What a usual fight is like.
const (
	fightTurns points = 5
	// turnsAfterPlay is how long a card's status has to pay off.
	turnsAfterPlay points = 2.2
	// crowd is how many enemies an effect on all of them reaches.
	crowd points = 1.4
)

// An appraiser judges effects and rules by what they do. It remembers its verdicts.
type appraiser struct {
	deeds    map[*content.Faces]*deed
	statuses []statusRate
}

// A statusRate is what one counted stack is worth each turn.
type statusRate struct {
	status   *content.Status
	onKeeper bool
	rate     points
}

// deed judges a card's play face.
func (a *appraiser) deed(card engine.Card) *deed {
	faces := card.Faces()
	if d, ok := a.deeds[faces]; ok {
		return d
	}
	if a.deeds == nil {
		a.deeds = map[*content.Faces]*deed{}
	}
	face := &faces.Play
	d := &deed{card: card.Def, kind: face.Type, output: output{plays: 1, cost: points(face.Cost)}}
	a.deeds[faces] = d // first, since a card may create itself
	if face.Then == content.Shattered && face.Type != content.Power {
		d.shattered++
	}
	for i := range face.Effects {
		a.include(d, &face.Effects[i], flow(nil).chance(face.Requires))
	}
	d.once, d.thrift = face.Then == content.Shattered || face.Once == content.PerFight, perEnergy(d.worth, face.Cost)
	return d
}

// include adds one of the keeper's effects to a deed, as happening with the given chance.
func (a *appraiser) include(d *deed, e *content.Effect, chance points) {
	worth := a.effect(e, true).times(chance)
	times := reach(e).times(chance)
	amount := size(e).times(times)
	switch e.Do {
	case content.DoDamage:
		if worth > 0 {
			d.hits, d.damage = d.hits+times, d.damage+amount
		}
	case content.DoShield:
		d.shields, d.shield = d.shields+times, d.shield+amount
	case content.DoApply:
		if d.status == nil {
			d.status = e.Status
		}
		d.applies, d.stacks, d.stacksWorth = d.applies+times, d.stacks+amount, d.stacksWorth+worth
	case content.DoDraw, content.DoFetch:
		d.draws += amount
	case content.DoShatter:
		d.shattered += amount
	default:
	}
	d.worth += worth
}

// size guesses an effect's amount.
func size(e *content.Effect) points {
	var count points
	switch e.Per {
	case content.PerNothing:
	case content.PerEnergy:
		count = 0.4
	case content.PerEnemy, content.PerShattered, content.PerCardPlayed:
		count = 1.5
	case content.PerShield, content.PerEventAmount:
		count = 5
	default:
		count = 3.2
	}
	return points(e.Amount+max(e.Amount, e.UpTo)).times(0.5) + count.times(points(e.Each))
}

// reach guesses how many times an effect lands.
func reach(e *content.Effect) points {
	times := points(e.Times).times(flow(nil).chance(e.If))
	if e.To == content.AimAllEnemies {
		return times.times(crowd)
	}
	return times
}

// effect judges an effect of the keeper's, or of an enemy's.
func (a *appraiser) effect(e *content.Effect, byKeeper bool) points {
	onKeeper := e.To == content.AimKeeper || e.To == content.AimSelf && byKeeper || e.To == content.AimTarget && !byKeeper
	amount := size(e)
	var worth points
	switch e.Do {
	case content.DoDamage, content.DoLoseHP:
		worth = -amount.times(either(onKeeper, hpWorth, -1))
	case content.DoHeal:
		worth = amount.times(either(onKeeper, hpWorth, -1))
	case content.DoShield:
		worth = amount.times(either(onKeeper, shieldWorth, -0.7))
	case content.DoApply:
		worth = a.stacks(e.Status, onKeeper, amount, turnsAfterPlay)
	case content.DoRemove:
		worth = -a.stacks(e.Status, onKeeper, either(amount > 0, amount, 2), turnsAfterPlay).times(0.7)
	case content.DoCreate:
		made := a.deed(engine.Card{Def: e.Card})
		worth = (made.worth - made.cost.times(energyWorth) - either(e.Into == content.Hand, 0, drawWorth)).times(amount).times(0.7)
	default:
		worth = amount.times(unitWorth(e.Do))
	}
	return worth.times(reach(e))
}

// unitWorth is for the verbs whose worth depends on their amount alone.
func unitWorth(verb content.Verb) points {
	switch verb {
	case content.DoDraw:
		return drawWorth
	case content.DoFetch:
		return drawWorth + 1
	case content.DoEnergy:
		return energyWorth
	case content.DoDiscard:
		return -1
	case content.DoSummon, content.DoCrack:
		return -10
	case content.DoCancelLoss:
		return hpWorth
	case content.DoGold:
		return goldWorth
	case content.DoLoseGold:
		return -goldWorth
	case content.DoMaxHP:
		return maxHPWorth
	case content.DoOil, content.DoTemperCard, content.DoRemoveCard:
		return oilWorth
	default:
		return 0
	}
}

// stacks judges a status on the keeper or an enemy, over the turns that are left.
func (a *appraiser) stacks(status *content.Status, onKeeper bool, count, turns points) points {
	rate := a.statusRate(status, onKeeper)
	most := points(status.Passive.Counted(content.MaxNumber))
	if status.Fade == content.FadeNever {
		return rate.times(min(count, most)).times(turns)
	}
	if status.FadeOn == content.AfterAttack {
		rate = rate.times(0.6) // one attack's share of a turn
	}
	var sum points
	for ; count > 0 && turns > 0; turns-- {
		sum += min(count, most).times(min(turns, 1))
		switch status.Fade {
		case content.FadeOne:
			count--
		case content.FadeHalf:
			count = (count - 1).times(0.5)
		default:
			count = 0
		}
	}
	return rate.times(sum)
}

func (a *appraiser) statusRate(status *content.Status, onKeeper bool) points {
	for _, known := range a.statuses {
		if known.status == status && known.onKeeper == onKeeper {
			return known.rate
		}
	}
	i := len(a.statuses)
	a.statuses = append(a.statuses, statusRate{status, onKeeper, 0}) // first, since a status may apply itself
	rate := a.passive(&status.Passive, side{onKeeper, usualKeeper})
	a.statuses[i].rate = rate
	return rate
}

func either(first bool, a, b points) points {
	if first {
		return a
	}
	return b
}
