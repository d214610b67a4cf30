package engine_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestShieldCanOutlastTheTurn(t *testing.T) {
	for rule, want := range map[string]int64{"override: 0": 15, "multiply: 0.5": 8, "at_most: 4": 11, "add: 9": 0} {
		g := fight(t, table{hand: "block block block", panes: "it"}, et.Pane("it", "{modify: shield_lost, "+rule+"}"))
		equal(t, rule, g.play("block block block end").keeper().Shield, want)
	}
}

func TestAKeptHandIsOnlyFilledUp(t *testing.T) {
	g := fight(t, table{hand: "study study", draw: times(5, "block"), panes: "it"}, et.Pane("it", "{forbid: hand_discard}"))
	equal(t, "hand", g.play("end").hand(), "study study block block block")
}

func TestATurn(t *testing.T) {
	g := fight(t, table{hand: "block block strike", draw: times(6, "study"), enemies: "brute"}).play("block end")
	v := g.View()
	equal(t, "harm through 5 shield", g.harm(0), 5)
	equal(t, "turn and energy", [2]int64{v.Turn, v.Energy}, [2]int64{2, 3})
	equal(t, "hand", g.hand(), times(5, "study"))
	equal(t, "discards", ids(v.Piles.Discard), "block block strike")
	equal(t, "shield next turn", fight(t, table{hand: "block"}).play("block end").keeper().Shield, 0)
}

func TestMinionsNeedNotDie(t *testing.T) {
	g := fight(t, table{hand: "strike", enemies: "gnat imp"}, et.Enemy("imp", "hp: 9, minion: true, moves: [{title: Wait}]"))
	equal(t, "phase", g.play("strike").Phase(), engine.AtReward)
}
