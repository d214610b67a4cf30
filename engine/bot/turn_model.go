package bot

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A turnModel is what an average turn is like with one deck and lantern. Effects and
// rules are judged in a turn model, which is how synergy comes to count.
type turnModel struct {
	// mix has the cards, and then what follows from them: cards made, and the reactions of panes and statuses.
	mix activityMix
	output
	cardFlow
	statusLevels []statusLevel
	// foe is what the enemies do in a turn.
	foe output
	// damageWorth falls as a deck hits harder, for then more damage shortens a fight by less.
	damageWorth points

	owned engine.Collection
	// keeps is the share of unused shield that lasts into the next turn.
	keeps points
	// panes has what each pane is worth each turn.
	panes []points
}

// A statusLevel is how much of a status one side gets in a turn.
type statusLevel struct {
	grant
	// held is the stacks that are there on average.
	held points
}

// defaultTurnModel stands in for a deck that is not yet known.
func defaultTurnModel() turnModel {
	m := turnModel{damageWorth: 1, foe: output{hits: 1.3, damage: 13}, panes: []points{4}, cardFlow: cardFlow{discards: 0.3, shattered: 0.3, draws: 0.5}}
	m.mix = activityMix{
		{&activity{kind: content.Attack, output: output{plays: 1, cost: 1, hits: 1.2, damage: 8, worth: 8}}, 1.5},
		{&activity{kind: content.Skill, output: output{plays: 1, cost: 1, shields: 0.7, shield: 4.5, worth: 7}}, 1.7},
	}
	m.output = m.mix.matching(nil, 0)
	return m
}

// add takes a recurring activity into the mix and its totals.
func (m *turnModel) add(h recurring) {
	m.mix = append(m.mix, h)
	m.output.add(&h.output, h.rate)
	m.cardFlow.add(&h.cardFlow, h.rate)
	for _, g := range h.grants {
		if g.status == nil {
			return
		}
		i := m.levelIndex(g.status, g.onKeeper)
		if i < 0 {
			i, m.statusLevels = len(m.statusLevels), append(m.statusLevels, statusLevel{grant: grant{status: g.status, onKeeper: g.onKeeper}})
		}
		l := &m.statusLevels[i]
		l.applies += g.applies.times(h.rate)
		l.stacks += g.stacks.times(h.rate)
		l.held += stackTurns(g.status, ratio(g.stacks, g.applies), turnsAfterPlay, false).times(g.applies).times(h.rate)
	}
}

func (m *turnModel) levelIndex(status *content.Status, onKeeper bool) int {
	for i := range m.statusLevels {
		if m.statusLevels[i].status == status && m.statusLevels[i].onKeeper == onKeeper {
			return i
		}
	}
	return -1
}

// held is the stacks of a status that one side has on average.
func (m *turnModel) held(status *content.Status, onKeeper bool) points {
	if i := m.levelIndex(status, onKeeper); i >= 0 {
		return m.statusLevels[i].held
	}
	return 0
}

// presence is the share of the time that a status is there.
func (m *turnModel) presence(status *content.Status, onKeeper bool) points {
	i := m.levelIndex(status, onKeeper)
	if i < 0 {
		return 0.08 // a card that gives it may yet be found
	}
	l := &m.statusLevels[i]
	turns := min(l.held, l.applies.times(turnsAfterPlay))
	return 0.08 + (turns / (turns + 0.7)).times(0.9)
}

// enemyOutput is what an enemy does in an average turn.
func enemyOutput(enemy *content.Enemy) (sum output) {
	share := 1 / points(len(enemy.Moves))
	for i := range enemy.Moves {
		for j := range enemy.Moves[i].Effects {
			if e := &enemy.Moves[i].Effects[j]; engine.AttacksKeeper(e) {
				damage := points(max(e.Amount, e.UpTo)) + points(e.Each).times(3)/points(max(1, e.Batch))
				sum.add(&output{hits: 1, damage: damage}, share.times(points(e.Times)))
			}
		}
	}
	return sum
}

// actEnemyOutput is what the enemies of an act's harder fights do in an average turn.
func actEnemyOutput(in engine.Inspector) (mean output) {
	var sum output
	var fights points
	for _, e := range in.Library().Encounters {
		if e.Act == in.Boss().Act && e.Tier != content.EasyTier {
			for _, enemy := range e.Enemies {
				one := enemyOutput(enemy)
				sum.add(&one, 1)
			}
			fights++
		}
	}
	mean.add(&sum, ratio(1, fights))
	return mean
}
