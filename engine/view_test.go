package engine_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
)

func TestWritingToAViewOrAnEventLeavesTheRunAlone(t *testing.T) {
	g := fight(t, table{hand: "strike", draw: "block", panes: "study", oils: "tar tar"})
	g.do(engine.Command{Type: engine.UseOil, Item: 1, Target: 1})
	before, v := g.Hash(), g.View()
	clear(g.events(engine.OilUsed)[0].Oils)
	for _, node := range v.Map {
		clear(node.Next)
	}
	clear(v.Map)
	clear(v.Deck)
	clear(v.Lantern)
	clear(v.Oils)
	clear(v.Piles.Hand)
	clear(v.Piles.Draw)
	clear(v.Fighters)
	equal(t, "hash", g.Hash(), before)
}
