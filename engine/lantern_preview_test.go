package engine_test

import (
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func (g *game) leavesCollectionAsForeseen(c engine.Command) *game {
	g.t.Helper()
	before := g.Hash()
	foreseen, ok := g.CollectionAfter(c)
	equal(g.t, "whether "+c.Type.String()+" is foreseen", ok, true)
	equal(g.t, "hash after looking", g.Hash(), before)
	equal(g.t, "collection after "+c.Type.String(), asJSON(g.t, foreseen), asJSON(g.t, g.do(c).View().Collection))
	return g
}

func TestTheCollectionAfterACommandIsAsForeseen(t *testing.T) {
	g := fightWithLantern(t, et.Load(t, placedPanes...), "beam", table{hand: "ward strike", panes: "edge bell lens ear", enemies: "gnat"})
	for _, c := range []engine.Command{g.aim("strike"), endTurn, onCard(engine.Light, 99)} {
		_, ok := g.CollectionAfter(c)
		equal(t, "whether "+c.Type.String()+" is foreseen", ok, false)
	}
	g.leavesCollectionAsForeseen(onCard(engine.Light, 1)).leavesCollectionAsForeseen(onCard(engine.Break, 3))
	g.play("strike").leavesCollectionAsForeseen(engine.Command{Type: engine.Keep})
	g.leavesCollectionAsForeseen(engine.Command{Type: engine.MovePane, Card: 1, Item: 1})

	kiln := lit(t, content.KilnRoom)
	kiln.leavesCollectionAsForeseen(onCard(engine.Unset, 3)).leavesCollectionAsForeseen(onCard(engine.Set, 1))
	elite := visit(t, content.EliteRoom, et.Ware("prize", "rarity: uncommon")).win()
	elite.leavesCollectionAsForeseen(item(engine.TakePane, 1))
}

func TestTheCollectionAfterAPickThatSetsIsAsForeseen(t *testing.T) {
	g := visit(t, content.EventRoom, et.Define("events", "bench", "options: [{title: Sit, outcome: Done., effects: [{do: set_card}]}, {title: Go, outcome: Gone.}]"))
	g.do(item(engine.Answer, 1)).leavesCollectionAsForeseen(onCard(engine.Choose, 2))
}

func TestLightingShowsTheHandAndTheEndOfTheTurnAfterIt(t *testing.T) {
	g := fight(t, table{hand: "edge ward strike", enemies: "brute"}, placedPanes...)
	edge, ward := g.PreviewLight(1), g.PreviewLight(2)
	equal(t, "cards left", len(edge.Plays), 2)
	equal(t, "the strike's damage", edge.Plays[1].Amounts, []int64{4 + 2})
	equal(t, "harm with the edge", edge.EndTurn.Fighters[engine.Keeper].Harm, engine.Range{Min: 10, Max: 10})
	equal(t, "harm with the ward", ward.EndTurn.Fighters[engine.Keeper].Harm, engine.Range{Min: 10 - 2, Max: 10 - 2})
	equal(t, "whether it varies", edge.Varies, false)
	equal(t, "plays once lit", asJSON(t, g.do(onCard(engine.Light, 1)).View().Plays), asJSON(t, edge.Plays))
	equal(t, "a second light", g.PreviewLight(2) == nil, true)
}

func TestALightPreviewCoversChanceAndHidesTheDraw(t *testing.T) {
	files := append(slices.Clone(placedPanes), et.Pane("flash", "{on: pane_lit, effects: [{do: draw, amount: 1}, {do: shield, amount: 1, up_to: 3}]}"))
	one := fight(t, table{hand: "flash strike", draw: "block study", enemies: "brute"}, files...).PreviewLight(1)
	other := fight(t, table{hand: "flash strike", draw: "study block", enemies: "brute"}, files...).PreviewLight(1)
	equal(t, "cards shown", len(one.Plays), 1)
	equal(t, "harm", one.EndTurn.Fighters[engine.Keeper].Harm, engine.Range{Min: 10 - 3, Max: 10 - 1})
	equal(t, "whether it varies", one.Varies, true)
	equal(t, "the preview with another order", asJSON(t, other), asJSON(t, one))
}
