package combat

import (
	"strings"
	"testing"

	"github.com/glasswick/glasswick/scenes/internal/play/playtest"
)

func TestLightingTellsNoChangeThatReadsTheSame(t *testing.T) {
	r := playtest.OnPhone(t, playtest.Given("hand: [t_edge, t_vast, t_tiny]", `cards:
  - {id: t_edge, title: Edge, rarity: special, play: {type: skill, cost: 1}, pane: {rules: [{modify: damage_dealt, add: 3}]}}
  - {id: t_vast, title: Vast, rarity: special, play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 4270000}]}}
  - {id: t_tiny, title: Tiny, rarity: special, play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 4}]}}`), New)
	r.Tap("card:1")
	if tip := r.Tip(wickID); strings.Contains(tip, "Vast") || !strings.Contains(tip, "Tiny 4 → 7.") {
		t.Errorf("the wick's tip is %q", tip)
	}
}
