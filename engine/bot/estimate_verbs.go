package bot

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// estimateAsUsual takes an effect to be worth what it is on an average turn.
func estimateAsUsual(gp *greedyPlayer, _ engine.Inspector, est *estimate, it sized) {
	est.rest += verbs[it.Do].worth(gp.judge, it.Effect, owner{keeper: true}, it.amount)
}

func estimateHarm(gp *greedyPlayer, in engine.Inspector, est *estimate, it sized) {
	switch i := gp.forecast.indexOf(it.to); {
	case i >= 0:
		est.damage[i] += it.amount
	case it.amount >= points(in.Vitals(engine.Keeper).HP):
		est.rest += lost
	default:
		est.rest -= it.amount.times(gp.forecast.shield)
	}
}

func estimateShield(gp *greedyPlayer, in engine.Inspector, est *estimate, it sized) {
	if it.to != engine.Keeper {
		estimateAsUsual(gp, in, est, it)
		return
	}
	est.shield += it.amount
}

func estimateShieldLoss(gp *greedyPlayer, in engine.Inspector, est *estimate, it sized) {
	shield := points(in.Vitals(it.to).Shield)
	if it.to != engine.Keeper {
		est.rest += either(it.TakesAll, shield, min(shield, it.amount)).times(enemyShield).times(gp.judge.damageWorth)
		return
	}
	shield += est.shield
	est.shield -= either(it.TakesAll, shield, min(shield, it.amount))
}

// estimateHastening brings forward what an enemy's countdowns would do anyway, so it gains only by the wait and by a kill.
func estimateHastening(gp *greedyPlayer, in engine.Inspector, est *estimate, it sized) {
	i := gp.forecast.indexOf(it.to)
	if i < 0 {
		estimateAsUsual(gp, in, est, it)
		return
	}
	for s := range in.Statuses(it.to) {
		if s.Wait > 1 && points(s.Wait-1) <= it.amount && (it.Status == nil || it.Status == s.Def) {
			damage := gp.judge.statusRate(s.Def, false).due.times(points(s.Count)) / gp.judge.damageWorth
			e := &gp.forecast.enemies[i]
			est.damage[i], est.rest = est.damage[i]+damage, est.rest-min(damage, e.hp).times(e.perDamage).times(patience)
			est.upsets = true
		}
	}
}

func estimateHealing(gp *greedyPlayer, in engine.Inspector, est *estimate, it sized) {
	v := in.Vitals(it.to)
	est.rest += min(it.amount, points(v.MaxHP-v.HP)).times(either(it.to == engine.Keeper, gp.forecast.shield, -gp.judge.damageWorth))
}

func estimateDraws(_ *greedyPlayer, in engine.Inspector, est *estimate, it sized) {
	cards := min(it.amount, points(in.Count(content.DrawPile)+in.Count(content.DiscardPile)))
	est.rest += cards.times(either(est.left > 0, drawnInTime, drawnTooLate))
}

func estimateEnergy(gp *greedyPlayer, in engine.Inspector, est *estimate, it sized) {
	rest := playableCards{unthreatened: gp.forecast.need == 0}
	marks := in.Marks()
	for _, card := range in.Hand() {
		if card.UID != it.card.UID {
			rest.add(gp.judge.activityWith(card, &marks))
		}
	}
	est.rest += (rest.worth(est.left+whole(it.amount)) - rest.worth(est.left)).times(energyUsed)
	est.left += whole(it.amount)
}

func estimateCounter(gp *greedyPlayer, in engine.Inspector, est *estimate, it sized) {
	owned, holder := belongingsOf(in), engine.Holder{Card: it.card.UID}
	now := points(owned.marks.Value(it.Counter, holder))
	change := min(it.amount, points(it.Counter.AtMost)-now)
	if it.Do == content.DoLower {
		change = -either(it.TakesAll, now, min(now, it.amount))
	}
	if change != 0 {
		turns := gp.forecast.turns.times(gainedDiscount) + either(it.Counter.Lasts == content.PerRun, strengthWorth.times(lastingFights), 0)
		est.rest += gp.counterUnit(&owned, &engine.CounterValue{Def: it.Counter, Holder: holder}).times(change).times(turns)
	}
}

func estimateStacks(gp *greedyPlayer, in engine.Inspector, est *estimate, it sized) {
	f, onKeeper := &gp.forecast, it.to == engine.Keeper
	had := engine.Stack{Wait: it.Status.Delay}
	for s := range in.Statuses(it.to) {
		if s.Def == it.Status {
			had = s
		}
	}
	rate := gp.judge.statusRate(it.Status, onKeeper)
	added := func(turns points, wait int64) points {
		if had.Count == 0 {
			return rate.over(it.amount, turns, wait)
		}
		return rate.over(points(had.Count)+it.amount, turns, wait) - rate.over(points(had.Count), turns, wait)
	}
	var soon, later points
	switch {
	case had.Wait == 1 && !onKeeper:
		soon = added(f.turns, 1) / discount(it.Status, 1)
	case had.Wait > 0:
		later = added(f.turns, had.Wait-1+oneIf(had.Wait == 1)).times(countdownDiscount)
	case spentByPlays(it.Status):
		later = added(f.turns, 0).times(either(est.left > 0, nextPlayNow, nextPlayDiscount))
	default:
		soon = added(1, 0)
		later = (added(f.turns+1, 0) - soon).times(futureDiscount)
		if shapesRound(&it.Status.Passive, onKeeper) {
			est.blunts = true
			soon, later = 0, later+soon.times(gp.roundShare(it))
		} else if heardByPlays(it.Status, onKeeper) {
			soon, later = 0, later+soon.times(min(1, points(est.left)/turnEnergy))
		}
	}
	if i := f.indexOf(it.to); i >= 0 && it.Status.Harmful {
		e, damage := &f.enemies[i], max(0, soon)/gp.judge.damageWorth
		est.damage[i], est.later[i] = est.damage[i]+damage, est.later[i]+damage
		if left := max(0, e.left-est.damage[i]); !shapesRound(&it.Status.Passive, false) {
			later /= gp.judge.damageWorth
			later = min(later, left).times(e.perDamage) + either(left > 0 && later >= left, e.foe.threat.times(slowKill), 0)
		}
		est.rest += later
		return
	}
	est.rest += min(soon+later, gp.mostReady(in))
}

// roundShare is how much more a status that bears on the enemies' blows does in this round than in a usual one.
func (gp *greedyPlayer) roundShare(it sized) points {
	f, usual := &gp.forecast, gp.judge.foe.damage
	var blows points
	for _, e := range f.enemies {
		blows += either(e.hp > e.harm && (it.to == engine.Keeper || it.to == e.who), e.blow, 0)
	}
	switch hooks := it.Status.Passive.Hooks; {
	case hooks&content.QShieldLost.Hook() != 0:
		return either(f.need > 0, 0, 1)
	case hooks&victimsHooks != 0:
		return min(blows/usual.times(0.7), 1)
	}
	return min(blows, f.need.times(2)).times(bluntShare) / usual.times(either(it.to == engine.Keeper, 1, oneFoe))
}
