package scenes

import (
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/scenes/internal/art/fx"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
)

// At these sizes a layout unit is a dp.
var (
	smallPhone = Screen{Width: 360, Height: 640, Density: 1}
	tallPhone  = Screen{Width: 390, Height: 844, Density: 1}
)

func pointer(kind InputKind, p geom.Point) Input { return Input{Kind: kind, X: p.X, Y: p.Y} }

// tapAt taps a point, and waits until another tap would not be half of a double tap.
func tapAt(a *App, p geom.Point) {
	a.Update([]Input{pointer(PointerDown, p), pointer(PointerUp, p)})
	pass(a, 21)
}

func rectOf(t *testing.T, a *App, id string) geom.Rect {
	t.Helper()
	c := controlWithID(t, a, id)
	return geom.R(c.X, c.Y, c.Width, c.Height)
}

// inkOf returns where the last text with some words in it is drawn.
func inkOf(t *testing.T, a *App, words string) geom.Rect {
	t.Helper()
	var proof paint.TextLog
	a.control.Draw(proof.Canvas(), a.metrics, a.build)
	for _, w := range slices.Backward(proof.Entries) {
		if strings.Contains(w.Text, words) {
			return w.Ink
		}
	}
	t.Fatalf("the screen does not say %q", words)
	return geom.Rect{}
}

// hiding returns a point of r that lies over a control.
func hiding(t *testing.T, a *App, r geom.Rect, id string) geom.Point {
	t.Helper()
	both := r.Intersect(rectOf(t, a, id))
	if both.Empty() {
		t.Fatalf("%v does not lie over %s", r, id)
	}
	return both.Centre()
}

func sparOn(t *testing.T, screen Screen, hand, panes string) (*App, *combatScene) {
	t.Helper()
	a, s := spar(t, hand, panes)
	a.Resize(screen)
	pass(a, 120)
	return a, s
}

func selectCard(t *testing.T, a *App, card engine.UID) {
	t.Helper()
	tapAt(a, rectOf(t, a, id("card", card)).Centre())
}

func TestATapOnATipOnlyClosesIt(t *testing.T) {
	a, s := sparOn(t, smallPhone, "t_jab", "t_bargain")
	selectCard(t, a, 1)
	before, card := s.run().Hash(), s.layOut().detail.Centre()
	a.Update([]Input{pointer(PointerDown, card)})
	pass(a, 40)
	a.Update([]Input{pointer(PointerUp, card)})
	at := hiding(t, a, inkOf(t, a, "1 base"), "target:1")
	a.Update([]Input{pointer(PointerDown, at), pointer(PointerUp, at)})
	tapAt(a, at) // the second half of a double tap
	if tip, _ := a.control.Tip(); tip != nil || s.run().Hash() != before || s.selected.card != 1 {
		t.Fatal("the tap did more than close the tip")
	}
	if tapAt(a, at); s.run().Hash() == before {
		t.Error("the target cannot be tapped once the tip has gone")
	}
}

func TestATipUnderARestingMouseDoesNotStopAClick(t *testing.T) {
	a, s := sparOn(t, Screen{Width: 360, Height: 600, Density: 1}, "t_jab", "t_jab t_prism t_bargain t_hail")
	a.settings.TextSize = 150 // so that the tip has no room but over the target
	selectCard(t, a, 1)
	rest := func(p geom.Point) {
		a.Update([]Input{pointer(PointerHover, p)})
		pass(a, 40)
	}
	before := s.run().Hash()
	rest(rectOf(t, a, "target:1").Centre())
	at := hiding(t, a, inkOf(t, a, "40 base"), "target:1")
	rest(at)
	if tapAt(a, at); s.run().Hash() == before {
		t.Error("the click did not play the card")
	}
}

func TestATapOnTheLedgerReachesNothingUnderIt(t *testing.T) {
	a, s := sparOn(t, smallPhone, "t_jab", "t_jab t_prism")
	selectCard(t, a, 1)
	if tapAt(a, hiding(t, a, inkOf(t, a, "base"), "lantern")); len(a.overlays) > 0 || s.selected.card != 1 {
		t.Error("the tap opened the lantern or dropped the selection")
	}
}

func TestACardDroppedOnItsEnlargementIsNotPlayed(t *testing.T) {
	a, s := sparOn(t, tallPhone, "t_prism", "")
	before := s.run().Hash()
	dragTo := func(to geom.Point) {
		a.Update([]Input{pointer(PointerDown, rectOf(t, a, "card:1").Centre()), pointer(PointerMove, to), pointer(PointerUp, to)})
		pass(a, 21)
	}
	enlarged := s.layOut().detail.Centre()
	dragTo(enlarged)
	if tapAt(a, enlarged); s.run().Hash() != before || s.selected.card != 1 {
		t.Fatal("the card did not stay selected")
	}
	if dragTo(s.layOut().enemies.Centre()); s.run().Hash() == before {
		t.Error("the card cannot be dropped on the field")
	}
}

func TestALiftedCardTakesTheTapFromItsNeighbour(t *testing.T) {
	a, s := spar(t, strings.Repeat("t_jab ", mostInFan), "")
	selectCard(t, a, 2)
	if tapAt(a, hiding(t, a, rectOf(t, a, "card:2"), "card:3")); s.selected != (selection{}) {
		t.Errorf("%+v is selected", s.selected)
	}
}

func TestATapOnAToastOnlyPutsItAway(t *testing.T) {
	a, s := sparOn(t, smallPhone, "t_jab", "")
	selectCard(t, a, 1)
	a.toasts.warn(strings.Repeat("Mind the step. ", 8))
	before, at := s.run().Hash(), hiding(t, a, inkOf(t, a, "Mind the step"), "target:1")
	if tapAt(a, at); s.run().Hash() != before {
		t.Fatal("the tap played the card")
	}
	if tapAt(a, at); s.run().Hash() == before {
		t.Error("the toast is still in the way")
	}
}

func TestATapOnABannerOnlyPutsItAway(t *testing.T) {
	a, s := sparOn(t, smallPhone, "t_jab", "")
	s.fx.ShowBanner(fx.Banner{Title: "The Warden of the Robing Room", Grand: true})
	at := hiding(t, a, inkOf(t, a, "The Warden"), "fighter:0")
	if tapAt(a, at); a.control.Asked() != nil {
		t.Fatal("the tap reached the keeper")
	}
	if tapAt(a, at); a.control.Asked() == nil {
		t.Error("the banner is still in the way")
	}
}

func TestATapOnWhatPlaysOverTheMapOnlyPutsItAway(t *testing.T) {
	for name, show := range map[string]func(*App){
		"an act's title": func(a *App) { a.transition = transition{act: a.table.view.Act, pace: 1} },
		"a tempered card": func(a *App) {
			a.table.beginRite(&engine.Event{Kind: engine.CardTempered, Card: a.table.view.Deck[0]})
			a.table.rites.placed = true // in the middle
		},
	} {
		a, s := sparOn(t, tallPhone, "t_jab", "")
		lib := s.session.Library()
		a.begin(playedTo(lib, engine.Setup{Seed: "door"}, func(run *engine.Run) bool { return run.Phase() == engine.OnMap }), record.Marks{}, nil)
		pass(a, 200)
		middle, at := a.metrics.Safe.Within(100, 160), geom.Point{}
		for _, c := range a.control.Controls() {
			if both := c.Visible().Intersect(middle); c.Tip != nil && !both.Empty() {
				at = both.Centre()
			}
		}
		show(a)
		a.layOut()
		if tapAt(a, at); a.control.Asked() != nil {
			t.Errorf("a tap on %s reached the room under it", name)
		}
		if tapAt(a, at); a.control.Asked() == nil {
			t.Errorf("%s is still in the way", name)
		}
	}
}
