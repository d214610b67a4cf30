package shop

import (
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/wording"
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

func TestALanternThatCannotGrowIsSoldNoSlot(t *testing.T) {
	for most, sells := range map[string]bool{"3": false, "4": true} {
		run := playtest.Given("room: shop, gold: 500, lantern: t_box", "lanterns: [{id: t_box, title: Box, slots: 3, most_slots: "+most+"}]")
		slot := playtest.OnPhone(t, run, New).Control(engine.BuySlot.String())
		if slot.Disabled == sells || strings.Contains(slot.Label, "the lantern cannot grow") == sells {
			t.Errorf("with at most %s slots, the service is %q (disabled: %v)", most, slot.Label, slot.Disabled)
		}
	}
}

func TestEveryWareShowsBothFacesOnEveryScreen(t *testing.T) {
	run := playtest.Given("room: shop, gold: 500")
	r := playtest.OnPhone(t, run, New)
	for _, size := range [][2]float64{{360, 640}, {390, 844}, {844, 390}, {1280, 720}} {
		r.Resize(size[0], size[1])
		for _, sale := range run.View().Shop {
			if id := ui.ID("ware", sale.Command.Item); sale.Command.Type == engine.Buy {
				if r.Reveal(id); min(r.Rect(id).W, r.Rect(id).H) < ui.Touch {
					t.Errorf("at %v, %s is %v", size, id, r.Rect(id))
				}
			}
			if def := sale.Card; def != nil {
				r.WantDrawn(wording.Play(&def.Plain.Play, nil).String(), wording.Passive(&def.Plain.Pane, 1))
			}
		}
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
