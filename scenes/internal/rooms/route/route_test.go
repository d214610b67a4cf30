package route

import (
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/play/playtest"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

func TestTheMapOpensWithEveryWayOnInReach(t *testing.T) {
	run := playtest.AtTheDoor().Run()
	for _, size := range [][2]float64{{360, 640}, {844, 390}, {1280, 720}} {
		h := playtest.NewHost(t, run.Inspect().Library(), engine.OnMap, New)
		h.Resize(size[0], size[1])
		h.Play(run, nil)
		var want, open []engine.Command
		for _, node := range h.Session.View.Map {
			if node.Floor == 1 {
				want = append(want, engine.Command{Type: engine.Travel, Item: node.ID})
			}
		}
		for _, c := range h.Input().Controls() {
			if c.Command.Type != engine.Travel {
				continue
			}
			open = append(open, c.Command)
			if r := c.Visible(); r.W < 43.99 || r.H < 43.99 {
				t.Errorf("%v: %s shows %g by %g", size, c.ID, r.W, r.H)
			}
		}
		if len(want) == 0 || !slices.Equal(open, want) {
			t.Errorf("%v: %v are open, want %v", size, open, want)
		}
	}
}

func TestFloorsAreCountedThroughTheRun(t *testing.T) {
	second := &play.Session{View: &engine.View{Act: &content.Act{Number: 2}, Path: []int{1, 5, 9}, Stats: engine.Stats{Floors: 15}}}
	if first, bar := (&mapView{session: second}).runFloor(1), second.PlaceName(false); first != 13 || bar != "Floor 15" {
		t.Errorf("three floors into an act that follows twelve, it starts at %d and the bar says %q", first, bar)
	}
}

func TestTheFirstMapOpensItsActAndAPickedRoomOpensFromItsPlace(t *testing.T) {
	h := playtest.OnPhone(t, playtest.AtTheDoor().Run(), New)
	s, _ := h.Session.Room.(*room)
	if _, picked := s.IrisFrom(); picked || s.OpensAct() != h.Session.View.Act {
		t.Fatalf("at the door it opens %v, and a room is picked: %v", s.OpensAct(), picked)
	}
	place := h.Rect(ui.ID("node", h.Session.Run().Legal(nil)[0].Item)).Centre()
	h.TapAt(place)
	if from, picked := s.IrisFrom(); !picked || from.Distance(place) > 1 || s.OpensAct() != nil {
		t.Errorf("after a tap at %v, the iris is at %v, and it opens %v", place, from, s.OpensAct())
	}
}

func TestTheViewerNamesTheWaysOnAndTakesNone(t *testing.T) {
	run := playtest.AtTheDoor().Run()
	h := playtest.OnPhone(t, run, New)
	h.Open(NewViewer(h.Session))
	var named []engine.Command
	for _, c := range h.Input().Controls() {
		if c.Command.Type != engine.Travel {
			continue
		}
		named = append(named, c.Command)
		if c.Tap != nil {
			t.Errorf("%s can be tapped", c.ID)
		}
	}
	want := slices.DeleteFunc(run.Legal(nil), func(c engine.Command) bool { return c.Type != engine.Travel })
	if len(want) == 0 || !slices.Equal(named, want) {
		t.Errorf("the viewer names %v, want %v", named, want)
	}
}
