package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

var challenges = []string{
	et.Define("keepers", "other", "hp: 40, gold: 12, deck: [block], pane: block"),
	et.Define("lanterns", "first", "slots: 1"), et.Define("lanterns", "pair", "slots: 2"),
	et.Define("twists", "keen", "rules: [{modify: damage_dealt, add: 1}]"),
	et.Card("edge", "type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 2 -> 3}]"),
	et.Pane("purse", "{modify: gold, add: 1}"),
	et.Define("challenges", "trial", "keeper: other, lantern: pair, hp: 7, deck: [edge+, edge], panes: [purse, block], rules: [{on: run_start, effects: [{do: gold, amount: 5}]}]"),
	et.Define("challenges", "siege", "keeper: other, gold: 0, deck: [strike], on_enemies: true, rules: [{modify: damage_dealt, add: 5}]"),
}

func TestAChallengeFixesTheKeeperDeckLanternAndRule(t *testing.T) {
	lib := et.Load(t, challenges...)
	start := func(id string) *game {
		run, log, err := engine.New(lib, engine.Setup{Challenge: id})
		if err != nil {
			t.Fatal(err)
		}
		return (&game{run, t, lib, log}).reload()
	}
	g := start("trial")
	v := g.View()
	equal(t, "who and what", []string{v.Challenge.ID, v.Keeper.ID, v.Kind.ID, g.lantern()}, []string{"trial", "other", "pair", "purse block"})
	equal(t, "deck", []string{v.Deck[0].Title(), v.Deck[1].Title()}, []string{v.Deck[1].Def.Title + "+", v.Deck[1].Def.Title})
	equal(t, "HP, and gold: the keeper's, the rule's and the pane's", []int64{g.keeper().HP, g.keeper().MaxHP, v.Gold}, []int64{7, 7, 12 + 5 + 1})

	g = start("siege")
	equal(t, "defaults", fmt.Sprint(g.View().Kind.ID, g.keeper().HP, g.View().Gold, len(g.View().Lantern)), "first40 0 0")
	equal(t, "an ordinary run's save names a challenge", strings.Contains(string(begin(t, lib, "a").Snapshot()), "challenge"), false)

	fixture := table{hand: "strike", enemies: "brute"}.fixture()
	fixture.Challenge = "siege"
	run, log, err := engine.NewFight(lib, fixture)
	if err != nil {
		t.Fatal(err)
	}
	g = (&game{run, t, lib, log}).reload().play("strike end")
	equal(t, "harm to each", []int64{g.harm(0), g.harm(1)}, []int64{15, 4})
}

func TestAChallengeTakesNoOtherTerms(t *testing.T) {
	lib := et.Load(t, append(challenges, et.Define("dusks", "dim", "level: 1, rules: [{modify: gold, add: 1}]"))...)
	for _, setup := range []engine.Setup{{Keeper: "tester"}, {Lantern: "first"}, {Dusk: 1}, {Twists: []string{"keen"}}} {
		setup.Challenge = "trial"
		_, _, err := engine.New(lib, setup)
		equal(t, "error", fmt.Sprint(err), `the challenge "trial" has its own keeper and lantern, and takes no Dusk or twist`)
	}
	_, _, err := engine.New(lib, engine.Setup{Challenge: "trial", Keeper: "other", Lantern: "pair"})
	equal(t, "error with its own", err, nil)
	_, _, err = engine.New(lib, engine.Setup{Challenge: "trail"})
	equal(t, "error", fmt.Sprint(err), `there is no challenge "trail"; did you mean "trial"?`)
}

func TestAChallengesPanesMustFit(t *testing.T) {
	const rule = ", deck: [strike], rules: [{modify: gold, add: 1}]"
	bare := et.Define("cards", "purse", "rarity: special, play: {type: skill, cost: 0}")
	for fields, want := range map[string]string{
		"panes: [block, block]": "there are 2, but the lantern starts with room for 1",
		"panes: [purse]":        "purse has no pane face",
		"panes: [nothing]":      `there is no card "nothing"`,
		"hp: 0":                 "must be from 1 to",
	} {
		_, err := content.Load(et.Base(), et.Pack(bare, et.Define("lanterns", "first", "slots: 1"), et.Define("challenges", "it", "keeper: tester, "+fields+rule)))
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("with %s the error is %v, want it to say %s", fields, err, want)
		}
	}
	for later, want := range map[string]string{bare: "block", et.Define("lanterns", "pair", "slots: 1"): "purse"} {
		lib, err := content.Load(et.Base(), et.Pack(challenges...), et.Pack(later))
		if err != nil {
			t.Fatalf("a pack that knows nothing of the challenge is refused: %v", err)
		}
		run, _, _ := engine.New(lib, engine.Setup{Challenge: "trial"})
		g := &game{run, t, lib, nil}
		equal(t, "panes and cards", fmt.Sprint(g.lantern(), len(g.View().Deck)), want+"3")
	}
}
