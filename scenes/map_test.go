package scenes

import (
	"strings"
	"testing"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/scenes/internal/play/playback"
)

// atTheDoor returns a game that has just shown its first map.
func atTheDoor(t *testing.T, screen Screen, adjust func(*settings)) *App {
	t.Helper()
	core, err := content.ReadPack("core", assets.Core())
	if err != nil {
		t.Fatal(err)
	}
	lib, err := content.Load(core)
	if err != nil {
		t.Fatal(err)
	}
	session, _, err := record.Start(lib, engine.Setup{Seed: "door"})
	for err == nil && session.Run().Phase() != engine.OnMap {
		_, err = session.Apply(session.Run().Legal(nil)[0])
	}
	if err != nil {
		t.Fatal(err)
	}
	a := New(Config{Profile: newProfile(lib)})
	adjust(&a.settings)
	a.Resize(screen)
	a.sit(session, nil)
	a.Update(nil)
	return a
}

var smallestPhone = Screen{Width: 360, Height: 640, Density: 1}

// openRooms are the map's controls that travel.
func openRooms(a *App) (rooms []Control) {
	for _, c := range a.Controls() {
		if strings.HasPrefix(c.ID, "node:") && c.Enabled {
			rooms = append(rooms, c)
		}
	}
	return rooms
}

func TestTheMapOpensWithEveryWayOnInReach(t *testing.T) {
	for _, screen := range []Screen{smallestPhone, {Width: 844, Height: 390, Density: 1}, {Width: 1280, Height: 720, Density: 1}} {
		a := atTheDoor(t, screen, func(*settings) {})
		ways := 0
		for _, node := range a.table.view.Map {
			if node.Floor == 1 {
				ways++
			}
		}
		rooms := openRooms(a)
		if len(rooms) != ways {
			t.Fatalf("%v: %d rooms are open, want %d", screen, len(rooms), ways)
		}
		for _, room := range rooms {
			if room.Width < 43.99 || room.Height < 43.99 {
				t.Errorf("%v: %s shows %g by %g", screen, room.ID, room.Width, room.Height)
			}
		}
	}
}

func TestFloorsAreCountedThroughTheRun(t *testing.T) {
	second := &table{view: &engine.View{Act: &content.Act{Number: 2}, Path: []int{1, 5, 9}, Stats: engine.Stats{Floors: 15}}}
	if first, bar := second.runFloor(1), second.whereabouts(false); first != 13 || bar != "Floor 15" {
		t.Errorf("three floors into an act that follows twelve, it starts at %d and the bar says %q", first, bar)
	}
}

func TestTransitionsFollowTheSettingsAndNeverHoldInput(t *testing.T) {
	for name, c := range map[string]struct {
		adjust        func(*settings)
		toMap, toRoom reveal
	}{
		"default":        {func(*settings) {}, byQuarries, byIris},
		"reduced motion": {func(s *settings) { s.ReducedMotion = true }, byFade, byFade},
		"instant":        {func(s *settings) { s.Speed = playback.Instant }, atOnce, atOnce},
	} {
		a := atTheDoor(t, smallestPhone, c.adjust)
		if got := a.transition; got.reveal != c.toMap || (got.act == nil) != (c.toMap == atOnce) {
			t.Errorf("%s: the map comes in by %+v", name, got)
		}
		for a.control.Guarding() { // late input is ruled out, with the transition still at its start
			a.control.Tick()
		}
		room := openRooms(a)[0]
		x, y := room.X+room.Width/2, room.Y+room.Height/2
		a.Update([]Input{{Kind: PointerDown, X: x, Y: y}, {Kind: PointerUp, X: x, Y: y}})
		if len(a.table.view.Path) != 1 {
			t.Fatalf("%s: a tap during the transition did not travel", name)
		}
		a.table.skip()
		if got := a.transition; got.reveal != c.toRoom || got.act != nil {
			t.Errorf("%s: the room comes in by %+v", name, got)
		}
		for range revealTicks {
			a.Update(nil)
		}
		if a.transition.reveal != atOnce {
			t.Errorf("%s: the transition outlasts its time", name)
		}
	}
}
