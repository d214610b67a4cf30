package bot

// A deckAppraiser keeps an appraiser in the turn model of the keeper's own deck.
type deckAppraiser struct {
	// usual judges cards before the deck is known.
	usual      *appraiser
	draft, own deckModel
	// rough is the strength of the last collection appraised, before synergy between its cards.
	rough points
}

// appraiserFor returns an appraiser for a collection that is to meet some enemies. It is good until the next call.
func (da *deckAppraiser) appraiserFor(owned belongings, foe output) *appraiser {
	da.rough = da.own.workOut(owned, da.usual, foe)
	da.own.forget()
	return &da.own.appraiser
}

// harm is the damage that the last collection appraised deals in a turn, or as good as deals.
func (da *deckAppraiser) harm() points {
	m := &da.own
	all := max(0, da.rough-(m.shield-m.spareShield()).times(shieldWorth)) / usualDamageWorth
	return (m.damage + max(0, m.added+m.multiplied)/usualDamageWorth).times(plainHarm) + all.times(otherHarm)
}
