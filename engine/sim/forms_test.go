package sim_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/bot"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/sim"
)

func TestACardThatAnotherPlaysCountsAsPlayed(t *testing.T) {
	lib := et.Load(t, fightsOnly, deck("herald, anvil"), et.Skill("herald", "{do: play, cards: hand}"),
		et.Card("anvil", "type: attack, cost: 9, target: enemy, effects: [{do: damage, amount: 5}]"))
	row := cardRow(play(lib, plan(bot.Greedy, 3), 1), "anvil")
	equal(t, "runs that owned and played it", []int64{row.RunsOwned, row.RunsPlayed}, []int64{3, 3})
}

// Each wasp stings for 3 in the first round, and dies to the second Strike.
func TestTheFightsAndOffersOfAnEventAreCounted(t *testing.T) {
	const fight = "{title: Fight, outcome: Done., effects: [{do: fight, encounter: nest}]"
	lib := et.Load(t, fightsOnly, deck("strike"), et.Define("cards", "prize", "rarity: common, price: 10, play: {type: curse, cost: 1}"),
		et.Enemy("wasp", "hp: 8, moves: [{title: Sting, effects: [{do: damage, amount: 3}]}]"),
		et.Define("encounters", "nest", "tier: elite, enemies: [wasp]"),
		et.Define("events", "door", "opening: true, options: ["+fight+", then: hall}]"),
		et.Define("events", "hall", "page: true, options: ["+fight+", then: attic}]"),
		et.Define("events", "attic", "page: true, options: [{title: Look, outcome: Cards., effects: [{do: offer, amount: 1, rarity: common}]}]"))
	r := play(lib, plan(bot.Greedy, 2), 1)
	equal(t, "the event's encounter", r.Encounters[len(r.Encounters)-1], sim.Encounter{
		Name: sim.Name{ID: "nest", Title: "Nest"}, Tier: "elite",
		Fighting: sim.Fighting{Fights: 4, Damage: 12, Turns: 8, MeanDamage: 3, MeanTurns: 2},
	})
	// A run offers commons after the two elite fights, on the last page, after nine fights and in the reliquary. This one can never be set.
	prize := cardRow(r, "prize")
	equal(t, "offers of each face", []int64{prize.Play.Offers, prize.Pane.Offers}, []int64{2 * (2 + 1 + 9 + 1), 0})
}

func TestACardWithNoPaneIsComparedByItsPlayAlone(t *testing.T) {
	lib := et.Load(t, fightsOnly, deck("strike"), et.Define("cards", "prize", "rarity: common, price: 10, "+et.IdlePlay))
	p := plan(bot.Greedy, 2)
	p.Compare = "prize"
	c := play(lib, p, 2).Comparison
	equal(t, "wins with the play face", c.Play.Wins, 2)
	if text := string(must(json.Marshal(c))); !c.NoPane || strings.Contains(text, `"pane"`) {
		t.Errorf("the comparison has a pane face: %s", text)
	}
}
