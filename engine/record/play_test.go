package record

import (
	"errors"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
)

// refusesUndo counts the commands that it takes.
type refusesUndo struct{ applied int }

func (r *refusesUndo) Apply(c engine.Command) ([]engine.Event, error) {
	if c.Type == engine.Undo {
		return nil, errors.New("nothing to undo")
	}
	r.applied++
	return nil, nil
}

func TestPlayCountsTheCommandsThatItApplied(t *testing.T) {
	commands := []engine.Command{{Type: engine.Play}, {Type: engine.EndTurn}, {Type: engine.Undo}}
	for name, c := range map[string]struct {
		observer Observer
		done     int
		failure  string
	}{
		"refused": {Observer{}, 2, "diverges at command 3"},
		"stopped": {Observer{StopBefore: func(next engine.Command) bool { return next.Type == engine.EndTurn }}, 1, ""},
		"failed":  {Observer{After: func(int, []engine.Event) error { return errors.New("it differs") }}, 1, "it differs"},
	} {
		var run refusesUndo
		done, err := Play(&run, commands, c.observer)
		if done != c.done || run.applied != done || (err == nil) != (c.failure == "") || err != nil && !strings.Contains(err.Error(), c.failure) {
			t.Errorf("%s: %d are done and %d applied, with %v; want %d, with %q", name, done, run.applied, err, c.done, c.failure)
		}
	}
}
