package bot_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

const secondAct = `
acts:
  - {id: second, title: Second, number: 2, floors: 6, rooms: {fight: 2, event: 2, shop: 1}, rest_percent: 30,
     fight: {odds: {common: 1}}, elite: {odds: {common: 1}}, boss: {odds: {common: 1}}, reliquary: {odds: {common: 1}},
     shop: {cards: 2, odds: {common: 1}, removal: 0, setting: 0, slot: 0, reroll: 1}}
encounters:
  - {id: hard2, title: Hard, act: second, tier: hard, enemies: [gnat, gnat]}
  - {id: elite2, title: Elite, act: second, tier: elite, enemies: [gnat]}
  - {id: boss2, title: Boss, act: second, tier: boss, enemies: [brute]}
events:
  - id: forge
    title: Forge
    options:
      - {title: Work, outcome: Done., effects: [{do: remove_card, amount: 9}, {do: set_card}, {do: offer, amount: 2}]}
      - {title: Copy, outcome: Done., effects: [{do: copy_card, amount: 9}, {do: temper_card}]}
statuses:
  - {id: echo, title: Echo, fade: half, rules: [{on: turn_end, effects: [{do: apply, status: echo, to: self}]}]}
`

// oddPack has two acts, and cards put together at random from awkward parts.
func oddPack(t *testing.T, rolls *rand.Rand) *content.Library {
	t.Helper()
	one := func(parts ...string) string { return parts[rolls.IntN(len(parts))] }
	effect := func(picks string) string {
		return "{do: " + one(
			"damage, amount: 9, to: all_enemies", "damage, amount: 9007199254740991, to: random_enemy", "damage, amount: 0, to: self",
			"shield, per: shield", "draw, amount: 2", "energy", "lose_hp, amount: 1", "heal, amount: 3", "crack", "oil", "gold, amount: 5",
			"apply, status: echo, amount: 3", "summon, enemy: gnat", "create, card: odd0", "create, card: odd1, into: draw",
			"discard"+picks, "fetch"+picks, "shatter"+picks) + "}"
	}
	files := []string{secondAct, et.Keeper("hp: 50, deck: [strike, strike, odd0, odd1, odd2], pane: odd3")}
	for i := range 6 {
		rule := one(
			"{on: "+one("turn_start", "card_played", "card_drawn", "shuffle", "fight_start")+", effects: ["+effect(", random: true")+"]}",
			"{modify: "+one("cost", "hand", "energy", "card_repeats", "pane_repeats", "price", "damage_taken")+", "+one("add: 1", "add: -1", "multiply: 2", "override: 0")+"}")
		files = append(files, et.Define("cards", fmt.Sprint("odd", i), strings.Join([]string{
			"rarity: common, price: 10",
			"play: {type: skill, cost: " + one("0", "1") + ", then: " + one("discard", "hand", "draw", "shattered") + ", effects: [" + effect("") + ", " + effect("") + "]}",
			"pane: {rules: [" + rule + "]}",
		}, ", ")))
	}
	return et.Load(t, files...)
}

func TestEveryRunEndsInOddPacks(t *testing.T) {
	for kind, packs := range map[bot.Kind]uint64{bot.Random: 30, bot.Greedy: 30, bot.Search: 3} {
		for seed := range packs {
			t.Run(fmt.Sprint(kind, seed), func(t *testing.T) {
				// playOut fails on a refused command, and on a run without end.
				playOut(t, kind, oddPack(t, rand.New(rand.NewPCG(seed, 0))), engine.Setup{})
			})
		}
	}
}
