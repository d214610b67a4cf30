package bot

import (
	"github.com/glasswick/glasswick/engine/content"
)

var crackVerb = verbValue{
	worth: func(a *appraiser, _ *content.Effect, _ owner, amount points) points {
		return -a.crackCost().times(min(amount, points(len(a.panes))))
	},
	record: func(act *activity, l landed) { act.cracks += l.amount },
}

var mendVerb = verbValue{
	worth: func(a *appraiser, _ *content.Effect, _ owner, amount points) points {
		return a.crackCost().times(min(amount, a.crackedPanes()))
	},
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
	return max(1, a.panes[0]).times(either(a.owned.Form().Brittle, lastingFights*fightTurns, turnsAfterPlay))
}
