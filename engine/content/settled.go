package content

import (
	"fmt"
	"strconv"
)

// A LiveAmount is the least and the most that an effect comes to as things stand.
type LiveAmount struct{ Min, Max int64 }

func (a LiveAmount) String() string {
	if a.Min == a.Max {
		return strconv.FormatInt(a.Min, 10)
	}
	return fmt.Sprintf("%d–%d", a.Min, a.Max)
}

// Settled returns the effect as it is known to turn out, for its wording: with no
// condition or count, and with the given amount that many times.
func (e *Effect) Settled(amount LiveAmount, times int64) Effect {
	settled := *e
	if settled.If = nil; e.Do == DoRemove || e.Do == DoLoseShield { // these take what there is, up to their amount
		return settled
	}
	settled.settled = true
	settled.Per, settled.Amount, settled.UpTo, settled.Times = PerNothing, amount.Min, 0, times
	if amount.Max > amount.Min {
		settled.UpTo = amount.Max
	}
	return settled
}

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
