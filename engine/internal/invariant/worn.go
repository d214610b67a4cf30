package invariant

import (
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine"
)

// checkWornIntents holds that each pane of an enemy did in a round what its intent said, and that the others did nothing.
func checkWornIntents(intent *engine.Intent, worn []engine.WornPane, log []engine.Event) error {
	for _, pane := range worn {
		var said engine.WornIntent
		if i := slices.IndexFunc(intent.Worn, func(w engine.WornIntent) bool { return w.Card.UID == pane.UID }); i >= 0 {
			said = intent.Worn[i]
		}
		var own []*engine.Event
		var except []change
		for i := range log {
			if e := &log[i]; e.Source.Kind == engine.FromWorn && e.Source.UID == pane.UID && e.Source.Fighter == intent.Fighter {
				if own = append(own, e); e.Kind == engine.HPLost && e.Vitals.HP == 0 { // it took all that there was
					except = append(except, "HP lost")
				}
			}
		}
		if err := checkWording(said.Text, said.Effects, own, nil, except...); err != nil {
			return fmt.Errorf("the %s that fighter %d wears: %w", pane.Title(), intent.Fighter, err)
		}
	}
	return nil
}
