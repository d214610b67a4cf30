package pilot_test

import (
	"strings"
	"testing"

	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

func wantTitle(t *testing.T, a *author, want string) {
	t.Helper()
	for _, card := range a.bench.Draft().Library.Cards {
		if card.ID == "quoit" && card.Title != want {
			t.Errorf("the title is %q, want %q", card.Title, want)
		}
	}
}

func TestTextIsTypedOnDrawnKeys(t *testing.T) {
	for device, screen := range map[pilot.Device]scenes.Screen{pilot.Touch: phone, pilot.Gamepad: desktop} {
		a := newAuthorOver(t, smallGame(t), screen, pilot.Touch, myCards)
		check(t, a.Use("plain:title"))
		a.Device = device
		for key := range strings.FieldsSeq("left erase shift e right , space signs 2 x !") {
			check(t, a.Use("key:"+key))
		}
		check(t, a.Use("confirm"))
		wantTitle(t, a, "QuoEt, 2x!")
	}
}

func TestTextIsTypedInThePlatformsOwnField(t *testing.T) {
	a := newAuthorOver(t, smallGame(t), phone, pilot.Touch, myCards)
	check(t, a.Use("plain:title"))
	a.Settle()
	a.Tick(scenes.Input{Kind: scenes.Rewrite, Control: "text", Text: "Palet doré", FromEnd: 5})
	check(t, a.Use("key:s"))
	a.Tick(scenes.Input{Kind: scenes.Activate, Control: "text"})
	wantTitle(t, a, "Palets doré")
}
