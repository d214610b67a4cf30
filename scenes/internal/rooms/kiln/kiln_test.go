package kiln

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/play/playtest"
)

func TestARestThatHealsNothingAsksFirst(t *testing.T) {
	for hp, asks := range map[string]bool{"50": true, "49": false} {
		run := playtest.Given("room: kiln, max_hp: 50, hp: " + hp)
		r := playtest.OnPhone(t, run, New)
		r.Tap("rest")
		if (run.Phase() == engine.AtKiln) != asks {
			t.Errorf("at %s of 50 HP, a tap on Rest leads to the %s", hp, run.Phase())
		}
	}
}
