package scenes

import (
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/play/playtest"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

func TestControlsForLightsAndBreaks(t *testing.T) {
	run := playtest.Given("hand: [jab], panes: [jab, wall], enemies: [{}, {}]", `cards:
  - {id: jab, title: Jab, rarity: special, play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 1}]}, pane: {rules: [{modify: damage_dealt, add: 2}]}}
  - {id: wall, title: Wall, rarity: special, play: {type: skill, cost: 1, effects: [{do: shield, amount: 1}]}, pane: {rules: [{modify: gold, add: 1}]}}`)
	view := run.View()
	held := view.Piles.Hand[0].UID
	for command, want := range map[engine.Command][]string{
		{Type: engine.Light, Card: held}:                           {ui.ID("card", held), "wick"},
		{Type: engine.Break, Card: view.Lantern[0].UID, Target: 2}: {"slot:0", "break", "target:2"},
		{Type: engine.Break, Card: view.Lantern[1].UID}:            {"slot:1", "break", "target:0"},
	} {
		if got, err := ControlsFor(run, command); err != nil || !slices.Equal(got, want) {
			t.Errorf("%+v takes %v (%v), want %v", command, got, err, want)
		}
	}
}
