package bot_test

import (
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestATurnIsPlayedWithSense(t *testing.T) {
	lib := et.Load(t,
		et.Status("open", "harmful: true, fade: all, rules: [{modify: damage_taken, multiply: 2}]"),
		et.Card("feint", "type: skill, cost: 1, target: enemy, effects: [{do: apply, status: open}]"),
		et.Card("smash", "type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 20}]"),
		et.Skill("bleed", "{do: lose_hp, amount: 5}"),
		et.Enemy("wasp", "hp: 4, moves: [{title: Sting, effects: [{do: damage, amount: 30}]}]"))
	for _, c := range []struct {
		name, hand, enemies string
		hp, firstEnemyHP    int64
	}{
		{"prepares before it hits", "smash feint", "dummy", 50, 60},
		{"blocks what is coming", "block block block strike", "brute", 50, 96},
		{"does not block nothing", "block strike strike strike", "dummy", 50, 88},
		{"kills the threat", "strike", "dummy wasp", 50, 100},
		{"leaves harm in the hand", "bleed", "dummy", 50, 100},
	} {
		t.Run(c.name, func(t *testing.T) {
			forEach(t, thinkers, func(t *testing.T, kind bot.Kind) {
				run := fight(t, lib, c.hand, "", c.enemies)
				playTurn(t, kind, run)
				if hp, foe := run.Inspect().Vitals(0).HP, run.Inspect().Vitals(1).HP; hp != c.hp || foe != c.firstEnemyHP {
					t.Errorf("HP is %d against %d, want %d against %d", hp, foe, c.hp, c.firstEnemyHP)
				}
			})
		})
	}
}

// The cheap card gives more for its energy, but leaves too little for the other.
func TestSearchSeesPastTheBestSinglePlay(t *testing.T) {
	lib := et.Load(t,
		et.Card("quick", "type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 7}]"),
		et.Card("heavy", "type: attack, cost: 3, target: enemy, effects: [{do: damage, amount: 18}]"))
	run := fight(t, lib, "quick heavy", "", "brute")
	playTurn(t, bot.Search, run)
	if run.Inspect().Vitals(1).HP != 82 {
		t.Errorf("the enemy has %d HP, want 82", run.Inspect().Vitals(1).HP)
	}
}

func TestADeckIsBuiltWithSense(t *testing.T) {
	const offered = "rarity: common, price: 10, limit: 1, "
	lib := et.Load(t,
		et.Define("cards", "sword", offered+"play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 20 -> 40}]}, "+et.IdlePane),
		et.Define("cards", "thorn", offered+"play: {type: skill, cost: 1, effects: [{do: lose_hp, amount: 5}]}, "+et.IdlePane),
		et.Define("cards", "lamp", "rarity: special, "+et.IdlePlay+", pane: {rules: [{on: turn_start, effects: [{do: shield, amount: 9}]}]}"),
		et.Pane("mirror", "{modify: pane_repeats, add: 1, if: {pane: left}}"),
		et.Card("dud", "type: curse, cost: 1"),
		et.Keeper("hp: 50, gold: 200, pane: mirror, deck: [strike, strike, strike, strike, block, block, block, dud, lamp]"))
	forEach(t, thinkers, func(t *testing.T, kind bot.Kind) {
		run, _ := playOut(t, kind, lib, engine.Setup{})
		owned := run.Inspect().Collection()
		var deck, lantern []string
		for _, card := range owned.Deck {
			deck = append(deck, card.Title())
		}
		for _, pane := range owned.Lantern {
			lantern = append(lantern, pane.Title())
		}
		lamp := slices.Index(lantern, "Lamp")
		for what, done := range map[string]bool{
			"take and temper the strong card": slices.Contains(deck, "Sword+"),
			"decline the harmful card":        !slices.Contains(deck, "Thorn"),
			"get rid of the curse":            !slices.Contains(deck, "Dud"),
			"set the good pane":               lamp >= 0,
			"put the mirror to its right":     slices.Index(lantern, "Mirror") == lamp+1,
		} {
			if !done {
				t.Errorf("it did not %s: deck %v, lantern %v", what, deck, lantern)
			}
		}
	})
}

func TestTheWoundedRestAndAvoidElites(t *testing.T) {
	lib := et.Load(t,
		et.Pane("wound", "{on: run_start, effects: [{do: lose_hp, amount: 45}]}"),
		et.Keeper("hp: 50, pane: wound, deck: [strike, strike, strike, strike, block, block, block]"))
	forEach(t, thinkers, func(t *testing.T, kind bot.Kind) {
		for _, seed := range []string{"a", "b", "c", "d", "e"} {
			run, commands := playOut(t, kind, lib, engine.Setup{Seed: seed})
			nodes, path := run.Inspect().Map()
			elites, fewest := 0, len(path)
			for _, id := range path {
				if nodes[id-1].Room == content.EliteRoom {
					elites++
				}
			}
			for _, node := range nodes {
				if node.Floor == 1 {
					fewest = min(fewest, fewestElites(nodes, node.ID))
				}
			}
			if rests := count(commands, engine.Rest); elites > fewest || rests == 0 {
				t.Errorf("seed %s: it met %d elites where %d would do, and rested %d times", seed, elites, fewest, rests)
			}
		}
	})
}

func fewestElites(nodes []engine.Node, from int) (fewest int) {
	for i, next := range nodes[from-1].Next {
		if n := fewestElites(nodes, next); i == 0 || n < fewest {
			fewest = n
		}
	}
	if nodes[from-1].Room == content.EliteRoom {
		fewest++
	}
	return fewest
}
