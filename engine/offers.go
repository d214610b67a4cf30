package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

const (
	mostOffered = 8
	// mostWeight keeps the sum of any pool's weights within 64 bits.
	mostWeight = 1 << 42
	// Each drafted card that shares a tag adds affinityPercent to a card's weight,
	// for up to mostAffinity such cards.
	affinityPercent = 10
	mostAffinity    = 5
)

// An Offer records cards or oils that were put before the player.
type Offer struct {
	// Floor counts from the start of the run.
	Floor int          `json:"floor"`
	Room  content.Room `json:"room"`
	IDs   []string     `json:"ids"`
}

// offerCards draws cards without replacement from a pool that is filtered and
// weighted first. Nothing is ever rerolled: a small pool gives a small offer.
func (r *Run) offerCards(size int64, odds content.Odds) []ware {
	r.happen(content.BeforeChoice, Keeper)
	size = min(r.plainQuantity(content.QOfferSize, size).Result, mostOffered)

	pool := r.lib.Cards
	weights := make([]int64, len(pool))
	owned := r.owned()
	for i, def := range pool {
		if def.Offered() && (def.Keeper == nil || def.Keeper == r.s.Keeper) && r.mayOwn(def) {
			weights[i] = r.offerWeight(def, odds, owned)
		}
	}

	journey := &r.s.Journey
	rolls := newStream(r.s.Seed, forCards, int64(journey.Act), int64(len(journey.Path)), r.s.Visit.Rerolls)
	var wares []ware
	for range size {
		drawn := rolls.weighted(weights)
		if drawn < 0 {
			break
		}
		wares = append(wares, ware{Card: pool[drawn]})
		for i, def := range pool {
			if i == drawn || exclusive(def, pool[drawn]) {
				weights[i] = 0
			}
		}
	}
	r.emitOffer(wares)
	return wares
}

func (r *Run) offerWeight(def *content.Card, odds content.Odds, owned []Card) int64 {
	byRarity := [...]int64{content.Common: odds.Common, content.Uncommon: odds.Uncommon, content.Rare: odds.Rare}[def.Rarity]
	var kin int64
	for _, card := range owned {
		if card.Def.Offered() && slices.ContainsFunc(def.Tags, func(tag string) bool { return slices.Contains(card.Def.Tags, tag) }) {
			kin++
		}
	}
	base := byRarity * def.Weight * (100 + affinityPercent*min(kin, mostAffinity)) / 100
	if base == 0 {
		return 0 // never means never, whatever a pane adds
	}
	return min(r.quantity(content.QOfferWeight, base, &facts{other: nobody, card: Card{Def: def}}).Result, mostWeight)
}

func (r *Run) offerOils(size int64) []ware {
	oils, rolls := slices.Clone(r.lib.Oils), r.stream(forOils)
	shuffle(&rolls, oils)
	var wares []ware
	for _, oil := range oils[:min(len(oils), int(size))] {
		wares = append(wares, ware{Oil: oil})
	}
	if len(wares) > 0 {
		r.emitOffer(wares)
	}
	return wares
}

func (r *Run) emitOffer(wares []ware) {
	if r.quiet {
		return
	}
	offer := &Offer{Floor: r.s.Tally.Floors, Room: r.s.Visit.Room, IDs: []string{}}
	for _, w := range wares {
		if w.Card != nil {
			offer.IDs = append(offer.IDs, w.Card.ID)
		} else {
			offer.IDs = append(offer.IDs, w.Oil.ID)
		}
	}
	r.emit(Event{Kind: Offered, Offer: offer})
}
