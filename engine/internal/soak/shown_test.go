package soak_test

import (
	"fmt"
	"os"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// everySetup lists each keeper at each Dusk, with no twist and with each of the core's.
func everySetup(core *content.Library) []engine.Setup {
	var setups []engine.Setup
	for twist := range len(core.Twists) + 1 {
		for dusk := range len(core.Dusks) + 1 {
			for _, keeper := range core.Keepers {
				setup := engine.Setup{Seed: fmt.Sprint("shown-", len(setups)), Keeper: keeper.ID, Dusk: dusk}
				if twist > 0 {
					setup.Twists = []string{core.Twists[twist-1].ID}
				}
				setups = append(setups, setup)
			}
		}
	}
	return setups
}

func TestSoakOfIntentsAndOptionsInEverySetup(t *testing.T) {
	t.Parallel()
	tb, seen := newTable(t), newSightings()
	for n, setup := range everySetup(tb.core) {
		// Outside a long soak, the keepers take turns, which still gives every pair of keeper, Dusk and twist.
		if keepers := len(tb.core.Keepers); os.Getenv("SOAK") == "" && n%keepers != n/keepers%keepers {
			continue
		}
		setup.Seed += os.Getenv("SOAK")
		if err := tb.playFrom(setup, n, wayOf(sturdyEvery), seen); err != nil {
			t.Fatal(err)
		}
	}
	for _, enemy := range tb.core.Enemies {
		if !seen.enemies[enemy.ID] {
			t.Errorf("%s never acted", enemy.ID)
		}
	}
}

// Each event in turn opens the run, for a keeper whom a twist has brought to some strait.
func TestEveryOptionGivesWhatItSays(t *testing.T) {
	t.Parallel()
	const tempered = "{do: temper_card, amount: 99, random: true}"
	straits := []string{
		"{do: gold, amount: 200}", "{do: gold, amount: 200}, {do: oil, amount: 2}, {do: lose_hp, amount: 3}",
		"{do: gold, amount: 200}, {do: oil, amount: 3}, {do: lose_hp, amount: 30}, " + tempered,
		tempered + ", {do: transform_card, random: true}, {do: slot}, {do: slot}, {do: slot}",
	}
	// Some options ask for a full lantern, or for a pane of some type or rarity.
	const pane = "price: 1, pane: {rules: [{modify: gold, add: 1 -> 2}]}, "
	files := []string{
		et.Define("lanterns", "locket", "slots: 2"),
		et.Define("cards", "rare_attack", pane+"rarity: rare, play: {type: attack, cost: 0, target: enemy}"),
		et.Define("cards", "common_skill", pane+"rarity: common, play: {type: skill, cost: 0}"),
		et.Define("challenges", "glazed", "keeper: lamplighter, lantern: locket, deck: [spark, spark, guard, guard], panes: [rare_attack, common_skill], rules: [{modify: gold, add: 1}]"),
	}
	for i, effects := range straits {
		files = append(files, et.Define("twists", fmt.Sprint("strait", i), "rules: [{on: run_start, effects: ["+effects+"]}]"))
	}
	lib, setups, n := et.Core(t, files...), everySetup(et.Core(t)), 0
	for _, event := range lib.Events {
		for _, other := range lib.Events {
			other.Opening = other == event
		}
		event.Acts, event.If = nil, nil // so that it is met, in any strait
		for item := 1; item <= len(event.Options); item++ {
			answered := 0
			for try := range 1 + 12*len(straits) {
				n += 37 // which shares no factor with the number of setups
				setup := setups[n%len(setups)]
				setup.Twists = append([]string{fmt.Sprint("strait", try%len(straits))}, setup.Twists...)
				if try == 0 {
					setup = engine.Setup{Seed: setup.Seed, Challenge: "glazed"}
				}
				allowed, err := answer(lib, setup, engine.Command{Type: engine.Answer, Item: item})
				if err != nil {
					t.Fatalf("%s, option %d, %+v: %v", event.ID, item, setup, err)
				}
				if allowed {
					answered++
				}
			}
			if answered == 0 {
				t.Errorf("%s, option %d was always refused", event.ID, item)
			}
		}
	}
}

// answer follows an answer to the opening event to its end, if it is allowed.
func answer(lib *content.Library, setup engine.Setup, c engine.Command) (allowed bool, err error) {
	run, log, err := engine.New(lib, setup)
	if err != nil {
		return false, err
	}
	option := run.View().Event.Options[c.Item-1]
	if option.Estimate || option.Refusal != run.Check(c) {
		return false, fmt.Errorf("it is only estimated, or shows the wrong refusal: %q, %q", option.Text, option.Refusal.Error())
	}
	if option.Refusal != engine.Allowed {
		return false, nil
	}
	do, err := follow(run, log, logged, 0)
	for player := bot.New(bot.Random, setup.Seed); err == nil; c = player.Choose(run) {
		if _, failure := do(c); failure != nil || run.Phase() != engine.AtEvent {
			return true, failure
		}
	}
	return true, err
}
