package engine_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestMaps(t *testing.T) {
	t.Parallel()
	lib := et.Core(t)
	for seed := range 500 {
		v := begin(t, lib, strconv.Itoa(seed)).View()
		floors, rooms, reached := int(v.Act.Floors), map[content.Room]int{}, map[int]bool{}
		for _, node := range v.Map {
			rooms[node.Room]++
			if reached[node.ID] == (node.Floor == 1) || (len(node.Next) == 0) != (node.Floor == floors) || (node.Room == content.BossRoom) != (node.Floor == floors) {
				t.Fatalf("seed %d: %+v is not on a way from the first floor to the boss", seed, node)
			}
			for _, id := range node.Next {
				reached[id] = true
				next := v.Map[id-1]
				crosses := func(other engine.Node) bool {
					return other.Floor == node.Floor && other.Column < node.Column &&
						slices.ContainsFunc(other.Next, func(id int) bool { return v.Map[id-1].Column > next.Column })
				}
				if next.Floor != node.Floor+1 || slices.ContainsFunc(v.Map, crosses) {
					t.Fatalf("seed %d: the way from %+v to %+v skips a floor or crosses another", seed, node, next)
				}
			}
		}
		if len(rooms) != 7 || rooms[content.NoRoom] > 0 || rooms[content.BossRoom] != 1 || v.Boss == nil {
			t.Fatalf("seed %d: the rooms are %v, want all seven kinds and one boss", seed, rooms)
		}
	}
}
