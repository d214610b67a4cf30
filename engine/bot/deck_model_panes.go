package bot

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A workingPane is the rules of the pane in from, applying to the credit of the one in slot, which may be a mirror.
type workingPane struct {
	slot, from int
	// late marks one that reacts to statuses and other panes, and not just to cards and turns.
	late bool
}

// listPanes lists the panes that work, and the rules of theirs that give tags.
func (m *deckModel) listPanes() {
	m.working = m.working[:0]
	lantern := m.owned.Lantern
	for slot := range lantern {
		if !engine.PaneWorks(lantern, slot) {
			continue
		}
		face := &lantern[slot].Faces().Pane
		m.working = append(m.working, workingPane{slot, slot, reactsToReactions(face.Rules)})
		if face.Mirrors != content.NoSide {
			if from := m.owned.Mirrored(slot); from >= 0 {
				m.working = append(m.working, workingPane{slot, from, reactsToReactions(lantern[from].Faces().Pane.Rules)})
			}
		}
		for i := 0; face.Hooks&content.Grants != 0 && i < len(face.Rules); i++ {
			if face.Rules[i].GrantTag != "" {
				m.tagGrants = append(m.tagGrants, &face.Rules[i])
			}
		}
	}
}

func (m *deckModel) addPanes(by *appraiser, late bool) {
	for _, pane := range m.working {
		if pane.late == late {
			m.addPane(by, pane.slot, pane.from)
		}
	}
}

// addPane adds, to the credit of the pane in slot, the reactions of the one in from.
func (m *deckModel) addPane(by *appraiser, slot, from int) {
	pane := &m.owned.Lantern[from]
	rules, o := pane.Faces().Pane.Rules, paneOwner(m.owned.Lantern, from)
	var act *activity
	for i := range rules {
		rule := &rules[i]
		if rule.Modify == content.QShieldLost {
			m.keeps = max(m.keeps, -m.change(rule, o, 10).times(m.chance(rule.If, o))/10)
		}
		if rule.On == content.NoTrigger || pane.Spent&(1<<i) != 0 {
			continue
		}
		times := m.frequency(rule, o).times(m.owned.weight(slot, rule))
		if times == 0 {
			continue
		}
		if act == nil {
			act = m.newReaction()
			act.pane = slot + 1
		}
		act.triggers += times
		reacting := m.asReacting(rule, o).beginning(rule.Effects)
		for j := range rule.Effects {
			m.include(act, &rule.Effects[j], reacting, times)
		}
	}
	if act != nil {
		m.add(recurring{act, 1})
		m.addMade(recurring{act, 1}, by)
	}
}

func reactsToReactions(rules []content.Rule) bool {
	for i := range rules {
		r := &rules[i]
		if r.On == content.PaneTriggered || r.On == content.CardShattered ||
			r.On != content.NoTrigger && r.If != nil && (r.If.Status != nil || tests(r.If, followsReactions)) {
			return true
		}
	}
	return false
}

// followsReactions reports whether a test is of what reactions often supply: the target's statuses, or cards that are free.
func followsReactions(t *content.Test) bool {
	return t.Count.Kind == content.CountStacks && t.Count.AboutTarget() ||
		t.Count.Is(content.GaugeCost) && t.Is.Holds(0, t.Other.Number) && !t.Is.Holds(1, t.Other.Number)
}

// judgePanes returns the lantern's worth each turn, apart from the energy and draws that it supplies.
func (m *deckModel) judgePanes() (total points, supply cardFlow) {
	lantern := m.owned.Lantern
	m.sparePanes = append(m.sparePanes[:0], make([]points, len(lantern))...)
	worths := m.sparePanes
	for _, act := range m.reactions {
		if act.pane > 0 {
			worths[act.pane-1] += act.worth
			supply.add(&act.cardFlow, 1)
		}
	}
	for _, pane := range m.working {
		m.judgeModifiers(pane.from, &worths[pane.slot], &supply)
	}
	for _, worth := range worths {
		total += worth
	}
	m.panes, m.sparePanes = worths, m.panes
	total -= supply.cracks.times(m.crackCost()).times(0.6) // a pane cracks another sooner than a card would
	return (total - supply.supply()).times(paneBonus), supply
}

// judgeModifiers adds the worth of a pane's rules that are no reactions, and what they supply.
func (m *deckModel) judgeModifiers(slot int, total *points, supply *cardFlow) {
	rules, o := m.owned.Lantern[slot].Faces().Pane.Rules, paneOwner(m.owned.Lantern, slot)
	for i := range rules {
		if rules[i].On == content.NoTrigger {
			worth := m.rule(&rules[i], o).times(m.owned.weight(slot, &rules[i]))
			*total += worth
			if rule := &rules[i]; rule.Modify == content.QDamageDealt && rule.Op == content.OpAdd {
				m.added += worth
			} else if rule.Modify == content.QDamageDealt && rule.Op == content.OpMultiply || rule.Modify == content.QCardRepeats {
				m.multiplied, m.multipliedSquares = m.multiplied+worth, m.multipliedSquares+worth.times(worth)
			}
			supply.energy += either(rules[i].Modify == content.QEnergy, worth/energyWorth, 0)
			supply.draws += either(rules[i].Modify == content.QHand, worth/drawWorth, 0)
		}
	}
}

// compounding is what the panes' bonuses to damage gain from one another: each was judged on the damage that there is without the rest.
func (m *deckModel) compounding() points {
	return ratio(m.multiplied.times(m.multiplied+m.added.times(2))-m.multipliedSquares, m.damage.times(m.damageWorth).times(2))
}
