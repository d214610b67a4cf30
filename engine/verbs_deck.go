package engine

import "github.com/glasswick/glasswick/engine/content"

var addCardVerb = verbRules{
	repeated: func(r *Run, a *application) bool {
		return r.mayOwn(a.effect.Card) && r.gainLike(asMade(a.effect, a.effect.Card), a.memory) > 0
	},
	pick: &pickRules{
		admits: mayOwnAnother,
		gains:  true,
		take:   func(r *Run, p *picked) int64 { return r.gainLike(asMade(p.effect, p.card.Def), p.memory) },
		makes:  true,
	},
	landing: &landing{kind: CardGained, counted: true},
	inEvent: optionRules{useless: NoCardToGain, needsIdentity: limitedByEarlierPicks},
}

var copyCardVerb = verbRules{
	pick: &pickRules{
		admits: mayOwnAnother,
		gains:  true,
		take:   func(r *Run, p *picked) int64 { return r.gainLike(p.card, p.memory) },
		makes:  true,
	},
	landing: &landing{kind: CardGained, counted: true},
	inEvent: optionRules{useless: NoCardToGain, needsIdentity: limitedByEarlierPicks},
}

func mayOwnAnother(r *Run, _ *content.Effect, card Card) bool { return r.mayOwn(card.Def) }

// gainLike adds one card to the deck, in another's form and with its marks, and returns 1.
func (r *Run) gainLike(model Card, m *memory) int64 {
	card := r.newCardLike(model)
	r.copyMarks(model.UID, card.UID, true)
	r.gainCard(card)
	m.yield(card.UID)
	return 1
}

var removeCardVerb = verbRules{
	pick: &pickRules{
		admits: func(r *Run, _ *content.Effect, card Card) bool {
			if r.isLit(card.UID) {
				return len(r.s.Deck) > 1
			}
			return r.slotOf(card.UID) >= 0 || len(r.s.Deck) > 1 && r.s.Phase != InCombat
		},
		take: func(r *Run, p *picked) int64 {
			r.removeCard(p.card.UID)
			return 1
		},
	},
	landing: &landing{kind: CardRemoved, counted: true},
	inEvent: optionRules{useless: LastCard},
}

var temperCardVerb = verbRules{
	pick: &pickRules{
		admits: func(_ *Run, _ *content.Effect, card Card) bool { return card.Temperable() },
		take: func(r *Run, p *picked) int64 {
			r.temper(p.card.UID)
			return 1
		},
	},
	landing: &landing{kind: CardTempered, counted: true},
	inEvent: optionRules{useless: NothingToTemper},
}

// limitedByEarlierPicks is for a verb that gains a card, which copy limits and exclusions may forbid.
func limitedByEarlierPicks(_ *Run, afterPick bool) bool { return afterPick }

var transformCardVerb = verbRules{
	pick: &pickRules{
		admits: func(r *Run, _ *content.Effect, card Card) bool { return r.slotOf(card.UID) < 0 },
		take: func(r *Run, p *picked) int64 {
			made := r.transform(p.card.UID)
			p.memory.yield(made)
			return oneIf(made != 0)
		},
		makes: true,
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
