package widget

import (
	"math"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A Stopwatch times what a room shows off. It starts when it is first read. No control
// waits for it, though what it times may cover some briefly: see [ui.Frame.BlockBriefly].
type Stopwatch struct {
	started float64
	running bool
}

// Elapsed is seconds of animation, which pass faster at a higher speed.
type Elapsed float64

// Read returns the time at a frame.
func (w *Stopwatch) Read(f *ui.Frame) Elapsed {
	if !w.running {
		w.started, w.running = f.Clock, true
	}
	if math.IsInf(f.Speed, 1) {
		return Elapsed(f.Speed)
	}
	return Elapsed((f.Clock - w.started) * f.Speed)
}

// Through returns how much of a span of time has passed, from 0 to 1.
func (e Elapsed) Through(from, length float64) float64 {
	return geom.Clamp((float64(e)-from)/length, 0, 1)
}

// Eased is Through, slowing towards the end.
func (e Elapsed) Eased(from, length float64) float64 {
	left := 1 - e.Through(from, length)
	return 1 - left*left*left
}

// Flown returns where something is, a fraction t of the way from one place to
// another. With reduced motion it is at the end from the start.
func Flown(f *ui.Frame, from, to geom.Rect, t float64) geom.Rect {
	if f.ReducedMotion || t >= 1 {
		return to
	}
	return geom.Around(from.Centre().Towards(to.Centre(), t), geom.Lerp(from.W, to.W, t), geom.Lerp(from.H, to.H, t))
}
