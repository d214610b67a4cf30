package engine

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

func (r *Run) openShop() {
	r.s.Phase = InShop
	shop := &r.act().Shop
	r.s.Visit.Wares = append(r.offerCards(shop.Cards, shop.Odds), r.offerOils(shop.Oils)...)
}

// price is what a shop command costs.
func (r *Run) price(c Command) Number {
	shop, v := &r.act().Shop, &r.s.Visit
	about := facts{other: nobody}
	var base int64
	switch c.Type {
	case BuySlot:
		base = shop.Slot
	case Reroll:
		base = sum(shop.Reroll, product(shop.Rise, v.Rerolls))
	case Remove:
		base = sum(shop.Removal, product(shop.Rise, r.s.Journey.Removals))
	case Set:
		base = shop.Setting
	default:
		if w := v.Wares[c.Item-1]; w.Card != nil {
			base, about.card.Def = w.Card.Price, w.Card
		} else {
			base = w.Oil.Price
		}
	}
	return r.quantity(content.QPrice, base, &about)
}

// checkOnSale is the part of checking a shop command that no choice of card changes.
func (r *Run) checkOnSale(c Command) Reason {
	v := &r.s.Visit
	var why Reason
	switch c.Type {
	case Buy:
		if !listed(v.Wares, c.Item) {
			return NoSuchThing
		}
		w := v.Wares[c.Item-1]
		why = cmp.Or(
			SoldOut.unless(!w.Sold && (w.Card == nil || r.mayOwn(w.Card))),
			OilsFull.unless(w.Oil == nil || len(r.s.Oils) < content.MostOils))
	case BuySlot:
		why = SoldOut.unless(!r.s.Journey.BoughtSlot && r.s.Slots < mostSlots)
	case Remove:
		why = cmp.Or(SoldOut.unless(!v.Removed), LastCard.unless(len(r.s.Deck) > 1))
	case Set:
		why = SoldOut.unless(!v.SetPane)
	case Reroll:
	default:
		return NotNow
	}
	return cmp.Or(why, NotEnoughGold.unless(r.price(c).Result <= r.s.Gold))
}

func (r *Run) checkInShop(c Command) Reason {
	why := r.checkOnSale(c)
	switch c.Type {
	case Remove:
		return cmp.Or(why, NoSuchThing.unless(indexOf(r.s.Deck, c.Card) >= 0))
	case Set:
		return cmp.Or(why, r.checkSet(c))
	default:
		return why
	}
}

func (r *Run) trade(c Command) {
	price := r.price(c)
	price.Result = -price.Result
	r.changeGold(Source{}, price)
	v := &r.s.Visit
	switch c.Type {
	case BuySlot:
		r.s.Journey.BoughtSlot = true
		r.gainSlot()
	case Reroll:
		v.Rerolls++
		oils := slices.DeleteFunc(slices.Clone(v.Wares), func(w ware) bool { return w.Oil == nil })
		v.Wares = append(r.offerCards(r.act().Shop.Cards, r.act().Shop.Odds), oils...)
	case Remove:
		v.Removed = true
		r.s.Journey.Removals++
		r.removeCard(c.Card)
	case Set:
		v.SetPane = true
		r.setCard(c.Card, c.Swap)
	default:
		w := v.Wares[c.Item-1]
		w.Sold = true
		v.Wares = replaced(v.Wares, c.Item-1, w)
		if w.Card != nil {
			r.gainCard(r.newCard(w.Card))
		} else {
			r.gainOil(w.Oil)
		}
	}
}
