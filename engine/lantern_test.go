package engine_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestTheLanternIsReorderedOnlyBetweenFights(t *testing.T) {
	g := fight(t, table{hand: "strike", panes: "study strike block", enemies: "gnat"})
	move := engine.Command{Type: engine.MovePane, Card: 2, Item: 3}
	g.refuses(move, engine.NotNow)
	equal(t, "lantern", g.win().do(move).lantern(), "strike block study")
	g.refuses(engine.Command{Type: engine.MovePane, Card: 2, Item: 4}, engine.NoSuchThing)
}

func TestACrackedPaneRestsUntilTheFightEnds(t *testing.T) {
	g := fight(t, table{hand: "drop strike nova", panes: "plus"}, et.Pane("plus", dealing("add: 2")+", {modify: gold, add: 1}"),
		et.Skill("drop", "{do: crack}"), et.Attack("nova", "{do: damage, amount: 100}"))
	equal(t, "damage", g.play("drop strike").harm(1), 4)
	equal(t, "reward", g.play("nova").View().Reward.Gold, 11)
}

func TestAPaneKnowsItsPlace(t *testing.T) {
	orders := [...]string{"it hot block", "block it hot", "hot block it"}
	for rule, want := range map[string][3]int64{
		"add: 1, per: pane_to_left":      {0, 1, 2},
		"add: 3, per: pane_to_right":     {6, 3, 0},
		"add: 1, per: empty_slot":        {1, 1, 1},
		"add: 1, if: {place: leftmost}":  {1, 0, 0},
		"add: 1, if: {place: rightmost}": {0, 0, 1},
		"add: 1, if: {beside: warm}":     {1, 1, 0},
		"add: 1, if: {pane: any}":        {0, 0, 0}, // a card is no pane
	} {
		for i, panes := range orders {
			g := fight(t, table{hand: "strike", panes: panes}, et.Pane("it", dealing(rule)), et.Ware("hot", "rarity: common, tags: [warm]"))
			equal(t, rule+" in "+panes, g.play("strike").harm(1)-4, want[i])
		}
	}
}

func TestAPaneCanStrengthenItsNeighbours(t *testing.T) {
	for side, want := range map[string]int64{"left": 10, "right": 100, "either": 110, "any": 111} {
		zap := func(id, amount string) string {
			return et.Pane(id, "{on: turn_end, effects: [{do: damage, amount: "+amount+", to: all_enemies}]}")
		}
		g := fight(t, table{panes: "far near it next", enemies: "giant"}, zap("far", "1"), zap("near", "10"), zap("next", "100"),
			et.Pane("it", dealing("multiply: 2, if: {pane: "+side+"}")), et.Enemy("giant", "hp: 999, moves: [{title: Wait}]"))
		equal(t, side, g.play("end").harm(1)-111, want)
	}
}

func TestPanesThatAnswerEachOtherStop(t *testing.T) {
	g := fight(t, table{hand: "strike", panes: "first answer answer"},
		et.Pane("first", "{on: card_played, effects: [{do: shield, amount: 1}]}"),
		et.Pane("answer", "{on: pane_triggered, if: {pane: either}, effects: [{do: shield, amount: 10}]}"))
	equal(t, "shield", g.play("strike").keeper().Shield, 11)
}

func TestCrackingIsHeardCountedMendedAndForbidden(t *testing.T) {
	files := []string{
		et.Skill("drop", "{do: crack}"), et.Skill("fix", "{do: mend}"), et.Attack("count", "{do: damage, each: 5, per: cracked_pane}"),
		et.Pane("ear", "{on: pane_cracked, effects: [{do: shield, amount: 3}]}"), et.Pane("tough", "{forbid: cracking}"),
	}
	g := fight(t, table{hand: "drop drop fix count", panes: "block block ear"}, files...).play("drop drop fix count")
	equal(t, "shield", g.keeper().Shield, 6)
	equal(t, "harm", g.harm(1), 5)
	g = fight(t, table{hand: "drop", panes: "block tough"}, files...).play("drop")
	equal(t, "cracks", len(g.events(engine.PaneCracked)), 0)
}
