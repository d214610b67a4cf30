package engine_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

func TestAReliquaryRewardMayGoIntoTheLantern(t *testing.T) {
	g := visit(t, content.ReliquaryRoom, commons(1)...)
	g.refuses(engine.Command{Type: engine.TakePane, Item: 1, Swap: 1}, engine.LanternNotFull)
	equal(t, "lantern", g.do(item(engine.TakePane, 1)).lantern(), "c1")
}
