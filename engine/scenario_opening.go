package engine

import "github.com/glasswick/glasswick/engine/content"

// OpeningHand returns how many cards a real fight would deal on its first turn, to the keeper and against
// the enemies of a scenario. A scenario itself begins with the hand that it is given.
func OpeningHand(lib *content.Library, g *content.Given) (int, error) {
	before := *g
	before.Room = content.KilnRoom // where nothing happens on arrival
	r, _, err := NewScenario(lib, &before)
	if err != nil {
		return 0, err
	}
	var enemies []*content.Enemy
	for _, foe := range g.Enemies {
		enemies = append(enemies, foe.Enemy)
	}
	r.s.Visit.Room = g.Room
	r.prepareFight(enemies)
	return int(min(r.turnHand(), HandLimit)), nil
}

// RoomOf returns the kind of room in which an encounter is fought.
func RoomOf(encounter *content.Encounter) content.Room { return roomOfTier[encounter.Tier] }
