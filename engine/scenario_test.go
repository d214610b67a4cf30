package engine_test

import (
	"errors"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

func TestOnlyAScenarioCanFireATrigger(t *testing.T) {
	g := fight(t, table{hand: "strike"})
	before := g.Hash()
	_, err := g.FireTrigger(content.OnLoss)
	if !errors.Is(err, engine.NotNow) {
		t.Errorf("a real run gives %v", err)
	}
	equal(t, "hash", g.Hash(), before)

	scenario, _, err := engine.NewScenario(g.lib, &content.Given{Room: content.KilnRoom, HP: 5, MaxHP: 5})
	if err != nil {
		t.Fatal(err)
	}
	other := new(engine.Run)
	scenario.CopyTo(other)
	_, err = other.FireTrigger(content.OnLoss)
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "phase", other.Phase(), engine.Lost)
}
