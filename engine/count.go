package engine

import "github.com/glasswick/glasswick/engine/content"

// count is how many of something there are, for a rule or an effect, given the facts of what is happening.
func (r *Run) count(per content.Count, status *content.Status, from *origin, about *facts) int64 {
	fight, owner := &r.s.Fight, &r.s.Fighters[from.owner]
	switch per {
	case content.PerShield:
		return owner.Shield
	case content.PerOwnStacks:
		return r.stacks(from.owner, status)
	case content.PerTargetStacks:
		if other := about.otherThan(from.owner); other != nobody {
			return r.stacks(other, status)
		}
	case content.PerPane:
		return int64(len(r.s.Lantern))
	case content.PerCardInHand:
		return r.handSize(about)
	case content.PerCardPlayed:
		return int64(fight.ThisTurn[content.AnyType])
	case content.PerShattered:
		return int64(len(fight.Piles[content.Shattered]))
	case content.PerEnemy:
		return r.livingEnemies()
	case content.PerEnergy:
		return r.energyLeft(about)
	case content.PerTurnNumber:
		return fight.Turn
	case content.PerEventAmount:
		return about.amount
	case content.PerBlocked:
		return about.blocked
	case content.PerMissingHP:
		return owner.MaxHP - owner.HP
	case content.PerGold:
		return r.s.Gold
	case content.PerDrawPile:
		return int64(len(fight.Piles[content.DrawPile]))
	case content.PerDiscardPile:
		return int64(len(fight.Piles[content.DiscardPile]))
	case content.PerCardDiscarded:
		return fight.Discards
	case content.PerCrackedPane:
		return r.crackedPanes()
	case content.PerEmptySlot:
		return int64(r.s.Slots - len(r.s.Lantern))
	case content.PerPaneToLeft:
		return int64(from.slot)
	case content.PerPaneToRight:
		return int64(len(r.s.Lantern) - 1 - from.slot)
	case content.PerNothing:
	}
	return 0
}

// handSize does not count a card that is being played.
func (r *Run) handSize(about *facts) int64 {
	size := int64(len(r.s.Fight.Piles[content.Hand]))
	if about.leavesHand && r.judgesAsPlayed() {
		return size - 1
	}
	return size
}

// energyLeft is what there is after the cost of a card that is being played.
func (r *Run) energyLeft(about *facts) int64 {
	if r.judgesAsPlayed() {
		return max(0, r.s.Fight.Energy-about.pays)
	}
	return r.s.Fight.Energy
}

func (r *Run) crackedPanes() (cracked int64) {
	for i := range r.s.Lantern {
		if r.s.Lantern[i].Cracked {
			cracked++
		}
	}
	return cracked
}
