package bot

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

var crackVerb = verbValue{
	worth: func(a *appraiser, _ *content.Effect, _ owner, amount points) points {
		return -a.crackCost().times(min(amount, points(len(a.panes))))
	},
	record: func(act *activity, l landed) { act.cracks += l.amount },
}

// A mend that waits undoes its own card's crack, and counts by making that brief.
var mendVerb = verbValue{
	worth: func(a *appraiser, e *content.Effect, _ owner, amount points) points {
		return either(e.When == content.Now, a.crackCost().times(min(amount, a.crackedPanes())), 0)
	},
	record: func(act *activity, l landed) {
		act.briefCracks += either(l.effect.When == content.Now, 0, l.amount/patience)
	},
}

// A loose pane is missed for the rest of the fight, and its card may come to hand.
var loosenVerb = verbValue{
	worth: func(a *appraiser, e *content.Effect, o owner, amount points) points {
		var sum, panes points
		least := -lost
		for slot, worth := range a.panes {
			if e.Cards.In == content.ThisCard && slot == o.slot || slot < len(a.owned.Lantern) && a.owned.InZone(e.Cards.In, o.slot, slot) {
				sum, panes, least = sum+worth, panes+1, min(least, worth)
			}
		}
		if panes == 0 {
			return 0
		}
		missed := either(e.Cards.Asks(), least, sum/panes).times(turnsAfterPlay)
		return (either(e.Into == content.Hand, drawWorth+2, 0) - missed).times(min(panes, a.cardsTaken(e, o, amount)))
	},
	record: func(act *activity, l landed) { act.draws += either(l.effect.Into == content.Hand, l.amount, 0) },
	quickPick: func(gp *greedyPlayer, c candidateCard) points {
		worth := either(c.effect.Into == content.Hand, c.now, 0)
		if slot := slices.IndexFunc(gp.whole, func(p engine.Pane) bool { return p.UID == c.card.UID }); slot >= 0 && slot < len(gp.judge.panes) {
			worth -= gp.judge.panes[slot].times(turnsAfterPlay)
		}
		return worth
	},
	reshapes: true,
}

// A card that leaves the deck is taken to be a poor one. A pane that leaves is a loss.
var removeCardVerb = verbValue{
	worth: func(a *appraiser, e *content.Effect, o owner, amount points) points {
		zone := e.Cards.In
		if !zone.OfPanes() && (zone != content.ThisCard || !o.pane) {
			return amount.times(temperWorth)
		}
		var sum, panes points
		for slot, worth := range a.panes {
			if zone == content.ThisCard && slot == o.slot || slot >= len(a.owned.Lantern) || a.owned.InZone(zone, o.slot, slot) {
				sum, panes = sum+worth, panes+1
			}
		}
		return -ratio(sum, panes).times(amount).times(fightTurns)
	},
	quickPick: pickWorst,
	deckPick:  losesCard,
}

// crackCost is what the fight loses with the pane that cracks first.
func (a *appraiser) crackCost() points {
	if len(a.panes) == 0 {
		return 0
	}
	return max(1, a.panes[0]).times(either(a.owned.Form().Brittle, lastingFights*fightTurns, a.crackTurns()))
}

// crackTurns is how long a crack of this deck's lasts.
func (m *turnModel) crackTurns() points {
	return turnsAfterPlay - min(1, ratio(m.briefCracks, m.cracks)).times(turnsAfterPlay-briefCrackTurns)
}
