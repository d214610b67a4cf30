package engine_test

import (
	"errors"
	"testing"

	"github.com/glasswick/glasswick/engine"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestAnImaginedRunLooksTheSameAndDrawsEveryOrderAlike(t *testing.T) {
	g := fight(t, table{hand: "study", draw: "strike strike block block"})
	before, view := g.Hash(), asJSON(t, g.View())
	const samples, orders = 2400, 4 * 3
	hands := map[[2]engine.UID]int{}
	other := new(engine.Run)
	for luck := range uint64(samples) {
		g.Imagine(other, luck)
		if luck < 10 {
			equal(t, "view", asJSON(t, other.View()), view)
		}
		if _, err := other.Apply(onCard(engine.Play, 1)); err != nil {
			t.Fatal(err)
		}
		hand := other.Inspect().Hand()
		hands[[2]engine.UID{hand[0].UID, hand[1].UID}]++
	}
	equal(t, "orders", len(hands), orders)
	for hand, n := range hands {
		if n < 145 || n > 255 { // 200, give or take four standard deviations
			t.Errorf("%v was drawn %d times in %d", hand, n, samples)
		}
	}
	equal(t, "hash of the real run", g.Hash(), before)
}

func TestOnlyAnImaginedRunCanStartATrialFight(t *testing.T) {
	g := fight(t, table{hand: "strike", hp: 7})
	before := g.Hash()
	if err := g.StartTrialFight(g.lib.Encounters[0]); !errors.Is(err, engine.NotNow) {
		t.Errorf("a real run gives %v", err)
	}
	equal(t, "hash", g.Hash(), before)

	other := new(engine.Run)
	g.Imagine(other, 1)
	if err := other.StartTrialFight(g.lib.Encounters[0]); err != nil {
		t.Fatal(err)
	}
	equal(t, "enemy", other.Inspect().Enemy(1).ID, "gnat")
	equal(t, "HP", other.Inspect().Vitals(engine.Keeper).HP, 50)
}

func TestAnImaginedRunCanBePlayedToItsEnd(t *testing.T) {
	run := imaginedCopy(begin(t, et.Load(t), "whole"))
	for !run.Phase().Over() {
		if _, err := run.Apply(run.Legal(nil)[0]); err != nil {
			t.Fatal(err)
		}
	}
	equal(t, "phase", run.Phase(), engine.Won)
}
