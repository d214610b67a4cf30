package bot

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// The engine's numbers for the start of a turn, as points.
const (
	handSize   points = engine.TurnHand
	turnEnergy points = engine.TurnEnergy
)

// A deckModel works out the turn model of a deck and its lantern, and their strength.
type deckModel struct {
	// appraiser judges in the turn model that was last worked out.
	appraiser
	cards      []deckEntry
	reactions  []activity
	sparePanes []points
	litGains   []points
}

// A deckEntry is the copies of one card in a deck. Its rate is for all of them.
type deckEntry struct {
	recurring
	copies points
}

// mostReacting bounds the statuses whose reactions join a turn model.
const mostReacting = 12

// strength guesses the points that a collection puts out in a turn. Its cards are
// taken as by judges them, and its panes are judged by what those cards do.
func (m *deckModel) strength(owned belongings, by *appraiser) points {
	m.forget()
	by.trim()
	m.turnModel = turnModel{
		mix: m.mix[:0], statusLevels: m.statusLevels[:0], panes: append(m.panes[:0], by.panes...), owned: owned.kept(),
		counters: m.counters[:0], tagGrants: m.tagGrants[:0], foe: by.foe, damageWorth: by.damageWorth, still: by.still,
	}
	m.statuses = append(m.statuses, by.statuses...)
	m.reactions = slices.Grow(m.reactions[:0], 2*len(owned.Lantern)+mostReacting) // the mix points into it
	m.listTagGrants()
	m.listDeck(owned.Deck, by)
	m.setPlayRates(cardFlow{})
	for _, h := range m.cards {
		m.add(h.recurring)
		m.addMade(h.recurring, by)
	}
	m.addPanes(by, false)
	m.addStatuses()
	m.addPanes(by, true)

	total, supply := m.judgePanes()
	total += m.cracks.times(by.crackCost() - m.crackCost()) // another pane may now be the first to crack
	for i := range owned.Deck {
		if card := &owned.Deck[i]; card.Faces().Play.Held != nil {
			total += m.whileHeld(card).times(m.drawRate())
		}
	}
	// Energy and draws are worth the plays that they allow.
	m.setPlayRates(supply)
	for _, h := range m.cards {
		total += (h.worth - h.supply().times(0.85)).times(h.rate)
	}
	return total + m.wickWorth(by) - m.spareShield().times(shieldWorth)
}

// listDeck lists the deck, with the cards that give the most for their energy first.
func (m *deckModel) listDeck(deck []engine.Card, by *appraiser) {
	m.cards = m.cards[:0]
	var act *activity
	for i, card := range deck {
		if i == 0 || !twins(card, deck[i-1], &m.owned.marks) {
			act = by.activityWith(card, &m.owned.marks)
		}
		at := 0
		for at < len(m.cards) && m.cards[at].activity != act && m.cards[at].worthPerEnergy >= act.worthPerEnergy {
			at++
		}
		if at == len(m.cards) || m.cards[at].activity != act {
			m.cards = slices.Insert(m.cards, at, deckEntry{recurring: recurring{activity: act}})
		}
		m.cards[at].copies++
	}
}

// setPlayRates sets how often each card is played, given what else a turn supplies. All are
// drawn equally often, and energy goes to the best first.
func (m *deckModel) setPlayRates(extra cardFlow) {
	var cards, size points
	for _, h := range m.cards {
		share := either(h.once, 0.65, 1).times(h.copies)
		cards, size = cards+share, size+share.times(1-h.draws.times(0.75))
	}
	// Hands are limited, and chains of draws break, so each further draw gives less.
	more := min(cards, max(1, handSize+extra.draws).times(cards)/max(1, size)) - handSize
	drawn := min(1, (handSize+more/(1+max(0, more).times(1/ampleDraws)))/max(1, cards))
	left := turnEnergy + extra.energy
	for i := range m.cards {
		h := &m.cards[i]
		h.rate = drawn
		switch {
		case h.worth <= 0:
			h.rate = 0
		case h.once:
			h.rate = min(drawn.times(0.8), 1/fightTurns)
		default:
			h.rate += drawn.times(h.replays)
		}
		h.rate = h.rate.times(h.copies)
		wanted := h.rate.times(h.cost - h.energy)
		if h.cost > 0 { // hands vary, so energy runs out by degrees
			h.rate = h.rate.times(max(0, min(1, 0.5+(left-wanted.times(0.5)).times(1/spread))))
		}
		left -= wanted
	}
}

// addMade adds the playing of the cards that a recurring activity creates, if they are worth playing.
func (m *deckModel) addMade(h recurring, by *appraiser) {
	if h.makes.Def != nil {
		if made := by.activityWith(h.makes, &m.owned.marks); made.worth > 0 {
			m.add(recurring{made, h.rate.times(h.made).times(0.9)})
		}
	}
}

// addPanes adds the reactions of the panes that react to cards and turns, or with late,
// of those that react to statuses and other panes.
func (m *deckModel) addPanes(by *appraiser, late bool) {
	lantern := m.owned.Lantern
	for slot := range lantern {
		if !engine.PaneWorks(lantern, slot) {
			continue
		}
		m.addPane(by, slot, slot, late)
		if from := m.owned.Mirrored(slot); from >= 0 {
			m.addPane(by, slot, from, late)
		}
	}
}

// addPane adds, to the credit of the pane in slot, the reactions of the one in from.
func (m *deckModel) addPane(by *appraiser, slot, from int, late bool) {
	pane := &m.owned.Lantern[from]
	rules := pane.Faces().Pane.Rules
	if late != reactsToReactions(rules) {
		return
	}
	act, o := m.newReaction(activity{pane: slot + 1}), paneOwner(m.owned.Lantern, from)
	for i := range rules {
		if rule := &rules[i]; rule.On != content.NoTrigger && pane.Spent&(1<<i) == 0 {
			times, reacting := m.frequency(rule, o).times(m.owned.weight(slot, rule)), m.asReacting(rule, o).beginning(rule.Effects)
			act.triggers += times
			for j := range rule.Effects {
				m.include(act, &rule.Effects[j], reacting, times)
			}
		} else if rule.Modify == content.QShieldLost {
			m.keeps = max(m.keeps, -m.change(rule, o, 10).times(m.chance(rule.If, o))/10)
		}
	}
	if act.triggers > 0 {
		m.add(recurring{act, 1})
		m.addMade(recurring{act, 1}, by)
	}
}

func (m *deckModel) listTagGrants() {
	for slot, pane := range m.owned.Lantern {
		face := &pane.Faces().Pane
		for i := 0; face.Hooks&content.Grants != 0 && i < len(face.Rules); i++ {
			if face.Rules[i].GrantTag != "" && engine.PaneWorks(m.owned.Lantern, slot) {
				m.tagGrants = append(m.tagGrants, &face.Rules[i])
			}
		}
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

// addStatuses adds what statuses do, for rules to build on. Their worth is counted where they are applied.
func (m *deckModel) addStatuses() {
	for i := 0; i < min(len(m.statusLevels), mostReacting); i++ {
		l := m.statusLevels[i]
		act, o := m.newReaction(activity{status: l.status}), statusOwner(l.status, side(l.onKeeper))
		present := min(l.held, l.applies.times(turnsAfterPlay), crowd)
		for j := range l.status.Passive.Rules {
			rule, times, stacks := &l.status.Passive.Rules[j], points(0), l.held
			switch {
			case rule.On == content.Due:
				present, times, stacks = min(l.applies, crowd/points(l.status.Delay+1)), 1, l.stacks
			case rule.On != content.NoTrigger:
				times = m.frequency(rule, o)
			case rule.Modify == content.QShieldLost && l.onKeeper:
				m.keeps = max(m.keeps, min(present, 1))
			}
			reacting := o.beginning(rule.Effects)
			for k := range rule.Effects {
				m.include(act, &rule.Effects[k], reacting, times.times(stacks))
			}
			if len(rule.Effects) > 0 { // more stacks make a reaction larger, and no more frequent
				fewer := ratio(present, stacks)
				act.hits, act.shields = act.hits.times(fewer), act.shields.times(fewer)
			}
		}
		if act.worth != 0 {
			act.worth = 0
			m.add(recurring{act, 1})
			m.addMade(recurring{act, 1}, &m.appraiser)
		}
	}
}

func (m *deckModel) newReaction(act activity) *activity {
	m.reactions = append(m.reactions, act)
	return &m.reactions[len(m.reactions)-1]
}

// judgePanes returns the lantern's worth each turn, apart from the energy and draws that it supplies.
func (m *deckModel) judgePanes() (total points, supply cardFlow) {
	lantern := m.owned.Lantern
	m.sparePanes = append(m.sparePanes[:0], make([]points, len(lantern))...)
	worths := m.sparePanes
	for i := range m.reactions {
		if act := &m.reactions[i]; act.pane > 0 {
			worths[act.pane-1] += act.worth
			supply.add(&act.cardFlow, 1)
		}
	}
	for slot := range lantern {
		if engine.PaneWorks(lantern, slot) {
			m.judgeModifiers(slot, &worths[slot], &supply)
			if from := m.owned.Mirrored(slot); from >= 0 {
				m.judgeModifiers(from, &worths[slot], &supply)
			}
		}
		total += worths[slot]
	}
	m.panes, m.sparePanes = worths, m.panes
	total -= supply.cracks.times(m.crackCost()).times(0.6) // a pane cracks another sooner than a card would
	return (total - supply.supply().times(0.85)).times(paneBonus), supply
}

// judgeModifiers adds the worth of a pane's rules that are no reactions, and what they supply.
func (m *deckModel) judgeModifiers(slot int, total *points, supply *cardFlow) {
	rules, o := m.owned.Lantern[slot].Faces().Pane.Rules, paneOwner(m.owned.Lantern, slot)
	for i := range rules {
		if rules[i].On == content.NoTrigger {
			worth := m.rule(&rules[i], o).times(m.owned.weight(slot, &rules[i]))
			*total += worth
			supply.energy += either(rules[i].Modify == content.QEnergy, worth/energyWorth, 0)
			supply.draws += either(rules[i].Modify == content.QHand, worth/drawWorth, 0)
		}
	}
}

// whileHeld judges the rules that a card has in hand, for a turn in which it is drawn.
func (a *appraiser) whileHeld(card *engine.Card) (worth points) {
	rules := card.Faces().Play.Held.Rules
	for i := range rules {
		worth += a.rule(&rules[i], owner{keeper: true, card: card})
	}
	return worth.times(0.7)
}

// A deckAppraiser keeps an appraiser in the turn model of the keeper's own deck.
type deckAppraiser struct {
	usual      appraiser
	draft, own deckModel
	// rough is the strength of the last collection appraised, before synergy between its cards.
	rough points
}

func newDeckAppraiser() *deckAppraiser {
	return &deckAppraiser{usual: appraiser{turnModel: defaultTurnModel()}}
}

// expect sets the enemies that are to be met, and the worth of damaging them.
func (da *deckAppraiser) expect(foe output, damageWorth points) {
	if da.usual.foe != foe || da.usual.damageWorth != damageWorth {
		da.usual.foe, da.usual.damageWorth = foe, damageWorth
		da.usual.forget()
	}
}

// appraiserFor returns an appraiser for a collection. It is good until the next call.
func (da *deckAppraiser) appraiserFor(owned belongings) *appraiser {
	da.rough = da.own.strength(owned, &da.usual)
	da.own.forget()
	return &da.own.appraiser
}
