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
		2: {"2", "This fight: 2 damage."},
		3: {"12", "This fight: 12 damage."},
		4: {"6", "This fight: 6 damage."},
		5: {"4", "This fight: 4 shield."},
		6: {"10", "This fight: 10 damage prevented."},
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
	equal(t, "short text", engine.PaneRecord{Done: [8]int64{123_456}, Partial: true}.Short(), "123k+")
}

func TestARecordNamesStatusesAndCountsTriggersOnlyForWantOfAnythingElse(t *testing.T) {
	g := fight(t, table{hand: "strike strike", draw: "block block", panes: "brand page", enemies: "brute"},
		et.Define("statuses", "soot", "stacking: add"), et.Define("statuses", "poise", "stacking: add"),
		et.Pane("brand", "{on: card_played, effects: [{do: apply, status: poise, amount: 1, to: self}, {do: apply, status: soot, amount: 6, to: all_enemies}]}"),
		et.Pane("page", "{on: card_played, effects: [{do: discard, cards: {in: draw, pick: random}}]}"))
	records := engine.PaneRecords(append(g.logOf(g.aim("strike")), g.logOf(g.aim("strike"))...))
	brand, page := records.Of(g.View().Lantern[0].UID), records.Of(g.View().Lantern[1].UID)
	equal(t, "the brand's record", []string{brand.Short(), brand.Headline(), brand.String()},
		[]string{"12", "This fight: 12 Soot applied.", "This fight: 12 Soot applied, 2 Poise gained."})
	brand.Stacks = slices.Concat(brand.Stacks, brand.Stacks[1:], brand.Stacks[1:], brand.Stacks[1:])
	equal(t, "a record of five statuses", brand.String(), "This fight: 12 Soot applied, 2 Poise gained, 2 Poise gained, 4 other stacks.")
	equal(t, "the page's record", []string{page.Short(), page.String()}, []string{"", "This fight: triggered 2 times."})
}
