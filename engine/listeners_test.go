package engine_test

import (
	"testing"

	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// heavy defines an attack that does a little of everything, given the rest of its play face.
func heavy(fields string) string {
	return et.Card("heavy", "type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 6}, {do: shield, amount: 3}, "+
		"{do: apply, status: mark}, {do: heal, amount: 2}, {do: draw}], "+fields)
}

func TestARuleAboutThisCardModifiesItsPlay(t *testing.T) {
	for _, c := range []struct {
		quantity  string
		measure   func(*game) int64
		want, was int64
	}{
		{"damage_dealt", func(g *game) int64 { return g.harm(1) }, 12, 6},
		{"shield", func(g *game) int64 { return g.keeper().Shield }, 6, 3},
		{"stacks", func(g *game) int64 { return g.stacks(1, "mark") }, 2, 1},
		{"healing", func(g *game) int64 { return g.keeper().HP }, 14, 12},
		{"draw", func(g *game) int64 { return int64(len(g.View().Piles.Hand)) }, 1 + 2, 1 + 1},
		{"cost", func(g *game) int64 { return g.View().Energy }, 1, 1},
		{"card_repeats", func(g *game) int64 { return g.harm(1) }, 12, 12},
	} {
		// The copy that stays in hand adds nothing.
		g := fight(t, table{hand: "heavy heavy", draw: "block block block", hp: 10}, heavy("held: {rules: [{modify: "+c.quantity+", multiply: 2, if: {this_card: true}}]}"))
		underBoth(g, c.quantity, func(g *game) int64 { return c.measure(g.play("heavy")) }, c.want, c.was)
	}
}

func goldAfter(plays string) func(*game) int64 {
	return func(g *game) int64 { return g.play(plays).View().Gold - 100 }
}

func TestARuleAboutThisCardReactsOnceWhereverTheCardGoes(t *testing.T) {
	for _, trigger := range []string{"damage_dealt", "shield_gained", "status_applied", "card_played"} {
		for _, then := range []string{"discard", "shattered", "draw", "hand"} {
			g := fight(t, table{hand: "heavy heavy"},
				heavy("then: "+then+", held: {rules: [{on: "+trigger+", if: {this_card: true}, effects: [{do: gold, amount: 1}]}]}"))
			var was int64
			if trigger == "card_played" && then == "hand" {
				was = 1
			}
			underBoth(g, trigger+", then "+then, goldAfter("heavy"), 1, was)
		}
	}
}

func TestOtherHeldRulesStopWhenTheCardIsPlayed(t *testing.T) {
	g := fight(t, table{hand: "heavy"}, heavy("held: {rules: [{modify: damage_dealt, add: 1}, {modify: damage_dealt, add: 10, if: {this_card: true}}, "+
		"{on: card_played, effects: [{do: gold, amount: 1}, {do: gold, amount: 10, if: {this_card: true}}]}]}"))
	underBoth(g, "damage", harmAfter("heavy"), 16, 6)
	underBoth(g, "gold", goldAfter("heavy"), 10, 0)
}

func TestCopiesDoNotOutrankARuleAboutThisCard(t *testing.T) {
	file := heavy("held: {stacking: replace, rules: [{modify: cost, add: -1, if: {this_card: true}}, {on: card_drawn, if: {this_card: true}, effects: [{do: gold, amount: 1}]}]}")
	underBoth(fight(t, table{hand: "heavy heavy"}, file), "the second's cost", func(g *game) int64 { return g.View().Plays[1].Cost.Result }, 0, 1)
	underBoth(fight(t, table{hand: "study", draw: "heavy heavy"}, file), "gold for drawing two", goldAfter("study"), 2, 1)
}
