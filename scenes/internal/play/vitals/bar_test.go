package vitals

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
)

func TestABarSpellsOutAChangeThatReadsTheSame(t *testing.T) {
	for after, want := range map[int64]string{1_234_500: "1.23M −67", 1_234_570: "1.23M +3", 1_200_000: "1.23M → 1.2M"} {
		bar := Bar{Fighter: new(engine.Fighter), Outcome: &engine.Outcome{HP: tips.Exactly(after)}}
		bar.Fighter.HP, bar.Fighter.MaxHP = 1_234_567, 2_000_000
		if got := bar.reading(200); got != want {
			t.Errorf("going to %d reads %q, want %q", after, got, want)
		}
	}
}
