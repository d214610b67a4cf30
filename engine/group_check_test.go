package engine_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func markedEnemy(id, hp, marks string) string {
	return et.Enemy(id, "hp: "+hp+", statuses: [{status: mark, amount: "+marks+"}], moves: [{title: Wait}]")
}

var markedEnemies = []string{markedEnemy("four", "100", "4"), markedEnemy("two", "100", "2"), markedEnemy("frail", "1", "3")}

func TestAnEffectOnAllAsksAboutTheTargetOnceOrElseAboutEach(t *testing.T) {
	const perMark, sweep = "do: damage, to: all_enemies, per: target_stacks, status: mark", "do: damage, to: all_enemies, amount: 60"
	for _, c := range []struct {
		target, effect, enemies string
		want, was               []int64
	}{
		{"enemy", perMark, "four two dummy", []int64{4, 4, 4}, []int64{4, 2, 0}},
		{"all_enemies", perMark, "four two dummy", []int64{4, 2, 0}, []int64{4, 2, 0}},
		{"enemy", sweep + ", if: {target_has: mark}", "four dummy", []int64{60, 60}, []int64{60, 0}},
		{"enemy", sweep + ", if: {target_has: mark}", "dummy four", []int64{0, 0}, []int64{0, 60}},
		{"all_enemies", sweep + ", if: {target_has: mark}", "dummy four", []int64{0, 60}, []int64{0, 60}},
		{"enemy", sweep + ", if: {target_attacks: true}", "brute dummy", []int64{60, 60}, []int64{60, 0}},
		{"enemy", sweep + ", if: {target_hp_below: 50}", "dummy dummy", []int64{0, 0}, []int64{0, 0}},
		{"enemy", "do: damage, amount: 60}, {" + sweep + ", if: {target_hp_below: 50}", "dummy dummy", []int64{100, 60}, []int64{100, 0}},
		{"all_enemies", "do: damage, per: enemy", "gnat dummy dummy", []int64{1, 3, 3}, []int64{1, 2, 2}},
		{"all_enemies", sweep + ", if: {min_enemies: 2}", "gnat dummy", []int64{1, 60}, []int64{1, 0}},
		{"all_enemies", sweep + ", if: {max_enemies: 1}", "gnat dummy", []int64{0, 0}, []int64{0, 0}},
	} {
		g := fight(t, table{hand: "it", enemies: c.enemies},
			append(markedEnemies, et.Card("it", "type: attack, cost: 0, target: "+c.target+", effects: [{"+c.effect+"}]"))...)
		underBoth(g, c.target+": "+c.effect+" on "+c.enemies, harmsAfter("it"), c.want, c.was)
	}
}

func TestStacksThatSpreadAreCountedBeforeEachRepetition(t *testing.T) {
	g := fight(t, table{hand: "it", enemies: "four dummy"},
		append(markedEnemies, et.Attack("it", "{do: apply, status: mark, per: target_stacks, to: all_enemies, times: 2}"))...)
	underBoth(g, "stacks", func(g *game) [2]int64 {
		return [2]int64{g.play("it").stacks(1, "mark"), g.stacks(2, "mark")}
	}, [2]int64{4 + 4 + 8, 4 + 8}, [2]int64{16, 0})
}

func TestARandomEnemyIsHitForTheTargetsStacks(t *testing.T) {
	g := fight(t, table{hand: "it", enemies: "four two"},
		append(markedEnemies, et.Attack("it", "{do: damage, per: target_stacks, status: mark, to: random_enemy}"))...)
	underBoth(g, "harm to the other", func(g *game) engine.Range { return g.Preview(g.aim("it")).Fighters[2].Harm }, engine.Range{Max: 4}, engine.Range{Max: 2})
}

func TestAReactionAsksAboutTheTargetOfItsTrigger(t *testing.T) {
	const perMark = "do: damage, per: target_stacks, status: mark"
	files := append([]string{
		et.Pane("pyre", "{on: enemy_death, effects: [{"+perMark+", to: all_enemies}]}"),
		et.Status("grief", "rules: [{on: enemy_death, effects: [{"+perMark+", to: keeper}]}]"),
		et.Enemy("widow", "hp: 9, statuses: [{status: grief, amount: 1}], moves: [{title: Wait}]"),
		et.Status("fumes", "rules: [{on: turn_end, effects: [{"+perMark+", to: all_enemies}]}]"),
		et.Enemy("vent", "hp: 9, statuses: [{status: fumes, amount: 1}, {status: mark, amount: 5}], moves: [{title: Wait}]"),
	}, markedEnemies...)
	underBoth(fight(t, table{hand: "strike", panes: "pyre", enemies: "frail two"}, files...), "all", harmsAfter("strike"), []int64{1, 3}, []int64{1, 2})
	underBoth(fight(t, table{hand: "strike", enemies: "frail widow"}, files...), "the keeper", func(g *game) int64 { return g.play("strike").harm(engine.Keeper) }, 3, 0)
	underBoth(fight(t, table{hand: "block", enemies: "vent two"}, files...), "each, its owner too", harmsAfter("end"), []int64{5, 2}, []int64{0, 2})
}
