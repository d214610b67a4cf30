package wording_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/wording"
)

func TestMoveTextSaysWhenTheMoveIsMade(t *testing.T) {
	const hit = "effects: [{do: damage, amount: 3}]"
	for fields, want := range map[string]string{
		hit:                                 "Deal 3 damage.",
		"weight: 1":                         "Waits.",
		"once: true, " + hit:                "Once, at the start: deal 3 damage.",
		"if: {hp_below: 50}, " + hit:        "Only below 50% HP: deal 3 damage.",
		"once: true, if: {turn: 2}, " + hit: "Once, on turn 2: deal 3 damage.",

		"if: {max_enemies: 1}, " + hit:                                        "Only with at most 1 enemy: deal 3 damage.",
		"effects: [{do: lose_gold, amount: 4}]":                               "Steal up to 4 gold.",
		"effects: [{do: damage, per: shield, batch: 2}]":                      "Deal 1 damage per 2 shield it has.",
		"effects: [{do: damage, amount: 7, per: own_stacks, status: charge}]": "Deal 7 damage, +1 per Charge it has.",
	} {
		lib := enginetest.Load(t, enginetest.Enemy("mover", "hp: 9, moves: [{title: M, "+fields+"}, {title: N}]"))
		enemy, err := content.Find[*content.Enemy](lib, "mover")
		if err != nil {
			t.Fatal(err)
		}
		if got := wording.Move(&enemy.Moves[0]); got != want {
			t.Errorf("%s reads %q, want %q", fields, got, want)
		}
	}
}
