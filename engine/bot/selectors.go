package bot

import (
	"github.com/glasswick/glasswick/engine/content"
)

// settled reports whether a selector's cards are known from the deck and the lantern alone.
func settled(s *content.Selector) bool {
	return (s.In.OfPanes() && s.In != content.InWick || s.In == content.InDeck || s.In == content.InOwned || s.In == content.ThisCard) &&
		(s.Where == nil || s.Where.Cracked == content.Unasked)
}

// single reports whether a zone is one card at most.
func single(zone content.Zone) bool {
	return zone == content.ThisCard || zone == content.ThatCard || zone == content.LastPlayed
}

// cardsIn guesses how many cards a selector matches.
func (a *appraiser) cardsIn(s *content.Selector, o owner) points {
	switch {
	case s.In == content.InLantern && s.Where == nil:
		return points(max(len(a.owned.Lantern), 2))
	case s.In == content.InLantern && s.Where.Cracked == content.Yes:
		return a.crackedPanes()
	case s.In == content.InWick && !a.owned.midFight:
		return a.wicks().times(litShare)
	case s.Where == nil && !s.In.OfPanes():
		return a.zoneSize(s, o)
	case s.Where == nil:
		return a.panesIn(s.In, o)
	}
	var looked, matched points
	a.eachCard(s, o, func(_ *activity, fit points) { looked, matched = looked+1, matched+fit })
	if s.In.OfPanes() {
		return matched
	}
	return a.zoneSize(s, o).times(ratio(matched, looked))
}

func (a *appraiser) panesIn(zone content.Zone, o owner) (panes points) {
	for slot := range a.owned.Lantern {
		panes += either(a.owned.InZone(zone, o.slot, slot), 1, 0)
	}
	return panes
}

// zoneSize guesses how many cards a selector looks at, if they are not panes.
func (a *appraiser) zoneSize(s *content.Selector, o owner) points {
	deck := points(len(a.owned.Deck))
	if s.Among > 0 {
		return points(s.Among)
	}
	switch s.In {
	case content.InHand:
		return usualCardsInHand
	case content.InDraw, content.InDiscard:
		return max(2, (deck - handSize).times(0.5))
	case content.InShattered:
		return 0.5 + a.shattered.times(turnsAfterPlay)
	case content.InPiles, content.InDeck, content.InPool:
		return either(deck > 0, deck, usualDeck)
	case content.InOwned:
		return either(deck > 0, deck, usualDeck) + points(len(a.owned.Lantern))
	case content.PlayedCards:
		return a.plays.times(turnsInto[content.PerTurn])
	case content.ThoseCards:
		if o.scope != nil {
			return o.those
		}
	case content.NoZone, content.ThisCard, content.ThatCard, content.LastPlayed,
		content.InLantern, content.InWick, content.LeftmostPane, content.RightmostPane, content.LeftPane, content.RightPane, content.PanesBeside, content.PanesToLeft, content.PanesToRight:
	}
	return 1
}

// eachCard calls f with each card that could be in a selector's zone, unjudged, and how often it matches.
func (a *appraiser) eachCard(s *content.Selector, o owner, f func(act *activity, fit points)) {
	chance := a.chance(s.Where, o)
	look := func(act *activity) { f(act, a.fit(s.Where, act, o).times(chance)) }
	if s.In == content.ThisCard && o.card != nil {
		a.unjudged(*o.card, look)
		return
	}
	for slot, pane := range a.owned.Lantern {
		if s.In == content.InOwned || a.owned.InZone(s.In, o.slot, slot) {
			a.unjudged(pane.Card, look)
		}
	}
	switch deck := a.owned.Deck; {
	case s.In.OfPanes():
	case len(deck) == 0 || s.In == content.InPool || a.looking:
		for _, h := range usualPlays {
			look(h.activity)
		}
	default:
		// A selector within this one's condition makes do with stand-ins, or the work would multiply.
		a.looking = true
		for i := 0; i < len(deck); i += 1 + len(deck)/mostLookedAt {
			a.unjudged(deck[i], look)
		}
		a.looking = false
	}
}

// mostLookedAt is how many of a large deck's cards stand for it.
const mostLookedAt = 40

// cardsTaken guesses how many cards an effect works on, when it asks for that many.
func (a *appraiser) cardsTaken(e *content.Effect, o owner, wanted points) points {
	switch s := e.Cards; {
	case e.TakesAll:
		return a.cardsIn(s, o).times(either(s.Pick == content.PickAny, 0.5, 1))
	case s.In == content.InPool || s.Where == nil && !s.In.Named():
		return wanted
	default:
		return min(wanted, a.cardsIn(s, o))
	}
}

// perCard judges working on one of an effect's cards, by a score of each that it could be. The player picks well.
func (a *appraiser) perCard(e *content.Effect, o owner, score func(*activity) points) points {
	s := e.Cards
	if s.In == content.ThoseCards && o.scope != nil && o.yielded != nil {
		if made := o.yielded; made.Card != nil {
			return score(a.activityOf(madeBy(made)))
		} else if made.Cards != nil {
			s = made.Cards
		}
	}
	switch {
	case s.In == content.ThisCard && o.card != nil:
		return score(a.activityOf(*o.card))
	case s.In == content.InPool:
		return score(&activity{kind: content.Skill, output: output{plays: 1, cost: 1.2, worth: poolCard.times(either(s.Asks(), 1.3, 1))}})
	}
	sum, weight, best := points(0), points(0), lost
	for _, h := range a.mix {
		if fit := a.fit(s.Where, h.activity, o); h.kind != content.AnyType && fit > 0 {
			worth, share := score(h.activity), fit.times(h.rate+0.1)
			sum, weight, best = sum+worth.times(share), weight+share, max(best, worth)
		}
	}
	mean := ratio(sum, weight)
	if weight > 0 && s.Asks() {
		mean += (best - mean).times(pickSkill)
	}
	return either(s.Pick == content.PickAny, max(0, mean), mean)
}
