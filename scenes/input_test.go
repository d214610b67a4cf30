package scenes

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/playtest"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
)

func pointer(kind InputKind, p geom.Point) Input { return Input{Kind: kind, X: p.X, Y: p.Y} }

// tapAt taps a point, and waits until another tap would not be half of a double tap.
func tapAt(a *App, p geom.Point) {
	a.Update([]Input{pointer(PointerDown, p), pointer(PointerUp, p)})
	pass(a, 21)
}

func TestATapShowsOnTheNextFrameEvenDuringAnAnimation(t *testing.T) {
	a, s := spar(t, "t_jab t_jab", "t_jab")
	for played, card := range []engine.UID{1, 2} {
		tapInOneTick(t, a, ui.ID("card", card))
		if got := a.selection().Card.UID; !a.stale || got != card {
			t.Errorf("card %d is not shown selected, but %d", card, got)
		}
		if got, want := s.Shown().Fighters[1].HP, int64(900-42*played); got != want {
			t.Errorf("on selecting card %d the post shows %d HP, want %d", card, got, want)
		}
		tapInOneTick(t, a, "target:1")
		if b := s.Shown(); len(b.Piles.Play) != 1 || b.Energy != int64(2-played) || !s.Player.Busy() {
			t.Fatalf("card %d is not shown in play and paid for, with its blow to come: %+v", card, b)
		}
	}
}

// atTheDoor returns a game that has just shown its first map, on a phone whose layout unit is a dp.
func atTheDoor() *App {
	run := playtest.AtTheDoor()
	a := New(Config{Profile: newProfile(run.Library())})
	a.Resize(Screen{Width: 390, Height: 844, Density: 1})
	host{a}.Go(screen.Begin{Run: run})
	return a
}

func TestATransitionNeverHoldsInput(t *testing.T) {
	a := atTheDoor()
	a.Update(nil)
	for a.control.Guarding() { // late input is ruled out, with the transition still at its start
		a.control.Tick()
	}
	if a.transition == (widget.Transition{}) {
		t.Fatal("there is no transition")
	}
	tapInOneTick(t, a, playtest.Must(ControlsFor(a.session.Run(), a.session.Run().Legal(nil)[0]))[0])
	if len(a.session.View.Path) != 1 {
		t.Error("a tap during the transition did not travel")
	}
}

func TestATapOnAToastOnlyPutsItAway(t *testing.T) {
	a, s := spar(t, "t_jab", "")
	a.Resize(Screen{Width: 360, Height: 640, Density: 1})
	pass(a, 120)
	tapInOneTick(t, a, "card:1")
	pass(a, 21)
	a.toasts.Warn(strings.Repeat("Mind the step. ", 8))
	var drawn paint.TextLog
	a.control.Draw(drawn.Canvas(), a.metrics, a.build)
	target := controlWithID(t, a, "target:1")
	before, at := s.Run().Hash(), playtest.Over(t, drawn.Entries, "Mind the step", geom.R(target.X, target.Y, target.Width, target.Height))
	tapAt(a, at)
	if s.Run().Hash() != before {
		t.Fatal("the tap played the card")
	}
	tapAt(a, at)
	if s.Run().Hash() == before {
		t.Error("the toast is still in the way")
	}
}

func TestATapOnWhatPlaysOverTheMapOnlyPutsItAway(t *testing.T) {
	for name, show := range map[string]func(*App){
		"an act's title": func(a *App) { a.transition = widget.NewTransition(nil, a.stack.Base(), &a.settings.Settings) },
		"a tempered card": func(a *App) {
			a.session.Present([]engine.Event{{Kind: engine.CardTempered, Card: a.session.View.Deck[0]}})
			a.session.Skip()
			a.toasts.Clear()
		},
	} {
		a := atTheDoor()
		pass(a, 200)
		show(a)
		a.layOut()
		controls := a.control.Controls()
		i := slices.IndexFunc(controls, func(c ui.Control) bool { return c.Tip != nil && c.Tap == nil && a.control.Obscured(&c) })
		if i < 0 {
			t.Fatalf("%s lies over no room", name)
		}
		at := controls[i].Visible().Centre()
		tapAt(a, at)
		if a.control.Asked() != nil {
			t.Errorf("a tap on %s reached the room under it", name)
		}
		tapAt(a, at)
		if a.control.Asked() == nil {
			t.Errorf("%s is still in the way", name)
		}
	}
}

func TestAGamepadReachesEveryTip(t *testing.T) {
	// With seed 3 a preview adds a stop in the middle of a tour, and with 20 the text is large.
	for _, seed := range []uint64{1, 3, 20} {
		tourAtRandom(t, rand.New(rand.NewPCG(1, seed)))
	}
}

func tourAtRandom(t *testing.T, dice *rand.Rand) {
	t.Helper()
	a := New(Config{Profile: newProfile(playtest.Library()), Seed: "tips", Entropy: dice.Uint64})
	press := func(key Key) {
		a.Update([]Input{{Kind: KeyPress, Key: key, Gamepad: true}})
		a.refreshControls() // as drawing the frame would
	}
	m := newMonkey(a, dice)
	toured := map[string]bool{}
	// A status bar, a fight and a map are in every run, however it goes.
	for round := 0; round < 15 || !toured["fighter"] || !toured["node"] || !toured["slot"]; round++ {
		if round == 1000 {
			t.Fatalf("only these were met: %v", toured)
		}
		for range 10 {
			m.act()
		}
		for press(KeyNext); a.Busy(); {
			a.Update(nil)
		}
		if a.control.Asked() != nil {
			press(KeyInspect)
		}
		unread := map[string]bool{}
		for _, c := range a.control.Controls() {
			if c.Tip != nil && len(c.Tip()) > 0 {
				unread[c.ID] = true
			}
		}
		press(KeyInspect)
		for seen := map[string]bool{}; a.control.Asked() != nil && !seen[a.control.Asked().ID]; { // once round
			c, notes := a.control.Tip()
			seen[c.ID] = true
			if len(notes) > 0 && !c.Visible().Empty() {
				kind, _, _ := strings.Cut(c.ID, ":")
				toured[kind] = true
				delete(unread, c.ID)
			}
			press(KeyNext)
		}
		if len(unread) > 0 {
			t.Fatalf("on %T, these were never explained: %v", a.stack.Base(), unread)
		}
		press(KeyInspect)
	}
}
