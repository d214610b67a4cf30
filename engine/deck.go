package engine

import (
	"math"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// mostOwned bounds the deck and the lantern together.
const mostOwned = 1000

// owned returns a new list of the cards in the deck and the lantern.
func (r *Run) owned() []Card {
	return slices.AppendSeq(make([]Card, 0, len(r.s.Deck)+len(r.s.Lantern)), r.eachOwned)
}

func (r *Run) deckFull() bool { return len(r.s.Deck)+countSet(r.s.Lantern) >= mostOwned }

// mayOwn reports whether there is room for one more of a card, within its copy limit and its exclusions.
func (r *Run) mayOwn(def *content.Card) bool {
	return !r.deckFull() && (def.Limit == 0 || r.copiesOwned(def) < def.Limit) && !r.rivalOwned(def)
}

func exclusive(a, b *content.Card) bool {
	return slices.Contains(a.Excludes, b) || slices.Contains(b.Excludes, a)
}

// placeInDeck returns where the card with that UID is in the deck, or would go.
func (r *Run) placeInDeck(uid UID) (place int) {
	deck := r.s.Deck
	// A binary search by arithmetic, since which way it turns is as good as random.
	for left := len(deck); left > 0; left /= 2 {
		place += (left - left/2) * int(oneIf(deck[place+(left-1)/2].UID < uid))
	}
	return place
}

func (r *Run) inDeck(uid UID) bool {
	i := r.placeInDeck(uid)
	return i < len(r.s.Deck) && r.s.Deck[i].UID == uid
}

func (r *Run) addToDeck(card Card) { r.s.Deck = inserted(r.s.Deck, r.placeInDeck(card.UID), card) }

// collectionChanged charges for a change to the deck or the lantern, and logs it.
func (r *Run) collectionChanged(kind EventKind, source Source, card Card) {
	r.chargeCollection()
	r.log.collection(&Event{Kind: kind, Source: source, Card: card})
}

func (r *Run) chargeCollection() {
	deck, set := r.s.Deck, r.s.Lantern[:countSet(r.s.Lantern)]
	r.countThings(len(deck))
	lookups := len(deck) + len(set) // to build the ownedIndex again
	for i := range deck {
		lookups += len(deck[i].Def.Excludes)
	}
	for i := range set {
		lookups += len(set[i].Def.Excludes)
	}
	r.charge(lookupSteps * lookups)
}

func (r *Run) gainCard(card Card) {
	r.addToDeck(card)
	r.collectionChanged(CardGained, Source{}, card)
	r.fireForCard(content.CardGained, card, nobody)
}

// removeCard takes a card out of the deck or the lantern for good.
func (r *Run) removeCard(uid UID) {
	card, _ := r.ownedCard(uid)
	slot := r.slotOf(uid)
	if slot >= 0 {
		r.setLantern(without(r.s.Lantern, slot))
	}
	if i := indexOf(r.s.Deck, uid); i >= 0 { // a lit card is in both
		r.s.Deck = without(r.s.Deck, i)
		if slot >= 0 {
			r.collectHooks() // or its held rules would be searched for, which a resumed run is not charged for
		}
	}
	r.chargeCollection()
	r.log.collection(&Event{Kind: CardRemoved, Card: card, Amount: int64(slot + 1)})
	r.aimBeam()
	if r.s.Notes != nil {
		r.dropMarks(Holder{Card: uid})
	}
}

// transform trades a card for another, drawn evenly from all that could be offered. It returns the new card's UID, or 0.
func (r *Run) transform(uid UID) UID {
	r.charge(lookupSteps * len(r.lib.Cards))
	if pool := r.transformPool(r.s.Deck[indexOf(r.s.Deck, uid)].Def); len(pool) > 0 {
		r.removeCard(uid)
		card := r.newCard(pool[r.chance.card(pool)].Def)
		r.gainCard(card)
		return card.UID
	}
	return 0
}

func (r *Run) transformPool(old *content.Card) []Card {
	pool := make([]Card, 0, len(r.lib.Cards))
	for _, def := range r.lib.Cards {
		if def != old && r.filter(def, content.Odds{Common: 1, Uncommon: 1, Rare: 1}) == Unfiltered {
			pool = append(pool, Card{Def: def})
		}
	}
	return pool
}

// Temperable reports whether the card can be tempered, or tempered again.
func (c Card) Temperable() bool {
	return c.Def.CanTemper && (!c.Tempered || c.Def.Retempers && c.Again < math.MaxUint8)
}

// AfterTempering returns the card as it would look once it is tempered.
func (c Card) AfterTempering() Card {
	if c.Tempered && c.Temperable() {
		c.Again++
	}
	c.Tempered = true
	return c
}

func (r *Run) temper(uid UID) {
	var card Card
	if i := indexOf(r.s.Deck, uid); i >= 0 {
		card = r.tempered(r.s.Deck[i])
		r.s.Deck = replaced(r.s.Deck, i, card)
	}
	// A lit card is in both, and the fight may have tempered its pane already.
	if slot := r.slotOf(uid); slot >= 0 && (card.Def == nil || r.s.Lantern[slot].Temperable()) {
		pane := r.s.Lantern[slot]
		card = r.tempered(pane.Card)
		pane.Card = card
		r.setLantern(replaced(r.s.Lantern, slot, pane))
		r.collectHooks()
	}
	r.collectionChanged(CardTempered, Source{}, card)
}

// tempered returns a card's next form, with the same rules spent.
func (r *Run) tempered(card Card) Card {
	card = card.AfterTempering()
	if spent := card.Spent; spent != 0 && card.Again == 0 && !r.spendsByPlace() {
		card.Spent = 0
		for i, rules := 0, card.Faces().Pane.Rules; i < len(rules); i++ {
			card.Spent |= (spent >> rules[i].Identity & 1) << i
		}
	}
	return card
}
