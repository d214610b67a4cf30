package engine_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// These are the cases that random packs have found.

func TestARuleThatEndsEveryTurnIsCut(t *testing.T) {
	g := fight(t, table{hand: "strike", panes: "doze"}, et.Pane("doze", "{on: turn_start, effects: [{do: end_turn}]}"))
	equal(t, "cuts", len(g.events(engine.ChainCut)), 1)
	equal(t, "the cut", g.events(engine.ChainCut)[0].String(), "An endless chain is cut: Doze pane.")
	equal(t, "the turn after a hundred have been ended", g.View().Turn, 101)
	if len(g.log) > 200 {
		t.Errorf("the log has %d events", len(g.log))
	}
}

func TestAnIntentThatGoesByChanceSaysSoEvenWithNoNumber(t *testing.T) {
	for effect, want := range map[string]string{"flee": "Perhaps it flees.", "become, enemy: gnat": "Perhaps it becomes Gnat.", "crack": "Perhaps crack your leftmost whole pane."} {
		g := fight(t, table{hand: "strike", panes: "block", enemies: "shy"}, et.Enemy("shy", "hp: 9, moves: [{title: Go, effects: [{do: "+effect+", if: {chance: 50}}]}]"))
		equal(t, effect, g.View().Intents[0].Text, want)
	}
}
