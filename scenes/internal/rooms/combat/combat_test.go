package combat

import (
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/play/playtest"
	"github.com/glasswick/glasswick/scenes/internal/prefs"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// spar opens a fight against a post, and waits for the deal.
func spar(t *testing.T, hand, panes string) (*playtest.Host, *fight) {
	run, events := playtest.Spar(hand, panes)
	a := playtest.NewHost(t, run.Inspect().Library(), engine.InCombat, New)
	a.Play(run, events)
	a.Pass(60)
	s, _ := a.Session.Room.(*fight)
	return a, s
}

func TestACardBeginsToLiftInTheTickThatSelectsIt(t *testing.T) {
	a, s := spar(t, "t_jab t_jab", "t_jab")
	for _, card := range []engine.UID{1, 2} {
		resting := s.hand.poses[card]
		a.Click(a.Rect(ui.ID("card", card)).Centre())
		a.Pass(1)
		if now := s.hand.poses[card]; now.rect.H <= resting.rect.H {
			t.Errorf("card %d has not begun to lift: %v, from %v", card, now, resting)
		}
		a.Click(a.Rect("target:1").Centre())
		a.Pass(1)
	}
}

func TestPanesFlareOneByOneInResolverOrder(t *testing.T) {
	const prism, jab = 2, 3 // the multiplier hangs first, but acts last
	a, s := spar(t, "t_jab", "t_prism t_jab")
	s.session.Issue(engine.Command{Type: engine.Play, Card: 1, Target: 1})
	var lit []engine.UID
	var totals []int64
	for ; s.session.Shown().Fighters[1].HP == 900; a.Pass(1) {
		if s.count.event == nil {
			continue
		}
		totals = append(totals, s.count.event.Ledger.After(s.count.counted))
		for pane := range s.session.Flares {
			if !slices.Contains(lit, pane) {
				lit = append(lit, pane)
			}
		}
		if len(lit) != s.count.counted {
			t.Fatalf("panes %v have flared with %d lines counted", lit, s.count.counted)
		}
	}
	totals = slices.Compact(totals)
	if !slices.Equal(lit, []engine.UID{jab, prism}) || !slices.Equal(totals, []int64{40, 42, 84}) {
		t.Errorf("the panes flared as %v while the number went %v", lit, totals)
	}
}

func TestAChainOf500HitsIsNot500Animations(t *testing.T) {
	for speed, mostTicks := range map[prefs.Speed]int{1: 360, 2: 180, 4: 90, prefs.Instant: 0} {
		a, s := spar(t, "t_hail", "t_hail")
		a.Settings().Speed = speed
		s.session.Issue(engine.Command{Type: engine.Play, Card: 1, Target: 1})
		ticks, busiest := 0, s.fx.Playing()
		for ; s.session.Player.Busy(); ticks++ {
			a.Pass(1)
			busiest = max(busiest, s.fx.Playing())
		}
		if hp := s.session.Shown().Fighters[1].HP; hp != 400 || ticks > mostTicks || busiest > 12 {
			t.Errorf("at speed %d the post has %d HP after %d ticks, with up to %d sights at once", speed, hp, ticks, busiest)
		}
	}
}

func TestReducedMotionLeavesTheFieldStill(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		a, s := spar(t, "t_jab", "")
		a.Settings().ReducedMotion = reduced
		s.session.Issue(engine.Command{Type: engine.Play, Card: 1, Target: 1})
		shook, moved := false, false
		for range 90 {
			a.Pass(1)
			l := s.layOut()
			shook, moved = shook || l.shake != geom.Point{}, moved || s.figurePose(&ui.Frame{Metrics: a.Metrics()}, l, 1) != pose{rect: l.stands[1].figure}
		}
		if shook == reduced || moved == reduced {
			t.Errorf("with reduced motion %v, shook is %v and moved is %v", reduced, shook, moved)
		}
	}
}

func TestChangedNumbersHaveLedgers(t *testing.T) {
	a, _ := spar(t, "t_jab", "t_bargain")
	for _, c := range []struct{ control, want string }{
		{"energy", "3 base, +1 Bargain pane = 4"},
		{"card:1", "1 base, −1 Bargain pane = 0"},
		{"fighter:1", "900 base, +5 Bargain pane = 905"},
		{"fighter:1", "5000 base, +1 Bargain pane = 5001"},
		{"end-turn", "5001"},
	} {
		if tip := a.Tip(c.control); !strings.Contains(tip, c.want) {
			t.Errorf("the tip of %s lacks %q:\n%s", c.control, c.want, tip)
		}
	}
	if label := a.Control("end-turn").Label; !strings.Contains(label, "you will die") {
		t.Errorf("a lethal End turn says %q", label)
	}
}

func TestTheLeftHandedFightIsAMirror(t *testing.T) {
	a, _ := spar(t, "t_jab", "")
	for _, size := range [][2]float64{{360, 640}, {390, 844}, {844, 390}, {1280, 720}} {
		a.Resize(size[0], size[1])
		for _, id := range []string{"end-turn", "undo", "pile:draw", "fighter:1"} {
			var middles [2]float64
			for i := range middles {
				a.Settings().LeftHanded = i == 1
				middles[i] = a.Rect(id).Centre().X * a.Metrics().Zoom
			}
			if off := middles[0] + middles[1] - size[0]; max(off, -off) > 0.01 {
				t.Errorf("at %v, %s is at %v for the two hands", size, id, middles)
			}
		}
	}
}
