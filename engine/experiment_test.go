package engine_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestSettingRemovesACardButNotAGiftInAnExperimentAndItsCopies(t *testing.T) {
	lib := et.Load(t)
	x := engine.Experiment{Gift: engine.Gift{Card: lib.Keepers[0].Deck[3], Set: true}, SettingRemoves: true}
	run, log, err := engine.NewExperiment(lib, engine.Setup{}, x)
	if err != nil {
		t.Fatal(err)
	}
	g := (&game{run, t, lib, log}).enter(content.KilnRoom)
	imagined := &game{new(engine.Run), t, lib, nil}
	g.Imagine(imagined.Run, 1)
	for _, g := range []*game{g, imagined} {
		g.do(onCard(engine.Set, 1))
		equal(t, "deck", g.deck(), "strike strike block")
		equal(t, "lantern", g.lantern(), "block")
	}
}
