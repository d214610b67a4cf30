package play

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/sound"
)

// A Host is what a run on show needs of the shell, beyond what any screen does.
type Host interface {
	screen.Host
	// Metrics describe the screen as it is now, for motion that is worked out between frames.
	Metrics() ui.Metrics
	Sound(sound.Effect)
	// Announce has a sentence read out by a screen reader, if there is one.
	Announce(sentence string)
	// Advising reports whether a lesson or a hint is speaking.
	Advising() bool
	// Redraw keeps the screen from coming to rest.
	Redraw()
	// ShowRoom shows the screen for a session's phase, and returns it. It is nil if the shell has left the run.
	ShowRoom(*Session) screen.Screen
	// ReturnTo shows a session again as it was left.
	ReturnTo(*Session)
	// Applied is told the events of each command, before they are shown.
	Applied([]engine.Event)
}

// An EventWatcher is a room that is told the events of each command, before they are shown.
type EventWatcher interface{ Applied([]engine.Event) }

// An Animator is a room that shows events by itself, in place of toasts.
type Animator interface {
	// ShowEvent starts the motion for an event that has just been applied to the shown board.
	ShowEvent(*engine.Event)
	// Animate lets a tick pass.
	Animate()
}

// An AdvicePlacer is a room with a place of its own for a lesson or a hint. By default that is over the heading.
type AdvicePlacer interface{ AdviceSpot(*ui.Frame) geom.Rect }

// A Selector is a room in which something is selected, and then aimed.
type Selector interface {
	Selection() Selection
	// Select selects what a command uses, aimed only where that goes.
	Select(engine.Command)
	// FighterID is the ID of the control that stands for a fighter.
	FighterID(who int) string
	// PaneID is the ID of the control that stands for a pane.
	PaneID(engine.UID) string
}

// A Selection is a card in hand, a pane or an oil that is selected. With none, it is the zero Selection.
type Selection struct {
	Card engine.Card
	// Pane is set if Card is in the lantern, and Breaking once its Break button has been pressed.
	Pane, Breaking bool
	// Oil counts from 1.
	Oil int
	Aim content.Aim
	// First is the first way to play it, if there is one, and FirstName names that target.
	First     engine.Command
	FirstName string
}

// Any reports whether anything is selected.
func (s Selection) Any() bool { return s.Card.UID != 0 || s.Oil != 0 }

// An Offerer is an overlay that leads to a command: a list to pick from, or a sheet that confirms.
type Offerer interface {
	// Offers returns the command of its first control that has one, and whether that control would issue it.
	Offers() (c engine.Command, confirms bool)
}

// FitAdvice trims a spot to the size of a callout. One that fills a strip keeps all its width, or half a word would peep out.
func FitAdvice(spot geom.Rect, fillsStrip bool) geom.Rect {
	if fillsStrip {
		return spot.Within(spot.W, 60)
	}
	return spot.Within(560, 60).Inset(4, 0)
}
