package engine

import (
	"cmp"

	"github.com/glasswick/glasswick/engine/content"
)

// mapPlan is how the current act's map is to be made, after each Dusk level in turn.
func (r *Run) mapPlan() content.MapChange {
	plan := content.MapChange{Paths: content.MapPaths, BeforeBoss: content.KilnRoom}
	// An act that deals no such room may have nothing to put in one.
	ifDealt := func(room content.Room) content.Room {
		if weight := rooms[room].weight; weight != nil && weight(&r.act().Rooms) == 0 {
			return content.NoRoom
		}
		return room
	}
	for _, dusk := range r.lib.Dusks[:r.s.Dusk] {
		plan.Paths = cmp.Or(dusk.Map.Paths, plan.Paths)
		plan.BeforeReliquary = cmp.Or(ifDealt(dusk.Map.BeforeReliquary), plan.BeforeReliquary)
		plan.BeforeBoss = cmp.Or(ifDealt(dusk.Map.BeforeBoss), plan.BeforeBoss)
	}
	return plan
}
