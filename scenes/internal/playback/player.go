// Package playback plays the engine's event log.
//
// By the time that an event gets here, the run has already changed and been
// saved. A Player only moves a shown copy of the board towards it, one event at a
// time, so no speed and no skipping can alter what a player gets.
package playback

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// Speed is how many times faster than normal the log plays.
type Speed int

// Instant is the speed at which nothing is animated.
const Instant Speed = 0

// longestPlay is the most ticks that one command's events take, however many they are.
const longestPlay = 6 * 60

// A Player holds the shown board and the events that it has yet to show.
type Player struct {
	// Board is what the screen shows.
	Board engine.Board

	queue []engine.Event
	wait  float64 // ticks until the next event
	haste float64 // how much a long chain is hurried
}

// New returns a player that shows the given board.
func New(board *engine.Board) *Player { return &Player{Board: clone(board)} }

// Add queues a command's events.
func (p *Player) Add(events []engine.Event) {
	p.queue = append(p.queue, events...)
	total := 0.0
	for i := range p.queue {
		total += duration(&p.queue[i])
	}
	p.haste = max(1, total/longestPlay)
}

// Busy reports whether anything is still to be shown.
func (p *Player) Busy() bool { return len(p.queue) > 0 }

// Tick lets a sixtieth of a second pass. It calls show for each event that is
// due, just after applying it to the board.
func (p *Player) Tick(speed Speed, show func(*engine.Event)) {
	if speed == Instant {
		p.Skip(show)
		return
	}
	p.wait -= float64(speed) * p.haste
	for p.wait <= 0 && p.Busy() {
		p.wait += duration(p.next(show))
	}
	if !p.Busy() {
		p.wait = 0
	}
}

// Skip shows all that is left at once.
func (p *Player) Skip(show func(*engine.Event)) {
	for p.Busy() {
		p.next(show)
	}
	p.wait = 0
}

func (p *Player) next(show func(*engine.Event)) *engine.Event {
	e := &p.queue[0]
	p.queue = p.queue[1:]
	apply(&p.Board, e)
	show(e)
	return e
}

// duration is how many ticks an event holds the stage before the next.
func duration(e *engine.Event) float64 {
	switch e.Kind {
	case engine.Died:
		return 40
	case engine.LossCancelled, engine.ChainCut, engine.PaneCracked:
		return 34
	case engine.Damaged, engine.HPLost:
		if e.Vitals.HP == 0 && e.Fighter == engine.Keeper {
			return 70
		}
		return 17
	case engine.EnemyActed, engine.Shuffled:
		return 16
	case engine.CardPlayed, engine.OilUsed, engine.ShieldGained, engine.Healed, engine.Arrived:
		return 11
	case engine.Triggered, engine.TurnStarted, engine.EnergyGained:
		return 8
	case engine.StatusChanged:
		if e.Source.Kind != engine.FromRules {
			return 12
		}
	case engine.CardMoved:
		if e.From == content.NoPile {
			return 22
		}
		return 3.5
	default:
	}
	return 0
}
