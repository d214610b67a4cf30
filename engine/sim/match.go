package sim

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/glasswick/glasswick/engine"
)

// The limits that make every match end.
const (
	// A run is stalled after mostTurns of one fight, or mostRoomCommands that stand in one room.
	mostTurns        = 100
	mostRoomCommands = 5000
	// mostIdle commands in a row that are refused or only move a pane are a fault.
	mostIdle = 1000
)

// ErrTimeout is wrapped by the error of a bot that passed its [OwnBot.Timeout].
var ErrTimeout = errors.New("it made no move")

// A Match is one run as an [OwnBot] plays it. It shows only what a player may see.
//
// Nothing is counted while it is played. The commands that stand at its end are played
// again for that, so neither a play that was undone nor a run that failed leaves a trace.
type Match struct {
	run     *engine.Run
	opening []engine.Event
	botSeed uint64
	luck    rand.PCG
	ctx     context.Context
	fail    context.CancelCauseFunc

	// commands are those that stand, and plays has the index among them of each that begins a play.
	commands []engine.Command
	plays    []int
	// roomCommands counts those of the commands that advanced the run in this room.
	// furthest is the most that it has been since the last command that cannot be undone.
	roomCommands, furthest int
	idle                   int

	// mu guards progress, which is all that the watchdog reads, or the worker once a player has been abandoned.
	mu       sync.Mutex
	progress progress
}

// progress is how far a match has come. Its moves leave out any that only go over old ground, after an undo.
type progress struct {
	moves, floor int
	phase        engine.Phase
}

func newMatch(run *engine.Run, opening []engine.Event, seed string) *Match {
	sum := sha256.Sum256([]byte("own bot " + seed))
	m := &Match{run: run, opening: opening, botSeed: binary.BigEndian.Uint64(sum[:])}
	m.luck.Seed(binary.BigEndian.Uint64(sum[8:]), binary.BigEndian.Uint64(sum[16:]))
	m.progress = progress{floor: run.Inspect().Floor(), phase: run.Phase()}
	m.ctx, m.fail = context.WithCancelCause(context.Background())
	return m
}

// Context ends, with the fault as its cause, when the bot passes a limit.
func (m *Match) Context() context.Context { return m.ctx }

// BotSeed is for the bot's own chance. See [OwnBot.NewPlayer].
func (m *Match) BotSeed() uint64 { return m.botSeed }

// Opening returns the events of the run's beginning.
func (m *Match) Opening() []engine.Event { return m.opening }

// Phase is [engine.Run.Phase].
func (m *Match) Phase() engine.Phase { return m.run.Phase() }

// Hash is [engine.Run.Hash].
func (m *Match) Hash() string { return m.run.Hash() }

// View is [engine.Run.View].
func (m *Match) View() *engine.View { return m.run.View() }

// Legal is [engine.Run.Legal].
func (m *Match) Legal(list []engine.Command) []engine.Command { return m.run.Legal(list) }

// Apply is [engine.Run.Apply]. If the run then stalls, it is given up, which the bot sees as a loss.
func (m *Match) Apply(c engine.Command) ([]engine.Event, error) {
	floor := m.run.Inspect().Floor()
	events, err := m.run.Apply(c)
	switch {
	case err != nil:
		m.idled()
		return nil, err
	case c.Type == engine.MovePane:
		m.idled()
		m.commands = append(m.commands, c)
		return events, nil
	case c.Type == engine.Undo:
		m.takeBack()
		return events, nil
	}
	if len(events) > 0 && events[0].BeginsPlay {
		m.plays = append(m.plays, len(m.commands))
	}
	m.commands, m.roomCommands, m.idle = append(m.commands, c), m.roomCommands+1, 0
	if m.run.Inspect().Floor() != floor {
		m.roomCommands = 1
	}
	if m.stalled() {
		var loss []engine.Event
		loss, err = m.run.Apply(engine.Command{Type: engine.GiveUp})
		events = append(events, loss...)
	}
	m.noteProgress()
	return events, err
}

func (m *Match) idled() {
	m.idle++
	if m.idle == mostIdle {
		m.fail(fmt.Errorf("%d commands in a row were refused or only moved a pane", mostIdle))
	}
}

func (m *Match) takeBack() {
	last := len(m.plays) - 1
	m.roomCommands -= len(m.commands) - m.plays[last]
	m.commands, m.plays = m.commands[:m.plays[last]], m.plays[:last]
}

func (m *Match) stalled() bool {
	return !m.Phase().Over() && (m.roomCommands >= mostRoomCommands || m.Phase() == engine.InCombat && m.run.Inspect().Turn() > mostTurns)
}

func (m *Match) noteProgress() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.progress.floor, m.progress.phase = m.run.Inspect().Floor(), m.Phase()
	final := m.run.Check(engine.Command{Type: engine.Undo}) != engine.Allowed
	if final || m.roomCommands > m.furthest {
		m.furthest = m.roomCommands
		m.progress.moves++
	}
}

func (m *Match) reached() progress {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.progress
}

// imagine returns a copy that hides what the run hides, and shares none of its memory.
func (m *Match) imagine() *engine.Run {
	imagined := new(engine.Run)
	m.run.Imagine(imagined, m.luck.Uint64())
	imagined.Detach()
	return imagined
}

// watch fails the match if it makes no move for that long, and returns when its context ends. It counts
// ticks and not time, so that a sleeping computer or Ctrl-Z does not count against the bot.
func (m *Match) watch(timeout time.Duration) {
	const ticks = 10
	ticker := time.NewTicker(max(timeout/ticks, 1))
	defer ticker.Stop()
	for moves, waited := 0, 0; waited < ticks; {
		select {
		case <-m.ctx.Done():
			return
		case <-ticker.C:
		}
		waited++
		if now := m.reached().moves; now != moves {
			moves, waited = now, 0
		}
	}
	m.fail(fmt.Errorf("%w for %v", ErrTimeout, timeout))
}
