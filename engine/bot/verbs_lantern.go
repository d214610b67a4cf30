package bot

import "github.com/glasswick/glasswick/engine/content"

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

// crackCost is what the fight loses with the pane that cracks first.
func (a *appraiser) crackCost() points {
	if len(a.panes) == 0 {
		return 0
	}
	return max(1, a.panes[0]).times(turnsAfterPlay)
}
