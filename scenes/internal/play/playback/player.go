// Package playback plays the engine's event log.
//
// By the time that an event gets here, the run has already changed and been
// saved. A Player only moves a shown copy of the board towards it, one event at a
// time, so no speed and no skipping can alter what a player gets.
package playback

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/prefs"
)

// longestPlay is the most ticks that one command's events take, however many they are.
const longestPlay = 6 * 60

// A Player holds the shown board and the events that it has yet to show.
type Player struct {
	// Board is what the screen shows.
	Board engine.Board

	queue []beat
	wait  float64 // ticks until the next event, its windup included
	haste float64 // how much a long chain is hurried
}

// New returns a player that shows the given board.
func New(board *engine.Board) *Player { return &Player{Board: clone(board)} }

// Add queues a command's events.
func (p *Player) Add(events []engine.Event) {
	idle := !p.Busy()
	p.queue = append(p.queue, pace(events)...)
	if idle && p.Busy() {
		p.wait = p.queue[0].windup()
	}
	total := 0.0
	for i := range p.queue {
		total += p.queue[i].windup() + p.queue[i].hold
	}
	p.haste = max(1, total/longestPlay)
}

// Busy reports whether anything is still to be shown.
func (p *Player) Busy() bool { return len(p.queue) > 0 }

// A Windup is the run-up to an event that has not happened yet.
type Windup struct {
	// Event is nil when nothing is winding up.
	Event *engine.Event
	// Counting is set if the event's ledger is counted up, and Counted is how many of its lines have been.
	Counting bool
	Counted  int
	// Flight is how far the blow has flown, from 0 to 1.
	Flight float64
}

// Windup returns what is about to happen.
func (p *Player) Windup() Windup {
	// A ledger shows its base from the moment that it is next.
	if !p.Busy() || p.wait >= p.queue[0].windup() && p.queue[0].count == 0 {
		return Windup{}
	}
	b := &p.queue[0]
	w, elapsed := Windup{Event: &b.event, Counting: b.count > 0}, max(0, b.windup()-p.wait)
	if w.Counting {
		lines := len(b.event.Ledger.Lines)
		w.Counted = min(lines, int(elapsed/b.count*float64(lines+1)+0.5))
	}
	if elapsed > b.count {
		w.Flight = (elapsed - b.count) / b.flight
	}
	return w
}

// Tick lets a sixtieth of a second pass. It calls show for each event that is
// due, just after applying it to the board.
func (p *Player) Tick(speed prefs.Speed, show func(*engine.Event)) {
	if speed == prefs.Instant {
		p.Skip(show)
		return
	}
	p.wait -= float64(speed) * p.haste
	for p.wait <= 0 && p.Busy() {
		p.next(show)
	}
}

// Skip shows all that is left at once.
func (p *Player) Skip(show func(*engine.Event)) {
	for p.Busy() {
		p.next(show)
	}
}

func (p *Player) next(show func(*engine.Event)) {
	b := &p.queue[0]
	p.queue = p.queue[1:]
	if p.Busy() {
		p.wait += b.hold + p.queue[0].windup()
	}
	apply(&p.Board, &b.event)
	show(&b.event)
}
