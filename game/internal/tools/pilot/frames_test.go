package pilot_test

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

func inTheBusiestFight(t *testing.T, screen scenes.Screen) *pilot.Pilot {
	t.Helper()
	session, err := pilot.Busiest()
	check(t, err)
	p, err := pilot.Resume(session, screen)
	check(t, err)
	check(t, p.Do(p.Run().Legal(nil)[0]))
	p.Settle()
	return p
}

func TestTheBusiestFightIsFull(t *testing.T) {
	view := inTheBusiestFight(t, phone).Run().View()
	if len(view.Piles.Hand) != 10 || len(view.Fighters) != 6 || len(view.Lantern) != 7 || len(view.Fighters[0].Statuses) < 12 {
		t.Errorf("the fight is not full: %+v", view.Board)
	}
}

func TestNoFrameTakesMoreThanThirtyDrawCalls(t *testing.T) {
	const ebitengines = 2 // it clears the window, and copies the frame to it
	session, err := pilot.Busiest()
	check(t, err)
	p := pilot.New(session.Library(), "", scenes.Screen{Width: 1280, Height: 720, Density: 1}, &pilot.Store{Session: session})
	p.App.SetClock(func() time.Time { return time.Time{} }) // a machine so fast that time holds nothing back
	image := ebiten.NewImage(1280, 720)
	for _, id := range []string{"compendium", "", "continue", pilot.Route(session.Run(), session.Run().Legal(nil)[0])[0], "deck", "", "end-turn"} {
		if id == "" {
			p.Press(scenes.KeyCancel)
		} else {
			check(t, p.Use(id))
		}
		for range 12 {
			for frame := 0; p.App.Draw(image); frame++ {
				if calls := p.App.Cost().DrawCalls + ebitengines; calls > 30 || frame > 500 {
					t.Fatalf("frame %d after %q takes %d calls", frame, id, calls)
				}
			}
			p.Wait(10)
		}
	}
}

func TestLeftAloneItStopsDrawingAndATouchShowsOnTheNextFrame(t *testing.T) {
	const second = 60
	p := inTheBusiestFight(t, scenes.Screen{Width: 360, Height: 640, Density: 0.5})
	image := ebiten.NewImage(180, 320)
	drawnIn := func(ticks int) (frames int) {
		for range ticks {
			p.Tick()
			if p.App.Draw(image) {
				frames++
			}
		}
		return frames
	}
	if frames := drawnIn(second); frames != second {
		t.Errorf("%d frames were drawn in the first second, want %d", frames, second)
	}
	p.Wait(3 * second)
	p.App.Draw(image)
	if frames := drawnIn(60 * second); frames != 0 {
		t.Errorf("%d frames were drawn in the minute after four idle seconds", frames)
	}

	p.Tick(middle(t, p, scenes.PointerDown, "deck"))
	if !p.App.Draw(image) {
		t.Error("the frame after a press was not drawn")
	}
	p.Tick(middle(t, p, scenes.PointerUp, "deck"))
	if _, still := p.Find("end-turn"); still || !p.App.Draw(image) {
		t.Error("the frame after a tap does not show the deck")
	}
}

func TestTheFrameAfterATapOnACardOffersItsTargets(t *testing.T) {
	p := inTheBusiestFight(t, scenes.Screen{Width: 360, Height: 640, Density: 0.5})
	route := pilot.Route(p.Run(), p.Run().Legal(nil)[0])
	check(t, p.Use(route[0]))
	drawn := p.App.Draw(ebiten.NewImage(180, 320))
	if _, offered := p.Find(route[1]); !drawn || !offered {
		t.Errorf("after a tap on %s: drawn is %t, and %s offered is %t", route[0], drawn, route[1], offered)
	}
}
