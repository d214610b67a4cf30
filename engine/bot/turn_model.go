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

// count guesses how many there are of what an effect or a bonus grows with.
func (m *turnModel) count(per content.Count, status *content.Status, o owner) points {
	deck, panes := points(len(m.owned.Deck)), points(len(m.owned.Lantern))
	switch per {
	case content.PerShield:
		return either(o.keeper, 1+m.shield.times(0.65+m.keeps.times(0.8)), 3)
	case content.PerOwnStacks:
		return 0.5 + m.held(status, o.keeper)
	case content.PerTargetStacks:
		return 0.5 + m.held(status, !o.keeper)
	case content.PerPane:
		return max(panes, 2)
	case content.PerEmptySlot:
		return max(0, points(m.owned.Slots)-panes-0.5)
	case content.PerPaneToLeft:
		return points(o.slot)
	case content.PerPaneToRight:
		return max(0, panes-1-points(o.slot))
	case content.PerCardPlayed:
		return m.plays.times(0.6)
	case content.PerShattered:
		return 0.5 + m.shattered.times(turnsAfterPlay)
	case content.PerCardDiscarded:
		return 0.1 + m.discards.times(0.8)
	case content.PerCrackedPane:
		return min(0.15+m.cracks.times(turnsAfterPlay), max(panes, 1))
	case content.PerDrawPile, content.PerDiscardPile:
		return max(2, (deck - handSize).times(0.5))
	case content.PerEventAmount:
		return o.eventAmount
	case content.PerBlocked:
		return ratio(min(m.shield, m.foe.damage), m.foe.hits).times(0.7)
	case content.PerCardInHand:
		return usualCardsInHand
	case content.PerEnemy:
		return 1.5
	case content.PerEnergy:
		return 0.4
	case content.PerTurnNumber:
		return 3.4
	case content.PerMissingHP:
		return 22
	case content.PerGold:
		return 90
	case content.PerNothing:
	}
	return 0
}

// chance guesses how often a condition holds, apart from what it asks of a card.
func (m *turnModel) chance(cond *content.Condition, o owner) points {
	if cond == nil {
		return 1
	}
	p := either(engine.InPlace(cond, m.owned.Lantern, o.slot), 1, 0).times(momentChance(cond))
	if cond.TargetHas != nil {
		p = p.times(m.presence(cond.TargetHas, !o.keeper))
	}
	if cond.Has != nil {
		p = p.times(m.presence(cond.Has, o.keeper))
	}
	if cond.MinShield > 0 {
		shield := m.count(content.PerShield, nil, o).times(1.3)
		shield, needed := shield.times(shield), points(cond.MinShield).times(points(cond.MinShield))
		p = p.times(shield / (shield + needed))
	}
	return p.times(asAsked(cond.NoShield, 5/(5+m.shield))).times(asAsked(cond.Discarded, 0.05+m.discards/(m.discards+0.7)))
}

// asAsked is how often a switch holds, given how often what it asks about is so.
func asAsked(s content.Switch, so points) points {
	return [...]points{content.Unasked: 1, content.Yes: so, content.No: max(0, 1-so)}[s]
}

// momentChance is for the parts of a condition that no deck changes much.
func momentChance(c *content.Condition) points {
	p := asAsked(c.Unblocked, 0.6).times(asAsked(c.Killed, 0.25)).times(either(c.MinEnergy > 0, 0.2, 1))
	p = p.times(either(c.MinFoes > 1, 0.4, 1))
	if c.MaxFoes != nil {
		p = p.times(either(*c.MaxFoes > 0, 0.6, 0.1))
	}
	p = p.times(either(c.Room != content.NoRoom, 0.4, 1)).times(asAsked(c.EmptyHand, 0.15)).times(asAsked(c.TargetAttacks, 0.7))
	if c.Turn != nil {
		p = p.times(either(*c.Turn > 0, 1/fightTurns, 0))
	}
	if c.HPBelow != nil {
		p = p.times(points(*c.HPBelow) / 150)
	}
	p = p.times(1 - points(c.HPAtLeast)/150)
	if c.TargetHPBelow != nil {
		p = p.times(points(*c.TargetHPBelow) / 110)
	}
	p = p.times(max(0.1, 1-points(max(0, c.MinTurn-1))/(fightTurns+1)))
	if c.Every != nil {
		p = ratio(p, points(*c.Every))
	}
	return p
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
