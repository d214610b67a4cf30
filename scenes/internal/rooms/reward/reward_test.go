package reward

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/play/playtest"
)

func TestARewardsOilIsSwappedForByTap(t *testing.T) {
	run := playtest.Given("room: boss, hand: [blow], oils: [first, first, second], enemies: [{hp: 1}]", playtest.Blow,
		"oils: [{id: first, title: First, price: 1, effects: [{do: draw}]}, {id: second, title: Second, price: 1, effects: [{do: draw}]}]")
	playtest.Must(run.Apply(engine.Command{Type: engine.Play, Card: 1, Target: 1}))
	r := playtest.OnPhone(t, run, New)
	spare := run.View().Reward.SpareOil
	r.WantDrawn("Swap for " + spare.Title)
	r.Tap("spare-oil")
	r.Tap("swap:3")
	if oils := run.Inspect().Oils(); oils[1].ID != "first" || oils[2] != spare {
		t.Errorf("the oils end in %s and %s", oils[1].ID, oils[2].ID)
	}
}
