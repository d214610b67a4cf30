package wording_test

import (
	"testing"

	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/wording"
)

// playReads checks the generated text of free skills, given the rest of their fields.
func playReads(t *testing.T, texts map[string]string) {
	t.Helper()
	for fields, want := range texts {
		if got := wording.Play(&card(t, et.Load(t, et.Card("it", "type: skill, cost: 0, "+fields)), "it").Plain.Play, nil).String(); got != want {
			t.Errorf("%s\n got %q\nwant %q", fields, got, want)
		}
	}
}

func TestFalseAndZeroConditionsAreWorded(t *testing.T) {
	const bonus, hit = "modify: damage_dealt, add: 3, if: ", "on: damage_dealt, effects: [{do: energy}], if: "
	for rule, want := range map[string]string{
		bonus + "{tempered: false}":           "Untempered cards deal +3.",
		bonus + "{free: false, type: attack}": "Attacks costing 1+ deal +3.",
		bonus + "{free: false, min_cost: 2}":  "Cards costing 2+ deal +3.",
		bonus + "{owned: false}":              "Cards you do not own deal +3.",
		bonus + "{this_card: false}":          "Cards other than this deal +3.",
		bonus + "{no_shield: false}":          "With any shield, deal +3 damage.",
		bonus + "{empty_hand: false}":         "With a card left in hand, deal +3 damage.",
		bonus + "{discarded: false}":          "If you have not discarded this turn, deal +3 damage.",
		bonus + "{target_attacks: false}":     "If the target does not mean to attack, deal +3 damage.",
		bonus + "{max_enemies: 0}":            "With no enemy left, deal +3 damage.",
		bonus + "{max_enemies: 1}":            "With at most 1 enemy, deal +3 damage.",
		hit + "{tempered: false}":             "When an untempered card hits, gain 1 energy.",
		hit + "{this_card: false}":            "When a card other than this hits, gain 1 energy.",
		hit + "{unblocked: false}":            "When anything hits, if none gets through, gain 1 energy.",
		hit + "{killed: false}":               "When anything hits, if that does not kill, gain 1 energy.",
	} {
		if got := wording.Passive(&card(t, et.Load(t, et.Pane("it", "{"+rule+"}")), "it").Plain.Pane, 1); got != want {
			t.Errorf("%s\n got %q\nwant %q", rule, got, want)
		}
	}
	playReads(t, map[string]string{"target: enemy, requires: {target_attacks: false}": "Only if it does not mean to attack."})
}

func TestRulesAboutThisCardAreNotSaidToNeedTheHand(t *testing.T) {
	const twice, sting = "{modify: damage_dealt, multiply: 2, if: {this_card: true}}", "{on: turn_end, effects: [{do: lose_hp, amount: 3}]}"
	playReads(t, map[string]string{
		"held: {rules: [" + twice + "]}":                                                       "This deals ×2.",
		"held: {rules: [" + sting + ", " + twice + "]}":                                        "This deals ×2. In hand: at turn end, lose 3 HP.",
		"held: {rules: [{modify: stacks, add: 1, if: {this_card: true, status: mark}}]}":       "This applies +1 Mark.",
		"held: {rules: [{modify: damage_dealt, add: 4, if: {this_card: true, first: fight}}]}": "This (as the first card each fight) deals +4.",
	})
}

func TestTextSaysWhoseStacksAndConditionsCount(t *testing.T) {
	const grows, marked = "do: damage, each: 2, per: target_stacks, status: mark", "do: damage, amount: 3, if: {target_has: mark, turn: 2}"
	playReads(t, map[string]string{
		"target: enemy, effects: [{" + grows + ", to: all_enemies}]":        "Deal 2 damage to all enemies per Mark on the target.",
		"target: all_enemies, effects: [{" + grows + "}]":                   "Deal 2 damage to each enemy per Mark on it.",
		"target: random_enemy, effects: [{" + grows + ", batch: 2}]":        "Deal 2 damage to a random enemy per 2 Mark on it.",
		"target: enemy, effects: [{" + marked + "}]":                        "If the target has Mark, on turn 2, deal 3 damage.",
		"target: enemy, effects: [{" + marked + ", to: all_enemies}]":       "If the target has Mark, on turn 2, deal 3 damage to all enemies.",
		"target: all_enemies, effects: [{" + marked + "}]":                  "On turn 2, deal 3 damage to each enemy if it has Mark.",
		"target: enemy, effects: [{do: draw, if: {target_hp_below: 50}}]":   "If the target is below 50% HP, draw 1 card.",
		"target: enemy, effects: [{do: draw, if: {target_attacks: false}}]": "If the target does not mean to attack, draw 1 card.",
	})
}
