package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestEveryPaneCountsWhenAGiftOverfillsTheLargestLantern(t *testing.T) {
	wicks := content.MostPanes - 1
	lib := et.Load(t,
		twoFaced("chip", "type: attack, cost: 0, target: enemy, effects: [{do: damage, amount: 1}]", "{modify: damage_dealt, add: 1}", "light_cost: 0"),
		et.Define("lanterns", "tin", fmt.Sprintf("slots: 1, wicks: %d, lights: %[1]d", wicks)),
		et.Keeper("hp: 50, pane: chip, deck: ["+strings.Repeat("chip, ", wicks)+"chip]"),
		et.Enemy("gnat", "hp: 100, moves: [{title: Wait}]"))
	run, log, err := engine.NewExperiment(lib, engine.Setup{}, engine.Experiment{Gift: engine.Gift{Card: lib.Keepers[0].Pane, Set: true}})
	if err != nil {
		t.Fatal(err)
	}
	g := &game{run, t, lib, log}
	g.do(g.Legal(nil)[0])
	for range wicks {
		if g.do(g.lighting("chip")); g.hand() == "" {
			g.do(endTurn)
		}
	}
	equal(t, "harm", g.play("chip").harm(1), int64(1+2+wicks))
}

func TestManyRulesReactInTheSameOrderAsAFew(t *testing.T) {
	for _, rules := range []int{4, 16} {
		var written []string
		for i := range rules {
			written = append(written, fmt.Sprintf("{on: turn_end, priority: %d, effects: [{do: gold, amount: %d}]}", i%2, i+1))
		}
		var got, want []int64
		for _, first := range []int{2, 1} { // the higher priority, and then the lower, each as written
			for amount := first; amount <= rules; amount += 2 {
				want = append(want, int64(amount))
			}
		}
		for _, e := range fight(t, table{panes: "purse"}, et.Pane("purse", strings.Join(written, ", "))).do(endTurn).events(engine.GoldChanged) {
			got = append(got, e.Amount)
		}
		equal(t, "gold", got, want)
	}
}
