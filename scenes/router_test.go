package scenes

import (
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/play/playtest"
	"github.com/glasswick/glasswick/scenes/internal/screen"
)

func TestEveryPhaseHasAScreen(t *testing.T) {
	for _, phase := range engine.Phases() {
		if phaseScreens[phase] == nil {
			t.Errorf("the phase %s has no row in phaseScreens, in scenes/router.go", phase)
		}
	}
}

func TestEveryPlaceHasAWay(t *testing.T) {
	ways := host{}.places()
	for place := range screen.Places {
		if ways[place] == nil {
			t.Errorf("screen.Place(%d) has no row in places, in scenes/router.go", place)
		}
	}
}

func TestCommandsAreReachedByTheControlsThatCarryThem(t *testing.T) {
	const full = "panes: [guard, guard, guard, guard], "
	for _, c := range []struct {
		given   string
		command engine.Command
		want    string
	}{
		{"hand: [blow]", engine.Command{Type: engine.Play, Card: 1, Target: 1}, "card:1 target:1"},
		{"hand: [guard]", engine.Command{Type: engine.Play, Card: 1}, "card:1 target:0"},
		{"hp: 9, hand: [blow], enemies: [{statuses: {mirrored: 1}}]", engine.Command{Type: engine.Play, Card: 1, Target: 1}, "card:1 target:1 confirm"},
		{"hand: [guard]", engine.Command{Type: engine.EndTurn}, "end-turn"},
		{"hand: [guard]", engine.Command{Type: engine.GiveUp}, "menu give-up confirm"},
		{"room: kiln, max_hp: 50, hp: 9", engine.Command{Type: engine.Rest}, "rest"},
		{"room: kiln, max_hp: 50, hp: 9, lantern: hand_lantern, hand: [blow, blow]", engine.Command{Type: engine.Rest}, "rest confirm"},
		{"room: kiln, max_hp: 50, hp: 50", engine.Command{Type: engine.Rest}, "rest confirm"},
		{"room: kiln", engine.Command{Type: engine.Leave}, "leave confirm"},
		{"room: kiln, hand: [guard, guard]", engine.Command{Type: engine.Temper, Card: 2}, "temper pick:1 confirm"},
		{"room: kiln, " + full + "hand: [blow]", engine.Command{Type: engine.Set, Card: 1, Swap: 3}, "set pick:1 pick:3 confirm"},
		{"room: kiln, panes: [guard]", engine.Command{Type: engine.Unset, Card: 1}, "unset pick:1 confirm"},
		{"room: kiln, panes: [guard, blow]", engine.Command{Type: engine.MovePane, Card: 1, Item: 2}, "lantern pane:1 move-right cancel"},
		{"room: shop", engine.Command{Type: engine.Leave}, "leave"},
		{"room: shop, gold: 900", engine.Command{Type: engine.Buy, Item: 2}, "ware:2 confirm"},
		{"room: shop, gold: 900", engine.Command{Type: engine.Reroll}, "reroll confirm"},
		{"room: shop, gold: 900, hand: [guard, blow]", engine.Command{Type: engine.Remove, Card: 2}, "remove pick:2 confirm"},
	} {
		run := playtest.Given(c.given, playtest.Blow)
		before := run.Hash()
		if ids, err := ControlsFor(run, c.command); err != nil || strings.Join(ids, " ") != c.want || run.Hash() != before {
			t.Errorf("given %s, %+v is reached by %v (%v), want %s", c.given, c.command, ids, err, c.want)
		}
	}
}

func TestEveryWayToKeepIsReached(t *testing.T) {
	run := playtest.Given("lantern: t_sconce, hand: [blow, t_edge, t_edge], panes: [blow], enemies: [{hp: 1}]", strings.TrimSuffix(playtest.Blow, "]")+
		", {id: t_edge, title: Edge, rarity: special, play: {type: skill, cost: 0}, pane: {rules: [{modify: damage_dealt, add: 1}]}}]",
		"lanterns: [{id: t_sconce, title: Sconce, slots: 1, wicks: 2, lights: 2}]")
	for _, c := range []engine.Command{{Type: engine.Light, Card: 2}, {Type: engine.Light, Card: 3}, {Type: engine.Play, Card: 1, Target: 1}} {
		playtest.Must(run.Apply(c))
	}
	for card, want := range map[engine.UID]string{0: "keep:1 pick:4 confirm", 3: "keep:1 pick:4 confirm", 2: "keep:2 pick:4 confirm"} {
		if ids, err := ControlsFor(run, engine.Command{Type: engine.Keep, Card: card, Swap: 4}); err != nil || strings.Join(ids, " ") != want {
			t.Errorf("keeping card %d is reached by %v (%v), want %s", card, ids, err, want)
		}
	}
}

func TestNoControlLeadsToACommandThatIsRefused(t *testing.T) {
	if ids, err := ControlsFor(playtest.Given("room: shop, gold: 0"), engine.Command{Type: engine.Reroll}); err == nil {
		t.Errorf("%v lead to it", ids)
	}
}
