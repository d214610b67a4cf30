package engine_test

import (
	"testing"

	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestTheLogNamesEachCause(t *testing.T) {
	g := fight(t, table{hand: "combo strike", draw: "block", panes: "ward", enemies: "gnat thief", hp: 5},
		et.Attack("combo", "{do: apply, status: mark, amount: 2}, {do: damage, amount: 9}, {do: draw}, {do: energy}, {do: heal, amount: 1}"),
		et.Pane("ward", "{on: enemy_death, effects: [{do: shield, amount: 3}]}, {on: on_loss, once: run, effects: [{do: cancel_loss, amount: 7}]}"),
		et.Enemy("thief", "hp: 9, moves: [{title: Mug, effects: [{do: damage, amount: 10}, {do: lose_gold, amount: 4}, "+
			"{do: shield, amount: 2}, {do: create, card: block, into: discard}, {do: crack}, {do: summon, enemy: gnat}]}]"))
	equal(t, "opening", g.sentences(), []string{"Gnat appears with 1 HP.", "Thief appears with 9 HP.", "Turn 1 begins with 3 energy."})
	equal(t, "a play", g.play("combo").sentences(), []string{
		"You play Combo on Gnat.", "Combo gives Gnat 2 Mark.", "Combo deals 9 damage to Gnat.", "Gnat shatters.",
		"Ward pane gives you 3 shield.", "Combo draws Block.", "Combo gives you 1 energy.", "Combo heals you for 1 HP.",
	})
	equal(t, "a round", g.play("end").sentences(), []string{
		"You end your turn.", "Thief uses Mug.", "Thief deals 10 damage to you; shield blocks 3.", "Your Ward pane is spent.",
		"Ward pane saves you, with 7 HP.", "Thief takes 4 gold.", "Thief gives itself 2 shield.", "Thief adds Block to your discards.",
		"Thief cracks your Ward pane.", "Thief summons Gnat.", "Turn 2 begins with 3 energy.", "The discards are shuffled into the draw pile.",
	})
}
