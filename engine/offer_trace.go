package engine

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/internal/enum"
)

// OfferTrace is the account of one offer, written by the code that draws it. It
// gives each draw's odds and never the roll.
type OfferTrace struct {
	// Oils marks a shop's offer of oils; any other is of cards.
	Oils bool `json:"oils,omitempty"`
	// Size is how many were wanted. An offer holds at most eight cards.
	Size Number `json:"size"`
	// Candidates has every card of the library, or every oil.
	Candidates []Candidate `json:"candidates"`
	Draws      []Draw      `json:"draws"`
	// Drop is a boss's own card, which comes before those that are drawn.
	Drop *content.Info `json:"drop,omitempty"`
}

// A Candidate is a card or an oil that was considered for an offer.
type Candidate struct {
	Def    *content.Info `json:"id"`
	Filter Filter        `json:"filtered,omitempty"`
	// A card's base weight is its rarity's Odds times its Own weight, plus
	// Affinity per cent for the tags that it shares with cards owned.
	Odds     int64  `json:"rarity_odds,omitempty"`
	Own      int64  `json:"own_weight,omitempty"`
	Affinity int64  `json:"affinity_percent,omitempty"`
	Weight   Number `json:"weight,omitzero"`
}

// A Draw is one result of an offer, which had a chance of Weight in Total.
type Draw struct {
	Def    *content.Info `json:"id"`
	Weight int64         `json:"weight"`
	Total  int64         `json:"total"`
	// Displaced left the pool with it, since they may not be owned together.
	Displaced []*content.Info `json:"displaced,omitempty"`
}

// A Filter is why a card was left out of an offer's pool.
type Filter uint8

// The filters, in the order that they are tried.
const (
	Unfiltered Filter = iota
	NeverOffered
	OtherKeeper
	Weightless
	WrongRarity
	DeckFull
	AtLimit
	RivalOwned
	WeighedToZero
)

var filterWords = []string{
	"", "starter or special rarity", "another keeper's card", "its own weight is 0", "its rarity has no odds here",
	"the deck is full", "copy limit reached", "exclusive with a card owned", "modifiers took its weight to 0",
}

func (f Filter) String() string { return enum.Word(filterWords, f) }

// MarshalText spells the filter.
func (f Filter) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

func (w *OfferTrace) consider(c *Candidate) {
	if w != nil {
		w.Candidates = append(w.Candidates, *c)
	}
}

func (w *OfferTrace) draw(def *content.Info, weight int64, among []int64) {
	if w == nil {
		return
	}
	draw := Draw{Def: def, Weight: weight}
	for _, other := range among {
		draw.Total += other
	}
	w.Draws = append(w.Draws, draw)
}

func (w *OfferTrace) drop(def *content.Info) {
	if w != nil {
		w.Drop = def
	}
}

func (w *OfferTrace) displace(def *content.Info) {
	if w != nil {
		last := &w.Draws[len(w.Draws)-1]
		last.Displaced = append(last.Displaced, def)
	}
}
