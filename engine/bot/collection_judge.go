package bot

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
)

// A collectionJudge is what the options between fights are judged by.
type collectionJudge struct {
	// judge is in the turn model of the deck as it was on floor judgedOn, in which usualPlay is what one energy gives.
	judge     *appraiser
	judgedOn  int
	usualPlay points
	// glancing is set while options are judged at a glance, and paneWorths has what that has made of the judge's own panes.
	glancing   bool
	paneWorths []paneWorth
	// rejudge works out the turn model of an option's collection, to judge its cards in.
	rejudge deckModel
	shortlister
}

// mayGlanceAt reports whether one card changes a collection so little that a glance can judge it. That is not so in
// a small deck, or in a lantern whose panes vie for a place or a beam, or that burns several cards at once.
func mayGlanceAt(owned *belongings) bool {
	const fewestCards = 8
	form := owned.Form()
	return len(owned.Deck) >= fewestCards && form.Twice == nil && form.LitSlots == 0 && form.Wicks <= 1
}

// appraise makes the judge that of a collection, unless the last will do. Damage is worth less, the harder the deck hits against this act's enemies.
func (rc *roomChooser) appraise(owned belongings) {
	glancing := !rc.thorough && mayGlanceAt(&owned)
	if rc.judge != nil && rc.judge.foe == rc.foe && glancing == rc.glancing && rc.stillJudges(&owned) {
		return
	}
	a := rc.appraiserFor(owned, rc.foe)
	rc.judge, rc.judgedOn, rc.glancing, rc.paneWorths = a, rc.routeFloor, glancing, rc.paneWorths[:0]
	a.damageWorth = keenDamage.times(either(glancing, glancedDamage, 1)) / (1 + rc.harm()/max(rc.foe.damage, 8).times(ampleDamage))
	// The deck counts only for the fights in sight, but what builds up is kept for all of them.
	lasts := rc.allFights / rc.fightsLeft
	a.goldWorth, a.growth = either(rc.shopsLeft, goldWorth.times(lasts).times(goldBuildUp), 0), lasts.times(growthBuildUp)
	model := &rc.own
	if !glancing {
		model = &rc.draft
		model.workOut(owned, a, rc.foe)
		a.panes = append(a.panes[:0], model.panes...)
	}
	rc.usualPlay = model.usualPlay()
}

// stillJudges reports whether the last judge will do for a collection. Glances need only one that is near enough.
func (rc *roomChooser) stillJudges(owned *belongings) bool {
	if rc.glancing {
		return rc.routeFloor-rc.judgedOn < staleFloors && len(owned.Lantern) == len(rc.judge.owned.Lantern)
	}
	return rc.judgedOn == rc.routeFloor && rc.judge.owned.equal(owned)
}

// belongings have the gold only for the search bot, since any change to it then means another appraisal.
func (rc *roomChooser) belongings(in engine.Inspector) belongings {
	owned := belongingsOf(in)
	if rc.thorough {
		owned.gold, owned.goldKnown = in.Gold(), true
	}
	return owned
}

// deckWorth judges a collection over the fights in sight. Only differences within one decision mean anything.
func (rc *roomChooser) deckWorth(owned belongings) points {
	if rc.glancing {
		return rc.gainAtAGlance(&owned).times(glancedWorth).times(rc.fightsLeft)
	}
	_, strength := rc.bestOrder(owned, rc.newPaneSlot(owned), false)
	return (strength + rc.setPromise(&owned)).times(strengthWorth).times(rc.fightsLeft)
}

// strength appraises a collection. Its cards are judged in their own turn model, which shows what a new card does for the old ones.
func (rc *roomChooser) strength(owned belongings) points {
	rc.fighter.endStep()
	rc.rejudge.workOut(owned, rc.judge, rc.foe)
	rc.rejudge.forget()
	return rc.draft.strength(owned, &rc.rejudge.appraiser)
}

// fightingStrength leaves out what builds up between fights, which no trial fight shows.
func (rc *roomChooser) fightingStrength(owned belongings) points {
	a := rc.judge
	gold, growth := a.goldWorth, a.growth
	a.goldWorth, a.growth = 0, 0
	rc.rejudge.workOut(owned, a, rc.foe)
	a.goldWorth, a.growth = gold, growth
	rc.rejudge.forget()
	return rc.draft.strength(owned, &rc.rejudge.appraiser)
}

// setPromise is for the best pane that is still in the deck, which a kiln or a shop may yet set.
func (rc *roomChooser) setPromise(owned *belongings) points {
	var best, weakest points
	for i, card := range owned.Deck {
		if card.Def.HasPane() && (i == 0 || card.Def != owned.Deck[i-1].Def) {
			best = max(best, rc.judge.setWorth(rc.judge.activityWith(card, &owned.marks)))
		}
	}
	if len(owned.Lantern) >= owned.Slots && len(rc.judge.panes) > 0 {
		weakest = slices.Min(rc.judge.panes)
	}
	return max(0, best-weakest).times(min(1, (rc.allFights-bossFights)/3)).times(laterSet)
}
