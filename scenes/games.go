package scenes

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/widget"
)

// GameTitle returns the title of the game that is being played.
func (a *App) GameTitle() string {
	if lib := a.profile.Library(); lib != nil {
		return lib.GameTitle()
	}
	return content.BuiltInTitle
}

// followGame goes to the title of the game that the profile has turned to, since every other screen was made from the last one's saves.
func (a *App) followGame() {
	if a.titled == a.profile.Game() || a.workshop != nil {
		return
	}
	a.device.LinkedSeed, a.judging = "", judging{}
	host{a}.Go(screen.Title)
	a.changed()
}

// refuseOtherGame keeps a replay that came from a file from being played on in the wrong game's saves.
func (h host) refuseOtherGame(run *record.Session) (refused bool) {
	if h.app.profile.Plays(run.Library()) {
		return false
	}
	h.Open(&widget.Dialog{
		Host: h, Title: say.Text("Another game"),
		Body: say.Text("This is a run of %s. It can be watched here, and played only in that game.", run.Library().GameTitle()),
	})
	return true
}
