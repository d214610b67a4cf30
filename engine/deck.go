package engine

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// mostOwned bounds the deck and the lantern together.
const mostOwned = 1000

// owned returns a new list of the cards in the deck and the lantern.
func (r *Run) owned() []Card {
	return slices.AppendSeq(make([]Card, 0, len(r.s.Deck)+len(r.s.Lantern)), r.eachOwned)
}

func (r *Run) deckFull() bool { return len(r.s.Deck)+len(r.s.Lantern) >= mostOwned }

// mayOwn reports whether there is room for one more of a card, within its copy limit and its exclusions.
func (r *Run) mayOwn(def *content.Card) bool {
	return !r.deckFull() && (def.Limit == 0 || r.copiesOwned(def) < def.Limit) && !r.rivalOwned(def)
}

func exclusive(a, b *content.Card) bool {
	return slices.Contains(a.Excludes, b) || slices.Contains(b.Excludes, a)
}

func (r *Run) addToDeck(card Card) {
	deck := r.s.Deck
	i, _ := slices.BinarySearchFunc(deck, card.UID, func(c Card, uid UID) int { return cmp.Compare(c.UID, uid) })
	r.s.Deck = slices.Concat(deck[:i], []Card{card}, deck[i:])
}

// collectionChanged charges for a change to the deck or the lantern, and logs it.
func (r *Run) collectionChanged(kind EventKind, source Source, card Card) {
	r.countThings(len(r.s.Deck))
	for owned := range r.eachOwned { // to build the ownedIndex again
		r.charge(lookupSteps * (1 + len(owned.Def.Excludes)))
	}
	r.log.collection(kind, source, card)
}

func (r *Run) gainCard(card Card) {
	r.addToDeck(card)
	r.collectionChanged(CardGained, Source{}, card)
}

func (r *Run) removeCard(uid UID) {
	i := indexOf(r.s.Deck, uid)
	card := r.s.Deck[i]
	r.s.Deck = without(r.s.Deck, i)
	r.collectionChanged(CardRemoved, Source{}, card)
}

// transform trades a card for another, drawn evenly from all that could be offered.
func (r *Run) transform(uid UID) {
	r.charge(lookupSteps * len(r.lib.Cards))
	if pool := r.transformPool(r.s.Deck[indexOf(r.s.Deck, uid)].Def); len(pool) > 0 {
		r.removeCard(uid)
		r.gainCard(r.newCard(pool[r.chance.card(pool)].Def))
	}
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

func (c Card) temperable() bool { return c.Def.CanTemper && !c.Tempered }

func (r *Run) temper(uid UID) {
	var card Card
	if i := indexOf(r.s.Deck, uid); i >= 0 {
		card = r.tempered(r.s.Deck[i])
		r.s.Deck = replaced(r.s.Deck, i, card)
	} else {
		slot := r.slotOf(uid)
		card = r.tempered(r.s.Lantern[slot].Card)
		r.s.Lantern = replaced(r.s.Lantern, slot, Pane{Card: card})
		r.collectHooks()
	}
	r.collectionChanged(CardTempered, Source{}, card)
}

// tempered returns a plain card's other form, with the same rules spent.
func (r *Run) tempered(card Card) Card {
	card.Tempered = true
	if spent := card.Spent; spent != 0 && !r.spendsByPlace() {
		card.Spent = 0
		for i, rules := 0, card.Faces().Pane.Rules; i < len(rules); i++ {
			card.Spent |= (spent >> rules[i].Identity & 1) << i
		}
	}
	return card
}
