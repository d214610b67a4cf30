package bot

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
)

// A glance judges a card or a pane in the turn model of the deck as it is, without working out another. It sees what the
// deck does for that one, and not what it does for the deck. Search shortlists by glances, and greedy decides by them.

// glance is the strength that a deed would add.
func (rc *roomChooser) glance(owned *belongings, uid engine.UID, deed deckPick) points {
	if slot := slices.IndexFunc(owned.Lantern, func(pane engine.Pane) bool { return pane.UID == uid }); slot >= 0 {
		pane := owned.Lantern[slot]
		now := rc.inLantern(pane, &owned.marks)
		if deed != tempersCard {
			return either(deed == losesCard, -now, now)
		}
		pane.Tempered = true
		return rc.inLantern(pane, &owned.marks) - now
	}
	card := cardIn(owned.Deck, uid)
	if deed == tempersCard {
		now := rc.asPlayed(card, &owned.marks)
		if card.Tempered {
			return max(0, now).times(temperGain)
		}
		card.Tempered = true
		return rc.asPlayed(card, &owned.marks) - now
	}
	now := rc.inDeck(card, &owned.marks)
	if deed == setsCard {
		return rc.inLantern(engine.Pane{Card: card}, &owned.marks) - now
	}
	return either(deed == losesCard, -now, now)
}

// gainAtAGlance is how much stronger a collection is than the judge's.
func (rc *roomChooser) gainAtAGlance(owned *belongings) (gain points) {
	was := &rc.judge.owned
	// Both decks are in order of UID.
	for old, now := was.Deck, owned.Deck; len(old)+len(now) > 0; {
		switch {
		case len(old) > 0 && len(now) > 0 && old[0] == now[0]:
			old, now = old[1:], now[1:]
		case len(now) == 0 || len(old) > 0 && old[0].UID <= now[0].UID:
			gain, old = gain-rc.inDeck(old[0], &was.marks), old[1:]
		default:
			gain, now = gain+rc.inDeck(now[0], &owned.marks), now[1:]
		}
	}
	for _, pane := range was.Lantern {
		if !slices.Contains(owned.Lantern, pane) {
			gain -= rc.inLantern(pane, &was.marks)
		}
	}
	for _, pane := range owned.Lantern {
		if !slices.Contains(was.Lantern, pane) {
			gain += rc.inLantern(pane, &owned.marks)
		}
	}
	return gain
}

// inDeck is what a card adds to a turn, played or lit.
func (rc *roomChooser) inDeck(card engine.Card, marks *engine.Marks) points {
	a := rc.judge
	return rc.asPlayed(card, marks) + a.litGain(a.activityWith(card, marks)).times(min(1, a.wicks())).times(glancedLit)
}

// asPlayed is what a card's play adds to a turn, against the play that it displaces.
func (rc *roomChooser) asPlayed(card engine.Card, marks *engine.Marks) points {
	a := rc.judge
	act := a.activityWith(card, marks)
	// Even a card that is worse than the usual play is better than none, on a turn with nothing else to spend on.
	worth := max(0, act.worth.times(0.1), act.worth-act.supply().times(glancedSupply)-act.cost.times(rc.usualPlay).times(displaced)).times(either(act.once, glancedOnce, 1))
	worth -= rc.usualPlay.times(diluted).times(either(act.once, onceShare, 1))
	if card.Faces().Play.Held != nil {
		worth += a.whileHeld(&act.card)
	}
	return worth.times(a.drawRate())
}

type paneWorth struct {
	pane  engine.Pane
	worth points
}

// inLantern is what a pane adds to a turn, in the slot that it has if it is set already.
func (rc *roomChooser) inLantern(pane engine.Pane, marks *engine.Marks) points {
	a := rc.judge
	slot := slices.IndexFunc(a.owned.Lantern, func(set engine.Pane) bool { return set.UID == pane.UID })
	if slot < 0 && !actsThroughCards(pane) {
		return a.setWorth(a.activityWith(pane.Card, marks)).times(glancedPane)
	}
	for _, known := range rc.paneWorths {
		if known.pane == pane {
			return known.worth
		}
	}
	var worth points
	if actsThroughCards(pane) {
		others := slices.DeleteFunc(slices.Clone(a.owned.Lantern), func(set engine.Pane) bool { return set.UID == pane.UID })
		worth = (rc.strength(a.owned.withLantern(append(others, pane))) - rc.strength(a.owned.withLantern(others))) / paneBonus
	} else {
		_, worth = a.asPane(pane, slot)
	}
	rc.paneWorths = append(rc.paneWorths, paneWorth{pane, worth.times(glancedPane)})
	return worth.times(glancedPane)
}

// actsThroughCards reports whether a pane gives tags, or moves counters that are not its own. Only the whole deck shows what that is worth.
func actsThroughCards(pane engine.Pane) bool {
	rules := pane.Faces().Pane.Rules
	for i := range rules {
		for j := range rules[i].Effects {
			if e := &rules[i].Effects[j]; e.Counter != nil && !onItself(e) {
				return true
			}
		}
		if rules[i].GrantTag != "" {
			return true
		}
	}
	return false
}
