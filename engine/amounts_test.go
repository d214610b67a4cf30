package engine_test

import (
	"testing"

	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestTakingZeroTakesNothing(t *testing.T) {
	left := func(g *game) [2]int64 { return [2]int64{g.play("gain dab").stacks(0, "charge"), g.keeper().Shield} }
	gain := et.Skill("gain", "{do: apply, status: charge, amount: 3}, {do: shield, amount: 5}")
	dab := func(amount string) string {
		return et.Skill("dab", "{do: remove, status: charge"+amount+"}, {do: lose_shield"+amount+"}")
	}
	underBoth(fight(t, table{hand: "gain dab"}, gain, dab(", amount: 0 -> 1")), "0", left, [2]int64{3, 5}, [2]int64{0, 0})
	underBoth(fight(t, table{hand: "gain dab+"}, gain, dab(", amount: 0 -> 1")), "1", left, [2]int64{2, 4}, [2]int64{2, 4})
	underBoth(fight(t, table{hand: "gain dab"}, gain, dab("")), "no amount", left, [2]int64{0, 0}, [2]int64{0, 0})
}
