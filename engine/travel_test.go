package engine_test

import (
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

func TestTravelFollowsTheMap(t *testing.T) {
	g := visit(t, content.FightRoom).win().do(leave)
	v := g.View()
	for _, node := range v.Map {
		equal(t, "may travel", g.Check(item(engine.Travel, node.ID)) == engine.Allowed, slices.Contains(v.Map[v.Path[0]-1].Next, node.ID))
	}
}
