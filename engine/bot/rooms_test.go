package bot

import (
	"testing"

	"github.com/glasswick/glasswick/engine/content"
)

func TestEveryRoomHasACompleteRow(t *testing.T) {
	for room := range content.Rooms() {
		if int(room) >= len(rooms) || rooms[room] == nil {
			t.Errorf("%s has no row in engine/bot/rooms.go", room)
			continue
		}
		row := rooms[room]
		if row.endsAct == (row.spoils != nil) {
			t.Errorf("%s must either have spoils or end the act", room)
		}
		if room.HasFight() != (row.tier != nil) {
			t.Errorf("%s must have a tier exactly if it has a fight", room)
		}
	}
}
