package content

// A Bearing is whether an effect of an event's option is for the player or against them.
type Bearing uint8

// The bearings.
const (
	Gamble Bearing = iota
	Gain
	Cost
)

// Bearing classes an effect of an event's option. A verb that no event can have counts as a gain.
func (e *Effect) Bearing() Bearing {
	if verbs[e.Do].timing == inFight {
		return Gain
	}
	return verbs[e.Do].bearing(e)
}

func always(b Bearing) func(*Effect) Bearing { return func(*Effect) Bearing { return b } }

func gambleIfRandom(e *Effect) Bearing {
	if e.Cards.Pick == PickRandom {
		return Gamble
	}
	return Gain
}

func bearingOfCard(e *Effect) Bearing {
	if e.Card == nil {
		return Gain
	}
	switch play := &e.Card.Plain.Play; {
	case play.Type == Curse:
		return Cost
	case play.Held != nil: // what a card does while held is as often a burden
		return Gamble
	}
	return Gain
}
