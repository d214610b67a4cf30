package guide

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/prefs"
)

// A lesson teaches one kind of room by watching what the player does in it. The
// player may do anything else instead, and leaving the room ends it.
type lesson interface {
	id() prefs.Lesson
	// prompt looks at the screen as it is now, and returns what to say about it.
	prompt() (says callout, finished bool)
	// applied is told the events of each command.
	applied([]engine.Event)
}

// Lesson names the lesson that is being taught, if one is.
func (g *Guide) Lesson() prefs.Lesson {
	if g.lesson == nil {
		return ""
	}
	return g.lesson.id()
}

// lessonDue returns the lesson that the room has for this player, or nil.
func (g *Guide) lessonDue() lesson {
	run := g.run
	untaught := func(id prefs.Lesson) bool { return !slices.Contains(run.Host.Settings().Taught, id) }
	if fight, ok := run.Room.(play.Selector); ok && untaught(prefs.FightLesson) {
		return &fightLesson{session: run, fight: fight}
	}
	if run.Phase == engine.AtKiln && untaught(prefs.KilnLesson) && len(run.Pickable(engine.Set)) > 0 {
		return &kilnLesson{stack: run.Host.Stack()}
	}
	return nil
}

func (g *Guide) lessonCallout() callout {
	if g.lesson != nil && g.taughtIn != g.run.Room {
		g.endLesson()
	}
	if g.lesson == nil {
		g.lesson, g.taughtIn = g.lessonDue(), g.run.Room
	}
	if g.lesson == nil {
		return callout{}
	}
	says, finished := g.lesson.prompt()
	if finished {
		g.endLesson()
		return callout{}
	}
	says.skip = g.endLesson
	return says
}

func (g *Guide) endLesson() {
	settings := g.run.Host.Settings()
	settings.Taught = append(settings.Taught, g.lesson.id())
	g.lesson, g.says = nil, callout{}
	settings.Save()
}
