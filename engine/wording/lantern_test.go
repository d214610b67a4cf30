package wording_test

import (
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/wording"
)

func TestRulesOfTheLanternReadPlainlyAndBringTheirTerms(t *testing.T) {
	light, breaking, beside := wording.TermLight, wording.TermBreak, wording.TermNeighbour
	for _, c := range []struct {
		rules, want string
		terms       []wording.Term
	}{
		{"{on: pane_lit, if: {this_card: true}, effects: [{do: draw}]}", "When lit, draw 1 card.", []wording.Term{light}},
		{"{on: pane_lit, if: {type: attack}, effects: [{do: draw}]}", "When you light an attack, draw 1 card.", []wording.Term{light}},
		{"{on: pane_lit, if: {pane: either}, effects: [{do: draw}]}", "When you light a card beside me, draw 1 card.", []wording.Term{light, beside}},
		{"{on: pane_lit, effects: [{do: draw}]}, {on: fight_start, effects: [{do: draw}]}", "At fight start and when you light a card, draw 1 card.", []wording.Term{light}},
		{"{on: pane_broken, effects: [{do: draw}]}", "When you break a pane, draw 1 card.", []wording.Term{breaking}},
		{"{modify: damage_dealt, add: 2, if: {broken: true}}", "Broken cards deal +2.", []wording.Term{breaking}},
		{"{modify: energy, add: 1, if: {while_lit: true}}", "While lit, +1 energy each turn.", []wording.Term{light}},
		{"{modify: hand, add: -1, if: {while_lit: false}}", "While set, −1 hand size each turn.", []wording.Term{light}},
		{"{on: turn_end, if: {any: [{place: leftmost}, {while_lit: true}]}, effects: [{do: draw}]}", "At turn end, if leftmost or lit, draw 1 card.", []wording.Term{light}},
		{"{on: card_played, if: {place: leftmost}, effects: [{do: draw}]}", "When you play a card, if I am leftmost, draw 1 card.", nil},
		{"{on: turn_end, effects: [{do: shield, per: {cards: wick}}]}", "At turn end, gain 1 shield per lit card.", []wording.Term{light, wording.TermWick}},
		{"{on: turn_end, effects: [{do: shield, per: {cards: beside}}]}", "At turn end, gain 1 shield per pane beside me.", []wording.Term{beside}},
		{"{modify: damage_dealt, add: 1, if: {pane: left}}, {modify: stacks, add: 1, if: {pane: left}}", "The pane to my left deals +1 damage and applies +1 of any status.", []wording.Term{beside}},
		{"{forbid: lighting, if: {type: skill}}, {forbid: breaking}", "You cannot light skills. You cannot break panes.", []wording.Term{light, breaking}},
		{"{modify: damage_dealt, add: 3, per: {value: cost, cards: that}, if: {type: attack}}", "Attacks deal +3 per point of their cost.", nil},
		{"{modify: cost, add: -1, if: {type: attack}}, {modify: damage_dealt, add: 3, if: {type: attack}}", "Attacks cost 1 less and deal +3.", nil},
		{"{modify: damage_dealt, multiply: 1, each: 0.1, per: pane_to_left, if: {type: attack}}", "Attacks deal +10% per pane to my left.", nil},
		{"{modify: stacks, add: 1, if: {status: mark}}", "You apply +1 Mark.", nil},
		{"{modify: shield_lost, multiply: 0.25}", "Keep 75% of your shield between turns.", nil},
		{"{modify: shield_lost, multiply: 0.5}", "Keep half your shield between turns.", nil},
	} {
		pane := &card(t, et.Load(t, et.Pane("it", c.rules)), "it").Plain.Pane
		if got := wording.Passive(pane, 1); got != c.want {
			t.Errorf("%s\n got %q\nwant %q", c.rules, got, c.want)
		}
		if got := wording.LanternTerms(func(v content.Visitor) { v.Passive(pane) }); !slices.Equal(got, c.terms) {
			t.Errorf("%s brings the terms %v, want %v", c.rules, got, c.terms)
		}
	}
}

func TestACardSaysWhatBreakingItChanges(t *testing.T) {
	playReads(t, map[string]string{
		"effects: [{do: draw, if: {broken: true}}, {do: crack, if: {broken: false}}]":                          "If broken, draw 1 card. Unless broken, crack your leftmost whole pane.",
		"target: all_enemies, effects: [{do: damage, amount: 4}, {do: damage, amount: 9, if: {broken: true}}]": "Deal 4 damage to all. If broken, deal 9 more.",
	})
}

func TestAPaneStatesItsOwnCostToLight(t *testing.T) {
	it := card(t, et.Load(t, et.Define("cards", "it", "rarity: special, light_cost: 2, "+et.IdlePlay+", pane: {rules: [{modify: energy, add: 1}]}")), "it")
	if got, want := wording.Pane(&it.Plain), "+1 energy each turn. Lights for 2."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALanternStatesHowItDiffers(t *testing.T) {
	for fields, want := range map[string]string{
		"slots: 4, most_slots: 7":                               "4 slots, growing to 7, and a wick.",
		"slots: 3, twice: [2], shape: ring":                     "3 slots and a wick. The ends are neighbours. Slot 2 counts twice.",
		"slots: 2, wicks: 3, lights: 2, breaks: 0":              "2 slots and 3 wicks. You can light 2 cards a turn. Its panes cannot be broken.",
		"slots: 1, wicks: 0, rules: [{modify: energy, add: 1}]": "1 slot and no wick. +1 energy each turn.",
	} {
		if got := wording.Lantern(found[*content.Lantern](et.Load(t, et.Define("lanterns", "it", fields)))); got != want {
			t.Errorf("%s\n got %q\nwant %q", fields, got, want)
		}
	}
}
