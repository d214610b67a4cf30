package combat

import (
	"strings"
	"testing"

	"github.com/glasswick/glasswick/scenes/internal/art/fx"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/play/playtest"
)

func sparOn(t *testing.T, width, height float64, hand, panes string) (*playtest.Host, *fight) {
	a, s := spar(t, hand, panes)
	a.Resize(width, height)
	a.Pass(120)
	return a, s
}

func TestATapOnATipOnlyClosesIt(t *testing.T) {
	a, s := sparOn(t, 360, 640, "t_jab", "t_bargain")
	a.Tap("card:1")
	before, card := s.session.Run().Hash(), s.layOut().detail.Centre()
	a.Input().Down(card)
	a.Pass(40)
	a.Input().Up(card)
	at := playtest.Over(t, a.Drawn(), "1 base", a.Rect(wickID))
	a.Click(at)
	a.TapAt(at) // the second half of a double tap
	if tip, _ := a.Input().Tip(); tip != nil || s.session.Run().Hash() != before || s.selected.card != 1 {
		t.Fatal("the tap did more than close the tip")
	}
	a.TapAt(at)
	if s.session.Run().Hash() == before {
		t.Error("the target cannot be tapped once the tip has gone")
	}
}

func TestATipUnderARestingMouseDoesNotStopAClick(t *testing.T) {
	a, s := sparOn(t, 640, 340, "t_jab", "t_jab t_prism t_bargain t_hail")
	a.Settings().TextSize = 150 // so that the tip has no room but over the target
	a.Tap("card:1")
	rest := func(p geom.Point) {
		a.Input().Hover(p)
		a.Pass(40)
	}
	before := s.session.Run().Hash()
	rest(a.Rect("target:1").Centre())
	at := playtest.Over(t, a.Drawn(), "40 base", a.Rect("target:1"))
	rest(at)
	a.TapAt(at)
	if s.session.Run().Hash() == before {
		t.Error("the click did not play the card")
	}
}

func TestATapOnTheLedgerReachesNothingUnderIt(t *testing.T) {
	a, s := sparOn(t, 360, 640, "t_jab", "t_jab t_prism")
	a.Tap("card:1")
	a.TapAt(playtest.Over(t, a.Drawn(), "to Post", a.Rect("deck")))
	if a.Stack().Covered() || s.selected.card != 1 {
		t.Error("the tap opened the deck or dropped the selection")
	}
}

func TestACardDroppedOnItsEnlargementIsNotPlayed(t *testing.T) {
	a, s := sparOn(t, 390, 844, "t_prism", "")
	before := s.session.Run().Hash()
	dragTo := func(to geom.Point) {
		a.Input().Down(a.Rect("card:1").Centre())
		a.Input().Move(to)
		a.Input().Up(to)
		a.Pass(21)
	}
	enlarged := s.layOut().detail.Centre()
	dragTo(enlarged)
	a.TapAt(enlarged)
	if s.session.Run().Hash() != before || s.selected.card != 1 {
		t.Fatal("the card did not stay selected")
	}
	dragTo(s.layOut().enemies.Centre())
	if s.session.Run().Hash() == before {
		t.Error("the card cannot be dropped on the field")
	}
}

func TestALiftedCardTakesTheTapFromItsNeighbour(t *testing.T) {
	a, s := spar(t, strings.Repeat("t_jab ", mostInFan), "")
	a.Tap("card:2")
	both := a.Rect("card:2").Intersect(a.Rect("card:3"))
	if both.Empty() {
		t.Fatal("the cards do not overlap")
	}
	a.TapAt(both.Centre())
	if s.selected != (selection{}) {
		t.Errorf("%+v is selected", s.selected)
	}
}

func TestATapOnABannerOnlyPutsItAway(t *testing.T) {
	a, s := sparOn(t, 360, 640, "t_jab", "")
	s.fx.ShowBanner(fx.Banner{Title: "The Warden of the Robing Room", Grand: true})
	at := playtest.Over(t, a.Drawn(), "The Warden", a.Rect("fighter:0"))
	a.TapAt(at)
	if a.Input().Asked() != nil {
		t.Fatal("the tap reached the keeper")
	}
	a.TapAt(at)
	if a.Input().Asked() == nil {
		t.Error("the banner is still in the way")
	}
}
