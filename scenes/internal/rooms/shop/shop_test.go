package shop

import (
	"slices"
	"testing"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/play/playtest"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

func TestSettingAPaneThatWouldNotCountSaysSo(t *testing.T) {
	for card, want := range map[string][]string{"blow": {"It does nothing", "Set it anyway"}, "blow+": {"Your Blow pane will do nothing"}} {
		run := playtest.Given("room: shop, gold: 500, hand: ["+card+", guard], panes: [blow]", playtest.Blow)
		r := playtest.OnPhone(t, run, New)
		r.Tap("set")
		r.Tap("pick:1")
		r.WantDrawn(want...)
	}
}

func TestTheFullestShopHasRoomForEveryTouch(t *testing.T) {
	for _, screen := range []geom.Rect{{W: 360, H: 600}, {W: 390, H: 844}, {W: 640, H: 340}, {W: 844, H: 390}, {W: 1180, H: 660}, {W: 2560, H: 1440}} {
		for _, leftHanded := range []bool{false, true} {
			m := ui.Measure(screen, screen)
			m.LeftHanded = leftHanded
			l := layOut(m, 3, 4)
			places := []geom.Rect{l.exit, l.wares}
			for _, b := range slices.Concat(l.oils, l.services) {
				places = append(places, b.whole)
			}
			for i, r := range places {
				overlaps := slices.ContainsFunc(places[:i], func(s geom.Rect) bool { return !r.Inset(0.01, 0.01).Intersect(s).Empty() })
				if overlaps || min(r.W, r.H) < ui.Touch || r.KeptIn(m.Safe) != r {
					t.Errorf("on %v, place %d is %v (overlapping: %v)", screen, i, r, overlaps)
				}
			}
		}
	}
}
