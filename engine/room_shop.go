package engine

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

var shopRoom = roomRules{
	enter:       (*Run).enterShop,
	setUp:       func(r *Run, _ *content.Given) { r.enterShop() },
	weight:      func(w *content.RoomWeights) int64 { return w.Shop },
	lowestFloor: firstHardFloor,
}

var shopPhase = phaseRules{
	word: "shop",
	commands: commandTable{
		Buy:      wareSale.commandRules(),
		BuySlot:  slotSale.commandRules(),
		Reroll:   rerollSale.commandRules(),
		Remove:   removalSale.commandRules(),
		Set:      settingSale.commandRules(),
		MovePane: movePaneCommand,
		Leave:    leaveCommand,
	},
	legal: func(r *Run, list []Command) []Command {
		for i := range r.s.Visit.Wares {
			list = r.appendAllowed(list, Command{Type: Buy, Item: i + 1})
		}
		list = r.appendAllowed(list, Command{Type: BuySlot})
		list = r.appendAllowed(list, Command{Type: Reroll})
		for _, card := range r.s.Deck {
			list = r.appendAllowed(list, Command{Type: Remove, Card: card.UID})
			list = r.appendWithSwaps(list, Command{Type: Set, Card: card.UID})
		}
		return append(list, Command{Type: Leave})
	},
	view: func(r *Run, v *View) {
		for i, w := range r.s.Visit.Wares {
			sale := wareSale.view(r, Command{Type: Buy, Item: i + 1})
			sale.Card, sale.Oil = w.Card, w.Oil
			v.Shop = append(v.Shop, sale)
		}
		v.Shop = append(v.Shop, removalSale.view(r, Command{Type: Remove}))
		if !r.lib.Paneless {
			v.Shop = append(v.Shop, settingSale.view(r, Command{Type: Set}), slotSale.view(r, Command{Type: BuySlot}))
		}
		v.Shop = append(v.Shop, rerollSale.view(r, Command{Type: Reroll}))
	},
}

func (r *Run) enterShop() {
	r.s.Phase = InShop
	shop := &r.act().Shop
	r.s.Visit.Wares = append(r.offerCards(shop.Cards, shop.Odds), r.offerOils(shop.Oils)...)
}

// A Sale is a ware or a service of the shop. Command still lacks the card, where it needs one.
type Sale struct {
	Command Command       `json:"command"`
	Card    *content.Card `json:"card,omitempty"`
	Oil     *content.Oil  `json:"oil,omitempty"`
	Price   Number        `json:"price"`
	Refusal Reason        `json:"refusal,omitempty"`
}

// saleRules are the rules of one thing that a shop sells.
type saleRules struct {
	// available returns why it is not on sale, whatever the keeper's gold and choice of card, or Allowed.
	available func(*Run, Command) Reason
	// basePrice is the price before modifiers, with the card that is on sale, if it is one.
	basePrice func(*Run, Command) (int64, *content.Card)
	// checkCard is for a service that is done to a card of the keeper's choice.
	checkCard func(*Run, Command) Reason
	// deliver gives what has been paid for.
	deliver func(*Run, Command)
}

func (s *saleRules) commandRules() commandRules { return commandRules{s.check, s.buy} }

func (s *saleRules) price(r *Run, c Command) Number {
	base, card := s.basePrice(r, c)
	return r.quantity(content.QPrice, base, &facts{other: nobody, card: Card{Def: card}})
}

// checkOnSale is the part of check that no choice of card changes.
func (s *saleRules) checkOnSale(r *Run, c Command) Reason {
	if why := s.available(r, c); why != Allowed {
		return why
	}
	return NotEnoughGold.unless(s.price(r, c).Result <= r.s.Gold)
}

func (s *saleRules) check(r *Run, c Command) Reason {
	if why := s.checkOnSale(r, c); why != Allowed || s.checkCard == nil {
		return why
	}
	return s.checkCard(r, c)
}

func (s *saleRules) buy(r *Run, c Command) {
	price := s.price(r, c)
	price.Result = -price.Result
	r.changeGold(Source{}, price)
	s.deliver(r, c)
}

func (s *saleRules) view(r *Run, c Command) Sale {
	return Sale{Command: c, Price: s.price(r, c), Refusal: s.checkOnSale(r, c)}
}

var wareSale = saleRules{
	available: func(r *Run, c Command) Reason {
		if !listed(r.s.Visit.Wares, c.Item) {
			return NoSuchThing
		}
		w := r.s.Visit.Wares[c.Item-1]
		return cmp.Or(
			SoldOut.unless(!w.Sold && (w.Card == nil || r.mayOwn(w.Card))),
			OilsFull.unless(w.Oil == nil || len(r.s.Oils) < content.MostOils))
	},
	basePrice: func(r *Run, c Command) (int64, *content.Card) {
		w := r.s.Visit.Wares[c.Item-1]
		if w.Card == nil {
			return w.Oil.Price, nil
		}
		return w.Card.Price, w.Card
	},
	deliver: func(r *Run, c Command) {
		v := &r.s.Visit
		w := v.Wares[c.Item-1]
		w.Sold = true
		v.Wares = replaced(v.Wares, c.Item-1, w)
		if w.Card != nil {
			r.gainCard(r.newCard(w.Card))
		} else {
			r.gainOil(w.Oil)
		}
	},
}

var slotSale = saleRules{
	available: func(r *Run, _ Command) Reason {
		return cmp.Or(NoSuchThing.unless(!r.lib.Paneless), SoldOut.unless(!r.s.Journey.BoughtSlot), LanternAtLargest.unless(r.mayGrow()))
	},
	basePrice: func(r *Run, _ Command) (int64, *content.Card) { return r.act().Shop.Slot, nil },
	deliver: func(r *Run, _ Command) {
		r.s.Journey.BoughtSlot = true
		r.gainSlot()
	},
}

var rerollSale = saleRules{
	available: alwaysAllowed,
	basePrice: func(r *Run, _ Command) (int64, *content.Card) {
		shop := &r.act().Shop
		return sum(shop.Reroll, product(shop.Rise, r.s.Visit.Rerolls)), nil
	},
	deliver: func(r *Run, _ Command) {
		v, shop := &r.s.Visit, &r.act().Shop
		v.Rerolls++
		oils := slices.DeleteFunc(slices.Clone(v.Wares), func(w ware) bool { return w.Oil == nil })
		v.Wares = append(r.offerCards(shop.Cards, shop.Odds), oils...)
	},
}

var removalSale = saleRules{
	available: func(r *Run, _ Command) Reason {
		return cmp.Or(SoldOut.unless(!r.s.Visit.Removed), LastCard.unless(len(r.s.Deck) > 1))
	},
	basePrice: func(r *Run, _ Command) (int64, *content.Card) {
		shop := &r.act().Shop
		return sum(shop.Removal, product(shop.Rise, r.s.Journey.Removals)), nil
	},
	checkCard: func(r *Run, c Command) Reason { return NoSuchThing.unless(indexOf(r.s.Deck, c.Card) >= 0) },
	deliver: func(r *Run, c Command) {
		r.s.Visit.Removed = true
		r.s.Journey.Removals++
		r.removeCard(c.Card)
	},
}

var settingSale = saleRules{
	available: func(r *Run, _ Command) Reason { return SoldOut.unless(!r.s.Visit.SetPane) },
	basePrice: func(r *Run, _ Command) (int64, *content.Card) { return r.act().Shop.Setting, nil },
	checkCard: (*Run).checkSet,
	deliver: func(r *Run, c Command) {
		r.s.Visit.SetPane = true
		r.setCard(c.Card, c.Swap)
	},
}
