package bot_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func twoFaced(id, play, pane string) string {
	return et.Define("cards", id, "rarity: special, play: {"+play+"}, pane: {rules: ["+pane+"]}")
}

const hit = "type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: %d}]"

// withWick starts a run from a scenario's given, with a lantern of two slots and a wick.
func withWick(t *testing.T, given string) *engine.Run {
	t.Helper()
	lib := et.Load(t, et.Define("lanterns", "lamp", "slots: 2"),
		twoFaced("torch", fmt.Sprintf(hit, 6), "{on: turn_end, effects: [{do: damage, amount: 15, to: all_enemies}]}"),
		twoFaced("spear", fmt.Sprintf(hit, 20), "{on: turn_end, effects: [{do: damage, amount: 1, to: all_enemies}]}"),
		twoFaced("glass", fmt.Sprintf(hit, 1), "{on: pane_lit, if: {this_card: true}, effects: [{do: apply, status: keen}]}"),
		twoFaced("wall", "type: skill, cost: 3, effects: [{do: shield, amount: 30}]", "{on: turn_end, effects: [{do: damage, amount: 4, to: all_enemies}]}"),
		et.Status("keen", "fade: all, rules: [{modify: damage_dealt, multiply: 3}]"),
		"scenarios: [{title: It, given: {lantern: lamp, "+given+"}, expect: {gold: 0}}]")
	run, _, err := engine.NewScenario(lib, &lib.Scenarios[len(lib.Scenarios)-1].Given)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

// movesOf plays a fight's first turn or a whole room, and returns the types of its commands, EndTurn apart.
func movesOf(t *testing.T, player *bot.Bot, run *engine.Run) (types []engine.CommandType) {
	t.Helper()
	phase, turn := run.Phase(), run.Inspect().Turn()
	commands, _ := playWhile(t, player, run, func() bool { return run.Phase() == phase && run.Inspect().Turn() == turn })
	for _, c := range commands {
		if c.Type != engine.EndTurn {
			types = append(types, c.Type)
		}
	}
	return types
}

func TestTheLanternsMovesAreMadeWithSense(t *testing.T) {
	const deck = "draw: [strike, strike, strike, strike, strike], "
	for _, c := range []struct {
		name, given string
		want        []engine.CommandType
	}{
		{"lights a strong pane in a long fight", deck + "hand: [torch], enemies: [{hp: 200}]", []engine.CommandType{engine.Light}},
		{"plays a strong action", deck + "hand: [spear], enemies: [{hp: 200}]", []engine.CommandType{engine.Play}},
		{"lights before the play that it helps", deck + "hand: [spear, glass], enemies: [{hp: 200}]", []engine.CommandType{engine.Light, engine.Play}},
		{"breaks a pane to live", deck + "hp: 10, panes: [wall], enemies: [{hp: 200, attack: 25}]", []engine.CommandType{engine.Break}},
		{"keeps a pane though it is hit", deck + "panes: [wall], enemies: [{hp: 200, attack: 5}]", nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			forEach(t, thinkers, func(t *testing.T, kind bot.Kind) {
				if got := movesOf(t, bot.New(kind, "wick"), withWick(t, c.given)); !slices.Equal(got, c.want) {
					t.Errorf("it made the moves %v, want %v", got, c.want)
				}
			})
		})
	}
}

func TestAFreeSettingComesBeforeTheKilnsDeed(t *testing.T) {
	forEach(t, thinkers, func(t *testing.T, kind bot.Kind) {
		got := movesOf(t, bot.New(kind, "wick"), withWick(t, "room: kiln, hp: 20, draw: [strike, strike, block, torch]"))
		if len(got) != 2 || got[0] != engine.Set || got[1] == engine.Leave {
			t.Errorf("it made the moves %v, want a setting and then a deed", got)
		}
	})
}

func TestAStrongLitPaneIsKept(t *testing.T) {
	forEach(t, thinkers, func(t *testing.T, kind bot.Kind) {
		run := withWick(t, "hand: [torch], draw: [strike, strike, block], enemies: [{hp: 15}]")
		do(t, run, engine.Command{Type: engine.Light, Card: 1})
		do(t, run, engine.Command{Type: engine.EndTurn})
		if got := bot.New(kind, "wick").Choose(run); got.Type != engine.Keep {
			t.Errorf("it chose %v", got)
		}
	})
}

func TestFixedPoliciesOverruleSense(t *testing.T) {
	forEach(t, thinkers, func(t *testing.T, kind bot.Kind) {
		still, eager := bot.New(kind, "wick"), bot.New(kind, "wick")
		still.SetStill()
		eager.SetEager()
		if got := movesOf(t, still, withWick(t, "hp: 10, hand: [torch], panes: [wall], enemies: [{hp: 200, attack: 25}]")); slices.Contains(got, engine.Light) || slices.Contains(got, engine.Break) {
			t.Errorf("the still bot made the moves %v", got)
		}
		if got := movesOf(t, eager, withWick(t, "hand: [spear], enemies: [{hp: 200}]")); !slices.Equal(got, []engine.CommandType{engine.Light}) {
			t.Errorf("the eager bot made the moves %v", got)
		}
	})
}
