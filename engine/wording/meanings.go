package wording

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// withMeanings adds to a card's numerals what a status that it gives its player does, where the status is only
// the means: a power's, or one that puts a reward off. As a sentence of its own, that would read as a second effect.
// One that only puts a reward off need not be named at all.
func withMeanings(p *content.Play, live Live) []numeral {
	numerals := live.numerals(p.Effects)
	for i := range p.Effects {
		e := &p.Effects[i]
		if e.Do != content.DoApply || e.To != content.AimSelf || e.Per != nil || e.UpTo > 0 {
			continue
		}
		again := slices.ContainsFunc(p.Effects[:i], func(before content.Effect) bool {
			return before.Do == e.Do && before.Status == e.Status && before.To == e.To
		})
		stacks := e.Amount
		if live.known(i) {
			stacks = live[i].Min
		}
		v := voice{ends: endingOf(e.Status, stacks)}
		if e.Status.FadeOn == content.AtTurnStart {
			v.dueIn = e.Status.Delay
		}
		if putsOff := v.onlyPutsOff(&e.Status.Passive); putsOff || p.Type == content.Power && !again {
			numerals[i].meaning = v.meaning(&e.Status.Passive, stacks)
			numerals[i].nameless = putsOff && numerals[i].meaning != "" && isPlain(e) && !e.Status.Harmful
		}
	}
	return numerals
}

// onlyPutsOff reports whether all that a status does happens once, at a moment that the voice can name.
func (v voice) onlyPutsOff(p *content.Passive) bool {
	return !slices.ContainsFunc(p.Rules, func(r content.Rule) bool {
		atTurnStart := r.On == content.TurnStart || r.Forbid == content.BanHandDiscard ||
			r.Modify == content.QEnergy || r.Modify == content.QHand || r.Modify == content.QShieldLost
		once := v.ends == withNextTurn && atTurnStart || v.ends == withNextCard && r.Modify == content.QCost || v.dueIn > 0 && r.On == content.Due
		return !once
	})
}

// meaning words a status's rules as one phrase.
func (v voice) meaning(p *content.Passive, stacks int64) (phrase string) {
	if p.Wording != "" {
		return asClause(v.passive(p, stacks))
	}
	for i := range p.Rules {
		for _, part := range v.rule(&p.Rules[i], p.Counted(stacks)) {
			if phrase != "" {
				part = say.As("rules", "%s; %s", phrase, part)
			}
			phrase = part
		}
	}
	return phrase
}
