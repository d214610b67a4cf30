// Package summary tells of a run from outside it: how far it came, its route, and its result to share.
package summary

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/history"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
)

// OutcomeLine says how and where a run ended.
func OutcomeLine(run *history.Summary) string {
	switch {
	case run.Won:
		return say.Text("Won on floor %d", run.Stats.Floors)
	case run.Stats.Summit > 0:
		return say.Plural(run.Stats.Height(), "Climbed %d floor beyond a win", "Climbed %d floors beyond a win", run.Stats.Height())
	case run.Stats.EndedBy != "":
		return say.Text("Ended by %s on floor %d", run.Stats.EndedByLabel(), run.Stats.Floors)
	default:
		return say.Text("Gave up on floor %d", run.Stats.Floors)
	}
}

// HelpMarks names the marks that a score should be read with.
func HelpMarks(marks record.Marks) []string {
	var names []string
	if marks.Practice {
		names = append(names, say.Text("Practice"))
	}
	if marks.Custom {
		names = append(names, say.Text("Custom run"))
	}
	if marks.Hinted {
		names = append(names, say.Text("Hint used"))
	}
	return names
}

// DuskAmong names a run's level, and is empty in a game that has no levels.
func DuskAmong(lib *content.Library, level int) string {
	if lib.Game().Standalone && len(lib.Dusks) == 0 {
		return ""
	}
	return say.Text("Dusk %d", level)
}

// ChallengeName names a challenge by its title, and is empty if that is.
func ChallengeName(title string) string {
	if title == "" {
		return ""
	}
	return say.Text("Challenge: %s", title)
}

// ProgressOfAll is [Progress] for one run, and counts several.
func ProgressOfAll(runs []*record.Session) string {
	if len(runs) == 1 {
		return Progress(runs[0])
	}
	return say.Plural(len(runs), "%d run in progress", "%d runs in progress", len(runs))
}

// Progress says who is climbing, and how far they have come.
func Progress(session *record.Session) string {
	view := session.Run().View()
	who := view.Keeper.Title
	if view.Challenge != nil {
		who = view.Challenge.Title
	}
	if session.Marks().Practice {
		who = say.Text("Practice")
	}
	if view.Stats.Floors == 0 {
		return who
	}
	return say.Text("%s · floor %d", who, view.Stats.Floors)
}
