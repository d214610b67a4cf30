package engine_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestUndoStepsBackThroughATurnAndSurvivesASave(t *testing.T) {
	g := fight(t, table{hand: "strike block toss study", draw: "block", oils: "tar", enemies: "dummy gnat"},
		et.Skill("toss", "{do: create, card: block, into: draw}, {do: discard}"))
	var hashes []string
	for _, step := range [][]engine.Command{
		{g.aim("strike")}, {{Type: engine.UseOil, Item: 1, Target: 2}}, {g.aim("toss"), onCard(engine.Choose, 4)}, {g.aim("block")},
	} {
		hashes = append(hashes, g.Hash())
		g.do(step...).reload()
	}
	for i := len(hashes) - 1; i >= 0; i-- {
		equal(t, "hash", g.do(undo).reload().Hash(), hashes[i])
	}
	g.refuses(undo, engine.NothingToUndo)
	equal(t, "undoing a play that waits for a choice", g.play("toss").do(undo).Hash(), hashes[0])
}

func TestUndoStopsAtWhatWasRevealed(t *testing.T) {
	lib := et.Load(t, et.Attack("roll", "{do: damage, amount: 1, up_to: 2}"), et.Skill("toss", "{do: discard, random: true}"),
		et.Skill("call", "{do: summon, enemy: gnat}"), et.Attack("nova", "{do: damage, amount: 100}"))
	for _, reveal := range []string{"study", "roll", "toss", "call", "nova", "end"} {
		g := fightIn(t, lib, table{hand: "block study roll toss call nova", draw: "strike"}).play("block " + reveal)
		g.refuses(undo, engine.NothingToUndo)
		g.reload().refuses(undo, engine.NothingToUndo)
	}
	g := fightIn(t, lib, table{hand: "study", draw: "block"}).play("study")
	after := g.Hash()
	equal(t, "undoing a play after the draw", g.play("block").do(undo).Hash(), after)
	g.refuses(undo, engine.NothingToUndo)
}
