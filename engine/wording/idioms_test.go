package wording_test

import (
	"fmt"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/wording"
)

// reads checks the first text of each form in a home.
func reads(t *testing.T, h home, texts [][2]string) {
	t.Helper()
	for _, c := range texts {
		if got := h.texts(et.Load(t, things, h.file(c[0])))[0]; got != c[1] {
			t.Errorf("%s\n got %q\nwant %q", c[0], got, c[1])
		}
	}
}

func TestEffectsReadAsOnACard(t *testing.T) {
	reads(t, playHome("type: attack, cost: 1, target: enemy, effects: [%s]"), [][2]string{
		{"{do: damage, per: shield}", "Deal damage equal to your shield."},
		{"{do: shield, per: shield, unmodified: true}", "Double your shield."},
		{"{do: lose_shield, to: target}, {do: apply, status: mark, amount: 3, per: target_stacks}", "Strip the target's shield. Apply 3 Mark, plus as much as the target has."},
		{"{do: shield, per: shield}", "Gain as much shield as you have."},
		{"{do: damage, amount: 5}, {do: shield, per: {result: damage}}", "Deal 5 damage. Gain shield equal to the unblocked damage dealt."},
		{"{do: discard, cards: {in: draw, among: 3, pick: any}}", "Look at the top 3 cards of your draw pile, and discard any."},
		{"{do: create, cards: {in: pool, where: {type: attack}}}, {do: change, cards: those, cost: 0, for: turn}", "Add a random attack to your hand. It costs 0 this turn."},
		{"{do: draw, amount: 2}, {do: change, cards: those, cost_by: -1}", "Draw 2 cards. They cost 1 less this fight."},
		{"{do: draw, amount: 2, when: next_turn}", "Next turn, draw 2 cards."},
		{"{do: energy, if: {last: {type: attack}}}", "If the last card you played was an attack, gain 1 energy."},
		{"{do: choose, options: [{effects: [{do: draw}]}, {effects: [{do: energy}]}, {effects: [{do: damage, amount: 4}]}]}", "Choose one: draw 1 card; gain 1 energy; or deal 4 damage."},
		{
			"{do: shatter, cards: {in: hand, pick: all, where: {not: {type: attack}}}}, {do: shield, each: 5, per: {result: shatter}}",
			"Shatter all non-attacks in hand. Gain 5 shield per card shattered this way.",
		},
		{"{do: discard, cards: {in: hand, pick: all}}", "Discard your hand."},
		{"{do: move, cards: discard, into: draw, at: top}", "Put a card from your discards on top of your draw pile."},
		{"{do: play, cards: {in: draw, pick: top}, then: shattered}", "Play the top card of your draw pile for free, then shatter it."},
		{"{do: damage, amount: 8, per: {counter: heat}}, {do: raise, counter: heat, amount: 5}", "Deal 8 damage, +1 per Heat. Store 5 Heat."},
		{"{do: damage, amount: 9}, {do: damage, amount: 4, if: {chance: 25}}", "Deal 9 damage. 25% of the time, deal 4 more."},
		{"{do: draw, if: {any: [{has: mark}, {not: {has: charge}}]}}", "If you have Mark or you have no Charge, draw 1 card."},
	})
	reads(t, playHome("type: skill, %s"), [][2]string{
		{"cost: x, target: all_enemies, effects: [{do: damage, amount: 5, times_per: energy_spent}]", "Deal 5 damage to all X times."},
		{"cost: x, effects: [{do: draw, amount: 1, per: energy_spent}]", "Draw X+1 cards."},
		{"keywords: [fleeting, unplayable]", "Unplayable. Fleeting."},
		{"cost: 1, keywords: [shatters, opening], effects: [{do: energy}]", "Opening. Gain 1 energy. Shatters."},
		{"cost: 0, only_if: {count: {cards: {in: hand, where: {not: {type: attack}}}}, is: 0}", "Playable only if every card in hand is an attack."},
		{
			"cost: 4, held: {rules: [{modify: cost, add: -1, per: {happened: hp_lost, this: fight}, if: {this_card: true}}]}",
			"Costs 1 less for each time you lost HP this fight.",
		},
	})
}

func TestEffectsShareAConditionOnlyIfItCannotChangeBetweenThem(t *testing.T) {
	const hot = "if: {count: {counter: heat}, at_least: 3}"
	reads(t, paneHome("{on: turn_start, effects: [%s]}"), [][2]string{
		{
			"{do: raise, counter: heat}, {do: energy, " + hot + "}, {do: lower, counter: heat, " + hot + "}",
			"At turn start, store 1 Heat. Then, with 3+ Heat, gain 1 energy and spend all Heat.",
		},
		{"{do: lower, counter: heat, " + hot + "}, {do: energy, " + hot + "}", "At turn start, with 3+ Heat, spend all Heat. Then, with 3+ Heat, gain 1 energy."},
		{"{do: draw, if: {chance: 50}}, {do: energy, if: {chance: 50}}", "At turn start, 50% of the time, draw 1 card. Then, 50% of the time, gain 1 energy."},
		{"{do: draw, if: {has: mark}}, {do: energy}", "At turn start, with Mark, draw 1 card. Then gain 1 energy."},
		{"{do: shield, amount: 2}, {do: energy}, {do: draw}", "At turn start, gain 2 shield and 1 energy, and draw 1 card."},
		{"{do: draw}, {do: shield, amount: 2}, {do: energy}", "At turn start, draw 1 card, and gain 2 shield and 1 energy."},
		{"{do: shield, per: pane}, {do: energy}", "At turn start, gain 1 shield per pane. Then gain 1 energy."},
	})
}

func TestRulesReadAsOnAPane(t *testing.T) {
	reads(t, paneHome("{%s}"), [][2]string{
		{"on: turn_start, if: {every: 3}, effects: [{do: energy}]", "Every 3rd turn, gain 1 energy."},
		{"on: turn_end, if: {turn: 2}, effects: [{do: energy, when: next_turn}]", "At the end of turn 2, gain 1 energy next turn."},
		{"on: damage_taken, if: {type: attack}, effects: [{do: damage, amount: 3}]", "Enemies that hit you take 3 damage."},
		{"on: enemy_death, if: {target_has: mark}, effects: [{do: draw}]", "When an enemy with Mark dies, draw 1 card."},
		{"modify: card_repeats, add: 1, if: {first: turn, min_cost: 2}", "The first card each turn plays +1 time if it costs 2+."},
		{"modify: damage_dealt, multiply: 1, each: 0.25, per: {counter: heat}, if: {type: attack}", "Attacks deal +25% per Heat."},
		{"modify: damage_dealt, add: 2, if: {not: {type: attack}}", "Unless it is an attack, deal +2 damage."},
		{"modify: cost, add: -1, if: {not: {type: attack}}", "Non-attacks cost 1 less."},
		{
			"on: turn_end, effects: [{do: raise, counter: heat}]}, {on: turn_end, if: {count: {counter: heat}, is: 3}, effects: [{do: draw}]",
			"At turn end, store 1 Heat. Then, with exactly 3 Heat, draw 1 card.",
		},
		{"modify: hp_loss, add: -1", "Lose 1 less HP."},
		{"modify: stacks_taken, override: 0, if: {harmful: true}, effects: [{do: draw}]", "You cannot gain harmful statuses. Each time, draw 1 card."},
		{"forbid: playing, if: {count: card_played, at_least: 6}", "If you played 6+ cards this turn, you cannot play cards."},
		{"grant: kept, if: {any: [{type: skill}, {type: power}]}", "Skills or powers have Kept."},
	})
}

func TestInAnEnemysRulesItIsTheEnemyAndYouThePlayer(t *testing.T) {
	reads(t, enemyHome("{%s}"), [][2]string{
		{"on: card_played, if: {type: power}, effects: [{do: apply, status: charge, amount: 2}]", "When you play a power, it gains 2 Charge."},
		{"on: damage_taken, if: {type: attack}, effects: [{do: damage, amount: 3}]", "When it is hit by an attack, you take 3 damage."},
		{"on: hp_lost, once: fight, if: {hp_below: 50}, effects: [{do: intend, move: Wait}]", "Once a fight, when it loses HP, if it is below 50% HP, its intent becomes Wait."},
		{"on: death, effects: [{do: become, enemy: brute}]", "When it dies, it rises again as Brute."},
		{"modify: damage_taken, multiply: 0.5, if: {target_has: mark}", "If you have Mark, it takes ×0.5 damage from any hit."},
	})
}

func TestACardSaysWhatAStatusThatPutsARewardOffDoes(t *testing.T) {
	for status, want := range map[string]string{
		"fade: all, fade_on: turn_start, rules: [{modify: energy, add: 1}]":                           "+1 energy next turn.",
		"fade: all, fade_on: turn_start, rules: [{on: turn_start, effects: [{do: draw}]}]":            "Next turn, draw 1 card.",
		"delay: 2, fade_on: turn_start, rules: [{on: due, effects: [{do: energy}]}]":                  "In 2 turns, gain 1 energy.",
		"fade: one, fade_on: play, stacking: replace, rules: [{modify: cost, override: 0}]":           "Your next card costs 0.",
		"fade: one, fade_on: turn_start, rules: [{on: turn_start, effects: [{do: heal, amount: 1}]}]": "Gain 1 Boon.",
	} {
		lib := et.Load(t, et.Status("boon", status), et.Skill("it", "{do: apply, status: boon}"))
		if got := wording.Play(&card(t, lib, "it").Plain.Play, nil).String(); got != want {
			t.Errorf("%s\n got %q\nwant %q", status, got, want)
		}
	}
}

func TestACardInHandShowsWhatItsCountComesTo(t *testing.T) {
	const grows = "effects: [{do: damage, amount: 3, each: 2, per: pane}]"
	for fields, want := range map[string]string{grows: "Deal 3 damage, +2 per pane (= 7).", `text: "Hit for {1} and more.", ` + grows: "Hit for 3 and more. (= 7)"} {
		play := &card(t, et.Load(t, et.Card("it", "type: attack, cost: 0, target: enemy, "+fields)), "it").Plain.Play
		if got := wording.Play(play, wording.Live{{Min: 7, Max: 7}}).String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		if got, want := wording.Play(play, wording.Live{{Min: 3, Max: 3}}).String(), wording.Play(play, nil).String(); got != want {
			t.Errorf("at its base, got %q, want %q", got, want)
		}
	}
}

func TestAPromptSaysWhatIsDoneWithThePick(t *testing.T) {
	for effect, want := range map[string]string{
		"do: move, cards: discard, into: draw, at: top":                             "Put a card on top of your draw pile",
		"do: discard, amount: 3":                                                    "Discard a card",
		"do: discard, cards: {in: draw, among: 3, pick: any}":                       "Discard any number of cards",
		"do: create, cards: {in: pool, among: 3}":                                   "Add a card to your hand",
		"do: raise, counter: heat, amount: 2, cards: hand":                          "Choose a card to gain Heat",
		"do: choose, options: [{effects: [{do: draw}]}, {effects: [{do: energy}]}]": "Choose one",
	} {
		if got := wording.Prompt(&card(t, et.Load(t, things, et.Skill("it", "{"+effect+"}")), "it").Plain.Play.Effects[0], 1); got != want {
			t.Errorf("%s asks %q, want %q", effect, got, want)
		}
	}
}

func TestACountersTipSaysWhoHoldsItAndForHowLong(t *testing.T) {
	for fields, want := range map[string]string{
		"lasts: run, at_most: 9, start: 2":        "Each card keeps its own count, on both faces. It starts at 2, and lasts for the run. It goes up to 9.",
		"holder: fighter, lasts: turn":            "Each fighter keeps its own count. It starts each turn at 0.",
		"rules: [{modify: damage_dealt, add: 1}]": "For each point: this deals +1. Each card keeps its own count, on both faces. It starts each fight at 0.",
	} {
		if got := wording.Counter(found[*content.Counter](et.Load(t, et.Define("counters", "it", fields)))); got != want {
			t.Errorf("%s\n got %q\nwant %q", fields, got, want)
		}
	}
}

func TestWhatHasNoRulesSaysSo(t *testing.T) {
	lib := et.Load(t, et.Status("it", "fade: one, fade_on: round_end"), et.Define("cards", "it", "rarity: special, retempers: true, play: {type: curse, keywords: [unplayable]}"),
		et.Define("cards", "glass", "rarity: special, play: {type: skill, cost: x}, pane: {mirrors: right}"))
	it, glass := found[*content.Card](lib), card(t, lib, "glass")
	got := fmt.Sprintf("%q", []string{
		wording.Keyword(found[*content.Status](lib)), wording.Passive(&it.Plain.Pane, 1), wording.Card(it), wording.Cost(&it.Plain.Play),
		wording.Passive(&glass.Plain.Pane, 1), wording.Card(glass), wording.Cost(&glass.Plain.Play),
	})
	if want := `["It does nothing by itself. Loses 1 at round end." "" "Can be tempered any number of times." "" "I copy the pane to my right." "" "X"]`; got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func TestNothingReadsAsMoreOrOtherThanItDoes(t *testing.T) {
	reads(t, playHome("type: skill, cost: 1, %s"), [][2]string{
		{"effects: [{do: play, cards: draw, repeats: 2}]", "Play a card from your draw pile for free twice."},
		{"effects: [{do: draw, if: {not: {chance: 30}}}]", "70% of the time, draw 1 card."},
		{"only_if: {has: mark, not: {min_turn: 4}}", "Playable only if you have Mark and the turn number is less than 4."},
		{"held_in: discard, held: {rules: [{modify: shield, add: 1}]}", "In your discards: +1 shield gained."},
	})
	reads(t, paneHome("{%s}"), [][2]string{
		{"on: card_played, effects: [{do: shield, per: card_played}]", "When you play a card, gain 1 shield per card played earlier this turn."},
		{"modify: hp_loss, override: 1, if: {count: event_amount, at_most: 5}", "If the loss of HP is at most 5, lose exactly 1 HP at a time."},
	})
	reads(t, enemyHome("{%s}"), [][2]string{
		{"on: card_played, effects: [{do: end_turn}]", "When you play a card, your turn ends."},
		{"on: hp_lost, if: {count: hp, at_most: missing_hp}, effects: [{do: intend}]", "When it loses HP, if it has half HP or less, it chooses its intent afresh."},
		{"on: turn_end, effects: [{do: become, enemy: gnat, hp: 9}]", "As it ends its turn, it becomes Gnat with 9 HP."},
	})
	reads(t, optionHome("effects: [%s]"), [][2]string{
		{"{do: fight, encounter: plain}, {do: offer, amount: 3, if: {hp_below: 50}}", "Fight Plain. Below 50% HP, choose 1 of 3 cards instead."},
	})
}
