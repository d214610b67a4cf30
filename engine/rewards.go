package engine

import (
	"cmp"

	"github.com/glasswick/glasswick/engine/content"
)

// collectSpoils pays out the room and makes its offer, or wins the run.
func (r *Run) collectSpoils() {
	act, v := r.act(), &r.s.Visit
	spoils := act.Fight
	switch v.Room {
	case content.EliteRoom:
		spoils = act.Elite
	case content.ReliquaryRoom:
		spoils = act.Reliquary
	case content.BossRoom:
		if r.s.Journey.Act == len(r.lib.Acts)-1 {
			r.s.Phase = Won
			r.emit(Event{Kind: RunWon})
			return
		}
		spoils = act.Boss
		r.gainSlot()
		r.heal(Source{}, Keeper, r.plainQuantity(content.QHealing, r.keeper().MaxHP))
	default:
	}

	rolls := r.stream(forSpoils)
	if gold := rolls.between(spoils.Gold, spoils.GoldUpTo); gold > 0 {
		found := r.plainQuantity(content.QGold, gold)
		v.Gold = found.Result
		r.changeGold(Source{}, found)
	}
	if oils := r.lib.Oils; rolls.below(100) < spoils.OilChance && len(oils) > 0 {
		if oil := oils[rolls.index(len(oils))]; r.gainOil(oil) {
			v.Oil = oil
		} else if r.offersSpareOil() {
			v.SpareOil = oil
		}
	}
	v.Wares = r.offerCards(rewardSize, spoils.Odds)
}

// maySetReward reports whether the chosen card may go straight into the lantern.
func (r *Run) maySetReward() bool {
	room := r.s.Visit.Room
	return room == content.EliteRoom || room == content.BossRoom || room == content.ReliquaryRoom
}

func (r *Run) checkReward(c Command) Reason {
	offered := NoSuchThing.unless(listed(r.s.Visit.Wares, c.Item))
	switch {
	case c.Type == SwapOil && r.s.Visit.SpareOil != nil:
		return NoSuchThing.unless(listed(r.s.Oils, c.Item))
	case c.Type == Take:
		return offered
	case c.Type == TakePane && r.maySetReward():
		return cmp.Or(offered, r.checkSwap(c.Swap))
	}
	return NotNow
}

func (r *Run) takeReward(c Command) {
	card := r.newCard(r.s.Visit.Wares[c.Item-1].Card)
	r.gainCard(card)
	if c.Type == TakePane {
		r.setCard(card.UID, c.Swap)
	}
	r.leave()
}

// swapOil leaves a carried oil behind, and takes the one that found no room.
func (r *Run) swapOil(i int) {
	v, left := &r.s.Visit, r.s.Oils[i]
	r.s.Oils = without(r.s.Oils, i)
	r.emit(Event{Kind: OilLeft, Oil: left, Oils: r.s.Oils})
	v.Oil, v.SpareOil = v.SpareOil, nil
	r.gainOil(v.Oil)
}
