package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

var addCardVerb = verbRules{
	repeated: func(r *Run, e *content.Effect, _ Source) bool {
		if !r.mayOwn(e.Card) {
			return false
		}
		r.gainCard(r.newCard(e.Card))
		return true
	},
	landing: &landing{kind: CardGained, counted: true},
	inEvent: optionRules{useless: NoCardToGain, needsIdentity: limitedByEarlierPicks},
}

var copyCardVerb = verbRules{
	pick: &pickRules{
		candidates: func(r *Run, _ *content.Effect) []Card {
			r.charge(lookupSteps * len(r.s.Deck))
			return slices.DeleteFunc(slices.Clone(r.s.Deck), func(c Card) bool { return !r.mayOwn(c.Def) })
		},
		take: func(r *Run, _ *content.Effect, _ Source, c Command) {
			original := r.s.Deck[indexOf(r.s.Deck, c.Card)]
			twin := r.newCard(original.Def)
			twin.Tempered = original.Tempered
			r.gainCard(twin)
		},
	},
	landing: &landing{kind: CardGained, counted: true},
	inEvent: optionRules{useless: NoCardToGain, needsIdentity: limitedByEarlierPicks},
}

// limitedByEarlierPicks is for a verb that gains a card, which copy limits and exclusions may forbid.
func limitedByEarlierPicks(_ *Run, afterPick bool) bool { return afterPick }

var removeCardVerb = verbRules{
	pick: &pickRules{
		candidates: func(r *Run, _ *content.Effect) []Card {
			if len(r.s.Deck) == 1 {
				return nil
			}
			return r.s.Deck
		},
		take: func(r *Run, _ *content.Effect, _ Source, c Command) { r.removeCard(c.Card) },
	},
	landing: &landing{kind: CardRemoved, counted: true},
	inEvent: optionRules{useless: LastCard},
}

var temperCardVerb = verbRules{
	pick: &pickRules{
		candidates: func(r *Run, _ *content.Effect) []Card {
			r.charge(lookupSteps * len(r.s.Deck))
			return slices.DeleteFunc(r.owned(), func(c Card) bool { return !c.temperable() })
		},
		take: func(r *Run, _ *content.Effect, _ Source, c Command) { r.temper(c.Card) },
	},
	landing: &landing{kind: CardTempered, counted: true},
	inEvent: optionRules{useless: NothingToTemper},
}

var transformCardVerb = verbRules{
	pick: &pickRules{
		candidates: func(r *Run, _ *content.Effect) []Card { return r.s.Deck },
		take:       func(r *Run, _ *content.Effect, _ Source, c Command) { r.transform(c.Card) },
	},
	landing: &landing{kind: CardRemoved, counted: true},
	inEvent: optionRules{
		useless: NoCardToGain,
		needsIdentity: func(r *Run, _ bool) bool {
			const amplePool = 32 // a smaller one can run out
			return len(r.transformPool(nil)) < amplePool
		},
	},
}

// An offer is deferred so that it sees the deck as the answer's other effects left it.
var offerVerb = verbRules{
	deferred: func(r *Run, e *content.Effect) {
		odds := r.act().Fight.Odds
		if e.Rarity != content.AnyRarity {
			odds = [...]content.Odds{content.Common: {Common: 1}, content.Uncommon: {Uncommon: 1}, content.Rare: {Rare: 1}}[e.Rarity]
		}
		r.s.Phase = AtReward
		r.s.Visit.Wares = r.offerCards(e.Amount, odds)
	},
	inEvent: optionRules{useless: NoCardToGain, needsIdentity: func(*Run, bool) bool { return true }},
}
