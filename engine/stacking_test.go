package engine_test

import (
	"testing"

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
