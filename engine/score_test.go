package engine_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestScore(t *testing.T) {
	lib := et.Load(t, et.Define("dusks", "dim", "level: 1, rules: [{modify: gold, add: 0}]"), et.Keeper("hp: 50, deck: [nova]"),
		et.Attack("nova", "{do: damage, amount: 30}"), et.Define("acts", "first", "number: 1, floors: 1, rooms: {fight: 1}, rest_percent: 0, "+
			"fight: {odds: {}}, elite: {odds: {}}, boss: {odds: {}}, reliquary: {odds: {}}, "+
			"shop: {cards: 1, odds: {}, removal: 1, setting: 1, slot: 1, reroll: 1}"))
	run, log, err := engine.New(lib, engine.Setup{Dusk: 1})
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "at the start", run.Score(), engine.Score{})
	g := (&game{run, t, lib, log}).do(item(engine.Travel, 1)).play("nova")
	const floor, fight, boss, blow, victory, hp = 5, 5, 75, 30 / 3, 250, 50
	equal(t, "total", g.Score().Total, (floor+fight+boss+blow+victory+hp)*110/100)
}
