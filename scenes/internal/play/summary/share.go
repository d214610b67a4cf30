package summary

import (
	"strings"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/history"
	"github.com/glasswick/glasswick/engine/link"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// shareText is a finished run in a few short lines, with enough for
// somebody else to play the same one.
func shareText(lib *content.Library, run *history.Summary) string {
	which := say.Text("seed %s", run.Seed)
	if run.Marks.Daily != "" {
		which = say.Text("daily %s", run.Marks.Daily)
	}
	terms := DuskAmong(lib, run.Dusk)
	if run.Challenge.ID != "" {
		terms = ChallengeName(say.Authored(run.Challenge.Title))
	}
	lines := []string{say.Facts(lib.GameTitle(), which), say.Facts(say.Authored(run.Keeper.Title), say.Authored(run.LanternKind.Title), terms)}
	if len(run.Twists) > 0 && run.Marks.Daily == "" { // a daily's go with its date
		var titles []string
		for _, twist := range run.Twists {
			titles = append(titles, say.Authored(twist.Title))
		}
		lines = append(lines, say.Text("Twists: %s", say.List(titles...)))
	}
	lines = append(lines, say.Facts(OutcomeLine(run), say.Text("score %d", run.Score)))
	if helps := HelpMarks(run.Marks); len(helps) > 0 {
		lines = append(lines, say.Facts(helps...))
	}
	return strings.Join(lines, "\n")
}

// ShareButton copies a run's result.
func ShareButton(host screen.Host, run *history.Summary) ui.Button {
	return ui.Button{Control: ui.Control{ID: "share", Label: say.Text("Copy result"), Tap: func() {
		lib := host.Profile().Library()
		text := shareText(lib, run)
		if address := host.Device().Address; address != "" {
			shared := link.To(run.Setup(), run.Marks.Daily, run.Content)
			shared.Game = lib.Game().ID
			text += "\n" + address + shared.Query()
		}
		host.Copy(text)
	}}}
}
