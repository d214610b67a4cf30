package fx

import (
	"strconv"
	"testing"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

func TestAFlurryReadsAsOneNumber(t *testing.T) {
	var s Animator[int]
	for range 500 {
		s.ShowCaption(1, Caption{Amount: -3, Size: 20})
		s.Tick(1)
	}
	s.ShowCaption(2, Caption{Amount: -4, Size: 20})
	if len(s.floaters) != 2 || s.floaters[0].Amount != -1500 || s.floaters[1].Amount != -4 {
		t.Errorf("the floaters are %+v, want −1500 and −4", s.floaters)
	}
}

func TestFloatersNeitherOverlapNorLeaveTheScreen(t *testing.T) {
	screen := geom.R(0, 0, 360, 640)
	corner := func(int) geom.Rect { return geom.R(0, 0, 70, 70) }
	var s Animator[int]
	for tick := range 300 {
		if tick%7 < 2 {
			s.ShowCaption(0, Caption{Word: strconv.Itoa(tick % 5), Size: float64(16 + tick%30)})
		}
		s.Tick(1)
		rects := s.placeFloaters(ui.Metrics{Safe: screen}, corner)
		for i, r := range rects {
			if r.KeptIn(screen) != r {
				t.Fatalf("at tick %d, %v is off the screen", tick, r)
			}
			for _, other := range rects[:i] {
				if r.Intersect(other).H > 0.01 {
					t.Fatalf("at tick %d, %v overlaps %v", tick, r, other)
				}
			}
		}
	}
}

func TestOnlyHeavyBlowsStopAndShake(t *testing.T) {
	for _, c := range []struct {
		weight        float64
		stops, shakes bool
	}{{0.1, false, false}, {0.3, false, true}, {1, true, true}} {
		var s Animator[int]
		s.Jolt(c.weight)
		if stops, shakes := s.Frozen(), s.Shake() != (geom.Point{}); stops != c.stops || shakes != c.shakes {
			t.Errorf("a weight of %v: stops is %v and shakes is %v", c.weight, stops, shakes)
		}
		for range 60 {
			s.Tick(1)
		}
		if s.Frozen() || s.Shake() != (geom.Point{}) {
			t.Errorf("a weight of %v is still felt after a second", c.weight)
		}
	}
}
