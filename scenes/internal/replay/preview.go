package replay

import (
	"cmp"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/advice"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// A nextMove shows a replay's next command before it is carried out.
type nextMove struct {
	caption string
	// tapped, if set, picks what the player tapped.
	tapped play.Pointer
	ticks  float64
}

// How long a move is previewed, in ticks at normal speed: longer where there is more to read.
const (
	pauseTicks = 12 // before it
	briefTicks = 40
	usualTicks = 90
	longTicks  = 200
)

var unusualTicks = map[engine.CommandType]float64{
	engine.Play: briefTicks, engine.EndTurn: briefTicks, engine.Undo: briefTicks, engine.MovePane: briefTicks,
	engine.Take: longTicks, engine.TakePane: longTicks, engine.Keep: longTicks, engine.Answer: longTicks,
}

// describeMove describes a command that the run allows, in the words that a hint would use.
func describeMove(run *play.Session, c engine.Command) nextMove {
	next := nextMove{caption: phrase.Capital(advice.Words(run.View, c)), ticks: cmp.Or(unusualTicks[c.Type], usualTicks)}
	if c.Type != engine.Play && c.Type != engine.GiveUp { // the selection shows the one, and the other is deep in a menu
		next.tapped = run.PointTo(c)
	}
	return next
}
