package scenes

import (
	"strings"

	"github.com/glasswick/glasswick/engine/history"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// shareText is a finished run in three or four short lines, with enough for
// somebody else to play the same one.
func shareText(run *history.Summary) string {
	which := say.Text("seed %s", run.Seed)
	if run.Marks.Daily != "" {
		which = say.Text("daily %s", run.Marks.Daily)
	}
	lines := []string{
		say.Facts("Glasswick", which),
		whoClimbed(run),
		say.Facts(outcomeLine(run), say.Text("score %d", run.Score)),
	}
	if helps := helpMarks(run.Marks); len(helps) > 0 {
		lines = append(lines, say.Facts(helps...))
	}
	return strings.Join(lines, "\n")
}

// outcomeLine says how and where a run ended.
func outcomeLine(run *history.Summary) string {
	switch {
	case run.Won:
		return say.Text("Won on floor %d", run.Stats.Floors)
	case run.Stats.EndedBy != "":
		return say.Text("Ended by %s on floor %d", run.Stats.EndedByLabel(), run.Stats.Floors)
	default:
		return say.Text("Gave up on floor %d", run.Stats.Floors)
	}
}

func whoClimbed(run *history.Summary) string {
	return say.Facts(say.Authored(run.Keeper.Title), say.Text("Dusk %d", run.Dusk))
}

// helpMarks names the marks that a score should be read with.
func helpMarks(marks record.Marks) []string {
	var names []string
	if marks.Practice {
		names = append(names, say.Text("Practice"))
	}
	if marks.Hinted {
		names = append(names, say.Text("Hint used"))
	}
	return names
}

func (a *App) shareButton(run *history.Summary) ui.Button {
	return ui.Button{Control: ui.Control{ID: "share", Label: say.Text("Copy result"), Tap: func() {
		text := shareText(run)
		if a.config.Link != nil {
			text += "\n" + a.config.Link(run.Seed)
		}
		a.copyText(text)
	}}}
}
