package engine_test

import (
	"strings"
	"testing"

	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestCounts(t *testing.T) {
	for per, count := range map[string]int64{
		"shield": 7, "own_stacks, status: charge": 6, "target_stacks, status: mark": 8, "pane": 5, "card_in_hand": 3,
		"card_played": 1, "shattered": 1, "enemy": 4, "energy": 3 + 7 - 1, "turn": 2,
		"gold, batch: 30": 3, "shield, batch: 2": 3,
	} {
		g := fight(t, table{draw: "prime it block block block", panes: times(5, "block"), enemies: times(4, "dummy")},
			et.Card("it", "type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 1, each: 10, per: "+per+"}]"),
			et.Card("prime", "type: skill, cost: 0, target: enemy, then: shattered, effects: [{do: shield, amount: 7}, "+
				"{do: apply, status: charge, amount: 6}, {do: apply, status: mark, amount: 8}, {do: energy, amount: 7}]")).play("end prime")
		if shown := g.View().Plays[0].Amounts[0]; !strings.HasPrefix(per, "target") {
			equal(t, "shown per "+per, shown, 1+10*count)
		}
		equal(t, "per "+per, g.play("it").harm(1), 1+10*count)
	}
	g := fight(t, table{hand: "strike", panes: "leech"}, et.Pane("leech", "{on: damage_dealt, effects: [{do: shield, each: 2, per: event_amount}]}"))
	equal(t, "per event_amount", g.play("strike").keeper().Shield, 8)
}

func TestACountOfNothingTakesNoBonus(t *testing.T) {
	g := fight(t, table{hand: "it", draw: "block", panes: "bonus"},
		et.Attack("it", "{do: damage, per: shield}, {do: gold, per: shield}, {do: draw, per: shield}"),
		et.Pane("bonus", dealing("add: 1")+", {modify: gold, add: 1}, {modify: draw, add: 1}")).play("it")
	equal(t, "log", g.sentences(), []string{"You play It on Dummy."})
}

func TestWhatShieldBlockedIsCounted(t *testing.T) {
	g := fight(t, table{hand: "block", panes: "it", enemies: "brute"},
		et.Pane("it", "{on: damage_taken, effects: [{do: damage, each: 2, per: blocked}, {do: gold, per: missing_hp}]}")).play("block end")
	equal(t, "harm to the brute", g.harm(1), 10)
	equal(t, "gold", g.View().Gold, 105)
}

func TestDiscardsAreCountedForOneTurn(t *testing.T) {
	files := []string{et.Skill("toss", "{do: discard, amount: 9, random: true}, {do: create, card: it}"),
		et.Attack("it", "{do: damage, each: 10, per: card_discarded}, {do: damage, amount: 1, if: {discarded: true}}, {do: shield, amount: 1, if: {empty_hand: true}}")}
	g := fight(t, table{hand: "toss block block"}, files...).play("toss it")
	equal(t, "harm", g.harm(1), 21)
	equal(t, "shield", g.keeper().Shield, 1)
	equal(t, "harm a turn later", g.play("end it").harm(1), 21)
	equal(t, "shield with cards in hand", g.keeper().Shield, 0)
}

func TestARuleCountsThePlayThatItReactsToUnlessByAShortName(t *testing.T) {
	for per, want := range map[string]int64{"{happened: card_played, this: turn}": 1 + 2, "{happened: card_played, this: run}": 1 + 2, "card_played": 0 + 1} {
		g := fight(t, table{hand: "strike strike", panes: "it"}, et.Pane("it", "{on: card_played, effects: [{do: shield, per: "+per+"}]}")).play("strike strike")
		equal(t, per, g.keeper().Shield, want)
	}
}
