package play

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A sandbox is a run that nothing records or saves.
type sandbox struct {
	lib   *content.Library
	run   *engine.Run
	setup engine.Setup
}

// Sandbox returns a game that nothing records or saves.
func Sandbox(lib *content.Library, run *engine.Run, setup engine.Setup) Game {
	return &sandbox{lib, run, setup}
}

func (s *sandbox) Run() *engine.Run                               { return s.run }
func (s *sandbox) Library() *content.Library                      { return s.lib }
func (s *sandbox) Setup() engine.Setup                            { return s.setup }
func (s *sandbox) Apply(c engine.Command) ([]engine.Event, error) { return s.run.Apply(c) }
