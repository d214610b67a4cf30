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
	// ChainCut is whether the last command ended with an endless chain of triggers cut.
	ChainCut bool
}

// RoomState returns how things stand in the current room.
func (g Inspector) RoomState() RoomState {
	v := &g.r.s.Visit
	stay := RoomState{Event: v.Event, Wares: len(v.Wares), Rerolls: v.Rerolls, MaySet: g.r.room().maySetReward, ChainCut: g.r.wasCut}
	if met := g.r.s.Journey.Encounters; v.Room.HasFight() && len(met) > 0 {
		stay.Encounter = met[len(met)-1]
	}
	return stay
}

// CardOnOffer returns the card that a reward or a shop has as item, counted from 1, or nil.
func (g Inspector) CardOnOffer(item int) *content.Card {
	if wares := g.r.s.Visit.Wares; listed(wares, item) {
		return wares[item-1].Card
	}
	return nil
}

// HandPlayable reports whether each card in hand could be played now, with
// energy enough for all of them at their present costs.
func (g Inspector) HandPlayable() bool {
	hand, total := g.Hand(), int64(0)
	for i := range hand {
		total = sum(total, g.r.cost(&hand[i]).Result)
		if total > g.Energy() {
			return false
		}
	}
	for _, card := range hand {
		playable := false
		for target := 0; target < g.Fighters() && !playable; target++ {
			playable = g.r.Check(Command{Type: Play, Card: card.UID, Target: target}) == Allowed
		}
		if !playable {
			return false
		}
	}
	return true
}
