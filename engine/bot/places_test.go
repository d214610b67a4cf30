package bot

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestASetPaneIsRightmostOnlyWhileNothingIsLit(t *testing.T) {
	for place, share := range map[string]points{"leftmost": 1, "rightmost": 1 - litTurns} {
		lib := et.Load(t, et.Define("lanterns", "lamp", "slots: 2"),
			et.Pane("ward", "{on: turn_end, if: {place: "+place+"}, effects: [{do: shield, amount: 3}]}"),
			"scenarios: [{title: It, given: {lantern: lamp, panes: [ward]}, expect: {gold: 0}}]")
		run, _, err := engine.NewScenario(lib, &lib.Scenarios[len(lib.Scenarios)-1].Given)
		if err != nil {
			t.Fatal(err)
		}
		judge := (&deckAppraiser{usual: usualAppraiser()}).appraiserFor(belongingsOf(run.Inspect()), output{})
		expectShield(t, place, judge.panes[0]/share, 3)
	}
}
