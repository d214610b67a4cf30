package engine_test

import (
	"encoding/json"
	"testing"

	"github.com/glasswick/glasswick/engine"
)

func TestCommandsAreSpeltInJSON(t *testing.T) {
	const text = `{"type":"play","card":17,"target":1}`
	var c engine.Command
	if err := json.Unmarshal([]byte(text), &c); err != nil {
		t.Fatal(err)
	}
	equal(t, "command", c, engine.Command{Type: engine.Play, Card: 17, Target: 1})
	equal(t, "text", asJSON(t, c), text)
	equal(t, "the last type", asJSON(t, engine.GiveUp), `"give_up"`)
	equal(t, "the last reason", asJSON(t, engine.NothingToUndo), `"nothing to undo"`)
	equal(t, "the last event", asJSON(t, engine.RunLost), `"run_lost"`)
}
