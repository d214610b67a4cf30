package scenes

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
)

// A cue shows a replay's next command before it is carried out.
type cue struct {
	caption string
	// controls are the IDs of what the player tapped.
	controls []string
	ticks    float64
}

// How long a cue is held, in ticks at normal speed: longer where there is more to read.
const (
	cuePause  = 12 // before it
	cueGlance = 40
	cueLook   = 90
	cueRead   = 200
)

// cueFor describes a command that the run allows, in the words that a hint would use.
func (t *table) cueFor(c engine.Command) cue {
	says := t.advise(c)
	next := cue{capital(says.text), says.points, cueLook}
	switch c.Type {
	case engine.Play:
		next.controls, next.ticks = nil, cueGlance // the selection shows it
	case engine.EndTurn, engine.Undo, engine.MovePane:
		next.ticks = cueGlance
	case engine.Take, engine.TakePane, engine.Answer:
		next.ticks = cueRead
	case engine.Travel:
		next.caption = say.Text("Go to the %s", wording.Room(t.view.Map[c.Item-1].Room))
	default:
	}
	return next
}

// foreshow selects what a command will use, aimed only where it will go.
func (s *combatScene) foreshow(c engine.Command) {
	switch {
	case c.Type == engine.Play, c.Type == engine.Choose && madeInHand(s.view.Choice):
		s.choose(selection{card: c.Card})
	case c.Type == engine.UseOil:
		s.choose(selection{oil: c.Item})
	}
	s.aims = slices.DeleteFunc(s.aims, func(a aim) bool { return a.command != c })
}
