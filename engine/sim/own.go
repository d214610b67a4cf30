package sim

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/glasswick/glasswick/engine"
)

// DefaultTimeout is the [OwnBot.Timeout] of a bot that gives none.
const DefaultTimeout = 10 * time.Second

// An OwnBot is a bot from outside the game. It has a name, and either NewPlayer or NewDriver.
type OwnBot struct {
	// Name is what reports call it, and how [Merge] tells it from another.
	Name string
	// NewPlayer makes the player of one run, and is called by several workers at once. The seed is for the
	// player's own chance: it is the same whenever that run is played, and is not the seed of the game's chance.
	NewPlayer func(seed uint64) Player
	// NewDriver makes the driver of one worker's runs.
	NewDriver func() Driver
	// Timeout is how long the bot may take over a move.
	Timeout time.Duration
}

// A Driver plays runs for a bot that is elsewhere, such as in another process. Unlike a [Player], it sees
// events, can undo, and can try again after a refusal.
type Driver interface {
	// Play applies commands until the match is over. It must return soon after [Match.Context] ends.
	Play(*Match) error
	// Close follows the last Play.
	Close() error
}

func (b *OwnBot) check(panes PanePolicy) error {
	switch {
	case b.Name == "":
		return errors.New("a bot of your own needs a name, for its reports")
	case (b.NewPlayer == nil) == (b.NewDriver == nil):
		return errors.New("a bot of your own needs either NewPlayer or NewDriver")
	case b.Timeout < 0:
		return fmt.Errorf("a bot's timeout must be above 0, not %v", b.Timeout)
	case panes != NormalPanes && panes != RemovedPanes:
		return fmt.Errorf("the pane policy %q instructs a built-in bot; a bot of your own can play with %q or %q", panes, NormalPanes, RemovedPanes)
	}
	return nil
}

func (b *OwnBot) timeout() time.Duration { return cmp.Or(b.Timeout, DefaultTimeout) }

func (b *OwnBot) driver() Driver {
	if b.NewDriver != nil {
		return b.NewDriver()
	}
	return playerDriver(b.NewPlayer)
}

// A BotError is a fault of an [OwnBot].
type BotError struct {
	Bot string
	// Run is the number of the run, and Setup starts it again.
	Run   int64
	Setup engine.Setup
	// Gift is the card that a comparison or a screen added to the run, if any.
	Gift engine.Gift
	// Floor and Phase are where the run stood.
	Floor int
	Phase engine.Phase
	Err   error
}

func (e *BotError) Error() string {
	gift := ""
	if e.Gift.Card != nil {
		gift = ", beginning with " + e.Gift.Card.ID
	}
	return fmt.Sprintf("the bot %q failed in run %d (seed %q, keeper %s%s, floor %d, phase %s): %v",
		e.Bot, e.Run, e.Setup.Seed, e.Setup.Keeper, gift, e.Floor, e.Phase, e.Err)
}

func (e *BotError) Unwrap() error { return e.Err }
