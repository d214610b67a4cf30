package kiln

import (
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/play/playtest"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

const kilnPack = `
lanterns:
  - {id: t_free, title: Free, slots: 3}
  - {id: t_plain, title: Plain, slots: 3, kiln_sets: 0}
  - {id: t_beam, title: Beam, slots: 4, lit_slots: 2}
cards:
  - {id: t_edge, title: Edge, rarity: special, play: {type: skill, cost: 0}, pane: {rules: [{modify: damage_dealt, add: 1 -> 2}]}}
  - {id: t_glass, title: Glass, rarity: special, play: {type: skill, cost: 0}, pane: {mirrors: left}}
  - {id: t_dawn, title: Dawn, rarity: special, play: {type: skill, cost: 0}, pane: {rules: [{on: fight_start, effects: [{do: shield, amount: 2}]}]}}
`

// atKiln is hurt, with cards 1 to 3 in its deck.
func atKiln(t *testing.T, lantern, panes string) (*engine.Run, *playtest.Host) {
	run := playtest.Given("room: kiln, lantern: "+lantern+", max_hp: 50, hp: 10, hand: [t_edge, t_glass, t_dawn], panes: ["+panes+"]", kilnPack)
	return run, playtest.OnPhone(t, run, New)
}

func TestTheFreeSettingIsOfferedBeforeItWouldBeLost(t *testing.T) {
	for _, way := range []string{"rest", "leave"} {
		run, r := atKiln(t, "t_free", "")
		r.WantDrawn("First, for free", "ends the visit")
		for _, id := range []string{way, "set-first", "pick:1", "confirm"} {
			r.Tap(id)
		}
		if v := run.View(); run.Phase() != engine.AtKiln || len(v.Lantern) != 1 {
			t.Fatalf("by way of %s, the run is in the %s with %d panes", way, run.Phase(), len(v.Lantern))
		}
		r.WantDrawn("Setting another ends the visit.")
		if r.Tap("rest"); run.Phase() == engine.AtKiln {
			t.Error("with the free setting used, Rest still asks")
		}
	}
}

func TestAFullLanternRestsWithoutAQuestion(t *testing.T) {
	run, r := atKiln(t, "t_free", "t_edge, t_edge, t_dawn")
	r.WantDrawn("First, for free")
	if r.Tap("rest"); run.Phase() == engine.AtKiln {
		t.Error("with no slot to fill, Rest still asks")
	}
}

func TestEveryCardToSetPastTheBeamSaysThatPanesTakeTurns(t *testing.T) {
	_, r := atKiln(t, "t_beam", "t_edge, t_edge")
	r.Tap("set")
	for id, title := range map[string]string{"pick:1": "Edge", "pick:2": "Glass", "pick:3": "Dawn"} {
		if label, want := r.Control(id).Label, "Panes will take turns. "+title+" starts outside the beam."; !strings.Contains(label, want) {
			t.Errorf("%s says %q, and not %q", id, label, want)
		}
	}
	r.Tap("pick:1")
	r.WantDrawn("Panes will take turns", "Edge starts outside the beam. The beam covers 2 panes")

	_, r = atKiln(t, "t_beam", "t_edge")
	if r.Tap("set"); strings.Contains(r.Control("pick:1").Label, "beam") {
		t.Errorf("within the beam, a card says %q", r.Control("pick:1").Label)
	}
}

func TestTemperingWarnsOfTheFreeSetting(t *testing.T) {
	_, r := atKiln(t, "t_free", "")
	r.Tap("temper")
	r.Tap("pick:1")
	r.WantDrawn("Your free setting is unused")
}

func TestAKilnWithNoFreeSettingSpeaksOfNone(t *testing.T) {
	_, r := atKiln(t, "t_plain", "")
	r.WantDrawn("There is heat enough for one thing.", "It leaves your deck and becomes a pane.")
}

func TestTheListToSetMarksLinksAndWhatCannotBeLit(t *testing.T) {
	_, r := atKiln(t, "t_free", "t_edge")
	r.Tap("set")
	r.WantDrawn("Links with Edge.", "Cannot be lit.")
}

func TestEachSwapSaysHowTheCardWouldFareThere(t *testing.T) {
	_, r := atKiln(t, "t_free", "t_edge, t_edge, t_dawn")
	r.Tap("set")
	r.Tap("pick:2")
	for id, want := range map[string]string{"pick:4": "Glass would be dark here.", "pick:5": "Glass here: Links with Edge."} {
		if label := r.Control(id).Label; !strings.Contains(label, want) {
			t.Errorf("%s says %q, and not %q", id, label, want)
		}
	}
}

func TestTakingAPaneBackWarnsOfOneThatWouldGoDark(t *testing.T) {
	_, r := atKiln(t, "t_free", "t_edge, t_glass")
	r.Tap("unset")
	r.Tap("pick:4")
	r.WantDrawn("Your Glass pane will do nothing")
}

func TestAMoveSaysFirstThatAPaneWouldGoDark(t *testing.T) {
	_, r := atKiln(t, "t_free", "t_edge, t_glass")
	r.Tap("lantern")
	r.WantDrawn("3 slots and a wick.", "darkens a pane", "Glass goes dark.")
	if pane := r.Control("pane:4"); !strings.Contains(pane.Name(), "Links with Glass.") {
		t.Errorf("the mirrored pane is read as %q", pane.Name())
	}
	r.Tap("move-right")
	r.WantDrawn("wakes a pane")
	r.Tap("pane:5")
	r.WantDrawn("It does nothing")
}

func TestEveryPaneOfTheLargestLanternCanBeTapped(t *testing.T) {
	run := playtest.Given("room: kiln, lantern: t_vast, hand: [t_edge], panes: ["+strings.Repeat("t_edge, ", 10)+"t_edge]",
		strings.Replace(kilnPack, "lanterns:", "lanterns:\n  - {id: t_vast, title: Vast, slots: 11}", 1))
	r := playtest.OnPhone(t, run, New)
	r.Tap("lantern")
	for _, size := range [][2]float64{{360, 640}, {640, 340}, {844, 390}, {1280, 720}} {
		r.Resize(size[0], size[1])
		for _, pane := range run.View().Lantern {
			id := ui.ID("pane", pane.UID)
			if r.Tap(id); r.Control(id).Toggle != ui.OnIf(true) || min(r.Rect(id).W, r.Rect(id).H) < ui.Touch-0.01 {
				t.Errorf("at %v, %s is %v and chosen: %v", size, id, r.Rect(id), r.Control(id).Toggle)
			}
		}
	}
}

func TestARestThatHealsNothingAsksFirst(t *testing.T) {
	for hp, asks := range map[string]bool{"50": true, "49": false} {
		run := playtest.Given("room: kiln, lantern: t_plain, max_hp: 50, hp: "+hp, kilnPack)
		r := playtest.OnPhone(t, run, New)
		r.Tap("rest")
		if (run.Phase() == engine.AtKiln) != asks {
			t.Errorf("at %s of 50 HP, a tap on Rest leads to the %s", hp, run.Phase())
		}
	}
}
