package engine_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

func TestAKilnDoesOneThing(t *testing.T) {
	for _, c := range []struct {
		command       engine.Command
		deck, lantern string
		hp            int64
	}{
		{engine.Command{Type: engine.Rest}, "strike block", "study strike block block", 20 + 15},
		{onCard(engine.Temper, 1), "strike+ block", "study strike block block", 20},
		{onCard(engine.Temper, 4), "strike block", "study strike+ block block", 20},
		{engine.Command{Type: engine.Set, Card: 1, Swap: 3}, "block study", "strike strike block block", 20},
	} {
		g := lit(t, content.KilnRoom)
		equal(t, "rest shown", g.View().RestHeals, 15)
		g.refuses(onCard(engine.Temper, 2), engine.CannotTemper)
		g.reload().do(c.command).reload().refuses(c.command, engine.NotNow)
		equal(t, "deck and lantern", [2]string{g.deck(), g.lantern()}, [2]string{c.deck, c.lantern})
		equal(t, "HP", g.keeper().HP, c.hp)
	}
}

func TestTakingAPaneBackIsFree(t *testing.T) {
	g := lit(t, content.KilnRoom).do(onCard(engine.Unset, 3), onCard(engine.Unset, 5), onCard(engine.Set, 1))
	equal(t, "deck and lantern", [2]string{g.deck(), g.lantern()}, [2]string{"block study block", "strike block strike"})
}
