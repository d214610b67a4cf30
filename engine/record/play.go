package record

import (
	"fmt"

	"github.com/glasswick/glasswick/engine"
)

// An Applier takes commands. [engine.Run] and [Session] are both appliers.
type Applier interface {
	Apply(engine.Command) ([]engine.Event, error)
}

// An Observer follows [Play]. Either function may be nil.
type Observer struct {
	// StopBefore is called before each command. If it returns true, Play returns without applying it.
	StopBefore func(next engine.Command) bool
	// After is called with each command's events, and how many commands have now been applied.
	// Play returns any error that it does.
	After func(done int, events []engine.Event) error
}

// Play applies recorded commands to a run in order, and returns how many it applied.
// Every replay goes through it. A refused command is an error that gives its number, from 1.
func Play(run Applier, commands []engine.Command, observer Observer) (done int, err error) {
	for _, c := range commands {
		if observer.StopBefore != nil && observer.StopBefore(c) {
			break
		}
		events, err := run.Apply(c)
		if err != nil {
			return done, fmt.Errorf("the replay diverges at command %d: %s is refused: %w", done+1, c.Type, err)
		}
		done++
		if observer.After != nil {
			if err := observer.After(done, events); err != nil {
				return done, err
			}
		}
	}
	return done, nil
}
