package bot

// A deckAppraiser keeps an appraiser in the turn model of the keeper's own deck.
type deckAppraiser struct {
	usual      appraiser
	draft, own deckModel
	// rough is the strength of the last collection appraised, before synergy between its cards.
	rough points
}

// newDeckAppraiser is given the worth of damage that it takes until a deck is known.
func newDeckAppraiser(damageWorth points) *deckAppraiser {
	return &deckAppraiser{usual: appraiser{turnModel: defaultTurnModel(damageWorth)}}
}

// appraiserFor returns an appraiser for a collection that is to meet some enemies. It is good until the next call.
func (da *deckAppraiser) appraiserFor(owned belongings, foe output) *appraiser {
	da.rough = da.own.workOut(owned, &da.usual, foe)
	da.own.forget()
	return &da.own.appraiser
}

// harm is the damage that the last collection appraised deals in a turn, or as good as deals.
func (da *deckAppraiser) harm() points {
	m := &da.own
	all := max(0, da.rough-(m.shield-m.spareShield()).times(shieldWorth)) / da.usual.damageWorth
	return (m.damage + max(0, m.added+m.multiplied)/da.usual.damageWorth).times(plainHarm) + all.times(otherHarm)
}
