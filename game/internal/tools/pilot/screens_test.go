package pilot_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

var (
	phone   = scenes.Screen{Width: 390, Height: 844, Density: 3}
	screens = []scenes.Screen{
		{Width: 360, Height: 640, Density: 2},
		{Width: 390, Height: 844, Density: 3, Insets: scenes.Insets{Top: 47, Bottom: 34}},
		{Width: 640, Height: 360, Density: 2},
		{Width: 844, Height: 390, Density: 3, Insets: scenes.Insets{Left: 47, Right: 47, Bottom: 21}},
		{Width: 1280, Height: 720, Density: 1},
		{Width: 3840, Height: 2160, Density: 1},
	}
	core   = pilot.Core
	sturdy = sync.OnceValue(func() *content.Library { return pilot.With(pilot.Sturdy()) })
	// richRuns has, for each keeper, a win that meets every screen, and lights, keeps and breaks.
	richRuns = sync.OnceValue(func() (plans []*pilot.Plan) {
		for _, keeper := range sturdy().Keepers {
			plan, err := pilot.FindWin(sturdy(), keeper.ID,
				engine.UseOil, engine.Buy, engine.Temper, engine.TakePane, engine.Answer, engine.Choose, engine.Set, engine.Remove, engine.Rest,
				engine.Light, engine.Keep, engine.Break)
			if err != nil {
				panic(err)
			}
			plans = append(plans, plan)
		}
		return plans
	})
)

// richRun returns the keepers' rich runs in turn.
func richRun(i int) *pilot.Plan { return richRuns()[i%len(richRuns())] }

// begin starts a plan's run through the screens.
func begin(t *testing.T, plan *pilot.Plan, screen scenes.Screen, store *pilot.Store) *pilot.Pilot {
	t.Helper()
	p := pilot.New(plan.Lib, plan.Setup.Seed, screen, store)
	check(t, p.Begin(plan.Setup.Keeper))
	return p
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// playUntil has a rich run on a phone, just before the first command that satisfies stop.
func playUntil(t *testing.T, stop func(*engine.Run, engine.Command) bool) (*pilot.Pilot, engine.Command) {
	t.Helper()
	session, left, err := richRun(0).Until(stop)
	check(t, err)
	if len(left) == 0 {
		t.Fatal("the run never gets there")
	}
	p, err := pilot.Resume(session, phone)
	check(t, err)
	p.Settle()
	return p, left[0]
}

func ofType(kind engine.CommandType) func(*engine.Run, engine.Command) bool {
	return func(_ *engine.Run, c engine.Command) bool { return c.Type == kind }
}

func firstTurn(run *engine.Run, _ engine.Command) bool { return run.Phase() == engine.InCombat }

func aimedPlay(_ *engine.Run, c engine.Command) bool { return c.Type == engine.Play && c.Target > 0 }

func hashAfter(t *testing.T, run *engine.Run, commands ...engine.Command) string {
	t.Helper()
	var twin engine.Run
	run.CopyTo(&twin)
	for _, c := range commands {
		_, err := twin.Apply(c)
		check(t, err)
	}
	return twin.Hash()
}

func middle(t *testing.T, p *pilot.Pilot, kind scenes.InputKind, id string) scenes.Input {
	t.Helper()
	c, ok := p.Find(id)
	if !ok {
		t.Fatalf("there is no control %q", id)
	}
	return scenes.Input{Kind: kind, X: c.X + c.Width/2, Y: c.Y + c.Height/2}
}

// shown lists the controls of a screen that has settled, with their labels.
func shown(p *pilot.Pilot) []string {
	p.Settle()
	var list []string
	for _, c := range p.App.Controls() {
		list = append(list, fmt.Sprint(c.ID, c.Label, c.Enabled))
	}
	slices.Sort(list)
	return list
}

// checkReach holds every control to the least touch size and to the safe area.
func checkReach(t *testing.T, p *pilot.Pilot, screen scenes.Screen) {
	t.Helper()
	const least, rounding = 44, 0.01
	in := screen.Insets
	for _, c := range p.App.Controls() {
		kind, _, _ := strings.Cut(c.ID, ":")
		scrolls := slices.Contains([]string{"entry", "filter", "file", "pick", "reward", "keep", "ware", "option", "export", "import", "twist", "challenge"}, kind)
		if !c.Enabled || scrolls && c.Height < least {
			continue
		}
		if min(c.Width, c.Height) < least-rounding {
			t.Fatalf("%s is %.1f×%.1f dp", c.ID, c.Width, c.Height)
		}
		if c.X < in.Left-rounding || c.Y < in.Top-rounding || c.X+c.Width > screen.Width-in.Right+rounding || c.Y+c.Height > screen.Height-in.Bottom+rounding {
			t.Fatalf("%+v is outside the safe area", c)
		}
	}
}

func TestAWholeRunFitsEveryScreenWithoutWaitingForAnimation(t *testing.T) {
	for i, screen := range screens {
		t.Run(fmt.Sprintf("%gx%g", screen.Width, screen.Height), func(t *testing.T) {
			t.Parallel()
			plan := richRun(i + i/3) // so that no keeper always has the same device
			p := begin(t, plan, screen, &pilot.Store{})
			p.Hasty, p.Device = true, pilot.Device(i%3)
			want := plan.End.Hash()
			for _, c := range plan.Commands {
				for _, id := range pilot.Route(p.Run(), c) {
					checkReach(t, p, screen)
					check(t, p.Use(id))
				}
			}
			if got := p.Run().Hash(); got != want {
				t.Errorf("the hash is %s, want %s", got, want)
			}
		})
	}
}

func TestTheFullestFightFitsEveryScreen(t *testing.T) {
	lib := pilot.With(pilot.Crowd())
	for _, screen := range screens {
		p := pilot.New(lib, "crowd", screen, &pilot.Store{})
		check(t, p.Begin(""))
		check(t, p.Do(p.Run().Legal(nil)[0]))
		view := p.Run().View()
		if len(view.Piles.Hand) != 10 || len(view.Fighters) != 6 || len(view.Fighters[0].Statuses) != 12 {
			t.Fatalf("the fight is not full: %+v", view.Board)
		}
		for _, card := range view.Piles.Hand {
			check(t, p.Use(fmt.Sprint("card:", card.UID)))
			checkReach(t, p, screen)
			check(t, p.Use("cancel"))
		}
	}
}

func TestADoubleTapDoesNothingTwiceOrUnasked(t *testing.T) {
	t.Parallel()
	for i, screen := range []scenes.Screen{screens[0], screens[4]} {
		plan := richRun(i)
		p := begin(t, plan, screen, &pilot.Store{})
		for _, c := range plan.Commands {
			if c.Type == engine.MovePane { // its buttons are meant to be tapped in a row
				check(t, p.Do(c))
				continue
			}
			want, saves := hashAfter(t, p.Run(), c), p.Store.Saves
			for _, id := range pilot.Route(p.Run(), c) {
				var last scenes.Input
				p.Mirror = func(inputs []scenes.Input) {
					if len(inputs) > 0 {
						last = inputs[0]
					}
				}
				check(t, p.Use(id))
				p.Wait(8)
				p.TapAt(last.X+3, last.Y-3)
			}
			if p.Run().Hash() != want || p.Store.Saves != saves+1 {
				t.Fatalf("double-tapping through %+v issued %d commands", c, p.Store.Saves-saves)
			}
		}
	}
}

func TestADoubledKeyEndsOneTurn(t *testing.T) {
	p, c := playUntil(t, ofType(engine.EndTurn))
	want := hashAfter(t, p.Run(), c)
	p.Press(scenes.KeyEndTurn)
	p.Press(scenes.KeyEndTurn)
	if p.Run().Hash() != want {
		t.Error("two quick presses did not end exactly one turn")
	}
}

func TestAnInterruptedTouchPlaysNothing(t *testing.T) {
	for name, interrupt := range map[string]func(*pilot.Pilot){
		"cancelled": func(p *pilot.Pilot) { p.Tick(scenes.Input{Kind: scenes.PointerCancel}) },
		"rotated":   func(p *pilot.Pilot) { p.App.Resize(screens[3]); p.App.Resize(phone) },
		"held":      func(p *pilot.Pilot) { p.Wait(60) },
	} {
		t.Run(name, func(t *testing.T) {
			p, c := playUntil(t, aimedPlay)
			route, before, after := pilot.Route(p.Run(), c), p.Run().Hash(), hashAfter(t, p.Run(), c)
			check(t, p.Use(route[0]))
			p.Settle()
			p.Tick(middle(t, p, scenes.PointerDown, route[1]))
			interrupt(p)
			p.Tick(middle(t, p, scenes.PointerUp, route[1]))
			if p.Run().Hash() != before {
				t.Fatal("the card was played")
			}
			check(t, p.Use(route[1]))
			if p.Run().Hash() != after {
				t.Error("the card could not be played afterwards")
			}
		})
	}
}

func TestEveryWayToCancelASelection(t *testing.T) {
	p, c := playUntil(t, aimedPlay)
	route, before := pilot.Route(p.Run(), c), p.Run().Hash()
	for name, cancel := range map[string]func(){
		"the button":     func() { check(t, p.Use("cancel")) },
		"the key":        func() { p.Press(scenes.KeyCancel) },
		"the card again": func() { check(t, p.Use(route[0])) },
		"empty space":    func() { p.TapAt(phone.Width-20, phone.Height*0.47) },
	} {
		check(t, p.Use(route[0]))
		p.Settle()
		cancel()
		_, selected := p.Find(route[1])
		if _, fighting := p.Find("end-turn"); selected || !fighting || p.Run().Hash() != before {
			t.Errorf("%s did not simply cancel", name)
		}
	}
}

func TestDraggingAndKeysPlayACard(t *testing.T) {
	for name, play := range map[string]func(*pilot.Pilot, engine.Command){
		"drag": func(p *pilot.Pilot, c engine.Command) {
			p.Tick(middle(t, p, scenes.PointerDown, fmt.Sprint("card:", c.Card)))
			p.Tick(middle(t, p, scenes.PointerMove, fmt.Sprint("fighter:", c.Target)))
			p.Tick(middle(t, p, scenes.PointerUp, fmt.Sprint("target:", c.Target)))
		},
		"keys": func(p *pilot.Pilot, c engine.Command) {
			p.PressNamed(digitFor(p, c.Card))
			for range c.Target - 1 {
				p.PressNamed("Right")
			}
			p.PressNamed("Enter")
		},
	} {
		p, c := playUntil(t, aimedPlay)
		want := hashAfter(t, p.Run(), c)
		play(p, c)
		if p.Run().Hash() != want {
			t.Errorf("%s did not play %+v", name, c)
		}
	}
}

func TestContinueShowsTheSameScreenAfterEveryCommand(t *testing.T) {
	t.Parallel()
	plan := richRun(2)
	p := begin(t, plan, phone, &pilot.Store{Settings: []byte(`{"speed":0}`)})
	for _, c := range plan.Commands[:len(plan.Commands)-1] {
		check(t, p.Do(c))
		before := shown(p)
		p = pilot.New(plan.Lib, "", phone, p.Store)
		check(t, p.Use("continue"))
		if after := shown(p); !slices.Equal(before, after) {
			t.Fatalf("after %+v the screen had\n%q\nand now has\n%q", c, before, after)
		}
	}
}

func TestPlayGoesOnWhenSavingFails(t *testing.T) {
	p, c := playUntil(t, aimedPlay)
	want := hashAfter(t, p.Run(), c)
	p.Store.Err = errors.New("the disk is full")
	check(t, p.Do(c))
	if p.Run().Hash() != want {
		t.Error("the command was lost")
	}
}

func TestTheFocusReturnsToTheHandEachTurn(t *testing.T) {
	p, _ := playUntil(t, firstTurn)
	p.Press(scenes.KeyEndTurn)
	p.Settle()
	if first, _ := p.Find(fmt.Sprint("card:", p.Run().View().Piles.Hand[0].UID)); !first.Focused {
		t.Errorf("the first card does not have the focus among %+v", p.App.Controls())
	}
}
