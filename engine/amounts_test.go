package engine_test

import (
	"fmt"
	"testing"

	"github.com/glasswick/glasswick/engine"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func imaginedCopy(g *game) *engine.Run {
	other := new(engine.Run)
	g.Imagine(other, 1)
	return other
}

func TestAmountsAreWhatEachEffectWouldComeTo(t *testing.T) {
	g := fight(t, table{hand: "flurry", panes: "keen twice", enemies: "dummy brute"},
		et.Pane("keen", "{modify: damage_dealt, add: 2}"), et.Pane("twice", "{modify: card_repeats, add: 1}"),
		et.Card("flurry", `type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 3, times: 3}, {do: damage, amount: 1, to: all_enemies},
  {do: shield, amount: 4, per: enemy}, {do: heal, amount: 9, if: {hp_below: 10}}, {do: draw}]`))
	run := imaginedCopy(g)
	before := run.Hash()
	var got []string
	for _, a := range run.AppendAmounts(nil, run.Inspect().Hand()[0], 2) {
		got = append(got, fmt.Sprint(a.Effect.Do, " ", a.Total, " to ", a.To))
	}
	equal(t, "amounts", got, []string{"damage 30 to 2", "damage 6 to 1", "damage 6 to 2", "shield 12 to 0", "draw 2 to 0"})
	equal(t, "the state", run.Hash(), before)
	equal(t, "amounts in a real run", len(g.AppendAmounts(nil, g.Inspect().Hand()[0], 2)), 0)
}

func TestABlowIsWhatTheIntentWouldDealBeforeShield(t *testing.T) {
	g := fight(t, table{hand: "block", panes: "ward", enemies: "dummy brute"}, et.Pane("ward", "{modify: damage_taken, add: -3}")).play("block")
	run := imaginedCopy(g)
	equal(t, "blows", []int64{run.Blow(1), run.Blow(2), g.Blow(2)}, []int64{0, 7, 0})
}

func TestOfferOddsFollowThePanes(t *testing.T) {
	weights := func(panes string) (plain, lucky, size int64) {
		g := fight(t, table{hand: "strike", panes: panes}, et.Ware("plain", "rarity: common"), et.Ware("lucky", "rarity: common"),
			et.Pane("charm", "{modify: offer_weight, multiply: 3, if: {card: lucky}}, {modify: offer_size, add: 1}"))
		all, size := imaginedCopy(g).AppendOfferOdds(nil)
		byID := map[string]int64{}
		for i, card := range g.lib.Cards {
			byID[card.ID] = all[i]
		}
		equal(t, "the weight of a starter", byID["strike"], 0)
		return byID["plain"], byID["lucky"], size
	}
	plain, lucky, size := weights("")
	if plain == 0 || lucky != plain || size != engine.RewardSize {
		t.Errorf("with no pane the weights are %d and %d, in an offer of %d", plain, lucky, size)
	}
	if same, tripled, larger := weights("charm"); same != plain || tripled != 3*plain || larger != size+1 {
		t.Errorf("with the pane the weights are %d and %d, in an offer of %d", same, tripled, larger)
	}
}

func TestOnlyAnImaginedRunSkipsTheCheck(t *testing.T) {
	g := fight(t, table{hand: "strike"})
	equal(t, "a real run's answer", fmt.Sprint(g.ApplyListed(engine.Command{Type: engine.Rest})), engine.NotNow.Error())
	run := imaginedCopy(g)
	if err := run.ApplyListed(g.aim("strike")); err != nil || run.Inspect().Vitals(1).HP != 96 {
		t.Errorf("a listed play gives %v, and leaves %d HP", err, run.Inspect().Vitals(1).HP)
	}
}
