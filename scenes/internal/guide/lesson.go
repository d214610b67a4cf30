package guide

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/prefs"
)

// A lesson teaches one thing by watching what the player does in a room. The
// player may do anything else instead, and leaving the room ends it.
type lesson interface {
	// bookmark names the lesson, and the step that it would go on from after Continue.
	bookmark() prefs.Bookmark
	// prompt looks at the screen as it is now, and returns what to say about it.
	prompt() (says callout, finished bool)
	// applied is told the events of each command.
	applied([]engine.Event) (finished bool)
}

// Lesson names the lesson that is being taught, if one is.
func (g *Guide) Lesson() prefs.Lesson {
	if g.lesson == nil {
		return ""
	}
	return g.lesson.bookmark().Lesson
}

func (g *Guide) untaught(id prefs.Lesson) bool {
	return !slices.Contains(g.run.Host.Settings().Taught, id)
}

// stepReached is 0 unless the lesson was left part-way.
func (g *Guide) stepReached(id prefs.Lesson) uint8 {
	if at := g.run.Host.Settings().Learning; at.Lesson == id {
		return at.Step
	}
	return 0
}

// lessonDue returns the lesson that the room has for this player now, or nil.
func (g *Guide) lessonDue() lesson {
	run := g.run
	switch fight, fighting := run.Room.(play.Selector); {
	case fighting:
		return g.fightLessonDue(fight)
	case run.Phase == engine.AtReward && g.untaught(prefs.KeepLesson):
		return newKeepLesson(run)
	case run.Phase == engine.AtKiln && g.untaught(prefs.KilnLesson):
		return newKilnLesson(run)
	}
	return nil
}

// fightLessonDue leaves the first fight to its own lesson, unless a break would save the keeper.
func (g *Guide) fightLessonDue(fight play.Selector) lesson {
	run := g.run
	if g.untaught(prefs.FightLesson) {
		return &fightLesson{session: run, fight: fight, step: min(fightStep(g.stepReached(prefs.FightLesson)), learnt)}
	}
	if g.triedAt == run.View || fight.Selection().Any() || !awaitsMove(run) {
		return nil
	}
	g.triedAt = run.View
	var helpful helpfulBreak
	if g.untaught(prefs.BreakLesson) {
		helpful = findHelpfulBreak(run.Run(), run.View)
	}
	seasoned := run.View.Stats.Fights > 0
	if helpful.because != savesKeeper && seasoned && g.untaught(prefs.LightLesson) {
		if l := newLightLesson(run, fight, lightStep(g.stepReached(prefs.LightLesson))); l != nil {
			return l
		}
	}
	if helpful.because == savesKeeper || helpful.because != noHelp && seasoned {
		return &breakLesson{session: run, fight: fight, helpfulBreak: helpful}
	}
	return nil
}

// awaitsMove reports whether a fight is in sight, with no pick to be made.
func awaitsMove(s *play.Session) bool {
	return s.Run().Phase() == engine.InCombat && s.View.Choice == nil && !s.Host.Stack().Covered()
}

func (g *Guide) lessonCallout() callout {
	if g.lesson == nil {
		g.lesson, g.taughtIn = g.lessonDue(), g.run.Phase
	}
	if g.lesson == nil {
		return callout{}
	}
	says, finished := g.lesson.prompt()
	g.noteProgress(finished)
	if finished {
		return callout{}
	}
	says.skip = g.endLesson
	return says
}

// noteProgress stores how far the lesson has come, so that quitting loses none of it.
func (g *Guide) noteProgress(finished bool) {
	if settings := g.run.Host.Settings(); finished {
		g.endLesson()
	} else if at := g.lesson.bookmark(); at.Step != g.stepReached(at.Lesson) {
		settings.Learning = at
		settings.Save()
	}
}

func (g *Guide) endLesson() {
	settings, id := g.run.Host.Settings(), g.Lesson()
	settings.Taught = append(settings.Taught, id)
	if settings.Learning.Lesson == id {
		settings.Learning = prefs.Bookmark{}
	}
	// The next lesson waits for a command, so that Skip does not bring up another.
	g.lesson, g.says, g.triedAt = nil, callout{}, g.run.View
	settings.Save()
}
