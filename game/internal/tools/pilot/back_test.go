package pilot_test

import (
	"testing"

	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

var upright = scenes.Screen{Width: 390, Height: 844, Density: 1}

func TestBackIsTheGamesUntilTheBareTitle(t *testing.T) {
	for _, way := range []string{"new-run", "daily", "history", "compendium", "help", "settings"} {
		p := pilot.New(core(), "back", upright, &pilot.Store{Now: leapEve})
		check(t, p.Use(way))
		if !p.App.CanGoBack() {
			t.Errorf("%s: Back would leave the game", way)
		}
		p.Press(scenes.KeyCancel)
		if p.App.CanGoBack() {
			t.Errorf("%s: after one Back, the next would not leave the game", way)
		}
	}
}

func TestBackNeverLeavesARun(t *testing.T) {
	p := pilot.New(core(), "back", upright, &pilot.Store{})
	check(t, p.Begin(core().Keepers[0].ID))
	for presses := range 4 {
		if !p.App.CanGoBack() {
			t.Fatalf("after %d presses, Back would leave the game", presses)
		}
		p.Press(scenes.KeyCancel)
	}
}
