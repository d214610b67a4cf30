package engine_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/scenario"
)

// Feats that listen to and count every trigger, and are never earned, change neither the run nor the judge's copy of it.
func TestFeatsChangeNoRun(t *testing.T) {
	var nosy []string
	for on := range content.Triggers() {
		if !slices.Contains([]content.Trigger{content.RunStart, content.OnLoss, content.Due, content.Death}, on) {
			nosy = append(nosy, et.Define("feats", "at_"+on.String(), fmt.Sprintf("on: %s, if: {count: {happened: %[1]s, this: run}, at_least: 999999}", on)))
		}
	}
	plain, lib, dice := et.Core(t), et.Core(t, nosy...), rand.New(rand.NewPCG(1, 2))
	undos := 0
	for n := range 40 {
		setup := engine.Setup{Seed: fmt.Sprint(n), Keeper: lib.Keepers[n%len(lib.Keepers)].ID, Lantern: lib.Lanterns[n%len(lib.Lanterns)].ID}
		run, _, _ := engine.New(plain, setup)
		var commands []engine.Command
		for !run.Phase().Over() {
			legal := run.Legal(nil)
			c := legal[dice.IntN(len(legal))]
			if run.Undoable() > 0 && dice.IntN(4) == 0 {
				c, undos = engine.Command{Type: engine.Undo}, undos+1
			}
			if _, err := run.Apply(c); err != nil {
				t.Fatal(err)
			}
			commands = append(commands, c)
		}
		judge, err := engine.NewJudge(engine.RulesVersion, lib, setup, content.PlainRun, lib.Feats)
		for _, c := range engine.Kept(nil, commands) {
			if err == nil {
				err = judge.Apply(c)
			}
		}
		if err != nil || judge.JudgedRun().Hash() != run.Hash() {
			t.Errorf("with %+v, the judge's run ends elsewhere (error %v)", setup, err)
		}
	}
	if undos == 0 {
		t.Error("nothing was undone")
	}
}

func TestWhatAFeatCounts(t *testing.T) {
	played := func(id, span string, n int) string {
		return et.Define("feats", id, fmt.Sprintf("on: card_played, if: {count: {happened: card_played, this: %s}, at_least: %d}", span, n))
	}
	lib := et.Load(t, played("two_a_turn", "turn", 2), played("three_a_turn", "turn", 3), played("three_a_fight", "fight", 3), played("four_a_run", "run", 4),
		et.Define("feats", "dealt", "on: damage_dealt, if: {count: {happened: damage_dealt, this: fight, total: true}, is: 12}"),
		et.Define("feats", "clubbed", "on: damage_dealt, if: {count: event_amount, is: 10}"),
		`scenarios:
  - title: Three Strikes over two turns, and the enemy's blow is not the keeper's
    given: {hand: [strike, strike], enemies: [{enemy: brute}]}
    commands: [{do: play, card: strike}, {do: play, card: strike}, {do: end_turn}, {do: play, card: strike}]
    expect: {feats: [two_a_turn, three_a_fight, dealt], not_feats: [three_a_turn, four_a_run, clubbed]}
  - title: A play that is undone and made again counts once
    given: {hand: [strike]}
    commands: [{do: play, card: strike}, {do: undo}, {do: play, card: strike}]
    expect: {not_feats: [two_a_turn]}`)
	if report := scenario.CheckMatching(lib, ""); len(report.Errors) > 0 || report.Counts.Scenarios != 2 {
		t.Error(report)
	}
}

func TestCheckHoldsFeatsToTheirScenarios(t *testing.T) {
	lib := et.Load(t, et.Define("feats", "played", "on: card_played"), et.Define("feats", "won", "win: true"), et.Define("feats", "untried", "on: rested"),
		"scenarios: [{title: Wrong, given: {hand: [strike]}, commands: [{do: play, card: strike}], expect: {feats: [won], not_feats: [played]}}]")
	if report := scenario.Check(lib); len(report.Errors) != 2 || strings.Count(report.Warnings.Error(), "no scenario earns") != 2 {
		t.Errorf("want two expectations to fail, and two feats that no scenario earns; got %+v", report)
	}
}
