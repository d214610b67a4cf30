package engine_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func refusalOf(id string) func(*game) engine.Reason {
	return func(g *game) engine.Reason { return g.Check(g.aim(id)) }
}

func TestRequiresSeesTheCardAsPlayed(t *testing.T) {
	for _, c := range []struct {
		requires, hand, panes string
		want, was             engine.Reason
	}{
		{"empty_hand: true", "it", "", engine.Allowed, engine.NoTarget},
		{"empty_hand: true", "it block", "", engine.NoTarget, engine.NoTarget},
		{"empty_hand: false", "it", "", engine.NoTarget, engine.Allowed},
		{"min_energy: 1", "it", "", engine.Allowed, engine.Allowed},
		{"min_energy: 2", "it", "", engine.NoTarget, engine.Allowed},
		{"min_energy: 2", "it", "thrift", engine.Allowed, engine.Allowed},
		{"this_card: true", "it", "", engine.Allowed, engine.NoTarget},
	} {
		g := fight(t, table{hand: c.hand, panes: c.panes},
			et.Card("it", "type: attack, cost: 2, target: enemy, requires: {"+c.requires+"}"), et.Pane("thrift", "{modify: cost, add: -1}"))
		underBoth(g, c.requires+" with "+c.hand+" "+c.panes, refusalOf("it"), c.want, c.was)
	}
}

func TestBansSeeTheCardAsPlayed(t *testing.T) {
	shy := []string{
		et.Status("shy", "rules: [{forbid: targeting, if: {min_energy: 3}}]"),
		et.Enemy("doe", "hp: 9, statuses: [{status: shy, amount: 1}], moves: [{title: Wait}]"),
	}
	for _, c := range []struct {
		ban, card string
		want, was engine.Reason
	}{
		{"non_attacks, if: {empty_hand: true}", "block", engine.Silenced, engine.Allowed},
		{"drawing, if: {empty_hand: true}", "study", engine.DeckLocked, engine.Allowed},
		{"non_attacks, if: {min_energy: 3}", "block", engine.Allowed, engine.Silenced},
		{"cracking", "strike", engine.Allowed, engine.NoTarget},
	} {
		g := fight(t, table{hand: c.card, panes: "veto", enemies: "doe"}, append(shy, et.Pane("veto", "{forbid: "+c.ban+"}"))...)
		underBoth(g, c.ban, refusalOf(c.card), c.want, c.was)
	}
}

func TestCostAndRepeatsSeeTheCardAsPlayed(t *testing.T) {
	spent := func(g *game) int64 { return 3 - g.play("strike").View().Energy }
	for _, c := range []struct {
		rule, hand string
		measure    func(*game) int64
		want, was  int64
	}{
		{"cost, override: 0, if: {empty_hand: true}", "strike", spent, 0, 1},
		{"cost, add: 1, per: card_in_hand", "strike block", spent, 2, 3},
		{"cost, override: 0, if: {min_energy: 3}", "strike", spent, 0, 0}, // a cost cannot wait for itself to be paid
		{"card_repeats, add: 1, if: {empty_hand: true}", "strike", harmAfter("strike"), 2 * 4, 4},
		{"card_repeats, add: 1, per: card_in_hand", "strike block", harmAfter("strike"), 2 * 4, 3 * 4},
		{"card_repeats, add: 1, per: energy", "strike", harmAfter("strike"), 3 * 4, 4 * 4},
	} {
		underBoth(fight(t, table{hand: c.hand, panes: "it"}, et.Pane("it", "{modify: "+c.rule+"}")), c.rule, c.measure, c.want, c.was)
	}
}
