package ui

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
)

func TestAControlLeadsToEveryCommandThatItIsTheStartOf(t *testing.T) {
	play := engine.Command{Type: engine.Play, Card: 3, Target: 2}
	for name, c := range map[string]struct {
		control Control
		want    bool
	}{
		"the card":             {Control{Command: engine.Command{Type: engine.Play, Card: 3}}, true},
		"the target":           {Control{Command: play}, true},
		"another card":         {Control{Command: engine.Command{Type: engine.Play, Card: 4}}, false},
		"another target":       {Control{Command: engine.Command{Type: engine.Play, Card: 3, Target: 1}}, false},
		"another type":         {Control{Command: engine.Command{Type: engine.Choose, Card: 3}}, false},
		"a card that is alike": {Control{Command: engine.Command{Type: engine.Play, Card: 1}, Also: []engine.Command{{Type: engine.Play, Card: 3}}}, true},
		"no command":           {Control{}, false},
	} {
		if got := c.control.LeadsTo(play); got != c.want {
			t.Errorf("%s leads there: %v, want %v", name, got, c.want)
		}
	}
}
