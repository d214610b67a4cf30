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
			for _, id := range points {
				if c, _ := p.Find(id); c.Height < 30 {
					t.Errorf("%s: it points at %+v, which is out of view", phase, c)
				}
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
			if text, points := p.Advice(); !slices.Contains(points, id) {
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

func TestAHintLeadsThroughLightingKeepingAndBreaking(t *testing.T) {
	const taught = `"speed": 0, "taught": ["fight", "kiln", "light", "keep", "break"]`
	for _, screen := range screens {
		for _, move := range []struct {
			p *pilot.Pilot
			// steps has the words and the kind of control for each tap.
			steps [][2]string
			want  func(*engine.View) bool
		}{
			{
				pupil{deck: "coal", settings: taught}.at(t, screen, inFight(1)),
				[][2]string{{"Hint: light Coal.", "card"}, {"choose the wick", "wick"}},
				func(v *engine.View) bool { return len(v.LitPanes()) == 1 },
			},
			{
				pupil{pane: "maul", deck: "blank", hp: 10, settings: taught}.at(t, screen, inFight(1)),
				[][2]string{{"Hint: break Sexton's Great Maul on Brute.", "slot"}, {"press Break", "break"}, {"", "target"}},
				func(v *engine.View) bool { return len(v.Lantern) == 0 },
			},
			{
				winWithALitCard(t, pupil{deck: "torch, pebble, pebble", lantern: "snug", settings: taught}, screen),
				[][2]string{{"Hint: keep Torch in place of Blank.", "keep"}, {"", "pick"}, {"", "confirm"}},
				func(v *engine.View) bool { return v.Lantern[0].Def.ID == "torch" },
			},
		} {
			p := move.p
			check(t, p.Use("menu", "hint", "confirm"))
			route := pilot.Route(p.Run(), bot.New(bot.Search, "hint").Choose(p.Run()))
			for i, step := range move.steps {
				text, points := p.Advice()
				if !strings.Contains(text, step[0]) || !strings.HasPrefix(route[i], step[1]) || !slices.Contains(points, route[i]) || i > 0 && len(points) > 1 {
					t.Fatalf("it says %q and points at %v, want %q on the way %v", text, points, step, route)
				}
				checkAdviceHidesNothing(t, p, screen)
				check(t, p.Use(route[i]))
			}
			if !move.want(p.Run().View()) {
				t.Errorf("%q left the lantern as %v", move.steps, p.Run().View().Lantern)
			}
		}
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

func TestAHintLeavesASpareOilInReach(t *testing.T) {
	for _, screen := range screens {
		session, _, err := richRun(0).Until(func(run *engine.Run, _ engine.Command) bool {
			return run.Phase() == engine.AtReward && run.View().Reward.SpareOil != nil
		})
		check(t, err)
		p, err := pilot.Resume(session, screen)
		check(t, err)
		check(t, p.Use("menu", "hint", "confirm"))
		if _, offered := p.Find("spare-oil"); !offered {
			t.Fatal("the swap is not offered")
		}
		checkAdviceHidesNothing(t, p, screen)
	}
}
