package engine

import "github.com/glasswick/glasswick/engine/content"

// AppendOfferOdds appends the weight that each of the library's cards would have in the reward of an ordinary
// fight now, and returns how many cards that would offer. Like [Run.AppendAmounts], it is only for imagined runs.
func (r *Run) AppendOfferOdds(weights []int64) (_ []int64, size int64) {
	if !r.chance.isImagined() {
		return weights, 0
	}
	return r.appendWeights(weights, r.act().Fight.Odds, nil), min(r.plainQuantity(content.QOfferSize, RewardSize).Result, mostOffered)
}
