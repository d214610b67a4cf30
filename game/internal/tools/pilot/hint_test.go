package pilot_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

func veteran(t *testing.T, phase engine.Phase, screen scenes.Screen) *pilot.Pilot {
	t.Helper()
	p, err := pilot.Arrive(core(), engine.Setup{}, phase, screen, &pilot.Store{Settings: []byte(`{"speed":0}`)})
	check(t, err)
	return p
}

func TestAHintPointsAtTheSearchBotsChoiceAndPlaysNothing(t *testing.T) {
	for _, screen := range screens[:5] {
		for phase := engine.OnMap; phase < engine.Won; phase++ {
			p := veteran(t, phase, screen)
			before, want := p.Run().Hash(), bot.New(bot.Search, "hint").Choose(p.Run())
			if phase != engine.InCombat {
				check(t, p.Use("menu"))
			}
			check(t, p.Use("hint", "confirm"))
			text, points := p.Advice()
			if !strings.HasPrefix(text, "Hint: ") || p.Run().Hash() != before {
				t.Fatalf("%s: it says %q, or changed the run", phase, text)
			}
			if want.Type != engine.MovePane && !slices.Contains(points, pilot.Route(p.Run(), want)[0]) {
				t.Errorf("%s: it points at %v for %+v", phase, points, want)
			}
			checkAdviceHidesNothing(t, p, screen)
		}
	}
}

func TestAFightCanBeFinishedByFollowingHints(t *testing.T) {
	p := veteran(t, engine.InCombat, screens[0])
	check(t, p.Use("hint", "confirm"))
	for p.Run().Phase() == engine.InCombat {
		want := bot.New(bot.Search, "hint").Choose(p.Run())
		for _, id := range pilot.Route(p.Run(), want) {
			if text, points := p.Advice(); !slices.Contains(points, id) && id != "confirm" {
				t.Fatalf("%q points at %v, and not at %s", text, points, id)
			}
			check(t, p.Use(id))
		}
		if text, points := p.Advice(); text != "" || len(points) > 0 {
			t.Fatalf("%q at %v outlived its position", text, points)
		}
		p.Press(scenes.KeyHint)
	}
}

func TestAHintMarksTheRunOnlyOnceThePlayerAgrees(t *testing.T) {
	p := veteran(t, engine.InCombat, phone)
	hinted := func() bool {
		p = pilot.New(core(), "", phone, p.Store)
		check(t, p.Use("continue"))
		return p.Store.Session.Marks().Hinted
	}
	check(t, p.Use("hint", "cancel"))
	if hinted() {
		t.Error("a hint that was declined marked the run")
	}
	check(t, p.Use("hint", "confirm"))
	if !hinted() {
		t.Error("the saved run does not say that it used a hint")
	}
	check(t, p.Use("hint"))
	if text, _ := p.Advice(); text == "" {
		t.Error("the second hint asked again")
	}
	check(t, p.Use("hint"))
	if text, _ := p.Advice(); text != "" {
		t.Errorf("Hint did not put %q away", text)
	}
}

func TestACommandCancelsAHintThatIsStillBeingWorkedOut(t *testing.T) {
	p := veteran(t, engine.InCombat, phone)
	check(t, p.Use("hint", "confirm", "hint"))
	p.Settle()
	want := hashAfter(t, p.Run(), engine.Command{Type: engine.EndTurn})
	p.Tick(scenes.Input{Kind: scenes.KeyPress, Key: scenes.KeyHint}, scenes.Input{Kind: scenes.KeyPress, Key: scenes.KeyEndTurn})
	if text, _ := p.Advice(); text != "" || p.Run().Hash() != want {
		t.Errorf("after the turn ended it says %q", text)
	}
}

func TestEveryPositionOfARunHasAHintThatPointsAtAControl(t *testing.T) {
	plan := richRun(0)
	session, commands, err := plan.Until(func(*engine.Run, engine.Command) bool { return true })
	check(t, err)
	p, err := pilot.Resume(session, screens[2])
	check(t, err)
	p.Hasty = true
	check(t, p.Use("menu", "hint", "confirm"))
	for _, c := range commands {
		if text, points := p.Advice(); !strings.HasPrefix(text, "Hint: ") || len(points) == 0 {
			t.Fatalf("before %+v it says %q and points at %v", c, text, points)
		}
		checkAdviceHidesNothing(t, p, screens[2])
		check(t, p.Do(c))
		p.Settle()
		p.Press(scenes.KeyHint)
	}
}
