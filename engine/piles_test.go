package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestACardPutIntoTheDrawPileLeavesTheOthersInOrder(t *testing.T) {
	lib := et.Load(t, et.Skill("tuck", "{do: create, card: boomerang, into: draw}"), et.Card("boomerang", "type: skill, cost: 0, then: draw"),
		et.Skill("peek", "{do: draw, amount: 4}"))
	// What is drawn, by how many cards come before the new one.
	inserted := []string{"boomerang strike block study", "strike boomerang block study", "strike block boomerang study", "strike block study boomerang"}
	swapped := []string{"boomerang strike block study", "strike boomerang block study", "block strike boomerang study", "study strike block boomerang"}
	for _, card := range []string{"tuck", "boomerang"} {
		var seen [4]bool
		for seed := range 30 {
			g := fightIn(t, lib, table{seed: fmt.Sprint(seed), hand: card + " peek", draw: "strike block study"})
			drawn := func(g *game) string { return g.play(card + " peek").hand() }
			depth := slices.Index(strings.Fields(drawn(g.under(engine.RulesVersion))), "boomerang")
			seen[depth] = true
			underBoth(g, card, drawn, inserted[depth], swapped[depth])
		}
		equal(t, "depths reached by "+card, seen, [4]bool{true, true, true, true})
	}
}

func TestAPreviewDoesNotKnowWhereACardIsPutInTheDrawPile(t *testing.T) {
	lib := et.Load(t, et.Skill("gamble", "{do: create, card: thorn, into: draw}, {do: draw}"),
		et.Card("thorn", "type: skill, cost: 0, held: {rules: [{on: card_drawn, if: {this_card: true}, effects: [{do: lose_hp, amount: 3}]}]}"))
	for seed := range 8 {
		g := fightIn(t, lib, table{seed: fmt.Sprint(seed), hand: "gamble", draw: "strike"})
		equal(t, "harm", g.Preview(g.aim("gamble")).Fighters[engine.Keeper].Harm, engine.Range{Min: 0, Max: 3})
	}
}

func TestFetchingFromTheDrawPileHidesItsOrder(t *testing.T) {
	for _, draw := range []string{"strike block study", "study strike block"} {
		g := fight(t, table{hand: "it", draw: draw}, et.Skill("it", "{do: fetch, from: draw}")).play("it")
		choice := g.View().Choice.Cards
		equal(t, "choice", ids(choice), "block strike study")
		equal(t, "hand", g.do(onCard(engine.Choose, choice[1].UID)).hand(), "strike")
	}
}

func TestDrawingStopsAtAFullHandAndAtEmptyPiles(t *testing.T) {
	g := fight(t, table{hand: "study " + times(9, "block"), draw: "strike strike"}).play("study")
	equal(t, "full hand", g.hand(), times(9, "block")+" strike")
	equal(t, "left to draw", ids(g.View().Piles.Draw), "strike")
	equal(t, "with nothing to draw", fight(t, table{hand: "study"}).play("study").hand(), "")
}
