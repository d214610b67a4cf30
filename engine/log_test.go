package engine_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func kindsOf(log []engine.Event) string {
	var words []string
	for _, e := range log {
		words = append(words, e.Kind.String())
	}
	return strings.Join(words, " ")
}

func TestACutChainIsFoldedIntoAFewEvents(t *testing.T) {
	g := fight(t, table{hand: "block", panes: "echo"}, selfTrigger)
	happened := 0
	g.Observe(func(engine.Event) { happened++ })
	g.play("block")
	equal(t, "what follows the first 24", kindsOf(g.log[24:]), "folded chain_cut card_moved")
	equal(t, "events folded", g.log[24].Amount, int64(happened-26))
	// Block gives 5, and each of the other 99,999 effects 1.
	equal(t, "shield on the fold's board", g.log[24].Board.Fighters[engine.Keeper].Shield, 100_004)
	// The play, Block's shield, 100,000 triggers and the shields of all but the last, less the 24 that are shown.
	equal(t, "sentence", g.log[24].String(), "199977 more events are not shown.")
}

func TestALongChainThatEndsIsFoldedUpToTheWin(t *testing.T) {
	g := fight(t, table{hand: "poke", panes: "again", enemies: "wall"},
		et.Enemy("wall", "hp: 30000, moves: [{title: Wait}]"), et.Attack("poke", "{do: damage, amount: 1}"),
		et.Pane("again", "{on: damage_dealt, effects: [{do: damage, amount: 1}]}")).play("poke")
	equal(t, "what follows the first 4,000", kindsOf(g.log[4000:]), "folded fight_won gold_changed offered")
	equal(t, "the enemy's HP on the fold's board", g.log[4000].Board.Fighters[1].HP, 0)
}

func TestALossIsTheLastEventOfAFoldedLog(t *testing.T) {
	g := fight(t, table{hand: "block", panes: "leech", hp: 9000},
		et.Pane("leech", "{on: shield_gained, effects: [{do: shield, amount: 1}, {do: lose_hp, amount: 1}]}")).play("block")
	equal(t, "what follows the first 4,000", kindsOf(g.log[4000:]), "folded run_lost")
}

func TestALedgerListsAHundredLines(t *testing.T) {
	g := fight(t, table{hand: "block", panes: times(7, "many")}, et.Pane("many", listOf(16, "{modify: shield, add: 1}"))).play("block")
	l := g.events(engine.ShieldGained)[0].Ledger
	equal(t, "lines, lines left out and total", []int{len(l.Lines), l.More, int(l.After(100))}, []int{100, 12, 5 + 7*16})
	if text := l.String(); !strings.HasSuffix(text, "+1 Many pane, 12 more changes = 117") {
		t.Errorf("it reads %q", text)
	}
}

func TestAPreviewCountsTheHarmThatALogWouldFold(t *testing.T) {
	g := fight(t, table{hand: "storm", enemies: "wall"}, wallEnemy, et.Attack("storm", listOf(9, "{do: damage, amount: 1, times: 1000}")))
	p := g.Preview(g.aim("storm"))
	equal(t, "harm", p.Fighters[1].Harm, engine.Range{Min: 9000, Max: 9000})
	equal(t, "estimate", p.Estimate, false)
}

func TestACutChainIsPreviewedAndPlayedInLittleMemory(t *testing.T) {
	g := fight(t, table{hand: "block", panes: "echo"}, selfTrigger)
	bytes := et.Allocated(func() {
		g.Preview(g.aim("block"))
		g.play("block")
	})
	if bytes > 16<<20 {
		t.Errorf("it allocates %d MB", bytes>>20)
	}
}

func TestACutWithNoCardNamesWhatWasActing(t *testing.T) {
	g := fight(t, table{enemies: "mill"}, et.Enemy("mill", "hp: 9, moves: [{title: Grind, effects: ["+listOf(101, "{do: shield, amount: 1, times: 1000}")+"]}]"))
	equal(t, "the cut is named", slices.Contains(g.play("end").sentences(), "An endless chain is cut: Mill."), true)
}
