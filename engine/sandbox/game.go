// Package sandbox tries one definition out, in a fight or an event that belongs to no run and is never saved.
//
// A sandbox begins as a scenario does, so whatever is played in it can be written down as one.
package sandbox

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A Game is a sandbox that is being played.
type Game struct {
	lib   *content.Library
	given *content.Given
	// subject is the title of what is being tried, unless that is the enemy. It is then the keeper's.
	subject string
	run     *engine.Run
	// commands leaves out those that were taken back.
	commands []engine.Command
	opening  *engine.View
	// turn is the last in which the keeper acted, and won the board as the latest fight was won, before its rewards.
	turn int64
	won  *engine.Board
}

// Start builds a sandbox around a definition, and returns it with the events of its beginning.
func Start(lib *content.Library, def content.Definition, setup Setup) (*Game, []engine.Event, error) {
	given, err := setup.given(lib, def)
	if err != nil {
		return nil, nil, err
	}
	run, events, err := engine.NewScenario(lib, given)
	if err != nil {
		return nil, nil, err
	}
	g := &Game{lib: lib, given: given, run: run, opening: run.View(), turn: 1}
	switch def.(type) {
	case *content.Enemy, *content.Encounter:
		g.subject = given.Keeper.Title
	default:
		g.subject = content.InfoOf(def).Title
	}
	g.note(events)
	return g, events, nil
}

// Run returns the run as it is.
func (g *Game) Run() *engine.Run { return g.run }

// Library returns the content that it is played with.
func (g *Game) Library() *content.Library { return g.lib }

// Setup names its seed, keeper and lantern.
func (g *Game) Setup() engine.Setup { return setupOf(g.given) }

// Apply is [engine.Run.Apply], and remembers the command.
func (g *Game) Apply(c engine.Command) ([]engine.Event, error) {
	turn := g.run.Inspect().Turn()
	events, err := g.run.Apply(c)
	if err == nil {
		g.commands, g.turn = engine.Kept(g.commands, []engine.Command{c}), turn
		g.note(events)
	}
	return events, err
}

func (g *Game) note(events []engine.Event) {
	for i := range events {
		if events[i].Kind == engine.FightWon {
			g.won = events[i].Board
		}
	}
}

// IsEvent reports whether it began at an event, and not in a fight.
func (g *Game) IsEvent() bool { return g.given.Event != nil }

// EndsAt reports whether a phase is past the end. An event goes on through the pages, offers and fights that it leads to.
func (g *Game) EndsAt(phase engine.Phase) bool {
	if g.IsEvent() {
		return phase == engine.OnMap || phase.Over()
	}
	return phase != engine.InCombat
}
