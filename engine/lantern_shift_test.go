package engine_test

import (
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestAShiftListsWhatThePanesThatStayLose(t *testing.T) {
	files := append(slices.Clone(placedPanes),
		et.Pane("last", "{modify: damage_dealt, add: 1, if: {place: rightmost}}"),
		et.Pane("ends", "{on: turn_end, effects: [{do: shield, amount: 1}, {do: draw, if: {place: rightmost}}]}"))
	light := onCard(engine.Light, 1)
	for _, c := range []struct {
		lantern, panes string
		command        engine.Command
		want           engine.Shift
	}{
		{"row", "zap edge", light, engine.Shift{}},
		{"row", "zap last", light, engine.Shift{Darkened: []int{1}}},
		{"row", "zap ends", light, engine.Shift{Dimmed: []int{1}}},
		{"row", "zap again", light, engine.Shift{Woken: []int{1}}},
		{"hoop", "ear edge zap", light, engine.Shift{Cut: [][2]int{{0, 2}}}},
		{"hoop", "lens edge zap", light, engine.Shift{Darkened: []int{0}, Cut: [][2]int{{0, 2}}}},
		{"row", "zap lens", onCard(engine.Break, 2), engine.Shift{Darkened: []int{0}}},
	} {
		g := fightWithLantern(t, et.Load(t, files...), c.lantern, table{hand: "ward", panes: c.panes, enemies: "brute"})
		after, ok := g.CollectionAfter(c.command)
		equal(t, "whether it is allowed", ok, true)
		equal(t, "the shift of "+c.panes, g.View().ShiftTo(after), c.want)
	}
}
