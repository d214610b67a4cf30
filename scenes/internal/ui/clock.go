package ui

import "math"

// Ambient is the clock of whatever moves by itself. Reduced motion stops it.
func (f *Frame) Ambient() float64 {
	if f.ReducedMotion {
		return 0
	}
	return f.Clock
}

// Pulse swings between 0 and 1, for whatever is waiting to be tapped.
func (f *Frame) Pulse() float64 { return 0.5 + 0.5*math.Sin(f.Clock*4) }
