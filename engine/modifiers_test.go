package engine_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestModifiersScaleWithACount(t *testing.T) {
	const skills = "per: {cards: {in: hand, where: {type: skill}}}"
	for rule, want := range map[string]int64{
		"add: 3, " + skills:                   4 + 3*2,
		"add: 10, each: -3, " + skills:        4 + 10 - 3*2,
		"multiply: 1.5, " + skills:            9,
		"multiply: 1, each: 0.25, " + skills:  6,
		"multiply: 1, each: -0.75, " + skills: 0,
		"at_least: 5, " + skills:              10,
		"override: 1, each: 3, " + skills:     7,
	} {
		g := fight(t, table{hand: "strike block block", panes: "it"}, et.Pane("it", "{modify: damage_dealt, "+rule+"}"))
		equal(t, rule, g.play("strike").harm(1), want)
	}
}

func TestChanceShowsAsARangeAndEndsUndo(t *testing.T) {
	g := fight(t, table{hand: "luck", panes: "noise"}, et.Attack("luck", "{do: damage, amount: 1}, {do: damage, amount: 10, unmodified: true, if: {chance: 25}}"),
		et.Pane("noise", "{modify: damage_dealt, add: 0, up_to: 3}"))
	equal(t, "preview", g.foreseenHarm(g.aim("luck"), 1), between(1, 14))
	g.play("luck").refuses(undo, engine.NothingToUndo)

	const plays = 2000
	g = fight(t, table{hand: "coin"}, et.Card("coin", "type: skill, cost: 0, then: hand, effects: [{do: gold, amount: 1, if: {chance: 25}}]"))
	g.SetQuiet(true)
	for range plays {
		g.do(onCard(engine.Play, 1))
	}
	if won := g.View().Gold - 100; won < plays/4-80 || won > plays/4+80 { // four standard deviations
		t.Errorf("a chance of 25%% came up %d times in %d", won, plays)
	}
}

func TestAnAmountOfNothingTakesBonusesOnlyIfItSaysSo(t *testing.T) {
	g := fight(t, table{hand: "plain slam", panes: "lens"}, et.Pane("lens", "{modify: damage_dealt, add: 2}"),
		et.Attack("plain", "{do: damage, per: shield}"), et.Attack("slam", "{do: damage, per: shield, even_if_zero: true}"))
	equal(t, "harm", []int64{g.play("plain").harm(1), g.play("slam").harm(1)}, []int64{0, 2})
}

func TestWhatPassesShieldHasModifiersOfItsOwn(t *testing.T) {
	rod := et.Pane("rod", "{modify: hp_loss, add: -1}")
	g := fight(t, table{hand: "block cut", panes: "rod", enemies: "brute"}, rod, et.Skill("cut", "{do: lose_hp, amount: 3}")).play("block cut")
	equal(t, "harm from losing HP", g.harm(engine.Keeper), 2)
	equal(t, "intent", g.View().Intents[0].Ledgers[0].String(), "10 base, −1 past shield Rod pane = 9")
	equal(t, "harm from the hit too", g.play("end").harm(engine.Keeper), 2+4)

	boot := et.Pane("boot", "{modify: unblocked_damage, at_least: 5}")
	g = fight(t, table{hand: "wall strike strike", panes: "boot"}, boot, et.Attack("wall", "{do: shield, amount: 6, to: target}")).play("wall")
	equal(t, "harm, blocked whole and then in part", []int64{g.play("strike").harm(1), g.play("strike").harm(1)}, []int64{0, 5})
}

func TestAModifiersEffectsFollowEachTimeThatItApplies(t *testing.T) {
	g := fight(t, table{hand: "bless hex hex hex"}, et.Skill("bless", "{do: apply, status: ward, amount: 2}, {do: apply, status: charge}"), et.Skill("hex", "{do: apply, status: mark, amount: 3, to: self}"),
		et.Status("ward", "rules: [{modify: stacks_taken, override: 0, if: {harmful: true}, effects: [{do: remove, status: ward, amount: 1}]}]")).play("bless hex hex hex")
	equal(t, "stacks", []int64{g.stacks(0, "ward"), g.stacks(0, "mark"), g.stacks(0, "charge")}, []int64{0, 3, 1})
}

func TestAMirrorRepeatsTheRulesOfItsNeighbour(t *testing.T) {
	mirror := et.Define("cards", "mirror", "rarity: special, "+et.IdlePlay+", pane: {mirrors: right}")
	for panes, want := range map[string]int64{"mirror lens": 8, "lens mirror": 6, "mirror mirror lens": 10, "mirror block lens": 6} {
		g := fight(t, table{hand: "strike", panes: panes}, mirror, et.Pane("lens", "{modify: damage_dealt, add: 2}"))
		equal(t, panes, g.play("strike").harm(1), want)
	}
}

func TestAPaneRemovesItsNeighbourInAFight(t *testing.T) {
	g := fight(t, table{hand: "strike", panes: "knife ash block"}, et.Ware("ash", "rarity: common"), counter("fed", "lasts: run"), et.Pane("knife",
		"{on: fight_start, effects: [{do: raise, counter: fed, per: {value: price, cards: right}}, {do: remove_card, cards: right}]}, {modify: damage_dealt, add: 1, per: {counter: fed}}"))
	equal(t, "lantern", g.lantern(), "knife block")
	equal(t, "harm", g.play("strike").harm(1), 14)
}

func TestBansOnPlayingRestingAndTemperingSayWhy(t *testing.T) {
	yoke := et.Pane("yoke", "{forbid: playing, if: {count: card_played, at_least: 1}}, {forbid: resting}, {forbid: tempering}")
	g := fight(t, table{hand: "block strike", panes: "yoke", enemies: "gnat"}, yoke).play("block")
	g.refuses(g.aim("strike"), engine.Forbidden)
	equal(t, "obstacle", g.Obstacle(g.aim("strike")), "Strike cannot be played, because of Yoke pane.")
	g.play("end strike").do(leave).enter(content.KilnRoom)
	g.refuses(engine.Command{Type: engine.Rest}, engine.Forbidden)
	g.refuses(onCard(engine.Temper, 2), engine.Forbidden)
	equal(t, "obstacle", g.Obstacle(engine.Command{Type: engine.Rest}), "You cannot rest, because of Yoke pane.")
}

func TestEachFurtherMomentFires(t *testing.T) {
	for _, c := range []struct {
		trigger string
		times   int
	}{{"hp_lost", 2}, {"healed", 1}, {"before_card", 1}, {"oil_used", 1}, {"round_end", 1}, {"gold_gained", 1}} {
		g := fight(t, table{hand: "all", panes: "ear", oils: "tar", enemies: "brute"}, et.Skill("all", "{do: lose_hp, amount: 3}, {do: heal, amount: 1}, {do: gold, amount: 1}"),
			counter("heard", "holder: run"), et.Pane("ear", "{on: "+c.trigger+", effects: [{do: raise, counter: heard}]}"))
		g.play("all").do(engine.Command{Type: engine.UseOil, Item: 1, Target: 1}, endTurn)
		equal(t, c.trigger, g.counter("heard"), int64(c.times))
	}
}

func TestACardIsTemperedAsItIsGained(t *testing.T) {
	g := fight(t, table{hand: "strike", panes: "egg", enemies: "gnat"}, et.Pane("egg", "{on: card_gained, if: {type: attack}, effects: [{do: temper_card, cards: that}]}"),
		et.Define("cards", "axe", "rarity: common, price: 1, play: {type: attack, cost: 1 -> 0}"))
	equal(t, "deck", g.play("strike").do(item(engine.Take, 1)).deck(), "strike axe+")
}
