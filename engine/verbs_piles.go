package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

var drawVerb = verbRules{
	modify: func(r *Run, a *application) {
		a.about.subject = Keeper
		a.Number = r.quantity(content.QDraw, a.Result, &a.about)
	},
	once: func(r *Run, a *application) {
		if !r.forbidden(content.BanDrawing, Keeper) {
			r.draw(a.source, a.Result)
		}
	},
	landing: &landing{kind: CardMoved, counted: true},
}

var energyVerb = verbRules{
	once: func(r *Run, a *application) {
		r.s.Fight.Energy = sum(r.s.Fight.Energy, a.Result)
		r.log.energyGained(a.source, a.Result)
	},
}

var discardVerb = verbRules{
	pick: &pickRules{
		candidates: cardsInHand,
		take: func(r *Run, _ *content.Effect, source Source, c Command) {
			r.s.Fight.Discards++
			r.fireForCard(content.CardDiscarded, r.movePicked(source, content.Hand, c.Card, content.DiscardPile), nobody)
		},
	},
	landing: &landing{kind: CardMoved, counted: true},
}

var shatterVerb = verbRules{
	pick: &pickRules{
		candidates: cardsInHand,
		take: func(r *Run, _ *content.Effect, source Source, c Command) {
			r.fireForCard(content.CardShattered, r.movePicked(source, content.Hand, c.Card, content.Shattered), nobody)
		},
	},
	landing: &landing{kind: CardMoved, counted: true},
}

var fetchVerb = verbRules{
	pick: &pickRules{
		candidates: cardsToFetch,
		take: func(r *Run, e *content.Effect, source Source, c Command) {
			r.movePicked(source, e.From, c.Card, content.Hand)
		},
	},
	landing: &landing{kind: CardMoved, counted: true},
}

var createVerb = verbRules{
	repeated: func(r *Run, e *content.Effect, source Source) bool { return r.createCard(source, e.Card, e.Into) },
	landing:  &landing{kind: CardMoved, counted: true},
}

func cardsInHand(r *Run, _ *content.Effect) []Card { return r.s.Fight.Piles[content.Hand] }

func cardsToFetch(r *Run, e *content.Effect) []Card {
	piles := &r.s.Fight.Piles
	if piles.handFull() {
		return nil
	}
	if e.From == content.DrawPile { // its order is hidden
		cards := slices.Clone(piles[e.From])
		r.chargeSort(len(cards))
		SortCards(cards)
		return cards
	}
	return piles[e.From]
}

func (r *Run) movePicked(source Source, from content.Pile, uid UID, to content.Pile) Card {
	return r.moveCard(source, from, indexOf(r.s.Fight.Piles[from], uid), to)
}
