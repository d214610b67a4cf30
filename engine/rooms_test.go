package engine

import (
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
)

func TestEveryRoomHasACompleteRow(t *testing.T) {
	for room := range content.Rooms() {
		if room.String() == "" {
			t.Errorf("room %d has no row in engine/content/rooms.go", room)
			continue
		}
		if int(room) >= len(rooms) || rooms[room] == nil {
			t.Errorf("%s has no row in engine/rooms.go", room)
			continue
		}
		row := rooms[room]
		if row.enter == nil {
			t.Errorf("%s cannot be entered", room)
		}
		if row.setUp == nil {
			t.Errorf("no scenario can begin in %s", room)
		}
		if room.HasFight() != (row.reward != nil) {
			t.Errorf("%s must have a reward exactly if it has a fight", room)
		}
		if slices.Contains(dealtRooms[:], room) != (row.weight != nil) {
			t.Errorf("%s must have a weight exactly if it is in dealtRooms", room)
		}
	}
}
