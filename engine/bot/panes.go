package bot

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// asPane judges one pane in the turn model as it is, in place of the one in slot or after the last: what it does as
// it is lit, and each turn. It leaves out what other panes would make of it.
func (a *appraiser) asPane(pane engine.Pane, slot int) (whenLit, eachTurn points) {
	a.withPane = append(append(a.withPane[:0], a.owned.Lantern...), pane)[:max(len(a.owned.Lantern), slot+1)]
	a.withPane[slot] = pane
	return a.judgePane(slot, 0)
}

// asInserted is [appraiser.asPane] for one that is put before the one in slot.
func (a *appraiser) asInserted(pane engine.Pane, slot int) points {
	shift := func(by int) {
		for _, h := range a.mix {
			if h.pane > slot {
				h.pane += by
			}
		}
	}
	a.withPane = slices.Insert(append(a.withPane[:0], a.owned.Lantern...), slot, pane)
	shift(1)
	_, worth := a.judgePane(slot, 1)
	shift(-1)
	return worth
}

// judgePane judges one slot of withPane, in which those after it have been shifted by so many.
func (a *appraiser) judgePane(slot, shifted int) (whenLit, eachTurn points) {
	if !engine.PaneWorks(a.withPane, slot) {
		return 0, 0
	}
	pane, lantern, midFight := a.withPane[slot], a.owned.Lantern, a.owned.midFight
	a.owned.Lantern, a.owned.midFight = a.withPane, midFight || pane.Lit
	face, o := &pane.Faces().Pane, paneOwner(a.withPane, slot)
	for i := range face.Rules {
		rule := &face.Rules[i]
		if pane.Lit && rule.On == content.PaneLit {
			whenLit += a.effects(rule.Effects, o)
		}
		if weight := a.owned.weight(slot, rule); weight > 0 && pane.Spent&(1<<i) == 0 {
			eachTurn += a.rule(rule, o).times(weight)
		}
	}
	if face.Mirrors != content.NoSide {
		seen := a.owned.Mirrored(slot)
		if seen > slot {
			seen -= shifted
		}
		if seen >= 0 && seen < len(a.panes) {
			eachTurn += a.panes[seen]
		}
	}
	a.owned.Lantern, a.owned.midFight = lantern, midFight
	return whenLit, eachTurn
}

// setWorth is a first idea of what a card would give each turn if it were set, at the end of the lantern or, if that matters, at its start or in its middle.
func (a *appraiser) setWorth(act *activity) points {
	if act.setKnown {
		return act.setWorth
	}
	pane, panes := engine.Pane{Card: act.card}, len(a.owned.Lantern)
	_, worth := a.asPane(pane, panes)
	if panes > 0 && positional(pane) {
		worth = max(worth, a.asInserted(pane, 0))
		if panes > 1 {
			worth = max(worth, a.asInserted(pane, panes/2))
		}
	}
	act.setWorth, act.setKnown = worth, true
	return worth
}
