package engine_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// logOf carries out commands, and returns all that they logged.
func (g *game) logOf(commands ...engine.Command) (log []engine.Event) {
	g.t.Helper()
	for _, c := range commands {
		log = append(log, g.do(c).log...)
	}
	return log
}

func TestARecordSaysWhatEachPaneHasDone(t *testing.T) {
	files := append(slices.Clone(placedPanes), et.Pane("veil", "{modify: damage_taken, multiply: 0.5}"))
	g := fight(t, table{hand: "strike", panes: "edge zap lens ward veil", enemies: "brute"}, files...)
	records := engine.PaneRecords(g.logOf(g.aim("strike"), endTurn, endTurn))
	for uid, want := range map[engine.UID][2]string{
		1: {"", ""},
		2: {"2 dmg", "This fight: 2 damage."},
		3: {"12 dmg", "This fight: 12 damage, triggered 2 times."},
		4: {"6 dmg", "This fight: 6 damage."},
		5: {"4 shd", "This fight: 4 shield, triggered 2 times."},
		6: {"−10 dmg", "This fight: 10 damage prevented."},
	} {
		equal(t, "record", [2]string{records.Of(uid).Short(), records.Of(uid).String()}, want)
	}
	records.Follow(engine.Event{Kind: engine.FightStarted})
	equal(t, "record in the next fight", records.Of(3), engine.PaneRecord{})
}

func TestARecordForgetsUndonePlays(t *testing.T) {
	files := append(slices.Clone(placedPanes), et.Skill("order", "{do: play, cards: {in: hand, pick: all}}"))
	g := fight(t, table{hand: "strike order strike strike", panes: "edge"}, files...)
	records := engine.PaneRecords(g.logOf(g.aim("strike"), g.aim("order")))
	for _, want := range []int64{3 * 2, 2} {
		equal(t, "damage added", records.Of(5).Done[engine.DeedDamage], want)
		for _, e := range g.logOf(undo) {
			records.Follow(e)
		}
	}
	equal(t, "record with all undone", records.Of(5), engine.PaneRecord{})
}

func TestARecordOwnsUpToAFoldedLog(t *testing.T) {
	const hits = "{do: damage, amount: 0, times: 1000}"
	files := append(slices.Clone(placedPanes), et.Attack("flurry", strings.Repeat(hits+", ", 4)+hits), et.Enemy("wall", "hp: 99999, moves: [{title: Wait}]"))
	g := fight(t, table{hand: "flurry", panes: "edge", enemies: "wall"}, files...)
	record := engine.PaneRecords(g.logOf(g.aim("flurry"))).Of(2)
	equal(t, "folds", len(g.events(engine.Folded)), 1)
	equal(t, "whether it is partial", record.Partial, true)
	equal(t, "short text", engine.PaneRecord{Done: [8]int64{123_456}, Partial: true}.Short(), "123k+ dmg")
}
