package pilot_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
)

// relaunched quits with no warning, and continues the run.
func relaunched(t *testing.T, p *pilot.Pilot) *pilot.Pilot {
	t.Helper()
	p = pilot.New(sturdy(), "", phone, p.Store)
	check(t, p.Use("continue"))
	return p
}

// twinAfter returns a copy of the run that has taken a command.
func twinAfter(run *engine.Run, c engine.Command) *engine.Run {
	twin := new(engine.Run)
	run.CopyTo(twin)
	if _, err := twin.Apply(c); err != nil {
		panic(err)
	}
	return twin
}

func TestSelectingCancellingAndUndoing100TimesChangesNothing(t *testing.T) {
	undo := engine.Command{Type: engine.Undo}
	p, c := playUntil(t, func(run *engine.Run, c engine.Command) bool {
		return aimedPlay(run, c) && twinAfter(run, c).Check(undo) == engine.Allowed
	})
	before := p.Run().Hash()
	for range 100 {
		check(t, p.Use(pilot.Route(p.Run(), c)[0], "cancel"))
		check(t, errors.Join(p.Do(c), p.Do(undo)))
	}
	if p.Run().Hash() != before {
		t.Error("the run has changed")
	}
}

func TestAnOfferThatIsBackedOutOfWaitsAndIsTakenOnce(t *testing.T) {
	for _, kind := range []engine.CommandType{engine.Take, engine.Temper} {
		t.Run(kind.String(), func(t *testing.T) {
			p, c := playUntil(t, ofType(kind))
			route, before, want, offer := pilot.Route(p.Run(), c), p.Run().Hash(), hashAfter(t, p.Run(), c), shown(p)
			toConfirm := route[:len(route)-1]

			check(t, p.Use(toConfirm...))
			check(t, p.Use(slices.Repeat([]string{"cancel"}, len(toConfirm))...))
			p = relaunched(t, p)
			check(t, p.Use(toConfirm...))
			p = relaunched(t, p)
			if p.Run().Hash() != before || !slices.Equal(shown(p), offer) {
				t.Fatalf("the offer was\n%q\nand is now\n%q", offer, shown(p))
			}

			check(t, p.Do(c))
			p = relaunched(t, p)
			if _, again := p.Find(route[0]); again || p.Run().Hash() != want {
				t.Error("the offer was not taken exactly once")
			}
		})
	}
}

func TestTheRewardIsTheSameHoweverVictoryIsWatched(t *testing.T) {
	wins := func(run *engine.Run, c engine.Command) bool {
		return run.Phase() == engine.InCombat && twinAfter(run, c).Phase() == engine.AtReward
	}
	sit := func(p *pilot.Pilot) *pilot.Pilot { return p }
	var watched []string
	for _, way := range []struct {
		name  string
		speed int
		watch func(*pilot.Pilot) *pilot.Pilot
	}{
		{"watched", 1, sit},
		{"sped up", 4, sit},
		{"skipped", 1, func(p *pilot.Pilot) *pilot.Pilot { p.Wait(21); p.TapAt(195, 810); p.TapAt(195, 810); return p }},
		{"quit", 1, func(p *pilot.Pilot) *pilot.Pilot { return relaunched(t, p) }},
	} {
		p, c := playUntil(t, wins)
		p.Store.Settings = fmt.Appendf(nil, `{"speed":%d}`, way.speed)
		p = relaunched(t, p)
		want := hashAfter(t, p.Run(), c)
		check(t, p.Do(c))
		if _, early := p.Find("reward:1"); early {
			t.Fatalf("%s: the victory had no animation", way.name)
		}
		p = way.watch(p)
		if watched == nil {
			watched = shown(p)
		}
		same := slices.Equal(shown(p), watched)
		if _, whole := p.Find("reward:3"); !same || !whole || p.Run().Hash() != want {
			t.Errorf("%s: the reward is not waiting, whole: %q", way.name, shown(p))
		}
	}
}
