package bot_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestEveryMechanicIsPlayedWithSense(t *testing.T) {
	const attack, skill = "type: attack, target: enemy, ", "type: skill, "
	flip := func(from, to string) string {
		return "{on: card_played, effects: [{do: remove, status: " + from + "}, {do: apply, status: " + to + "}]}"
	}
	lib := et.Load(t, statuses,
		et.Card("smash", attack+"cost: 2, effects: [{do: damage, amount: 20}]"),
		et.Card("ram", attack+"cost: 3, effects: [{do: damage, amount: 20}]"),
		et.Card("bomb", attack+"cost: 3, effects: [{do: apply, status: fuse, amount: 30}]"),
		et.Card("light", attack+"cost: 1, effects: [{do: apply, status: fuse, amount: 100}]"),
		et.Card("hurry", skill+"target: enemy, cost: 1, effects: [{do: hasten, to: target, amount: 2}]"),
		et.Card("call", skill+"cost: 1, effects: [{do: apply, status: again}]"),
		et.Card("slam", attack+"cost: 1, effects: [{do: damage, amount: 6, per: shield}]"),
		et.Card("bristle", skill+"cost: 3, effects: [{do: apply, status: spikes, amount: 25}]"),
		et.Card("chip", attack+"cost: 0, then: shattered, effects: [{do: damage, amount: 8}]"),
		et.Card("chisel", skill+"cost: 3, effects: [{do: create, card: chip, amount: 3}]"),
		et.Card("drop", attack+"cost: 3, effects: [{do: damage, amount: 21}, {do: discard}]"),
		et.Card("weight", skill+"cost: 9, held: {rules: [{on: card_discarded, if: {this_card: true}, effects: [{do: damage, amount: 9, to: all_enemies}]}]}"),
		et.Status("egg", "rules: [{on: death, effects: [{do: summon, enemy: dummy}]}]"),
		et.Status("heads", "rules: [{modify: damage_taken, multiply: 1.5}, "+flip("heads", "tails")+"]"),
		et.Status("tails", "rules: [{modify: damage_taken, multiply: 0.5}, "+flip("tails", "heads")+"]"),
		et.Enemy("coin", "hp: 100, statuses: [{status: heads, amount: 1}], moves: [{title: Wait}]"),
		et.Enemy("shell", "hp: 4, statuses: [{status: egg, amount: 1}], moves: [{title: Wait}]"))
	for _, c := range []struct {
		name, hand, enemies string
		enemyHP, fuse       int64
	}{
		{"a delayed 30 beats 20 now", "bomb ram", "dummy", 100, 30},
		{"hastens a kill", "hurry light", "brute dummy", 0, 0},
		{"repeats its best card", "strike smash call", "dummy", 60, 0},
		{"shields before it slams", "slam block block", "brute", 84, 0},
		{"bristles at a blow", "bristle ram", "brute", 75, 0},
		{"does not bristle at nothing", "bristle ram", "dummy", 80, 0},
		{"makes free cards and plays them", "chisel ram", "dummy", 76, 0},
		{"discards the card that pays", "drop strike weight block", "dummy", 70, 0},
		{"is not cowed by statuses that turn into each other", "ram", "coin", 70, 0},
		{"kills what has an heir", "strike", "shell", 0, 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			forEach(t, thinkers, func(t *testing.T, kind bot.Kind) {
				run := fight(t, lib, c.hand, "", c.enemies)
				playTurn(t, kind, run)
				var fuse int64
				for s := range run.Inspect().Statuses(1) {
					if s.Def.ID == "fuse" {
						fuse = s.Count
					}
				}
				if hp := run.Inspect().Vitals(1).HP; hp != c.enemyHP || fuse != c.fuse {
					t.Errorf("the enemy has %d HP and %d fuse, want %d and %d", hp, fuse, c.enemyHP, c.fuse)
				}
			})
		})
	}
}

func lanternOf(run *engine.Run) (ids []string) {
	for _, pane := range run.Inspect().Collection().Lantern {
		ids = append(ids, pane.Def.ID)
	}
	return ids
}

// oneKiln has no shop and no cards on offer, so a run sets one card, before the boss.
var oneKiln = et.Define("acts", "first", `number: 1, floors: 6, rooms: {fight: 1}, rest_percent: 0,
  fight: {odds: {rare: 1}}, elite: {odds: {rare: 1}}, boss: {odds: {rare: 1}}, reliquary: {odds: {rare: 1}},
  shop: {cards: 1, odds: {rare: 1}, removal: 20, setting: 25, slot: 30, reroll: 5}`)

func withKiln(t *testing.T, files ...string) *content.Library {
	t.Helper()
	return et.Load(t, append(files, statuses, oneKiln, et.Define("encounters", "boss", "act: first, tier: boss, enemies: [brute]"))...)
}

func TestThePaneThatSuitsTheDeckIsSet(t *testing.T) {
	for engineCard, want := range map[string]string{"bomb": "primer", "chisel": "hone", "drop": "net"} {
		lib := withKiln(t,
			et.Card("bomb", "type: skill, target: enemy, cost: 1, effects: [{do: apply, status: fuse, amount: 6}]"),
			et.Card("chip", "type: attack, target: enemy, cost: 0, then: shattered, effects: [{do: damage, amount: 2}]"),
			et.Card("chisel", "type: skill, cost: 1, effects: [{do: create, card: chip, amount: 2}]"),
			et.Card("drop", "type: attack, target: enemy, cost: 1, effects: [{do: damage, amount: 5}, {do: discard}]"),
			et.Pane("primer", "{modify: damage_dealt, multiply: 2, if: {status: fuse}}"),
			et.Pane("hone", "{modify: damage_dealt, add: 3, if: {free: true}}"),
			et.Pane("net", "{on: card_discarded, effects: [{do: damage, amount: 5, to: all_enemies}]}"),
			et.Keeper("hp: 99, deck: [primer, hone, net, block, block"+strings.Repeat(", "+engineCard, 5)+"]"))
		forEach(t, thinkers, func(t *testing.T, kind bot.Kind) {
			if run, _ := playOut(t, kind, lib, engine.Setup{}); !slices.Equal(lanternOf(run), []string{want}) {
				t.Errorf("with a deck of %s it set %v, want %s", engineCard, lanternOf(run), want)
			}
		})
	}
}

func TestAPositionalPaneIsPutInItsPlace(t *testing.T) {
	for rule, want := range map[string][]string{
		"{modify: damage_dealt, add: 9, if: {place: leftmost}}":  {"picky", "lamp"},
		"{modify: damage_dealt, add: 9, if: {place: rightmost}}": {"lamp", "picky"},
		"{modify: damage_dealt, add: 9, per: pane_to_right}":     {"picky", "lamp"},
		"{modify: damage_dealt, add: 9, if: {pane: right}}":      {"picky", "lamp"},
	} {
		lib := withKiln(t, et.Pane("picky", rule), et.Pane("lamp", "{on: turn_end, effects: [{do: damage, amount: 1, to: all_enemies}]}"),
			et.Keeper("hp: 99, pane: lamp, deck: [picky, strike, strike, strike, block, block]"))
		forEach(t, thinkers, func(t *testing.T, kind bot.Kind) {
			if run, _ := playOut(t, kind, lib, engine.Setup{}); !slices.Equal(lanternOf(run), want) {
				t.Errorf("with %s the lantern is %v, want %v", rule, lanternOf(run), want)
			}
		})
	}
}
