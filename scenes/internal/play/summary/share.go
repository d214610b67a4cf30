package summary

import (
	"strings"

	"github.com/glasswick/glasswick/engine/history"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/screen"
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
		say.Facts(say.Authored(run.Keeper.Title), say.Authored(run.LanternKind.Title), say.Text("Dusk %d", run.Dusk)),
		say.Facts(OutcomeLine(run), say.Text("score %d", run.Score)),
	}
	if helps := HelpMarks(run.Marks); len(helps) > 0 {
		lines = append(lines, say.Facts(helps...))
	}
	return strings.Join(lines, "\n")
}

// ShareButton copies a run's result.
func ShareButton(host screen.Host, run *history.Summary) ui.Button {
	return ui.Button{Control: ui.Control{ID: "share", Label: say.Text("Copy result"), Tap: func() {
		text := shareText(run)
		if host.Device().Link != nil {
			text += "\n" + host.Device().Link(run.Seed)
		}
		host.Copy(text)
	}}}
}
