package bot

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A turnModel is what an average turn is like with one deck and lantern. Effects and
// rules are judged in a turn model, which is how synergy comes to count.
type turnModel struct {
	// mix has the cards, and then what follows from them: cards made, and the reactions of panes and statuses.
	mix activityMix
	output
	// byType has the output of each type of card, and under AnyType that of reactions.
	byType [content.CardTypes]output
	cardFlow
	statusLevels []statusLevel
	// foe is what the enemies do in a turn.
	foe output
	// damageWorth falls as a deck hits harder, for then more damage shortens a fight by less.
	damageWorth points

	// goldWorth is for gold that is gained in each fight, and growth scales what each adds to the run for good. Both build up, the longer the run is.
	goldWorth, growth points

	// counters has what is done to each counter, apart from what a card does to its own.
	counters []counterFlow
	// tagGrants are the rules of the panes that give cards a tag.
	tagGrants []*content.Rule

	owned belongings
	// still is set for a bot that never lights or breaks.
	still bool
	// keeps is the share of unused shield that lasts into the next turn.
	keeps points
	// panes has what each pane is worth each turn.
	panes []points
}

// belongings are a deck and a lantern, with the counters and changes that they and the run have.
type belongings struct {
	engine.Collection
	marks engine.Marks
	// gold is what the keeper has, if goldKnown.
	gold      int64
	goldKnown bool
	// midFight leaves out what panes do at a fight's start and between fights.
	midFight bool
}

// belongingsOf returns the run's own lists, which are good until its next command.
func belongingsOf(in engine.Inspector) belongings {
	return belongings{Collection: in.Collection(), marks: in.Marks()}
}

// keptIn returns belongings that outlast a command, in the memory of some old marks. A run never changes its deck or lantern in place.
func (b belongings) keptIn(old engine.Marks) belongings {
	b.marks = engine.Marks{Counters: append(old.Counters[:0], b.marks.Counters...), Changes: append(old.Changes[:0], b.marks.Changes...)}
	return b
}

func (b *belongings) equal(other *belongings) bool {
	return b.Slots == other.Slots && b.gold == other.gold && slices.Equal(b.Lantern, other.Lantern) && slices.Equal(b.Deck, other.Deck) &&
		slices.Equal(b.marks.Counters, other.marks.Counters) && slices.Equal(b.marks.Changes, other.marks.Changes)
}

func (b belongings) withLantern(lantern []engine.Pane) belongings {
	b.Lantern = lantern
	return b
}

func (b *belongings) has(uid engine.UID) bool {
	return cardIn(b.Deck, uid).Def != nil || slices.ContainsFunc(b.Lantern, func(pane engine.Pane) bool { return pane.UID == uid })
}

func (b *belongings) isLit(uid engine.UID) bool {
	return slices.ContainsFunc(b.LitPanes(), func(pane engine.Pane) bool { return pane.UID == uid })
}

// A statusLevel is how much of a status one side gets in a turn.
type statusLevel struct {
	grant
	// held is the stacks that are there on average.
	held points
}

// usualAppraiser judges in a turn model that stands in for a deck that is not yet known.
func usualAppraiser() *appraiser {
	a := &appraiser{turnModel: turnModel{
		damageWorth: usualDamageWorth, goldWorth: goldWorth, growth: 1,
		foe: output{hits: 1.3, damage: 13}, panes: []points{4}, cardFlow: cardFlow{discards: 0.3, shattered: 0.3, draws: 0.5},
	}}
	for _, h := range usualPlays {
		a.add(h)
	}
	return a
}

// usualPlays stand in for cards that are not yet known.
var usualPlays = activityMix{
	{&activity{kind: content.Attack, output: output{plays: 1, cost: 1, hits: 1.2, damage: 8, worth: 8}}, 1.5},
	{&activity{kind: content.Skill, output: output{plays: 1, cost: 1, shields: 0.7, shield: 4.5, worth: 7}}, 1.7},
}

// drawRate is how often one card of the deck is drawn in a turn.
func (m *turnModel) drawRate() points {
	deck := points(len(m.owned.Deck))
	return min(1, (handSize+m.draws)/either(deck > 0, deck, usualDeck))
}

// add takes a recurring activity into the mix and its totals.
func (m *turnModel) add(h recurring) {
	m.mix = append(m.mix, h)
	m.output.add(&h.output, h.rate)
	m.byType[h.kind].add(&h.output, h.rate)
	m.cardFlow.add(&h.cardFlow, h.rate)
	for _, flow := range h.counters {
		i := slices.IndexFunc(m.counters, func(known counterFlow) bool { return known.counter == flow.counter })
		if i < 0 {
			i, m.counters = len(m.counters), append(m.counters, counterFlow{counter: flow.counter})
		}
		m.counters[i].add(flow, h.rate)
	}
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
		return strayStatus // a card that gives it may yet be found
	}
	l := &m.statusLevels[i]
	turns := min(l.held, l.applies.times(turnsAfterPlay))
	return strayStatus + (turns / (turns + halfPresent)).times(0.98-strayStatus)
}

// enemyOutput is what an enemy does in an average turn.
func enemyOutput(enemy *content.Enemy) (sum output) {
	for move, moves := range usualMoves(enemy) {
		sum.addAttacks(move.Effects, 1/moves)
	}
	return sum
}

// addAttacks adds those of an enemy's effects that hit the keeper, as happening that many times.
func (o *output) addAttacks(effects []content.Effect, times points) {
	const usualCount, usualAction = 3, 12
	for i := range effects {
		e := &effects[i]
		for j := range e.Options {
			o.addAttacks(e.Options[j].Effects, times/points(len(e.Options)))
		}
		if e.Do == content.DoMimic {
			o.add(&output{hits: 1, damage: usualAction}, times)
		}
		if engine.AttacksKeeper(e) {
			damage := max(0, points(max(e.Amount, e.UpTo))+points(e.Each).times(usualCount)/points(max(1, e.Batch)))
			o.add(&output{hits: 1, damage: damage}, times.times(points(e.Times)+either(e.TimesPer != nil, usualCount, 0)))
		}
	}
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
