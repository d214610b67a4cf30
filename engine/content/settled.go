package content

// Settled returns the effect as it is known to turn out, for its wording: with no
// condition or count, and with an amount from least to most, that many times.
func (e *Effect) Settled(least, most, times int64) Effect {
	settled := *e
	if settled.If = nil; e.Do == DoRemove || e.Do == DoLoseShield { // these take what there is, up to their amount
		return settled
	}
	settled.settled = true
	settled.Per, settled.Amount, settled.UpTo, settled.Times = PerNothing, least, 0, times
	if most > least {
		settled.UpTo = most
	}
	return settled
}

// IsSettled reports whether [Effect.Settled] has given the effect the amount that it turns out to have.
func (e *Effect) IsSettled() bool { return e.settled }

// A Bearing is whether an effect of an event's option is for the player or against them.
type Bearing uint8

// The bearings.
const (
	Gamble Bearing = iota
	Gain
	Cost
)

// Bearing classes an effect of an event's option.
func (e *Effect) Bearing() Bearing {
	switch {
	case e.Do == DoLoseHP, e.Do == DoLoseGold, e.Do == DoLoseMaxHP, e.Do == DoAddCard && e.Card.Plain.Play.Type == Curse:
		return Cost
	case e.Do == DoTransformCard, e.Do == DoRemoveCard && e.Random:
		return Gamble
	case e.Do == DoAddCard && e.Card.Plain.Play.Held != nil: // what a card does while held is as often a burden
		return Gamble
	}
	return Gain
}
