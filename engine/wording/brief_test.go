package wording_test

import (
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/wording"
)

func tileReads(t *testing.T, what string, p *content.Play, live wording.Live, want string) {
	t.Helper()
	var gists []string
	for _, gist := range wording.Brief(p, live) {
		gists = append(gists, gist.String())
	}
	if got := strings.Join(gists, "; "); got != want {
		t.Errorf("%s\n got %q\nwant %q", what, got, want)
	}
}

func TestATileLeadsWithThePurposeInPlainWords(t *testing.T) {
	for fields, want := range map[string]string{
		"effects: [{do: lose_hp, amount: 1}, {do: energy, amount: 2}]":                                     "+2 energy; lose 1 HP",
		"effects: [{do: raise, counter: heat}, {do: discard}, {do: draw, amount: 2}]":                      "draw 2; discard 1; store 1 Heat",
		"effects: [{do: shield, amount: 9, if: {broken: true}}, {do: draw}]":                               "draw 1; 9 shield if broken",
		"effects: [{do: fetch, from: draw}, {do: fetch, from: discard, amount: 2}]":                        "take a card from draw; take 2 cards from discard",
		"effects: [{do: shield, amount: 4, per: enemy}, {do: draw, per: enemy}]":                           "4 shield or more; draw some",
		"effects: [{do: draw, when: next_turn}, {do: energy, if: {turn: 1}}]":                              "draw 1 next turn; +1 energy maybe",
		"effects: [{do: create, card: strike}, {do: hasten, status: fuse}]":                                "add 1 Strike; Fuse sooner",
		"target: enemy, effects: [{do: damage, amount: 4}, {do: apply, status: mark, to: all_enemies}]":    "4 dmg; 1 Mark to all",
		"held: {rules: [{on: turn_end, effects: [{do: lose_hp, amount: 2}]}]}":                             "lose 2 HP if unplayed",
		"held: {rules: [{on: card_discarded, if: {this_card: true}, effects: [{do: shield, amount: 2}]}]}": "2 shield if discarded",
		"then: shattered": "no effect",
	} {
		tileReads(t, fields, &card(t, et.Load(t, things, et.Card("it", "type: skill, cost: 0, "+fields)), "it").Plain.Play, nil, want)
	}
}

func TestATileSaysWhatAStatusDoesAndNotItsName(t *testing.T) {
	for fields, want := range map[string]string{
		"rules: [{on: turn_start, effects: [{do: apply, status: charge}]}]":                                                "gain 3 Charge each turn",
		"rules: [{on: turn_end, effects: [{do: damage, amount: 2, to: all_enemies}]}]":                                     "6 dmg each turn to all",
		"rules: [{modify: damage_dealt, add: 1, if: {type: attack}}]":                                                      "+3 dmg on attacks",
		"rules: [{modify: damage_dealt, add: 1, if: {type: attack, turn: 2}}]":                                             "+3 dmg on attacks…",
		"stacking: multiply, fade: all, fade_on: attack, rules: [{modify: damage_dealt, multiply: 2, if: {type: attack}}]": "×8 dmg next attack",
		"fade: all, fade_on: play, rules: [{modify: card_repeats, add: 1}]":                                                "replay ×3 next card",
		"fade: all, fade_on: turn_start, rules: [{modify: energy, add: 1}]":                                                "+3 energy next turn",
		"rules: [{on: damage_taken, if: {type: attack}, effects: [{do: damage, amount: 1}]}]":                              "3 dmg back when hit",
		"rules: [{on: card_played, if: {nth: 3}, effects: [{do: lose_hp, amount: 1}, {do: draw}]}]":                        "draw 3 on 3rd card…",
		"rules: [{forbid: cracking}]": "your panes cannot crack",
	} {
		lib := et.Load(t, et.Status("boon", fields), et.Card("it", "type: power, cost: 0, effects: [{do: apply, status: boon, amount: 3}]"))
		tileReads(t, fields, &card(t, lib, "it").Plain.Play, nil, want)
	}
}

func TestATileInAFightSaysWhatWouldHappenNow(t *testing.T) {
	for effects, want := range map[string]string{
		"{do: damage, amount: 4, each: 3, per: enemy}":                         "10 dmg",
		"{do: damage, amount: 4, times_per: enemy}":                            "4×2 dmg",
		"{do: damage, amount: 4, times_per: enemy, to: all_enemies}":           "4×2 dmg to all",
		"{do: damage, amount: 4}, {do: damage, amount: 6, if: {turn: 1}}":      "10 dmg",
		"{do: damage, amount: 4}, {do: damage, amount: 6, if: {turn: 2}}":      "4 dmg",
		"{do: damage, amount: 4}, {do: energy, if: {chance: 50}}":              "4 dmg; +1 energy maybe",
		"{do: damage, amount: 4}, {do: energy, if: {killed: true}}":            "4 dmg; +1 energy if it kills",
		"{do: heal, amount: 4, to: self}, {do: mend}, {do: damage, amount: 1}": "1 dmg",
		"{do: damage, amount: 6, if: {turn: 2}}":                               "no effect just now",
	} {
		run, _, err := engine.NewFight(et.Load(t, et.Attack("it", effects)), engine.Fixture{Hand: []string{"it"}, Enemies: []string{"dummy", "gnat"}})
		if err != nil {
			t.Fatal(err)
		}
		view := run.View()
		tileReads(t, effects, &view.Piles.Hand[0].Faces().Play, view.Plays[0].Live(), want)
	}
}
