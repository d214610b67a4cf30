package engine_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
)

// under returns a copy of the game that goes on under a version of the rules.
func (g *game) under(rules int) *game {
	g.t.Helper()
	run, err := engine.RestoreUnder(rules, g.lib, g.Snapshot())
	if err != nil {
		g.t.Fatal(err)
	}
	return &game{Run: run, t: g.t, lib: g.lib}
}

// underBoth checks what comes of a game under today's rules, and under version 1.
func underBoth[T any](g *game, what string, outcome func(*game) T, today, version1 T) {
	g.t.Helper()
	equal(g.t, what, outcome(g.under(engine.RulesVersion)), today)
	equal(g.t, what+", under rules 1", outcome(g.under(1)), version1)
}

// harmAfter plays some cards, and gives the HP that the first enemy then lacks.
func harmAfter(plays string) func(*game) int64 {
	return func(g *game) int64 { return g.play(plays).harm(1) }
}

// harmsAfter is harmAfter for every enemy.
func harmsAfter(plays string) func(*game) []int64 {
	return func(g *game) (harms []int64) {
		for i := range g.play(plays).View().Fighters[1:] {
			harms = append(harms, g.harm(i+1))
		}
		return harms
	}
}

func TestAQuietRunUnderRules1AllocatesNothingToReadAFalseCondition(t *testing.T) {
	g := fight(t, table{hand: "strike", panes: "rough"}, bonusIf("tempered: false")).under(1)
	g.SetQuiet(true)
	strike, trial := g.aim("strike"), &game{Run: new(engine.Run), t: t}
	equal(t, "allocations", testing.AllocsPerRun(5, func() {
		g.CopyTo(trial.Run)
		if _, err := trial.Apply(strike); err != nil {
			t.Fatal(err)
		}
	}), 0)
}
