package bot

import (
	"cmp"
	"math"
	"slices"

	"github.com/glasswick/glasswick/engine"
)

// A prospector judges a collection by what the rewards to come would add to it. Cards that fit it add more, and so
// does a better chance of being offered them. That is how the search bot drafts towards a build.
type prospector struct {
	// pool has the places in the library of the cards that stand for all that could be offered.
	pool    []int
	weights []int64
	finds   []find
	deck    []engine.Card
	panes   []engine.Pane
}

// A find is a card that may be offered, with its weight in an offer and the strength that it would add.
type find struct{ weight, gain points }

// samplePool picks the cards that each option of one decision is judged by.
func (rc *roomChooser) samplePool(run *engine.Run) {
	rc.weights, _ = run.AppendOfferOdds(rc.weights[:0])
	rc.pool = rc.pool[:0]
	for i, weight := range rc.weights {
		if weight > 0 {
			rc.pool = append(rc.pool, i)
		}
	}
	for i := range min(len(rc.pool), poolSample) {
		j := i + below(rc.rolls, len(rc.pool)-i)
		rc.pool[i], rc.pool[j] = rc.pool[j], rc.pool[i]
	}
	rc.pool = rc.pool[:min(len(rc.pool), poolSample)]
}

// prospects is the strength that the best card of the next reward would add to a run's collection, on average.
func (rc *roomChooser) prospects(run *engine.Run, owned belongings) points {
	var size int64
	rc.weights, size = run.AppendOfferOdds(rc.weights[:0])
	now := rc.strength(owned) + rc.newCardsWorth(&owned)
	weakest := len(owned.Lantern)
	if panes := rc.draft.panes; weakest >= owned.Slots && len(panes) > 0 {
		weakest = slices.Index(panes, slices.Min(panes))
	}
	gainOf := func(then belongings) points {
		rc.fighter.endStep()
		return rc.draft.strength(then, &rc.rejudge.appraiser) + rc.newCardsWorth(&owned) - now
	}
	rc.finds = rc.finds[:0]
	for _, i := range rc.pool {
		if rc.weights[i] == 0 {
			continue
		}
		card, then := engine.Card{UID: math.MaxInt32, Def: run.Inspect().Library().Cards[i]}, owned
		rc.deck = append(append(rc.deck[:0], owned.Deck...), card)
		then.Deck = rc.deck
		gain := max(0, gainOf(then))
		if card.Def.HasPane() && owned.Slots > 0 {
			rc.panes = append(append(rc.panes[:0], owned.Lantern...), engine.Pane{})[:max(len(owned.Lantern), weakest+1)]
			rc.panes[weakest] = engine.Pane{Card: card}
			gain = max(gain, gainOf(owned.withLantern(rc.panes)).times(foundPane))
		}
		rc.finds = append(rc.finds, find{points(rc.weights[i]), gain})
	}
	return bestOfOffer(rc.finds, size)
}

// newCardsWorth judges the cards that an option has added in the last turn model, which may have more for them to build on.
func (rc *roomChooser) newCardsWorth(owned *belongings) (worth points) {
	rc.draft.forget()
	for _, card := range slices.Backward(owned.Deck) {
		if cardIn(rc.judge.owned.Deck, card.UID).Def != nil {
			break
		}
		worth += max(0, rc.draft.activityOf(card).worth).times(rc.draft.drawRate()).times(playedShare)
	}
	return worth
}

// bestOfOffer is the mean gain of the best of that many finds, each drawn by its weight. It sorts them.
func bestOfOffer(finds []find, size int64) (mean points) {
	slices.SortStableFunc(finds, func(a, b find) int { return cmp.Compare(a.gain, b.gain) })
	var all, upTo, noneBetter points
	for _, f := range finds {
		all += f.weight
	}
	for _, f := range finds {
		upTo += f.weight
		worse := noneBetter
		noneBetter = compound(upTo/all, points(size))
		mean += f.gain.times(noneBetter - worse)
	}
	return either(size > 0, mean, 0)
}
