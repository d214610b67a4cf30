package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// An ownedIndex indexes the cards that the keeper owns, so that asking about every card
// of a library does not go through the deck for each. It holds for as long as the
// deck and the lantern are the same slices, since neither is ever changed in place.
type ownedIndex struct {
	deck    []Card
	lantern []Pane
	copies  map[*content.Card]int64
	// excluded has the cards that an owned card excludes.
	excluded map[*content.Card]bool
}

func sameSlice[T any](a, b []T) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }

func (r *Run) indexOwned() *ownedIndex {
	c := &r.ownedIndex
	if sameSlice(c.deck, r.s.Deck) && sameSlice(c.lantern, r.s.Lantern) {
		return c
	}
	if c.copies == nil {
		c.copies, c.excluded = map[*content.Card]int64{}, map[*content.Card]bool{}
	}
	clear(c.copies)
	clear(c.excluded)
	c.deck, c.lantern = r.s.Deck, r.s.Lantern
	for card := range r.eachOwned {
		c.copies[card.Def]++
		for _, other := range card.Def.Excludes {
			c.excluded[other] = true
		}
	}
	return c
}

// eachOwned yields the cards of the deck, and then those that are set.
func (r *Run) eachOwned(yield func(Card) bool) {
	for _, card := range r.s.Deck {
		if !yield(card) {
			return
		}
	}
	for _, pane := range r.s.Lantern {
		if !pane.Lit && !yield(pane.Card) {
			return
		}
	}
}

func (r *Run) copiesOwned(def *content.Card) int64 { return r.indexOwned().copies[def] }

// rivalOwned reports whether a card excludes, or is excluded by, one that is owned.
func (r *Run) rivalOwned(def *content.Card) bool {
	c := r.indexOwned()
	r.charge(lookupSteps * (1 + len(def.Excludes)))
	return c.excluded[def] || slices.ContainsFunc(def.Excludes, func(other *content.Card) bool { return c.copies[other] > 0 })
}

// A tagIndex has, for each tag, the first few drafted cards owned that have it: as many as can count.
type tagIndex map[string]uidSet

// uidSet is a set of up to mostAffinity owned cards.
type uidSet struct {
	uids  [mostAffinity]UID
	count int64
}

func (k *uidSet) add(uid UID) {
	if k.count < mostAffinity && !slices.Contains(k.uids[:k.count], uid) {
		k.uids[k.count] = uid
		k.count++
	}
}

func (r *Run) indexTags(index tagIndex) {
	for card := range r.eachOwned {
		if !card.Def.Offered() {
			continue
		}
		for _, tag := range card.Def.Tags {
			tagged := index[tag]
			tagged.add(card.UID)
			index[tag] = tagged
		}
	}
}

// countSharingTags counts the drafted cards owned that share a tag with def, up to mostAffinity.
func (index tagIndex) countSharingTags(def *content.Card) int64 {
	var all uidSet
	for _, tag := range def.Tags {
		tagged := index[tag]
		for _, uid := range tagged.uids[:tagged.count] {
			all.add(uid)
		}
	}
	return all.count
}
