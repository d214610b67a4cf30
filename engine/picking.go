package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// pickRules are how a verb works on the cards of an effect's selector. Only take is required.
type pickRules struct {
	// open reports whether any card could be taken just now, and admits whether one card could.
	open   func(*Run, *content.Effect) bool
	admits func(*Run, *content.Effect, Card) bool
	// take works on one card, and returns what that adds to the verb's result.
	take func(*Run, *picked) int64
	// moves marks a verb that takes a card out of its pile.
	moves bool
	// makes marks one that yields the cards which it makes, and not those that it picks.
	makes bool
	// gains marks one that adds another of the card to the deck, and so admits only what may be owned.
	gains bool
	// sets marks a pick that puts the card in the lantern, and so needs a swap when that is full.
	sets bool
}

// A picked is one card that an effect has come to.
type picked struct {
	effect *content.Effect
	source Source
	card   Card
	swap   UID
	// target is the other party, and amount the effect's own, for a verb whose amount is not a number of cards.
	target int
	amount int64
	memory *memory // or nil
}

// candidates returns the cards that an effect could take now, in an order that tells nothing of the draw pile's.
// The caller must not change the list, nor keep it past the next change to the run.
func (r *Run) candidates(e *content.Effect, by *actor) []Card { return r.candidatesIn([]Card{}, e, by) }

// usualCandidates is how many can be listed without allocating.
const usualCandidates = 32

// candidatesIn is candidates with an empty list, whose memory it uses if it needs any.
func (r *Run) candidatesIn(room []Card, e *content.Effect, by *actor) []Card {
	s, rules := e.Cards, verbs[e.Do].pick
	if rules.open != nil && !rules.open(r, e) {
		return nil
	}
	if pile := s.In.Pile(); pile > content.DrawPile && s.Where == nil && rules.admits == nil && e.Do.Repicks() {
		return r.s.Fight.Piles[pile]
	}
	start, m := len(r.listed), r.memoryFor(e, by)
	if s.Among > 0 {
		r.listed = append(r.listed, m.Among...)
	} else {
		r.list(s, &by.origin, &by.about)
	}
	cards := slices.Grow(room, len(r.listed)-start)
	for i := start; i < len(r.listed); i++ {
		card, ok := r.takeable(e, r.listed[i])
		if m != nil && (s.Among > 0 || !e.Do.Repicks()) {
			r.charge(len(m.Picked))
			ok = ok && !slices.Contains(m.Picked, card.UID)
		}
		if ok && (!s.In.Named() || indexOf(cards, card.UID) < 0) { // a card may have been played twice
			cards = append(cards, card)
		}
	}
	r.listed = r.listed[:start]
	if s.Among == 0 && (s.In == content.InDraw || s.In == content.InPiles) {
		r.chargeSort(len(cards))
		SortCards(cards)
	}
	return cards
}

// takeable returns a card of an effect's zone as it now is, and whether the verb can work on it.
func (r *Run) takeable(e *content.Effect, card Card) (Card, bool) {
	rules, zone := verbs[e.Do].pick, e.Cards.In
	r.charge(lookupSteps)
	if zone.Named() {
		var found bool
		if card, found = r.findCard(card.UID); !found {
			return card, false
		}
	}
	if rules.moves && zone.Pile() == content.NoPile {
		pile, _ := r.locate(card.UID)
		if pile == content.NoPile || pile == content.PlayArea || pile == e.Into && pile != content.DrawPile {
			return card, false
		}
	}
	return card, rules.admits == nil || rules.admits(r, e, card)
}

// narrow settles which cards `among` leaves an effect to pick from.
func (r *Run) narrow(e *content.Effect, by *actor) {
	s, start := e.Cards, len(r.listed)
	m := r.memoryOf(by.about.memory)
	m.Among = m.Among[:0]
	if s.In == content.InDraw {
		r.listed = append(r.listed, r.endOfDrawPile(int(s.Among), content.PickTop)...)
		if n := r.notes(); s.Asks() && s.Where == nil && verbs[e.Do].pick.admits == nil { // the player sees every one
			n.Known = max(n.Known, len(r.listed)-start)
		}
		r.keepMatching(start, s.Where, &by.origin, &by.about)
		m.Among, r.listed = append(m.Among, r.listed[start:]...), r.listed[:start]
		return
	}
	r.list(s, &by.origin, &by.about)
	pool := slices.DeleteFunc(slices.Clone(r.listed[start:]), func(card Card) bool {
		_, ok := r.takeable(e, card)
		return !ok
	})
	r.listed = r.listed[:start]
	for range min(int(s.Among), len(pool)) {
		i := r.chance.card(pool)
		m.Among, pool = append(m.Among, r.newCard(pool[i].Def)), slices.Delete(pool, i, i+1)
	}
}

// endOfDrawPile returns up to n cards from the top or the bottom of the draw pile, the outermost first.
func (r *Run) endOfDrawPile(n int, end content.Picking) []Card {
	pile := r.s.Fight.Piles[content.DrawPile]
	n = min(n, len(pile))
	r.chance.uncover(pile, n, end)
	return fromEnd(pile, n, end)
}

func fromEnd(cards []Card, n int, end content.Picking) []Card {
	n = min(n, len(cards))
	if end == content.PickBottom {
		return slices.Clone(cards[:n])
	}
	top := slices.Clone(cards[len(cards)-n:])
	slices.Reverse(top)
	return top
}

// workOnCards resolves an effect on cards that does not ask the player.
func (r *Run) workOnCards(e *content.Effect, by *actor, amount int64) {
	s, picks := e.Cards, amount
	if e.Counter != nil {
		picks = 1
	}
	if open := verbs[e.Do].pick.open; open != nil && !open(r, e) {
		return
	}
	if s.Among > 0 {
		r.narrow(e, by)
	}
	var room [4]Card // enough for a card's own counter or a pane's neighbours, which are most effects on cards
	if s.Pick != content.PickRandom {
		r.takeEach(e, by, r.fixedPicks(room[:0], e, by, int(min(picks, mostFightCards))), amount)
		return
	}
	for range picks {
		cards := r.candidatesIn(room[:0], e, by)
		if len(cards) == 0 {
			return
		}
		r.take(e, by, cards[r.chance.card(cards)], 0, amount)
		if r.countEffect(by); r.cut && r.cutShort(by) {
			return
		}
	}
}

// fixedPicks returns a new list of the cards that a selector takes with no choice: all of them, or some from one end.
// It may use the memory of room.
func (r *Run) fixedPicks(room []Card, e *content.Effect, by *actor, picks int) []Card {
	switch s, piles := e.Cards, &r.s.Fight.Piles; {
	case s.Pick == content.PickAll:
		return append(room, r.candidatesIn(room, e, by)...) // they may be a pile itself
	case s.In != content.InDraw:
		return fromEnd(r.candidates(e, by), picks, s.Pick)
	case len(piles[content.DrawPile]) == 0 && len(piles[content.DiscardPile]) > 0:
		r.reshuffle()
	}
	return r.endOfDrawPile(picks, e.Cards.Pick)
}

func (r *Run) takeEach(e *content.Effect, by *actor, cards []Card, amount int64) {
	open := verbs[e.Do].pick.open
	for _, card := range cards {
		if open != nil && !open(r, e) || r.cut && r.cutShort(by) {
			return
		}
		if card, ok := r.takeable(e, card); ok {
			r.take(e, by, card, 0, amount)
			r.countEffect(by)
		}
	}
}

// take has an effect's verb work on one card.
func (r *Run) take(e *content.Effect, by *actor, card Card, swap UID, amount int64) {
	rules, m := verbs[e.Do].pick, r.memoryFor(e, by)
	// The resolver's own memory, since a local would be allocated to be passed to a verb's row.
	r.picked = picked{e, by.source, card, swap, by.about.otherThan(by.owner), amount, m}
	if m != nil && len(m.Picked) < mostFightCards {
		m.Picked = append(m.Picked, card.UID)
	}
	if !rules.makes {
		m.yield(card.UID)
	}
	r.remember(e, by, rules.take(r, &r.picked))
}
