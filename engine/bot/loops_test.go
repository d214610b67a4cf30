package bot_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestABotBreaksOutOfCardsThatDrawEachOther(t *testing.T) {
	lib := et.Load(t, et.Skill("ping", "{do: draw}"), et.Skill("pong", "{do: draw}"))
	forEach(t, everyBot, func(t *testing.T, kind bot.Kind) {
		run := fight(t, lib, "ping strike", "pong", "dummy")
		loops := playTurn(t, kind, run)
		if run.Inspect().Turn() != 2 {
			t.Fatalf("the turn did not end: the run is at %v", run.Phase())
		}
		if kind == bot.Greedy && len(loops) != 1 { // the others may never enter it
			t.Errorf("found %v, want one loop", loops)
		}
		for _, loop := range loops {
			slices.Sort(loop)
			if !slices.Equal(loop, []string{"ping", "pong"}) {
				t.Errorf("the loop is %v", loop)
			}
		}
		if hp := run.Inspect().Vitals(1).HP; kind != bot.Random && hp > 96 {
			t.Errorf("the enemy has %d HP: the loop kept Strike from being played", hp)
		}
	})
}

func TestALoopIsRiddenWhileItPays(t *testing.T) {
	lib := et.Load(t,
		et.Attack("jab", "{do: damage, amount: 2}, {do: draw}"),
		et.Enemy("mountain", "hp: 1000000, moves: [{title: Wait}]"))
	forEach(t, thinkers, func(t *testing.T, kind bot.Kind) {
		run := fight(t, lib, "jab", "jab", "brute")
		if loops := playTurn(t, kind, run); run.Phase() != engine.AtReward || run.Inspect().Vitals(engine.Keeper).HP != 50 || len(loops) != 1 {
			t.Errorf("at %v having found %v, want a win in one turn and one loop", run.Phase(), loops)
		}
		run = fight(t, lib, "jab", "jab", "mountain")
		playTurn(t, kind, run)
		if run.Inspect().Turn() != 2 {
			t.Errorf("the turn did not end: the run is at %v", run.Phase())
		}
	})
}

func TestALongTurnThatEndsIsNoLoop(t *testing.T) {
	lib := et.Load(t,
		et.Card("shard", "type: attack, cost: 0, target: enemy, then: shattered, effects: [{do: damage, amount: 1}, {do: draw}]"))
	forEach(t, thinkers, func(t *testing.T, kind bot.Kind) {
		run := fight(t, lib, "shard", strings.Repeat("shard ", 29), "brute")
		if loops := playTurn(t, kind, run); len(loops) > 0 || run.Inspect().Vitals(1).HP != 70 {
			t.Errorf("found %v and left %d HP, want no loop and 70", loops, run.Inspect().Vitals(1).HP)
		}
	})
}

func TestACardThatRefillsThePilesOnceIsNoLoop(t *testing.T) {
	lib := et.Load(t,
		et.Card("shard", "type: attack, cost: 0, target: enemy, then: shattered, effects: [{do: damage, amount: 1}, {do: draw}]"),
		et.Card("crate", "type: skill, cost: 0, then: shattered, effects: [{do: create, card: shard, amount: 5, into: discard}, {do: draw}]"))
	run := fight(t, lib, "shard", "shard shard crate", "brute")
	if loops := playTurn(t, bot.Greedy, run); len(loops) > 0 || run.Inspect().Vitals(1).HP != 100-3-5 {
		t.Errorf("found %v and left %d HP, want no loop and eight shards played", loops, run.Inspect().Vitals(1).HP)
	}
}

func TestAStalemateIsGivenUp(t *testing.T) {
	lib := et.Load(t, et.Keeper("hp: 50, deck: [block, study, study]"))
	forEach(t, everyBot, func(t *testing.T, kind bot.Kind) {
		if run, commands := playOut(t, kind, lib, engine.Setup{}); run.Phase() != engine.Lost || count(commands, engine.GiveUp) != 1 {
			t.Errorf("the run is %v after %+v", run.Phase(), commands[len(commands)-1])
		}
	})
}

func TestAnEndlessChainDoesNotStallABot(t *testing.T) {
	lib := et.Load(t,
		et.Pane("echo", "{on: shield_gained, effects: [{do: shield, amount: 1}]}"),
		et.Keeper("hp: 50, deck: [strike, block], pane: echo"))
	forEach(t, thinkers, func(t *testing.T, kind bot.Kind) {
		if run, _ := playOut(t, kind, lib, engine.Setup{}); run.Phase() != engine.Won {
			t.Errorf("the run is %v", run.Phase())
		}
	})
}

func TestFreeRerollsRunOut(t *testing.T) {
	lib := et.Load(t,
		et.Pane("coupon", "{modify: price, override: 0}"), et.Ware("trinket", "rarity: common"),
		et.Keeper("hp: 50, gold: 500, deck: [strike], pane: coupon"))
	forEach(t, thinkers, func(t *testing.T, kind bot.Kind) {
		if run, commands := playOut(t, kind, lib, engine.Setup{}); run.Phase() != engine.Won || count(commands, engine.Reroll) == 0 {
			t.Errorf("the run is %v after %d rerolls, want a win after some", run.Phase(), count(commands, engine.Reroll))
		}
	})
}
