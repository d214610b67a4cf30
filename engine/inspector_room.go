package engine

import "github.com/glasswick/glasswick/engine/content"

// A RoomState is how things stand in the room that the keeper is in.
type RoomState struct {
	// Encounter or Event is what the room holds, if either. It is there until the room is left.
	Encounter *content.Encounter
	Event     *content.Event
	// Wares is how many things are on offer, after Rerolls rerolls. See [Inspector.CardOnOffer].
	Wares   int
	Rerolls int64
	// MaySet is whether a card on offer may go straight into the lantern.
	MaySet bool
	// FreeSets is how many more cards can be set at a kiln without ending the visit.
	FreeSets int64
	// ChainCut is whether the last command ended with an endless chain of triggers cut.
	ChainCut bool
}

// RoomState returns how things stand in the current room.
func (in Inspector) RoomState() RoomState {
	v := &in.r.s.Visit
	stay := RoomState{Event: v.Event, Wares: len(v.Wares), Rerolls: v.Rerolls, MaySet: in.r.room().maySetReward, ChainCut: in.r.wasCut}
	if in.r.s.Phase == AtKiln {
		stay.FreeSets = in.r.freeSets()
	}
	if met := in.r.s.Journey.Encounters; v.Room.HasFight() && len(met) > 0 {
		stay.Encounter = met[len(met)-1]
	}
	return stay
}

// CardOnOffer returns the card that a reward or a shop has as item, counted from 1, or nil.
func (in Inspector) CardOnOffer(item int) *content.Card {
	if wares := in.r.s.Visit.Wares; listed(wares, item) {
		return wares[item-1].Card
	}
	return nil
}

// HandPlayable reports whether each card in hand could be played now, with
// energy enough for all of them at their present costs.
func (in Inspector) HandPlayable() bool {
	hand, total := in.Hand(), int64(0)
	for i := range hand {
		total = sum(total, in.r.cost(&hand[i]).Result)
		if total > in.Energy() {
			return false
		}
	}
	for _, card := range hand {
		playable := false
		for target := 0; target < in.Fighters() && !playable; target++ {
			playable = in.r.Check(Command{Type: Play, Card: card.UID, Target: target}) == Allowed
		}
		if !playable {
			return false
		}
	}
	return true
}
