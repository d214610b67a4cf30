package combat

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/play/playtest"
)

func TestAKeepersCountsStayOffTheIconsOnAPhone(t *testing.T) {
	r := playtest.OnPhone(t, playtest.Given("statuses: {blaze: 6, focus: 4, swarm: 1, sheen: 6}"), New)
	r.Drawn()
	s, _ := r.Session.Room.(*fight)
	if chips := &s.figures[engine.Keeper].chips; chips.density == countOver || len(chips.rows) != 2 {
		t.Errorf("four statuses take %d rows at density %d", len(chips.rows), chips.density)
	}
}
