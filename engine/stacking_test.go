package engine_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestCopiesOfAMultiplierUnderOneMultiplyUnlessToldToAdd(t *testing.T) {
	const rules = "rules: [{modify: damage_dealt, multiply: 0.5}]"
	for stacking, c := range map[string]struct{ want, was int64 }{
		"":                        {80 / 8, 0},
		"stacking: add, ":         {0, 0},
		"stacking: multiply, ":    {80 / 8, 80 / 8},
		"stacking: cap, cap: 2, ": {80 / 4, 0},
		"stacking: replace, ":     {80 / 2, 80 / 2},
	} {
		lib := et.Load(t, et.Attack("blow", "{do: damage, amount: 80}"), et.Skill("wilt", "{do: apply, status: weak, amount: 3}"), et.Status("weak", stacking+rules),
			et.Define("cards", "veil", "rarity: special, play: {type: skill, cost: 0, held: {"+stacking+rules+"}}, pane: {"+stacking+rules+"}"))
		underBoth(fightIn(t, lib, table{hand: "blow", panes: "veil veil veil"}), stacking+"panes", harmAfter("blow"), c.want, c.was)
		underBoth(fightIn(t, lib, table{hand: "blow veil veil veil"}), stacking+"held", harmAfter("blow"), c.want, c.was)
		underBoth(fightIn(t, lib, table{hand: "wilt blow"}), stacking+"stacks", harmAfter("wilt blow"), c.want, c.was)
	}
}

// paneFace defines the card "veil" by the fields of its pane.
func paneFace(fields string) string {
	return et.Define("cards", "veil", "rarity: special, "+et.IdlePlay+", pane: {"+fields+"}")
}

func TestACutIsNotSummedWithTheBonusOfItsTemperedCopy(t *testing.T) {
	for _, panes := range []string{"veil veil+ veil+", "veil+ veil veil+"} {
		g := fight(t, table{hand: "strike", panes: panes}, paneFace("rules: [{modify: damage_dealt, multiply: 0.5 -> 2}]"))
		underBoth(g, panes, harmAfter("strike"), 4*3/2, 4*5/2)
	}
}

func TestARuleStacksWithItselfWhateverOnlyPutsBeforeIt(t *testing.T) {
	g := fight(t, table{hand: "strike", panes: "veil veil+"}, paneFace("rules: [{modify: gold, add: 1, only: tempered}, {modify: damage_dealt, multiply: 1.5}]"))
	underBoth(g, "two of ×1.5", harmAfter("strike"), 8, 9)
	g = fight(t, table{hand: "strike", panes: "veil veil+"},
		paneFace("rules: [{modify: damage_dealt, multiply: 1.5, only: untempered}, {modify: damage_dealt, multiply: 2, only: tempered}]"))
	underBoth(g, "a rule and the one that takes its place", harmAfter("strike"), 10, 10)
}

func TestARuleStaysSpentWhenItsPaneIsTempered(t *testing.T) {
	g := fight(t, table{hand: "strike", panes: "veil", enemies: "gnat"}, paneFace("rules: ["+
		"{on: before_choice, once: run, only: tempered, effects: [{do: gold, amount: 1000}]}, "+
		"{on: fight_end, once: run, effects: [{do: heal, amount: 1}]}, {on: after_win, effects: [{do: temper_card, random: true, amount: 2}]}]"))
	underBoth(g, "whether the new rule pays, and the old is spent", func(g *game) [2]bool {
		v := g.play("strike").View()
		equal(t, "phase", g.Phase(), engine.AtReward)
		return [2]bool{v.Gold > 1000, v.Lantern[0].Spent&0b10 != 0}
	}, [2]bool{true, true}, [2]bool{false, false})
}

func TestTwoRulesOfOneTwistAreNotCopies(t *testing.T) {
	const more = "{modify: damage_dealt, multiply: 1.5}"
	lib := et.Load(t, et.Define("twists", "fierce", "rules: ["+more+", "+more+"]"))
	f := table{hand: "strike"}.fixture()
	f.Twists = []string{"fierce"}
	run, log, err := engine.NewFight(lib, f)
	if err != nil {
		t.Fatal(err)
	}
	underBoth(&game{run, t, lib, log}, "4 ×1.5 ×1.5", harmAfter("strike"), 9, 9)
}
