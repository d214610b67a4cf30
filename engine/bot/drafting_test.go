package bot_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

const draftingCounters = `
counters:
  - {id: heat, title: Heat}
  - {id: years, title: Years, lasts: run}
  - {id: edge, title: Edge, lasts: run, rules: [{modify: damage_dealt, add: 1}]}
`

// The deck is five attacks of 4 damage and two blocks. Each pair of panes differs in one form.
func TestTheBetterOfTwoPanesIsSet(t *testing.T) {
	const hit = "effects: [{do: damage, amount: 5, to: all_enemies}]"
	every := func(n string) string {
		return "{on: card_played, effects: [{do: raise, counter: heat}]}, {on: card_played, if: {count: {counter: heat}, at_least: " + n +
			"}, effects: [{do: damage, amount: 20, to: all_enemies}, {do: lower, counter: heat}]}"
	}
	growing := func(counter string) string {
		return "{on: turn_end, effects: [{do: raise, counter: " + counter + "}]}, {modify: damage_dealt, add: 1, per: {counter: " + counter + "}}"
	}
	for name, pair := range map[string][2]string{
		"not":            {"{on: card_played, if: {not: {type: power}}, " + hit + "}", "{on: card_played, if: {not: {type: attack}}, " + hit + "}"},
		"any":            {"{on: before_card, if: {any: [{type: power}, {type: attack}]}, " + hit + "}", "{on: before_card, if: {type: skill}, effects: [{do: damage, amount: 3, to: all_enemies}]}"},
		"chance":         {"{on: turn_end, if: {chance: 90}, " + hit + "}", "{on: turn_end, if: {chance: 20}, " + hit + "}"},
		"cards counted":  {"{modify: damage_dealt, add: 1, per: {cards: {in: deck, where: {type: attack}}}}", "{modify: damage_dealt, add: 2}"},
		"none counted":   {"{modify: damage_dealt, add: 2}", "{modify: damage_dealt, add: 9, per: {cards: {in: deck, where: {type: power}}}}"},
		"happenings":     {"{modify: damage_dealt, add: 1, per: {happened: card_played, this: fight}}", "{modify: damage_dealt, add: 1, per: {happened: card_played, this: turn}}"},
		"scaling":        {"{modify: damage_dealt, multiply: 1, each: 0.5, per: turn}", "{modify: damage_dealt, multiply: 1.25}"},
		"a roll":         {"{modify: damage_dealt, add: 1, up_to: 9}", "{modify: damage_dealt, add: 2}"},
		"a short cycle":  {every("3"), every("30")},
		"growth":         {growing("heat"), "{modify: damage_dealt, add: 1}"},
		"counters rules": {"{on: card_played, effects: [{do: raise, counter: edge, cards: that}]}", "{modify: damage_dealt, add: 1}"},
		"hp loss":        {"{modify: hp_loss, add: -6}", "{modify: healing, add: 1}"},
		"hp lost":        {"{on: hp_lost, effects: [{do: heal, amount: 6}]}", "{on: oil_used, effects: [{do: heal, amount: 6}]}"},
		"unblocked":      {"{modify: unblocked_damage, at_least: 9}", "{modify: damage_dealt, add: 1}"},
		"a ban":          {"{modify: damage_dealt, add: 2}", "{on: turn_end, " + hit + "}, {forbid: playing, if: {type: attack}}"},
		"a grant":        {"{modify: damage_dealt, add: 2}", "{modify: damage_dealt, add: 3}, {grant: unplayable, if: {type: attack}}"},
		"a promise":      {"{on: round_end, effects: [{do: damage, amount: 9, to: all_enemies, when: next_turn}]}", "{on: turn_end, " + hit + "}"},
		"a free play":    {"{on: turn_start, effects: [{do: play, cards: {in: draw, pick: top}}]}", "{on: turn_end, effects: [{do: damage, amount: 1, to: all_enemies}]}"},
		"an option":      {"{on: turn_start, effects: [{do: choose, options: [{effects: [{do: gold, amount: 1}]}, {effects: [{do: damage, amount: 9, to: all_enemies}]}]}]}", "{on: turn_end, " + hit + "}"},
	} {
		t.Run(name, func(t *testing.T) {
			lib := withKiln(t, draftingCounters, et.Pane("better", pair[0]), et.Pane("worse", pair[1]),
				et.Keeper("hp: 99, deck: [worse, better, block, block"+strings.Repeat(", strike", 5)+"]"))
			forEach(t, thinkers, func(t *testing.T, kind bot.Kind) {
				if run, _ := playOut(t, kind, lib, engine.Setup{}); !slices.Equal(lanternOf(run), []string{"better"}) {
					t.Errorf("it set %v", lanternOf(run))
				}
			})
		})
	}
}

func TestAMirrorIsPutBesideWhatItMirrors(t *testing.T) {
	lib := withKiln(t, et.Define("cards", "mirror", "rarity: special, "+et.IdlePlay+", pane: {mirrors: right}"),
		et.Pane("lamp", "{on: turn_end, effects: [{do: damage, amount: 6, to: all_enemies}]}"),
		et.Keeper("hp: 99, pane: lamp, deck: [mirror, strike, strike, strike, block, block]"))
	forEach(t, thinkers, func(t *testing.T, kind bot.Kind) {
		if run, _ := playOut(t, kind, lib, engine.Setup{}); !slices.Equal(lanternOf(run), []string{"mirror", "lamp"}) {
			t.Errorf("the lantern is %v", lanternOf(run))
		}
	})
}

// Neither card has a pane. Strike deals 4 for 1 energy.
func TestTheBetterOfTwoCardsIsTaken(t *testing.T) {
	const attack, plain = "type: attack, target: enemy, ", "cost: 1, effects: [{do: damage, amount: 8}]"
	for name, pair := range map[string][2]string{
		"unplayable":   {plain, "keywords: [unplayable], effects: [{do: damage, amount: 30}]"},
		"only if":      {plain, "cost: 1, only_if: {count: {cards: {in: deck, where: {type: power}}}, at_least: 1}, effects: [{do: damage, amount: 20}]"},
		"x":            {"cost: x, effects: [{do: damage, amount: 15, times_per: energy_spent}]", plain},
		"growth":       {"cost: 1, effects: [{do: damage, amount: 6, each: 3, per: {counter: years}}, {do: raise, counter: years}]", plain},
		"wear":         {plain, "cost: 1, effects: [{do: damage, amount: 10, each: -4, per: {counter: years}}, {do: raise, counter: years}]"},
		"a result":     {"cost: 1, effects: [{do: damage, amount: 7}, {do: shield, per: {result: damage}}]", plain},
		"a change":     {"cost: 1, effects: [{do: damage, amount: 7}, {do: change, cards: {in: hand, pick: all}, cost: 0}]", plain},
		"another turn": {"cost: 1, then: shattered, effects: [{do: damage, amount: 7}, {do: extra_turn}]", "cost: 1, then: shattered, effects: [{do: damage, amount: 9}]"},
	} {
		t.Run(name, func(t *testing.T) {
			ware := func(id, play string) string {
				return et.Define("cards", id, "rarity: common, price: 10, play: {"+attack+play+"}")
			}
			lib := withKiln(t, draftingCounters, ware("better", pair[0]), ware("worse", pair[1]),
				opening("{title: Look, outcome: Cards., effects: [{do: offer, amount: 2, rarity: common}]}"),
				et.Keeper("hp: 99, deck: [block, block, block"+strings.Repeat(", strike", 7)+"]"))
			forEach(t, thinkers, func(t *testing.T, kind bot.Kind) {
				deck := playOpening(t, kind, lib).Inspect().Collection().Deck
				if last := deck[len(deck)-1].Def.ID; last != "better" {
					t.Errorf("its newest card is %s", last)
				}
			})
		})
	}
}

// The cards of such a pick are not yet the keeper's, so no glance at the deck can shortlist them.
func TestTheBestCardOfAPickFromThePoolIsGained(t *testing.T) {
	for _, blows := range [][3]string{{"30", "2", "3"}, {"2", "30", "3"}, {"2", "3", "30"}} {
		files := []string{
			opening("{title: Look, outcome: Cards., effects: [{do: add_card, cards: {in: pool, among: 3, pick: player}}]}"),
			et.Keeper("hp: 99, deck: [block, block, block" + strings.Repeat(", strike", 7) + "]"),
		}
		for _, blow := range blows {
			files = append(files, forSale("blow"+blow, "common", "{do: damage, amount: "+blow+"}"))
		}
		forEach(t, thinkers, func(t *testing.T, kind bot.Kind) {
			deck := playOpening(t, kind, withKiln(t, files...)).Inspect().Collection().Deck
			if last := deck[len(deck)-1].Def.ID; last != "blow30" {
				t.Errorf("of %v it gained %s", blows, last)
			}
		})
	}
}
