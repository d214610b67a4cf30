package engine

import "github.com/glasswick/glasswick/engine/content"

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

var fightVerb = verbRules{
	deferred: func(r *Run, e *content.Effect) {
		r.s.Visit.Room = roomOfTier[e.Encounter.Tier]
		r.startEncounter(e.Encounter)
	},
	inEvent: optionRules{neverEmpty: true},
}

var turnToVerb = verbRules{
	deferred: func(r *Run, e *content.Effect) { r.turnTo(e.Page) },
	inEvent:  optionRules{neverEmpty: true},
}
