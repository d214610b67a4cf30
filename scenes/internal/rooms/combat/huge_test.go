package combat

import (
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/play/playtest"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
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

func TestABarSpellsOutAChangeThatReadsTheSame(t *testing.T) {
	for after, want := range map[int64]string{1_234_500: "1.23M −67", 1_234_570: "1.23M +3", 1_200_000: "1.23M → 1.2M"} {
		bar := healthBar{fighter: new(engine.Fighter), outcome: &engine.Outcome{HP: tips.Exactly(after)}}
		bar.fighter.HP, bar.fighter.MaxHP = 1_234_567, 2_000_000
		if got := bar.reading(200); got != want {
			t.Errorf("going to %d reads %q, want %q", after, got, want)
		}
	}
}
