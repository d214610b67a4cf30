package pilot

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes"
)

// Opening returns the IDs of the controls that start a run from the title. An
// empty keeper is the one that is offered.
func Opening(keeper string) []string {
	if keeper == "" {
		return []string{"new-run", "begin"}
	}
	return []string{"new-run", "keeper:" + keeper, "begin"}
}

// Route returns the IDs of the controls that issue a command, in order. It panics if there
// are none, since the screens have a way to every command that a run allows.
func Route(run *engine.Run, c engine.Command) []string {
	ids, err := scenes.ControlsFor(run, c)
	if err != nil {
		panic(err)
	}
	return ids
}
