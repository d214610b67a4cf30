package engine

import "github.com/glasswick/glasswick/engine/content"

// Phases lists every phase, in order.
func Phases() []Phase {
	var all []Phase
	for p := range phaseWords {
		all = append(all, Phase(p))
	}
	return all
}

// Rooms lists every kind of room that a map can hold, in order.
func Rooms() []content.Room {
	var all []content.Room
	for room := content.FightRoom; room <= content.ReliquaryRoom; room++ {
		all = append(all, room)
	}
	return all
}
