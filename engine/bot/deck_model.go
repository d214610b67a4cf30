package bot

import (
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
	working    []workingPane
	reactions  []*activity
	sparePanes []points
	litGains   []points
	// added and multiplied are the worth of the panes' bonuses to damage, of each sort.
	added, multiplied, multipliedSquares points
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
	return m.workOut(owned, by, by.foe) + m.wickWorth(by)
}

// workOut works out the turn model against some enemies, and returns its strength with nothing lit.
func (m *deckModel) workOut(owned belongings, by *appraiser, foe output) points {
	m.forget()
	by.trim()
	m.mix, m.statusLevels, m.counters, m.tagGrants = m.mix[:0], m.statusLevels[:0], m.counters[:0], m.tagGrants[:0]
	m.output, m.byType, m.cardFlow, m.keeps = output{}, [content.CardTypes]output{}, cardFlow{}, 0
	m.panes, m.owned = append(m.panes[:0], by.panes...), owned.keptIn(m.owned.marks)
	m.foe, m.damageWorth, m.goldWorth, m.growth, m.still = foe, by.damageWorth, by.goldWorth, by.growth, by.still
	m.statuses = append(m.statuses, by.statuses...)
	m.spare, m.reactions = append(m.spare, m.reactions...), m.reactions[:0]
	m.added, m.multiplied, m.multipliedSquares = 0, 0, 0
	m.listPanes()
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
	// Energy and draws are worth the plays that they allow.
	if supply.draws != 0 || supply.energy != 0 {
		m.setPlayRates(supply)
	}
	for _, h := range m.cards {
		total += (h.worth - h.supply().times(supplyCounted)).times(h.rate)
		if h.card.Faces().Play.Held != nil {
			total += m.whileHeld(&h.card).times(m.drawRate()).times(h.copies)
		}
	}
	return total + m.compounding().times(compoundShare) - m.spareShield().times(shieldWorth)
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
			m.cards = append(m.cards, deckEntry{})
			copy(m.cards[at+1:], m.cards[at:])
			m.cards[at] = deckEntry{recurring: recurring{activity: act}}
		}
		m.cards[at].copies++
	}
}

// setPlayRates sets how often each card is played, given what else a turn supplies. All are
// drawn equally often, and energy goes to the best first.
func (m *deckModel) setPlayRates(extra cardFlow) {
	var cards, size points
	for _, h := range m.cards {
		share := either(h.once, onceShare, 1).times(h.copies)
		cards, size = cards+share, size+share.times(1-h.draws.times(drawThins))
	}
	// Hands are limited, and chains of draws break, so each further draw gives less.
	hand := baseOf(m.owned.Form(), content.QHand, handSize)
	more := min(cards, max(1, hand+extra.draws).times(cards)/max(1, size)) - hand
	drawn := min(1, (hand+more/(1+max(0, more).times(1/ampleDraws)))/max(1, cards))
	left := baseOf(m.owned.Form(), content.QEnergy, turnEnergy) + extra.energy
	for i := range m.cards {
		h := &m.cards[i]
		h.rate = drawn
		switch {
		case h.worth <= 0:
			h.rate = 0
		case h.once:
			h.rate = min(drawn.times(onceDrawn), onceRate)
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

// usualPlay is what the deck's cards give for one energy.
func (m *deckModel) usualPlay() points {
	var worth, cost points
	for _, h := range m.cards {
		worth, cost = worth+h.worth.times(h.rate), cost+h.cost.times(h.rate)
	}
	return worth / max(1, cost)
}

// addMade adds the playing of the cards that a recurring activity creates, if they are worth playing.
func (m *deckModel) addMade(h recurring, by *appraiser) {
	if h.makes.Def != nil {
		if made := by.activityWith(h.makes, &m.owned.marks); made.worth > 0 {
			m.add(recurring{made, h.rate.times(h.made).times(0.9)})
		}
	}
}

// addStatuses adds what statuses do, for rules to build on. Their worth is counted where they are applied.
func (m *deckModel) addStatuses() {
	for i := 0; i < min(len(m.statusLevels), mostReacting); i++ {
		l := m.statusLevels[i]
		act, o := m.newReaction(), statusOwner(l.status, side(l.onKeeper))
		act.status = l.status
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

func (m *deckModel) newReaction() *activity {
	act := m.borrow()
	*act, m.reactions = activity{}, append(m.reactions, act)
	return act
}

// whileHeld judges the rules that a card has in hand, for a turn in which it is drawn.
func (a *appraiser) whileHeld(card *engine.Card) (worth points) {
	rules := card.Faces().Play.Held.Rules
	for i := range rules {
		worth += a.rule(&rules[i], owner{keeper: true, card: card})
	}
	return worth.times(0.7)
}
