package widget

import (
	"math"
	"testing"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

func TestAStopwatchKeepsToTheFramesSpeed(t *testing.T) {
	for speed, want := range map[float64]float64{1: 0.25, 2: 0.5, 4: 1, math.Inf(1): 1} {
		f := &ui.Frame{Clock: 8, Speed: speed}
		var w Stopwatch
		w.Read(f)
		f.Clock += 0.25
		if got := w.Read(f).Through(0, 1); got != want {
			t.Errorf("at speed %v a quarter of a second is %v of one, want %v", speed, got, want)
		}
	}
}

func TestNothingFliesWithReducedMotion(t *testing.T) {
	from, to := geom.R(0, 0, 10, 10), geom.R(100, 0, 10, 10)
	f := &ui.Frame{}
	if got := Flown(f, from, to, 0.5); got != from.Move(50, 0) {
		t.Errorf("halfway is %v", got)
	}
	f.ReducedMotion = true
	if Flown(f, from, to, 0.5) != to {
		t.Error("it flies with reduced motion")
	}
}
