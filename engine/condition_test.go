package engine_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// bonusIf defines the pane "rough", which gives +10 damage on a condition.
func bonusIf(condition string) string {
	return et.Pane("rough", "{modify: damage_dealt, add: 10, if: {"+condition+"}}")
}

func TestAFalseConditionAsksForTheOpposite(t *testing.T) {
	lib := []string{
		et.Attack("jab", "{do: damage, amount: 4}"), et.Skill("conjure", "{do: create, card: jab}"),
		et.Skill("drop", "{do: discard, random: true}"), et.Card("plate", "type: skill, cost: 0, effects: [{do: shield, amount: 1}]"),
	}
	// In each pair of games, the key is true of the first and false of the second.
	type play struct {
		table
		plays string
		base  int64
	}
	for key, pair := range map[string][2]play{
		"tempered":       {{table{hand: "strike+"}, "strike", 7}, {table{hand: "strike"}, "strike", 4}},
		"free":           {{table{hand: "jab"}, "jab", 4}, {table{hand: "strike"}, "strike", 4}},
		"owned":          {{table{hand: "jab"}, "jab", 4}, {table{hand: "conjure"}, "conjure jab", 4}},
		"no_shield":      {{table{hand: "jab"}, "jab", 4}, {table{hand: "plate jab"}, "plate jab", 4}},
		"empty_hand":     {{table{hand: "jab"}, "jab", 4}, {table{hand: "jab block"}, "jab", 4}},
		"discarded":      {{table{hand: "drop jab jab"}, "drop jab", 4}, {table{hand: "jab"}, "jab", 4}},
		"target_attacks": {{table{hand: "jab", enemies: "brute"}, "jab", 4}, {table{hand: "jab"}, "jab", 4}},
	} {
		for i, p := range pair {
			p.panes = "rough"
			ifTrue, ifFalse := p.base+10*int64(1-i), p.base+10*int64(i)
			underBoth(fight(t, p.table, append(lib, bonusIf(key+": true"))...), key+": true", harmAfter(p.plays), ifTrue, ifTrue)
			underBoth(fight(t, p.table, append(lib, bonusIf(key+": false"))...), key+": false", harmAfter(p.plays), ifFalse, p.base+10)
		}
	}
}

func TestAHitCanBeAskedToHaveFailed(t *testing.T) {
	wall := et.Enemy("wall", "hp: 100, statuses: [{status: stone, amount: 1}], moves: [{title: Wait}]")
	stone := et.Status("stone", "rules: [{on: card_drawn, effects: [{do: shield, amount: 9}]}]")
	gold := func(g *game) int64 { return g.play("strike").View().Gold - 100 }
	for _, c := range []struct {
		key, enemies string
		want         int64
	}{{"unblocked", "dummy", 0}, {"unblocked", "wall", 1}, {"killed", "gnat dummy", 0}, {"killed", "dummy", 1}} {
		g := fight(t, table{hand: "strike", panes: "tithe", enemies: c.enemies}, wall, stone,
			et.Pane("tithe", "{on: damage_dealt, if: {"+c.key+": false}, effects: [{do: gold, amount: 1}]}"))
		underBoth(g, c.key+" against "+c.enemies, gold, c.want, 1)
	}
}

func TestAHeldCardCanAskForOtherCards(t *testing.T) {
	g := fight(t, table{hand: "charm strike"}, et.Card("charm", "type: skill, cost: 2, held: {rules: [{modify: cost, add: -1, if: {this_card: false}}]}"))
	underBoth(g, "costs", func(g *game) [2]int64 {
		plays := g.View().Plays
		return [2]int64{plays[0].Cost.Result, plays[1].Cost.Result}
	}, [2]int64{2, 0}, [2]int64{1, 0})
}

func TestAConditionTempersFromTrueToFalse(t *testing.T) {
	for pane, want := range map[string]int64{"rough": 4, "rough+": 14} {
		equal(t, pane, fight(t, table{hand: "strike", panes: pane}, bonusIf("free: true -> false")).play("strike").harm(1), want)
	}
}

func TestAConditionOnACardOrATargetNeedsOne(t *testing.T) {
	for _, condition := range []string{"tempered: false", "free: false", "owned: false", "this_card: false", "min_cost: 0"} {
		g := fight(t, table{hand: "block", panes: "rough thorn"}, bonusIf(condition), et.Pane("thorn", "{on: card_played, effects: [{do: damage, amount: 1, to: all_enemies}]}"))
		underBoth(g, condition, harmAfter("block"), 1, 11)
	}
	g := fight(t, table{hand: "block", panes: "thorn"}, et.Pane("thorn", "{on: card_played, if: {target_attacks: false}, effects: [{do: damage, amount: 1, to: all_enemies}]}"))
	underBoth(g, "target_attacks: false", harmAfter("block"), 0, 1)
}

func TestALimitOfZeroIsALimit(t *testing.T) {
	for _, key := range []string{"max_enemies", "hp_below", "target_hp_below", "turn", "every", "nth"} {
		underBoth(fight(t, table{hand: "strike", panes: "rough", hp: 1}, bonusIf(key+": 0")), key, harmAfter("strike"), 4, 14)
	}
	g := fight(t, table{hand: "strike strike", panes: "wake", enemies: "gnat gnat", hp: 10},
		et.Pane("wake", "{on: enemy_death, if: {max_enemies: 0}, effects: [{do: heal, amount: 1}]}"))
	underBoth(g, "HP from the last death", func(g *game) int64 {
		second := g.play("strike").aim("strike")
		second.Target = 2
		return g.do(second).keeper().HP
	}, 11, 12)
}

func TestConditions(t *testing.T) {
	// The pane hears five hits, numbered from 1, and each condition picks some of them.
	//   turn 1: 1 strike, with 2 energy left; 2 flame, which leaves a Brand and a Charge
	//   turn 2, at 40 of 50 HP and with shield: 3 strike, blocked; 4 Brand's own damage; 5 slay, which kills
	files := []string{
		et.Define("cards", "flame", "rarity: rare, price: 1, tags: [hot], "+et.IdlePane+", play: {type: skill, cost: 2, target: enemy, "+
			"effects: [{do: damage, amount: 1}, {do: apply, status: brand}, {do: apply, status: charge}]}"),
		et.Status("brand", "harmful: true, rules: [{on: card_played, if: {type: attack, first: turn}, effects: [{do: damage, amount: 1, to: self}]}]"),
		et.Card("brace", "type: power, cost: 0, target: enemy, effects: [{do: shield, amount: 1}, {do: shield, amount: 4, to: target}, {do: create, card: slay}]"),
		et.Attack("slay", "{do: damage, amount: 999}"),
	}
	for condition, want := range map[string]string{
		"type: attack": "135", "type: skill": "2", "tag: hot": "2", "rarity: starter": "13", "min_cost: 2": "2", "owned: true": "123",
		"first: turn": "1", "type: attack, first: turn": "13", "type: attack, first: fight": "1", "nth: 2": "23", "type: attack, nth: 2": "5",
		"status: brand": "4", "unblocked: true": "1245", "killed: true": "5", "target_has: brand": "345", "has: charge": "345",
		"hp_below: 80": "", "hp_below: 81": "345", "hp_at_least: 80": "12345", "hp_at_least: 81": "12", "no_shield: true": "12",
		"min_energy: 2": "1345", "turn: 2": "345", "min_enemies: 2": "1234", "max_enemies: 1": "5", "room: fight": "12345", "room: elite": "",
		"free: true": "5", "tempered: true": "", "min_shield: 1": "345", "min_shield: 2": "", "every: 2": "345", "every: 3": "", "min_turn: 2": "345",
		"target_hp_below: 96": "2345", "target_hp_below: 94": "5", "target_attacks: true": "12345", "discarded: true": "",
	} {
		g := fight(t, table{hand: "strike flame brace", panes: "it", enemies: "brute dummy"},
			append(files, et.Pane("it", reacting("damage_dealt, if: {"+condition+"}")))...)
		hits, picked := 0, ""
		for word := range strings.FieldsSeq("strike flame end brace strike slay") {
			for _, e := range g.play(word).log {
				if e.Kind == engine.Damaged && e.Fighter != engine.Keeper {
					hits++
				} else if e.Kind == engine.GoldChanged {
					picked += strconv.Itoa(hits)
				}
			}
		}
		equal(t, condition, picked, want)
	}
}
