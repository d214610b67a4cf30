package engine

import (
	"cmp"

	"github.com/glasswick/glasswick/engine/content"
)

var rewardPhase = phaseRules{
	word: "reward",
	commands: commandTable{
		Take:     {(*Run).checkTake, (*Run).takeReward},
		TakePane: {(*Run).checkTakePane, (*Run).takeReward},
		Keep:     {(*Run).checkKeep, (*Run).keep},
		SwapOil:  {(*Run).checkSwapOil, (*Run).swapOil},
		MovePane: movePaneCommand,
		Leave:    leaveCommand,
	},
	legal: func(r *Run, list []Command) []Command {
		for i := range r.s.Visit.Wares {
			list = r.appendAllowed(list, Command{Type: Take, Item: i + 1})
			list = r.appendWithSwaps(list, Command{Type: TakePane, Item: i + 1})
		}
		for i := range r.s.Oils {
			list = r.appendAllowed(list, Command{Type: SwapOil, Item: i + 1})
		}
		return append(r.legalKeeps(list), Command{Type: Leave})
	},
	view: func(r *Run, view *View) {
		v := &r.s.Visit
		view.Reward = &RewardView{Gold: v.Gold, Oil: v.Oil, SpareOil: v.SpareOil, Cards: []*content.Card{}, MaySet: r.room().maySetReward, Lit: r.keepable()}
		for _, w := range v.Wares {
			view.Reward.Cards = append(view.Reward.Cards, w.Card)
			if v.Room == content.BossRoom && w.Card == r.s.Journey.Boss.Drops {
				view.Reward.Drop = w.Card
			}
		}
	},
}

// A RewardView is a room's spoils: the gold and oil already gained, and the cards on offer.
type RewardView struct {
	Gold int64        `json:"gold"`
	Oil  *content.Oil `json:"oil,omitempty"`
	// SpareOil found no room. [SwapOil] takes it in place of one that is carried.
	SpareOil *content.Oil    `json:"spare_oil,omitempty"`
	Cards    []*content.Card `json:"cards"`
	MaySet   bool            `json:"may_set"`
	// Drop is the one of Cards that is the boss's own, if there is one.
	Drop *content.Card `json:"drop,omitempty"`
	// Lit has the cards that [Keep] can set in place of taking one, newest first.
	Lit []Card `json:"lit,omitempty"`
}

// giveSpoils pays out a room's gold and oil, and makes its offer.
func (r *Run) giveSpoils(spoils *content.Spoils) {
	v := &r.s.Visit
	rolls := r.stream(forSpoils)
	gold := rolls.between(spoils.Gold, spoils.GoldUpTo)
	if gold > 0 {
		found := r.plainQuantity(content.QGold, gold)
		v.Gold = found.Result
		r.changeGold(Source{}, found)
	}
	oils, roll := r.lib.Oils, rolls.below(100)
	if roll < spoils.OilChance && len(oils) > 0 {
		oil := oils[rolls.index(len(oils))]
		gained := r.gainOil(oil)
		if gained {
			v.Oil = oil
		} else if r.offersSpareOil() {
			v.SpareOil = oil
		}
	}
	v.Wares = r.offerCards(RewardSize, spoils.Odds)
}

func (r *Run) checkTake(c Command) Reason {
	if !listed(r.s.Visit.Wares, c.Item) {
		return NoSuchThing
	}
	return NoCardToGain.unless(r.mayOwn(r.s.Visit.Wares[c.Item-1].Card)) // a rule may have added one since the offer
}

func (r *Run) checkTakePane(c Command) Reason {
	if why := cmp.Or(NotNow.unless(r.room().maySetReward), r.checkTake(c)); why != Allowed {
		return why
	}
	return cmp.Or(NoPaneFace.unless(r.s.Visit.Wares[c.Item-1].Card.HasPane()), r.checkSwap(c.Swap))
}

func (r *Run) takeReward(c Command) {
	card := r.newCard(r.s.Visit.Wares[c.Item-1].Card)
	r.gainCard(card)
	if c.Type == TakePane {
		r.setCard(card.UID, c.Swap)
	}
	r.leave()
}

func (r *Run) checkSwapOil(c Command) Reason {
	return cmp.Or(NotNow.unless(r.s.Visit.SpareOil != nil), NoSuchThing.unless(listed(r.s.Oils, c.Item)))
}

// swapOil leaves a carried oil behind, and takes the one that found no room.
func (r *Run) swapOil(c Command) {
	i := c.Item - 1
	v, left := &r.s.Visit, r.s.Oils[i]
	r.s.Oils = without(r.s.Oils, i)
	r.log.oils(OilLeft, left, Keeper)
	v.Oil, v.SpareOil = v.SpareOil, nil
	r.gainOil(v.Oil)
}
