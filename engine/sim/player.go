package sim

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/glasswick/glasswick/engine"
)

// A Player is a bot in Go, for one run. The built-in [bot.Bot] is one.
type Player interface {
	// Choose returns the next command. The run is a copy from [engine.Run.Imagine], which looks the same as the
	// real one and has all that is hidden made up anew. It is the player's to change and to keep, but for
	// the definitions in its library, which every run shares.
	Choose(run *engine.Run) engine.Command
}

// A playerDriver gives each match to a new [Player].
type playerDriver func(seed uint64) Player

// Play runs the player on a goroutine of its own, which is abandoned if it hangs: Go cannot stop one.
func (newPlayer playerDriver) Play(m *Match) error {
	done := make(chan error, 1)
	go func() {
		err := errors.New("it ended its goroutine")
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("it panicked: %v\n\n%s", cause, debug.Stack())
			}
			done <- err
		}()
		err = playOut(m, newPlayer(m.BotSeed()))
	}()
	select {
	case err := <-done:
		return err
	case <-m.Context().Done():
		return context.Cause(m.Context())
	}
}

func (playerDriver) Close() error { return nil }

func playOut(m *Match, player Player) error {
	if player == nil {
		return errors.New("NewPlayer returned nil")
	}
	m.run.SetQuiet(true) // a player sees no events
	for !m.Phase().Over() {
		command := player.Choose(m.imagine())
		if _, err := m.Apply(command); err != nil {
			said, _ := json.Marshal(command) // a command is plain data
			return fmt.Errorf("it chose %s, which is refused: %w", said, err)
		}
		if err := context.Cause(m.Context()); err != nil {
			return err
		}
	}
	return nil
}
