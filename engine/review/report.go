package review

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A Report is what a review has found. Every chance in it is from 0 to 1.
type Report struct {
	Ending Ending `json:"ending"`
	// Acts are those that the run reached.
	Acts []Act `json:"acts"`
	// Prospects has the run's beginning as floor 0, and each floor that it left, won on or lost on.
	Prospects []Prospect `json:"prospects"`
	// Mistakes are the costliest decisions, at most three, and the worst first.
	Mistakes []Mistake `json:"mistakes"`
	// Decisions counts the run's decisions. Fewer are Judged only in a run far longer than usual.
	Decisions int `json:"decisions"`
	Judged    int `json:"judged"`
}

// An Ending is how a run's record ends.
type Ending string

// The endings.
const (
	Won        Ending = "won"
	Lost       Ending = "lost"
	GivenUp    Ending = "given_up"
	Unfinished Ending = "unfinished"
)

// An Act is the floors of one map, counted through the whole run.
type Act struct {
	// Title is as its pack gives it.
	Title      string `json:"title"`
	FirstFloor int    `json:"first_floor"`
	LastFloor  int    `json:"last_floor"`
}

// A Prospect is the chance to win as a floor was left.
type Prospect struct {
	Floor  int          `json:"floor"`
	Room   content.Room `json:"room,omitzero"`
	Chance float64      `json:"chance"`
	HP     int64        `json:"hp"`
}

// A Mistake is a decision for which the bot has a better move.
type Mistake struct {
	// After is how many of the run's commands came before it.
	After int          `json:"after"`
	Floor int          `json:"floor"`
	Phase engine.Phase `json:"phase"`
	// Room is the one that it was made in, if any, and Turn is that of its fight.
	Room content.Room `json:"room,omitzero"`
	Turn int64        `json:"turn,omitzero"`

	Played Move `json:"played"`
	Better Move `json:"better"`
	// Cost is the chance to win that was given away, and Error its standard error over that many pairs of Samples.
	Cost    float64 `json:"cost"`
	Error   float64 `json:"error"`
	Samples int     `json:"samples"`
	// Sure is set if the cost is well clear of its error.
	Sure  bool  `json:"sure"`
	Words Words `json:"words"`
}

// A Move is one side of a mistake, and how its samples went.
type Move struct {
	// Commands go as far as the first that shows the player something new.
	Commands []engine.Command `json:"commands"`
	// Chance is to win the run. Risk is of losing it in this room, and HP is the mean on leaving it.
	Chance float64 `json:"chance"`
	Risk   float64 `json:"risk"`
	HP     float64 `json:"hp"`
}
