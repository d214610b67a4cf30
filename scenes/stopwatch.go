package scenes

import (
	"math"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/play/playback"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A stopwatch times what a room shows off. It starts when it is first read, and
// only drawing may depend on it, so that input never waits.
type stopwatch struct {
	started float64
	running bool
}

// elapsed is seconds of animation, which pass faster at a higher speed.
type elapsed float64

func (w *stopwatch) read(a *App) elapsed {
	if !w.running {
		w.started, w.running = a.clock, true
	}
	speed := a.settings.Speed
	if a.table != nil {
		speed = a.table.speed()
	}
	if speed == playback.Instant {
		return elapsed(math.Inf(1))
	}
	return elapsed((a.clock - w.started) * float64(speed))
}

// through returns how much of a span of time has passed, from 0 to 1.
func (e elapsed) through(from, length float64) float64 {
	return geom.Clamp((float64(e)-from)/length, 0, 1)
}

// eased is through, slowing towards the end.
func (e elapsed) eased(from, length float64) float64 {
	left := 1 - e.through(from, length)
	return 1 - left*left*left
}

// flown returns where something is, a fraction t of the way from one place to
// another. With reduced motion it is at the end from the start.
func flown(f *ui.Frame, from, to geom.Rect, t float64) geom.Rect {
	if f.ReducedMotion || t >= 1 {
		return to
	}
	return geom.Around(from.Centre().Towards(to.Centre(), t), geom.Lerp(from.W, to.W, t), geom.Lerp(from.H, to.H, t))
}
