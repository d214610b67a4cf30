package combat

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/art/fx"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/playback"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A ledgerCount is the ledger of a play as it is counted up, and for a while after.
type ledgerCount struct {
	event   *engine.Event // nil when there is none
	counted int
	// swell falls from 1 to 0 after each line, and linger counts the ticks that it has left.
	swell, linger float64
}

// tickCount follows the player's count, and lights each line's source in its turn.
func (s *fight) tickCount(step float64) {
	const lingering = 80
	t, w := &s.count, s.session.Player.Windup()
	t.swell = max(0, t.swell-step/10)
	if !w.Counting {
		t.linger -= step
		if t.linger <= 0 {
			*t = ledgerCount{}
		} else {
			t.counted = len(t.event.Ledger.Lines)
		}
		return
	}
	if t.event != w.Event {
		*t = ledgerCount{event: w.Event}
		clear(s.session.Flares)
	}
	for t.linger = lingering; t.counted < w.Counted; t.counted++ {
		if line := t.event.Ledger.Lines[t.counted]; !line.Lost {
			t.swell = 1
			s.highlight(line.Source)
			s.session.SoundSource(line.Source)
		}
	}
}

// drawWindup draws the light that a counted pane sends to the ledger, and a blow on its way.
func (s *fight) drawWindup(f *ui.Frame, l *frameLayout) {
	if f.ReducedMotion {
		return
	}
	if t := &s.count; t.swell > 0 && t.counted > 0 {
		if source := t.event.Ledger.Lines[t.counted-1].Source; source.Kind == engine.FromPane {
			pane, ledger := s.locate(l, s.panePlace(source.UID)), l.ledger
			fx.Bolt(f.Canvas, pane.Centre(), ledger.Centre(), fx.EaseOut(1-t.swell), 18*min(1, 3*t.swell), paint.Gold)
		}
	}
	// An enemy strikes in person.
	if w := s.session.Player.Windup(); w.Flight > 0 && w.Event.Source.Kind != engine.FromEnemy {
		from, to := s.locate(l, s.sourcePlace(w.Event.Source)), s.locate(l, place{onFighter, w.Event.Fighter})
		colour := paint.Flame
		if w.Event.Source.Kind == engine.FromStatus {
			colour = paint.Gloam
		}
		fx.Bolt(f.Canvas, from.Centre(), to.Centre(), w.Flight*(0.4+0.6*w.Flight), 24+30*playback.Weight(w.Event), colour)
	}
}
