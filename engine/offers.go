package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

const (
	mostOffered = 8
	// usualPool is how many cards can be weighed without allocating.
	usualPool = 256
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
	// Trace is how the offer came about. It is in the event log, and not in a save.
	Trace *OfferTrace `json:"-"`
}

// offerCards draws cards without replacement from a pool that is filtered and
// weighted first. Nothing is ever rerolled: a small pool gives a small offer.
func (r *Run) offerCards(size int64, odds content.Odds) []ware {
	r.drain()
	r.fireAndResolve(content.BeforeChoice, Keeper)
	wanted := r.plainQuantity(content.QOfferSize, size)
	trace := r.log.newOfferTrace(wanted, len(r.lib.Cards))

	var memory [usualPool]int64
	pool, weights := r.lib.Cards, r.appendWeights(memory[:0], odds, trace)

	journey := &r.s.Journey
	rolls := newStream(r.s.Seed, forCards, r.stage(), int64(len(journey.Path)), r.s.Visit.Rerolls+r.s.Visit.Page)
	drop := r.bossDrop()
	for i := 0; drop != nil && i < len(pool); i++ {
		if def := pool[i]; weights[i] > 0 && (def == drop || exclusive(def, drop)) {
			weights[i] = 0
		}
	}
	var wares []ware
	for range min(wanted.Result, mostOffered-oneIf(drop != nil)) {
		drawn := rolls.weighted(weights)
		if drawn < 0 {
			break
		}
		wares = append(wares, ware{Card: pool[drawn]})
		trace.draw(&pool[drawn].Info, weights[drawn], weights)
		weights[drawn] = 0
		for i, def := range pool {
			if len(def.Excludes)+len(pool[drawn].Excludes) > 0 && weights[i] > 0 && exclusive(def, pool[drawn]) {
				weights[i] = 0
				trace.displace(&def.Info)
			}
		}
	}
	if drop != nil {
		wares = slices.Insert(wares, 0, ware{Card: drop})
		trace.drop(&drop.Info)
	}
	r.log.offered(trace)
	return wares
}

// bossDrop returns the card that the room's boss adds to its reward, or nil.
func (r *Run) bossDrop() *content.Card {
	if r.s.Visit.Room != content.BossRoom {
		return nil
	}
	if def := r.s.Journey.Boss.Drops; def != nil && (def.Keeper == nil || def.Keeper == r.s.Keeper) && r.mayOwn(def) {
		return def
	}
	return nil
}

// appendWeights appends the weight of each of the library's cards in an offer.
func (r *Run) appendWeights(weights []int64, odds content.Odds, trace *OfferTrace) []int64 {
	tags := tagIndex{}
	r.indexTags(tags)
	for _, def := range r.lib.Cards {
		c := Candidate{Def: &def.Info, Filter: r.filter(def, odds)}
		if c.Filter == Unfiltered {
			r.weigh(&c, def, odds, tags)
		}
		weights = append(weights, c.Weight.Result)
		trace.consider(&c)
	}
	return weights
}

// weigh gives a card that has passed the filter its weight in an offer's pool.
func (r *Run) weigh(c *Candidate, def *content.Card, odds content.Odds, tags tagIndex) {
	c.Odds, c.Own, c.Affinity = oddsOf(def.Rarity, odds), def.Weight, affinityPercent*tags.countSharingTags(def)
	c.Weight = r.quantity(content.QOfferWeight, c.Odds*c.Own*(100+c.Affinity)/100, &facts{other: nobody, card: Card{Def: def}})
	c.Weight.Result = min(c.Weight.Result, mostWeight)
	if c.Weight.Result == 0 {
		c.Filter = WeighedToZero
	}
}

// filter comes before any modifier: never means never, whatever a pane adds.
func (r *Run) filter(def *content.Card, odds content.Odds) Filter {
	switch {
	case !def.Offered():
		return NeverOffered
	case def.Keeper != nil && def.Keeper != r.s.Keeper:
		return OtherKeeper
	case def.Weight == 0:
		return Weightless
	case oddsOf(def.Rarity, odds) == 0:
		return WrongRarity
	case r.mayOwn(def):
		return Unfiltered
	case r.deckFull():
		return DeckFull
	case def.Limit > 0 && r.copiesOwned(def) >= def.Limit:
		return AtLimit
	}
	return RivalOwned
}

func oddsOf(rarity content.Rarity, odds content.Odds) int64 {
	return [...]int64{content.Common: odds.Common, content.Uncommon: odds.Uncommon, content.Rare: odds.Rare}[rarity]
}

// offerOils deals from a shuffle, so every oil is as likely as any other.
func (r *Run) offerOils(size int64) []ware {
	trace := r.log.newOfferTrace(Number{Result: size}, len(r.lib.Oils))
	for _, oil := range r.lib.Oils {
		trace.consider(&Candidate{Def: &oil.Info, Weight: Number{Result: 1}})
	}
	oils, rolls := slices.Clone(r.lib.Oils), r.stream(forOils)
	shuffle(&rolls, oils)
	var wares []ware
	for i, oil := range oils[:min(len(oils), int(size))] {
		wares = append(wares, ware{Oil: oil})
		if trace != nil {
			trace.Oils = true
			trace.Draws = append(trace.Draws, Draw{Def: &oil.Info, Weight: 1, Total: int64(len(oils) - i)})
		}
	}
	if len(wares) > 0 {
		r.log.offered(trace)
	}
	return wares
}
