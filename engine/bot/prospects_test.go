package bot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// longAct has a dozen floors of those rooms, and rewards in which one card in fifty is rare.
func longAct(t *testing.T, rooms string, files ...string) *content.Library {
	t.Helper()
	const odds = "{odds: {common: 49, rare: 1}}"
	return et.Load(t, append(files, et.Define("encounters", "boss", "act: first, tier: boss, enemies: [brute]"),
		et.Define("acts", "first", fmt.Sprintf(`number: 1, floors: 12, rooms: {%s}, rest_percent: 30, fight: %s, elite: %[2]s, boss: %[2]s, reliquary: %[2]s,
  shop: {cards: 3, odds: {common: 1}, removal: 20, setting: 25, slot: 30, reroll: 5}`, rooms, odds)))...)
}

func forSale(id, rarity, effects string) string {
	return et.Define("cards", id, "rarity: "+rarity+", price: 30, play: {type: attack, cost: 1, target: enemy, effects: ["+effects+"]}")
}

// keeperWith has two panes in a plain deck, and sets one as the run begins.
func keeperWith(gold int, first, second string) []string {
	return []string{
		et.Pane("first", first), et.Pane("second", second), opening("{title: Set one, outcome: Set., effects: [{do: set_card}]}"),
		et.Keeper(fmt.Sprintf("hp: 99, gold: %d, deck: [first, second, block, block, block%s]", gold, strings.Repeat(", strike", 5))),
	}
}

func expectSet(t *testing.T, lib *content.Library, want string) {
	t.Helper()
	if got := lanternOf(playOpening(t, bot.Search, lib)); !slices.Equal(got, []string{want}) {
		t.Errorf("it set %v, want %s", got, want)
	}
}

// Nothing in the deck gives tokens, so for now Spend deals 4 and Cudgel 9.
func TestSearchDraftsTowardsWhatItCanBeOffered(t *testing.T) {
	const blow = "{do: damage, amount: 9}"
	for pool, want := range map[string]string{blow + ", {do: apply, status: token, amount: 4, to: self}": "spend", blow: "cudgel"} {
		lib := longAct(t, "fight: 1", et.Status("token", ""), forSale("one", "common", pool), forSale("other", "common", pool),
			et.Card("spend", "type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 4, each: 4, per: {stacks: token}}]"),
			et.Card("cudgel", "type: attack, cost: 1, target: enemy, effects: ["+blow+"]"),
			opening("{title: Spend, outcome: Yours., effects: [{do: add_card, card: spend}]}, {title: Cudgel, outcome: Yours., effects: [{do: add_card, card: cudgel}]}"),
			et.Keeper("hp: 99, deck: [block, block, block"+strings.Repeat(", strike", 6)+"]"))
		deck := playOpening(t, bot.Search, lib).Inspect().Collection().Deck
		if got := deck[len(deck)-1].Def.ID; got != want {
			t.Errorf("where the rewards do %s it took %s, want %s", pool, got, want)
		}
	}
}

func TestSearchValuesTheOddsOfOffersByWhatTheyHold(t *testing.T) {
	for rare, want := range map[int]string{40: "first", 5: "second"} {
		expectSet(t, longAct(t, "fight: 1", append(
			keeperWith(0, "{modify: offer_weight, multiply: 50, if: {rarity: rare}}", "{on: turn_end, effects: [{do: damage, amount: 1, to: all_enemies}]}"),
			forSale("plain", "common", "{do: damage, amount: 5}"), forSale("prize", "rare", fmt.Sprintf("{do: damage, amount: %d}", rare)))...), want)
	}
}

func TestSearchValuesGoldThatBuildsUp(t *testing.T) {
	const (
		wage     = "{on: after_win, effects: [{do: gold, amount: 150}]}"
		interest = "{on: after_win, effects: [{do: gold, per: gold, batch: 4}]}"
		ember    = "{on: turn_end, effects: [{do: damage, amount: 2, to: all_enemies}]}"
		shops    = "fight: 1, shop: 1"
	)
	for name, c := range map[string]struct {
		pane, rooms string
		gold        int
		want        string
	}{
		"a wage with shops ahead":    {wage, shops, 0, "first"},
		"a wage with nothing to buy": {wage, "fight: 1", 0, "second"},
		"interest on a full purse":   {interest, shops, 1000, "first"},
		"interest on an empty one":   {interest, shops, 0, "second"},
	} {
		t.Run(name, func(t *testing.T) {
			expectSet(t, longAct(t, c.rooms, append(keeperWith(c.gold, c.pane, ember), forSale("plain", "common", "{do: damage, amount: 9}"))...), c.want)
		})
	}
}
