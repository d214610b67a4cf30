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

		"next: N, " + hit:                                                     "Deal 3 damage. Its next move is N.",
		"if: {not: {has: mark}}, " + hit:                                      "Not if it has Mark: deal 3 damage.",
		"if: {count: {cards: hand}, at_least: 4}, " + hit:                     "Only if you have 4+ cards in hand: deal 3 damage.",
		"weight: 0, effects: [{do: flee}]":                                    "Only as a follow-up: it flees.",
		"most_in_a_row: 1, " + hit:                                            "Deal 3 damage. Never twice in a row.",
		"most_in_a_row: 3, " + hit:                                            "Deal 3 damage. At most 3 times in a row.",
		"if: {max_enemies: 1}, " + hit:                                        "Only with at most 1 enemy: deal 3 damage.",
		"effects: [{do: lose_gold, amount: 4}]":                               "Steal up to 4 gold.",
		"effects: [{do: damage, per: shield, batch: 3}]":                      "Deal 1 damage per 3 shield it has.",
		"effects: [{do: damage, amount: 7, per: own_stacks, status: charge}]": "Deal 7 damage, plus its Charge.",
	} {
		lib := enginetest.Load(t, enginetest.Enemy("mover", "hp: 9, order: random, moves: [{title: M, "+fields+"}, {title: N, next: M}]"))
		enemy, err := content.Find[*content.Enemy](lib, "mover")
		if err != nil {
			t.Fatal(err)
		}
		if got := wording.Move(&enemy.Moves[0]); got != want {
			t.Errorf("%s reads %q, want %q", fields, got, want)
		}
	}
}
