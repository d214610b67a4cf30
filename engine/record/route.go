package record

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A Leg is the rooms that a run entered in one act, in order.
type Leg struct {
	// Act is the act's title, as its pack gives it.
	Act   string         `json:"act"`
	Rooms []content.Room `json:"rooms"`
}

// Route returns the way that the run has come, which the run itself forgets at the end of each act.
func (s *Session) Route() []Leg { return s.body.Route }

// extended returns the route with the room just entered. Routes are shared, so it changes none in place.
func extended(route []Leg, g engine.Inspector) []Leg {
	leg := Leg{Act: g.Boss().Act.WrittenTitle()}
	_, path := g.Map()
	if last := len(route) - 1; len(path) > 1 && last >= 0 {
		route, leg = route[:last], route[last]
	}
	leg.Rooms = append(slices.Clip(leg.Rooms), g.Room())
	return append(slices.Clip(route), leg)
}
