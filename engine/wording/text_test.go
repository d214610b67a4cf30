package wording_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/wording"
)

func TestPlayText(t *testing.T) {
	for _, c := range [][2]string{
		{"target: enemy, effects: [{do: damage, amount: 4}]", "Deal 4 damage."},
		{"target: all_enemies, effects: [{do: damage, amount: 4, times: 2}]", "Deal 4 damage to all twice."},
		{"target: random_enemy, effects: [{do: damage, amount: 1, up_to: 6}]", "Deal 1–6 damage to a random enemy."},
		{"effects: [{do: shield, amount: 5}, {do: draw}, {do: draw, amount: 2}]", "Gain 5 shield. Draw 1 card. Draw 2 cards."},
		{"effects: [{do: shield, each: 2, per: pane}]", "Gain 2 shield per pane."},
		{"effects: [{do: shield, amount: 3, each: 2, per: own_stacks, status: charge}]", "Gain 3 shield, +2 per Charge you have."},
		{"effects: [{do: discard}, {do: shatter, amount: 2, random: true}]", "Discard a card. Shatter 2 random cards in hand."},
		{"effects: [{do: heal, amount: 3, if: {hp_below: 50}}]", "Below 50% HP, heal 3 HP."},
		{"target: enemy, requires: {target_has: mark}, effects: [{do: remove, status: mark}]", "Needs a target with Mark. Remove all Mark."},
		{"then: shattered, once: turn, effects: [{do: energy}]", "Gain 1 energy. Shatters. Once a turn."},
		{"held: {rules: [{on: turn_end, effects: [{do: lose_hp, amount: 2}]}]}", "In hand: at turn end, lose 2 HP."},
		{"target: enemy, effects: [{do: damage, per: shield, batch: 2}, {do: lose_shield}]", "Deal damage equal to half your shield. Lose all shield."},
		{"effects: [{do: fetch, from: draw}, {do: mend, amount: 2}]", "Take a card from your draw pile. Mend 2 cracked panes."},
		{"target: all_enemies, effects: [{do: hasten, amount: 2, to: all_enemies}]", "Hasten countdowns on all by 2."},
		{"effects: [{do: create, card: strike}, {do: create, card: study, amount: 2, into: draw}]", "Add 1 Strike to your hand. Add 2 copies of Study to your draw pile."},
		{"effects: [{do: summon, enemy: gnat}, {do: summon, enemy: dummy, amount: 3}]", "Summon 1 Gnat. Summon 3 copies of Dummy."},
		{`text: "{2} for {1}.", effects: [{do: lose_hp, amount: 3}, {do: gold, amount: 9}]`, "9 for 3."},
	} {
		play := &card(t, et.Load(t, et.Card("it", "type: skill, cost: 0, "+c[0])), "it").Plain.Play
		if got := wording.Play(play, nil).String(); got != c[1] {
			t.Errorf("%s\n got %q\nwant %q", c[0], got, c[1])
		}
	}
}

func TestPaneTextStatesPhaseAndStacking(t *testing.T) {
	for _, c := range [][3]string{
		{"add", "modify: damage_dealt, add: 2, if: {type: attack}", "Attacks deal +2. Anything that multiplies the total multiplies the +2 too. Copies add."},
		{"multiply", "modify: damage_dealt, multiply: 1.5, if: {type: attack, first: turn}",
			"The first attack each turn deals ×1.5. The ×1.5 applies to bonuses too. Copies multiply."},
		{"replace", "modify: damage_taken, at_most: 9",
			"Take at most 9 damage from any hit. The limit of 9 applies last. Only the strongest copy counts."},
		{"cap, cap: 2", "modify: cost, add: -1, if: {type: skill}", "Skills cost 1 less. Up to 2 copies add."},
		{"add", "modify: gold, override: 1, priority: 5", "Exactly 1 gold found. 1 overrides bonuses and multipliers. Among overrides, it has priority 5. Copies add."},
		{"add", "modify: pane_repeats, add: 1, if: {pane: right}", "The pane to my right triggers +1 time. Copies add."},
		{"add", "on: on_loss, once: run, effects: [{do: cancel_loss, amount: 5}]", "Once a run, when you would die, survive with 5 HP. Copies add."},
		{"add", "on: card_played, if: {nth: 3}, effects: [{do: draw}, {do: energy}]",
			"When you play the 3rd card of a turn, draw 1 card and gain 1 energy. Copies add."},
		{"add", "modify: damage_dealt, add: 2, per: pane_to_left, if: {free: true, type: attack}",
			"0-cost attacks deal +2 per pane to my left. Anything that multiplies the total multiplies the +2 too. Copies add."},
		{"add", "on: pane_triggered, if: {pane: either, place: leftmost}, effects: [{do: draw}]",
			"When a pane beside me triggers, if I am leftmost, draw 1 card. Copies add."},
		{"add", "modify: damage_taken, at_most: 9, if: {type: attack}",
			"Take at most 9 damage from attacks, per hit. The limit of 9 applies last. Copies add."},
		{"add", "modify: damage_dealt, at_least: 7, if: {type: attack}", "Attacks deal at least 7, per hit. The limit of 7 applies last. Copies add."},
		{"add", "on: after_win, effects: [{do: add_card, card: study, amount: 2}]", "After each win, add 2 copies of Study to your deck. Copies add."},
		{"add", "forbid: drawing", "Effects cannot draw, and cards that draw cannot be played. Copies add."},
		{"add", "forbid: non_attacks", "Only attacks can be played. Copies add."},
	} {
		pane := &card(t, et.Load(t, et.Stacked("it", c[0], "{"+c[1]+"}")), "it").Plain.Pane
		if got := wording.Passive(pane, 1) + " " + wording.FinePrint(pane); got != c[2] {
			t.Errorf("%s\n got %q\nwant %q", c[1], got, c[2])
		}
	}
}

func TestStatusTextCountsItsStacks(t *testing.T) {
	for _, c := range [][2]string{
		{"fade: one, rules: [{modify: damage_dealt, add: 2}]", "Deal +6 damage. Loses 1 at turn end."},
		{"rules: [{modify: card_repeats, add: 1}]", "Cards play +3 times."},
		{"rules: [{on: turn_start, effects: [{do: create, card: study}]}]", "At turn start, add 3 copies of Study to your hand."},
		{"rules: [{modify: damage_dealt, multiply: 1.5}]", "Deal ×2.5 damage."},
		{"stacking: multiply, rules: [{modify: shield, multiply: 1.5}]", "×1.5, 3 times over shield gained."},
		{"stacking: cap, cap: 2, rules: [{on: turn_end, effects: [{do: shield, amount: 2}]}]", "At turn end, gain 4 shield. Only 2 stacks count at a time."},
		{"rules: [{on: turn_end, effects: [{do: draw}, {do: discard, random: true}]}]", "At turn end, draw 3 cards and discard 3 random cards."},
		{"rules: [{on: turn_end, effects: [{do: shield, amount: 1, each: 2, per: pane}]}]", "At turn end, gain 3 shield, +6 per pane."},
	} {
		status, err := content.Find[*content.Status](et.Load(t, et.Status("it", c[0])), "it")
		if err != nil {
			t.Fatal(err)
		}
		if got := wording.Status(status, 3); got != c[1] {
			t.Errorf("%s\n got %q\nwant %q", c[0], got, c[1])
		}
	}
}

func TestLiveTextMarksChangedNumbers(t *testing.T) {
	play := &card(t, et.Load(t, et.Attack("it", "{do: damage, amount: 4}, {do: shield, amount: 5}, {do: draw}")), "it").Plain.Play
	text := wording.Play(play, wording.Live{{Min: 9, Max: 9}, {Min: 3, Max: 3}, {Min: -1}})
	changed := slices.DeleteFunc(slices.Clone(text), func(p wording.Piece) bool { return p.Change == 0 })
	if text.String() != "Deal 9 damage. Gain 3 shield. Draw 1 card." || !slices.Equal(changed, wording.Text{{Text: "9", Change: 1}, {Text: "3", Change: -1}}) {
		t.Errorf("the text is %#v", text)
	}
}

func TestTemperingShowsOnEveryCoreCard(t *testing.T) {
	spell := func(f *content.Faces) string {
		return wording.Play(&f.Play, nil).String() + " | " + wording.Passive(&f.Pane, 1)
	}
	for _, c := range et.Core(t).Cards {
		plain, tempered := spell(&c.Plain), spell(&c.Tempered)
		if differs := plain != tempered || c.Plain.Play.Cost != c.Tempered.Play.Cost; differs != c.CanTemper {
			t.Errorf("%s: CanTemper is %v, but it goes from %q to %q", c.ID, c.CanTemper, plain, tempered)
		}
		if strings.ContainsAny(plain+tempered, "{}") || strings.Contains(plain+tempered, "%!") {
			t.Errorf("%s has unfilled text: %q, %q", c.ID, plain, tempered)
		}
	}
}

func TestAPowerSaysWhatItsStatusDoes(t *testing.T) {
	lib := et.Load(t, et.Status("zest", "rules: [{modify: damage_dealt, add: 1, if: {type: attack}}]"),
		et.Card("it", "type: power, cost: 0, effects: [{do: apply, status: zest, amount: 2}, {do: draw}]"))
	play := &card(t, lib, "it").Plain.Play
	for want, live := range map[string]wording.Live{"Gain 2 Zest (attacks deal +2). Draw 1 card.": nil, "Gain 3 Zest (attacks deal +3). Draw 1 card.": {{Min: 3, Max: 3}}} {
		if got := wording.Play(play, live).String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnAmountOfZeroReadsAsZero(t *testing.T) {
	playReads(t, map[string]string{
		"effects: [{do: remove, status: charge, amount: 0}, {do: lose_shield, amount: 0}]": "Lose 0 Charge. Lose 0 shield.",
		"effects: [{do: draw, amount: 0}, {do: oil, amount: 0}, {do: mend, amount: 0}]":    "Draw 0 cards. Gain 0 random oils. Mend 0 cracked panes.",
		"effects: [{do: hasten, amount: 0}, {do: crack, amount: 0}]":                       "Hasten your countdowns by 0. Crack your 0 leftmost whole panes.",
	})
	play := &card(t, et.Load(t, et.Card("it", `type: skill, cost: 0, text: "Shed {1}, {2} and {3}.", `+
		`effects: [{do: remove, status: charge, amount: 0}, {do: lose_shield, amount: 0}, {do: lose_shield}]`)), "it").Plain.Play
	live := make(wording.Live, 3)
	if got, want := fmt.Sprint(wording.Play(play, live), wording.Brief(play, nil)), "Shed 0, 0 and all. [lose 0 Charge lose 0 shield lose shield]"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTextSaysThatMultipliersUnderOneMultiply(t *testing.T) {
	const half, more = "{modify: shield, multiply: 0.5}", "{modify: shield, multiply: 1.5}"
	for _, c := range [][4]string{
		{"rules: [" + half + "]", "Copies multiply.", "Each stack multiplies", "×0.5, 3 times over shield gained."},
		{"stacking: add, rules: [" + half + "]", "Copies add.", "With one stack: ×0.5 shield gained. With two, ×0.5 becomes ×0,", "×0 shield gained."},
		{"stacking: cap, cap: 2, rules: [" + half + "]", "Up to 2 copies multiply.", "Each stack multiplies", "×0.5, 2 times over shield gained. Only 2 stacks count at a time."},
		{"rules: [" + half + ", " + more + "]", "Copies add, but multipliers under 1 multiply.", "For each stack", "×0.5, 3 times over shield gained. ×2.5 shield gained."},
	} {
		status, err := content.Find[*content.Status](et.Load(t, et.Status("it", c[0])), "it")
		if err != nil {
			t.Fatal(err)
		}
		if fine, keyword, three := wording.FinePrint(&status.Passive), wording.Keyword(status), wording.Status(status, 3); !strings.HasSuffix(fine, c[1]) || !strings.HasPrefix(keyword, c[2]) || three != c[3] {
			t.Errorf("%s reads %q, %q and %q; want %q", c[0], fine, keyword, three, c[1:])
		}
	}
}

func TestTextSaysThatTwoStacksOfADoublingTreble(t *testing.T) {
	const double = "{modify: shield, multiply: 2}"
	for fields, want := range map[string]string{
		"fade: all, rules: [" + double + "]":                "With one stack: ×2 shield gained. With two, ×2 becomes ×3, and so on. Ends at turn end.",
		"rules: [" + double + ", {modify: energy, add: 1}]": "For each stack: ×2 shield gained. +1 energy each turn. With two, ×2 becomes ×3, and so on.",
		"stacking: replace, rules: [" + double + "]":        "×2 shield gained.",
		"stacking: multiply, rules: [" + double + "]":       "Each stack multiplies: ×2 shield gained.",
	} {
		if got := wording.Keyword(found[*content.Status](et.Load(t, et.Status("it", fields)))); got != want {
			t.Errorf("%s reads %q, want %q", fields, got, want)
		}
	}
}

func TestSeveralOfOneThingTakeItsPlural(t *testing.T) {
	const things = `
cards:
  - {id: knife, title: Knife, plural: Knives, rarity: special, play: {type: attack, cost: 1 -> 0}}
  - {id: woe, title: Woe, plural: Woes, rarity: special, play: {type: curse, cost: 1}}
enemies: [{id: mouse, title: Mouse, plural: Mice, hp: 1, moves: [{title: Wait}]}]`
	for effect, want := range map[string]string{
		"create, card: knife":                            "Add 1 Knife to your hand.",
		"create, card: knife, amount: 3":                 "Add 3 Knives to your hand.",
		"create, card: knife, amount: 2, tempered: true": "Add 2 tempered Knives to your hand.",
		"add_card, card: woe, amount: 2":                 "Add 2 Woes, each a curse, to your deck.",
		"summon, enemy: mouse, amount: 2":                "Summon 2 Mice.",
	} {
		on := "fight_start"
		if strings.HasPrefix(effect, "add_card") {
			on = "after_win"
		}
		lib := et.Load(t, things, et.Pane("maker", fmt.Sprintf("{on: %s, effects: [{do: %s}]}", on, effect)))
		if got := wording.Effects(card(t, lib, "maker").Plain.Pane.Rules[0].Effects, nil).String(); got != want {
			t.Errorf("%s reads %q, want %q", effect, got, want)
		}
	}
}

func TestFinePrintSaysEachThingOnce(t *testing.T) {
	lib := et.Load(t, et.Pane("twice", "{modify: damage_dealt, add: 1}, {modify: shield, add: 1}"))
	if got, want := wording.FinePrint(&card(t, lib, "twice").Plain.Pane), "Anything that multiplies the total multiplies the +1 too. Copies add."; got != want {
		t.Errorf("it reads %q, want %q", got, want)
	}
}
