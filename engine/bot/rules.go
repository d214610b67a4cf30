package bot

import "github.com/glasswick/glasswick/engine/content"

// oneFoe is one enemy's share of all that the enemies do.
const oneFoe points = 0.75

// doneBy sums what one side does in a turn that meets a condition of o's.
func (a *appraiser) doneBy(keeper bool, c *content.Condition, o owner) (sum output) {
	switch {
	case keeper && c == nil && o.scope == nil:
		return a.output
	case keeper:
		return a.matching(c, o)
	case aboutStatus(c, nil):
		sum.add(&a.foe, either(o.keeper, 1, oneFoe).times(a.fit(c, &enemyMove, o)))
	}
	return sum
}

var enemyMove = activity{byEnemy: true}

// rule judges one copy of a rule: its worth to the keeper each turn.
func (a *appraiser) rule(r *content.Rule, o owner) points {
	var worth points
	switch {
	case r.On != content.NoTrigger:
		return a.effects(r.Effects, a.asReacting(r, o)).times(a.frequency(r, o))
	case r.Forbid != content.NoBan:
		worth = a.banned(r, o)
	case r.Modify == content.NoQuantity:
		worth = a.granted(r, o)
	default:
		count, usual, unit := a.quantityUse(r, o)
		if r.If.AboutItself() {
			count = min(count, 1) // it is one card, and not all that a turn plays
		}
		o.eventAmount = usual
		worth = a.change(r, o, usual).times(count).times(unit).times(modifierShare)
	}
	worth = worth.times(a.chance(r.If, o)).times(either(o.keeper, 1, -1))
	if len(r.Effects) > 0 {
		worth += a.effects(r.Effects, o).times(a.frequency(r, o))
	}
	return worth
}

// banned judges a ban for its owner, for a turn in which it holds.
func (a *appraiser) banned(r *content.Rule, o owner) (worth points) {
	switch r.Forbid {
	case content.BanNonAttacks:
		return -a.worth.times(0.25)
	case content.BanDrawing:
		for _, h := range a.mix { // a card that draws cannot be played at all
			worth -= either(h.draws > 0 && h.card.Def != nil, h.worth, h.draws.times(drawWorth)).times(h.rate)
		}
	case content.BanHandDiscard: // the cards that nobody wanted stay, in the place of new ones
		return -drawWorth.times(0.5)
	case content.BanCracking:
		return (0.03 + a.cracks).times(a.crackCost())
	case content.BanLighting, content.BanBreaking:
		return -1
	case content.BanTargeting:
		return 1
	case content.BanPlaying:
		// The mix was judged before the deck was known, and so before the worth of its damage was.
		done := a.doneBy(true, r.If, o)
		return -max(done.worth, done.damage.times(a.damageWorth)).times(banShare)
	case content.BanResting:
		return -usualRest.times(hpWorth).times(kilnRate)
	case content.BanTempering:
		return -temperWorth.times(kilnRate).times(0.5)
	case content.NoBan:
	}
	return worth
}
