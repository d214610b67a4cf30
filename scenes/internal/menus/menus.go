// Package menus has the buttons and notes that several menus share. Each menu is a package under it.
package menus

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/scenes/internal/play/summary"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/saves"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// BackToTitle leaves a menu for the title.
func BackToTitle(host screen.Host) ui.Button {
	return ui.Button{Control: ui.Control{ID: "title", Label: say.Text("Back"), Key: ui.Cancel, Tap: screen.To(host, screen.Title)}}
}

// CommonButtons are on both the title and the pause menu.
func CommonButtons(host screen.Host) []ui.Button {
	return []ui.Button{
		{Control: ui.Control{ID: "compendium", Label: say.Text("Compendium"), Tap: screen.To(host, screen.Compendium)}},
		{Control: ui.Control{ID: "help", Label: say.Text("How to play"), Tap: screen.To(host, screen.Help)}},
		{Control: ui.Control{ID: "settings", Label: say.Text("Settings"), Tap: screen.To(host, screen.Settings)}},
	}
}

// WaysIn are the buttons that lead to a run.
func WaysIn(host screen.Host) []ui.Button {
	var buttons []ui.Button
	fleeting := host.Device().Durability == store.Fleeting
	if fleeting {
		buttons = append(buttons, saves.OwnTabButton(host))
	}
	if runs := host.Profile().InProgress(); len(runs) > 0 {
		buttons = append(buttons, ui.Button{Detail: summary.ProgressOfAll(runs), Control: ui.Control{ID: "continue", Label: say.Text("Continue"), Tap: screen.To(host, screen.Continue{Runs: runs})}})
	}
	if !fleeting {
		buttons = append(buttons, ui.Button{Detail: linkedSeed(host), Control: ui.Control{ID: "new-run", Label: say.Text("New run"), Tap: screen.To(host, screen.NewRun)}})
	}
	buttons[0].Look = ui.Bright
	if host.Device().Clock != nil && !fleeting {
		buttons = append(buttons, ui.Button{Detail: dailyStanding(host), Control: ui.Control{ID: "daily", Label: say.Text("Daily"), Tap: screen.To(host, screen.Daily)}})
	}
	return buttons
}

// LanternNotes states a lantern's rule. There is none for a run whose packs define no lantern.
func LanternNotes(lib *content.Library, l *content.Lantern) []ui.Note {
	return tips.Explainer{Lib: lib}.LanternNotes(l)
}

// linkedSeed says that a link has given the next run its seed, if one has.
func linkedSeed(host screen.Host) string {
	if seed := host.Device().LinkedSeed; seed != "" {
		return say.Text("seed %s", seed)
	}
	return ""
}

// dailyStanding says in a few words how today's daily stands.
func dailyStanding(host screen.Host) string {
	date := summary.DateOf(host.Device().Now())
	switch result, played := host.Profile().History.Daily(date); {
	case len(host.Profile().Daily(date)) > 0:
		return say.Text("in progress")
	case result != nil:
		return say.Text("scored %d", result.Score)
	case played:
		return say.Text("played")
	default:
		return summary.DayName(host.Device().Now().UTC())
	}
}
