package bot

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
)

func TestEveryPhaseHasACompleteRow(t *testing.T) {
	for _, phase := range engine.Phases() {
		if int(phase) >= len(phases) || phases[phase] == nil {
			t.Errorf("%s has no row in engine/bot/phases.go", phase)
		} else if phase.Over() == (phases[phase].choose != nil) {
			t.Errorf("%s must have a way to choose, exactly if the run is not over", phase)
		}
	}
}
