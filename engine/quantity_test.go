package engine_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func dealing(fields string) string { return "{modify: damage_dealt, " + fields + "}" }

func TestFivePhases(t *testing.T) {
	lib := et.Load(t,
		et.Attack("five", "{do: damage, amount: 5}"), et.Attack("eight", "{do: damage, amount: 8}"),
		et.Pane("plus", dealing("add: 2 -> 3")), et.Pane("minus", dealing("add: -9")),
		et.Stacked("best", "replace", dealing("add: 2 -> 3")), et.Stacked("capped", "cap, cap: 2", dealing("add: 2")),
		et.Stacked("prism", "multiply", dealing("multiply: 1.5")), et.Pane("lens", dealing("multiply: 1.5 -> 2")),
		et.Pane("one", dealing("override: 1, priority: 5")), et.Pane("twenty", dealing("override: 20, priority: 1")),
		et.Pane("nine", dealing("override: 9, priority: 1")), et.Pane("rebase", dealing("base: 10")),
		et.Pane("max12", dealing("at_most: 12")), et.Pane("max3", dealing("at_most: 3")),
		et.Pane("min5", dealing("at_least: 5")), et.Pane("min7", dealing("at_least: 7")))
	for _, c := range []struct {
		card, panes string
		want        int64
		ledger      string
	}{
		{"strike", "prism plus", 9, "4 base, +2 Plus pane, ×1.5 Prism pane = 9"},
		{"strike", "plus prism", 9, "4 base, +2 Plus pane, ×1.5 Prism pane = 9"},
		{"five", "prism prism", 11, "5 base, ×1.5 Prism pane, ×1.5 Prism pane = 11"},
		{"five", "prism lens", 11, ""},
		{"strike", "twenty plus one", 1, "4 base, +2 Plus pane, becomes 1 One pane, becomes 20 Twenty pane (lost) = 1"},
		{"strike", "nine twenty", 9, ""},
		{"strike", "twenty nine", 20, ""},
		{"strike", "prism twenty", 20, ""},
		{"strike", "max12 twenty", 12, "4 base, becomes 20 Twenty pane, at most 12 Max12 pane = 12"},
		{"strike", "plus plus plus", 4 + 6, ""},
		{"strike", "best best best", 4 + 2, ""},
		{"strike", "capped capped capped", 4 + 4, ""},
		{"eight", "prism prism", 18, ""},
		{"eight", "lens lens", 16, "8 base, ×2 Lens pane = 16"},
		{"eight", "lens lens+", 20, ""},
		{"strike", "best best+", 4 + 3, "4 base, +2 Best pane (lost), +3 Best pane = 7"},
		{"strike", "best+ best", 4 + 3, ""},
		{"strike", "min5 max3", 3, ""},
		{"strike", "max3 min5", 3, ""},
		{"strike", "min7 min5", 7, ""},
		{"strike", "twenty max3 max12", 3, ""},
		{"strike", "prism plus rebase", 18, "4 base, base 10 Rebase pane, +2 Plus pane, ×1.5 Prism pane = 18"},
		{"strike", "minus prism", 0, "4 base, −9 Minus pane, ×1.5 Prism pane = 0"},
	} {
		t.Run(c.card+" with "+c.panes, func(t *testing.T) {
			g := fightIn(t, lib, table{hand: c.card, panes: c.panes})
			equal(t, "number on the card", g.View().Plays[0].Amounts[0], c.want)
			equal(t, "damage", g.play(c.card).harm(1), c.want)
			if c.ledger != "" {
				equal(t, "ledger", g.events(engine.Damaged)[0].Ledger.String(), c.ledger)
			}
		})
	}
}

func TestStatusStacksAreCopies(t *testing.T) {
	for fields, want := range map[string]int64{
		"rules: [" + dealing("add: 2") + "]":                            4 + 6,
		"stacking: replace, rules: [" + dealing("add: 2") + "]":         4 + 2,
		"stacking: cap, cap: 2, rules: [" + dealing("add: 2") + "]":     4 + 4,
		"rules: [" + dealing("multiply: 1.5") + "]":                     10, // ×2.5
		"stacking: multiply, rules: [" + dealing("multiply: 1.5") + "]": 13, // ×3.375
	} {
		g := fight(t, table{hand: "boost strike"}, et.Status("might", fields), et.Skill("boost", "{do: apply, status: might, amount: 3}"))
		equal(t, fields, g.play("boost strike").harm(1), want)
	}
}

func TestHeldCopiesStack(t *testing.T) {
	for stacking, want := range map[string]int64{"add": 4 + 2 + 3 + 2, "replace": 4 + 3, "cap, cap: 2": 4 + 3 + 2} {
		g := fight(t, table{hand: "charm charm+ charm strike", draw: "charm"},
			et.Card("charm", "type: skill, cost: 0, held: {stacking: "+stacking+", rules: ["+dealing("add: 2 -> 3")+"]}"))
		equal(t, stacking, g.play("strike").harm(1), want)
	}
}

func TestEveryQuantityIsModified(t *testing.T) {
	energy := func(g *game) int64 { return g.View().Energy }
	hand := func(g *game) int64 { return int64(len(g.View().Piles.Hand)) }
	for _, c := range []struct {
		rule, plays string
		measure     func(*game) int64
		want        int64
	}{
		{"damage_taken, add: -3", "end", func(g *game) int64 { return g.harm(0) }, 20 + 7},
		{"shield, multiply: 2", "block", func(g *game) int64 { return g.keeper().Shield }, 10},
		{"healing, add: 2", "mend", func(g *game) int64 { return g.keeper().HP }, 30 + 5},
		{"stacks, add: 2", "mend", func(g *game) int64 { return g.stacks(0, "charge") }, 3},
		{"cost, add: -3", "strike", energy, 3},
		{"cost, add: 1", "strike", energy, 1},
		{"energy, add: 1", "end", energy, 4},
		{"draw, add: 1", "study", hand, 3 + 3},
		{"hand, add: 2", "end", hand, 7},
		{"card_repeats, add: 2", "strike", func(g *game) int64 { return g.harm(1) }, 12},
		{"enemy_hp, multiply: 1.2", "", func(g *game) int64 { return g.fighter(1).MaxHP }, 120},
		{"enemy_hp, override: 0", "", func(g *game) int64 { return g.fighter(1).HP }, 1},
	} {
		g := fight(t, table{hand: "strike block study mend", draw: times(9, "block"), panes: "it", enemies: "brute", hp: 30},
			et.Pane("it", "{modify: "+c.rule+"}"), et.Skill("mend", "{do: heal, amount: 3}, {do: apply, status: charge}"))
		equal(t, c.rule, c.measure(g.play(c.plays)), c.want)
	}
}

func TestRewardPanesAdd(t *testing.T) {
	g := fight(t, table{hand: "strike", panes: "two three", enemies: "gnat"},
		et.Pane("two", "{modify: gold, add: 2}"), et.Pane("three", "{modify: gold, add: 3}")).play("strike")
	equal(t, "reward", g.View().Reward.Gold, 15)
	equal(t, "gold", g.View().Gold, 115)
}

func TestDoublingSaturatesAndSurvivesASave(t *testing.T) {
	g := fight(t, table{hand: "block double"},
		et.Card("double", "type: skill, cost: 0, then: hand, effects: [{do: shield, per: shield}]")).play("block")
	for want, i := int64(5), 0; i < 70; i++ {
		want = min(2*want, content.MaxNumber)
		equal(t, "shield", g.play("double").reload().keeper().Shield, want)
	}
	equal(t, "shield", g.keeper().Shield, 1<<53-1)
}

func TestLongProductsAreExact(t *testing.T) {
	for stacks, want := range map[string]int64{
		"20":               13301, // 4 × 3^20 / 2^20 = 13301.03
		"70":               8481020739321,
		"9007199254740991": content.MaxNumber,
	} {
		g := fight(t, table{hand: "boost strike"},
			et.Status("might", "stacking: multiply, rules: ["+dealing("multiply: 1.5")+"]"),
			et.Skill("boost", "{do: apply, status: might, amount: "+stacks+"}"))
		equal(t, stacks+" stacks", g.play("boost strike").events(engine.Damaged)[0].Amount, want)
	}
}

func TestDuskLevelsAccumulate(t *testing.T) {
	lib := et.Load(t,
		et.Define("dusks", "second", "level: 2, on_enemies: true, rules: ["+dealing("add: 5")+"]"),
		et.Define("dusks", "first", "level: 1, rules: ["+dealing("add: -1")+"]"))
	for dusk, want := range [][2]int64{{4, 10}, {3, 10}, {3, 15}} {
		f := table{hand: "strike", enemies: "brute"}.fixture()
		f.Dusk = dusk
		run, _, err := engine.NewFight(lib, f)
		if err != nil {
			t.Fatal(err)
		}
		g := (&game{Run: run, t: t}).play("strike end")
		equal(t, "dealt and taken", [2]int64{g.harm(1), g.harm(0)}, want)
	}
}
