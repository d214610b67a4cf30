package engine_test

import (
	"fmt"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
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

func TestEventAmountIsWhatChanged(t *testing.T) {
	nearlyAll := fmt.Sprint(content.MaxNumber - 2)
	files := []string{
		et.Pane("life", "{on: on_loss, effects: [{do: cancel_loss}]}"),
		et.Skill("plate", "{do: shield, amount: "+nearlyAll+"}"), et.Skill("hoard", "{do: apply, status: charge, amount: "+nearlyAll+"}"),
		et.Skill("boost", "{do: apply, status: charge, amount: 5}"),
	}
	for _, c := range []struct {
		trigger string
		table
		before, plays string
		want, was     int64
	}{
		{"damage_dealt", table{hand: "strike"}, "", "strike", 4, 4},
		{"damage_dealt", table{hand: "strike", enemies: "gnat dummy"}, "", "strike", 1, 4},
		{"damage_taken", table{hand: "block", enemies: "brute", hp: 2}, "block", "end", 2, 10 - 5},
		{"shield_gained", table{hand: "plate block"}, "plate", "block", 2, 5},
		{"status_applied", table{hand: "hoard boost"}, "hoard", "boost", 2, 5},
	} {
		c.panes = "life gauge"
		g := fight(t, c.table, append(files, et.Pane("gauge", "{on: "+c.trigger+", effects: [{do: lose_gold, amount: "+fmt.Sprint(content.MaxNumber)+"}, {do: gold, per: event_amount}]}"))...)
		underBoth(g.play(c.before), c.trigger, func(g *game) int64 { return g.play(c.plays).View().Gold }, c.want, c.was)
	}
}
