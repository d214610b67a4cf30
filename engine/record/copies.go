package record

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
)

// Commands returns the run's commands, in order. The caller must not change them.
func (s *Session) Commands() []engine.Command { return s.body.Commands }

// Continues reports whether one copy of a run, given as its commands, has all of another's.
func Continues(further, earlier []engine.Command) bool {
	return len(further) >= len(earlier) && slices.Equal(further[:len(earlier)], earlier)
}

// Continues reports whether other is a copy of the same run, and has no command that this one lacks.
func (s *Session) Continues(other *Session) bool {
	return s.ID() == other.ID() && Continues(s.Commands(), other.Commands())
}
