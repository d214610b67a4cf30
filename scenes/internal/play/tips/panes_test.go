package tips_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

const pack = `
lanterns:
  - {id: t_hoop, title: Hoop, shape: ring, slots: 4}
  - {id: t_cold, title: Cold, slots: 4, wicks: 0}
enemies: [{id: t_post, title: Post, hp: 900, moves: [{title: Stand}]}]
statuses: [{id: t_again, title: Again, stacking: cap, cap: 2, rules: [{modify: card_repeats, add: 1}, {forbid: hand_discard}]}]
cards:
  - id: t_thrift
    title: Thrift
    rarity: special
    play: {type: skill, cost: 0, once: turn, effects: [{do: apply, status: t_again, to: self}]}
    pane: {rules: [{modify: damage_dealt, add: 2, if: {count: cost, is: 0}}]}
  - {id: t_zap, title: Zap, rarity: special, light_cost: 2, play: {type: skill, cost: 0}, pane: {rules: [{on: turn_end, effects: [{do: damage, amount: 3, to: all_enemies}]}]}}
  - {id: t_dawn, title: Dawn, rarity: special, play: {type: skill, cost: 0, effects: [{do: draw, if: {broken: true}}]}, pane: {rules: [{on: fight_start, effects: [{do: draw}]}]}}
  - {id: t_glass, title: Glass, rarity: special, play: {type: skill, cost: 0}, pane: {mirrors: left}}
`

// fight ends a turn with Glass, Dawn and Zap in a lantern.
func fight(t *testing.T, lantern string) (tips.Explainer, engine.Collection) {
	t.Helper()
	core, err := content.ReadPack("core", assets.Core())
	if err != nil {
		t.Fatal(err)
	}
	lib, err := content.Load(core, content.Pack{Name: "test", Files: map[string][]byte{"test.yaml": []byte(pack)}})
	if err != nil {
		t.Fatal(err)
	}
	run, _, err := engine.NewFight(lib, engine.Fixture{Setup: engine.Setup{Lantern: lantern}, Panes: []string{"t_glass", "t_dawn", "t_zap"}, Enemies: []string{"t_post"}})
	if err != nil {
		t.Fatal(err)
	}
	log, err := run.Apply(engine.Command{Type: engine.EndTurn})
	if err != nil {
		t.Fatal(err)
	}
	owned := run.View().Collection
	return tips.Explainer{Lib: lib, Kind: owned.Kind, Records: func() *engine.Records { return engine.PaneRecords(log) }}, owned
}

func says(t *testing.T, notes []ui.Note, title, part string) {
	t.Helper()
	if !slices.ContainsFunc(notes, func(n ui.Note) bool { return n.Title == title && strings.Contains(n.Body, part) }) {
		t.Errorf("no note %q says %q", title, part)
	}
}

func TestAPanesTipGivesItsStandingAndItsRecord(t *testing.T) {
	x, ring := fight(t, "t_hoop")
	says(t, x.PaneNotes(ring, 0), "Where it is", "It mirrors your Zap pane")
	says(t, x.PaneNotes(ring, 0), "Beside", "")
	says(t, x.PaneNotes(ring, 2), "What it has done", "This fight: 6 damage.")
	says(t, x.LanternNotes(ring.Kind), "Hoop", "The ends are neighbours.")

	x, row := fight(t, "t_cold")
	says(t, x.PaneNotes(row, 0)[:1], "It does nothing", "There is no pane to its left.")
}

func TestACardsTipSaysWhetherItCanBeLit(t *testing.T) {
	x, owned := fight(t, "t_hoop")
	says(t, x.CardNotes(owned.Lantern[0].Card), "As a pane", "It can be lit.")
	says(t, x.CardNotes(owned.Lantern[1].Card), "As a pane", "It cannot be lit: its pane acts only at fight start")
	says(t, x.CardNotes(owned.Lantern[1].Card), "Break", "")
	says(t, x.CardNotes(owned.Lantern[2].Card), "As a pane", "It can be lit for 2 energy.")

	x, owned = fight(t, "t_cold")
	for _, note := range x.CardNotes(owned.Lantern[2].Card) {
		if strings.Contains(note.Body, "be lit") {
			t.Errorf("with no wick, a tip says %q", note.Body)
		}
	}
}

func TestTipsExplainLimitsOwnCostsKeptHandsAndCaps(t *testing.T) {
	x, _ := fight(t, "t_hoop")
	card, err := content.Find[*content.Card](x.Lib, "t_thrift")
	if err != nil {
		t.Fatal(err)
	}
	thrift := engine.Card{Def: card}
	says(t, x.Glossary(x.Face(thrift)), "Once a turn", "no copy can be played again that turn")
	says(t, x.Glossary(x.Face(thrift)), "A card's cost", "own cost")
	says(t, x.PaneRules(thrift), "A card's cost", "own cost")
	says(t, x.Glossary(x.Face(thrift)), "Keeping your hand", "take the place of draws")

	again := card.Plain.Play.Effects[0].Status
	says(t, x.StatusNotes(engine.Stack{Def: again, Count: 4}), "Again 4", "Only 2 stacks count at a time.")
	if over, at := tips.CapAside(again, 3), tips.CapAside(again, 2); over != " (2 count)" || at != "" {
		t.Errorf("3 stacks are followed by %q, and 2 by %q", over, at)
	}
}
