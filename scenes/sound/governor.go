package sound

import (
	"math"

	"github.com/glasswick/glasswick/scenes/sound/internal/synth"
)

// loudest is a little over the root mean square of the game's own music, at its loudest.
const loudest = 0.08

// A governor turns a pack's piece down until it is no louder than the game's own.
// It never turns it up again, so the piece keeps its dynamics and does not pump.
type governor struct {
	power float64 // the mean square of the last moments
	cut   float64
}

func (g *governor) process(b *synth.Block) {
	const memory = 0.1 // seconds
	sum := 0.0
	for i := range synth.BlockSize {
		sum += b.Left[i]*b.Left[i] + b.Right[i]*b.Right[i]
	}
	g.power += (sum/(2*synth.BlockSize) - g.power) * synth.BlockTime / memory
	gain := 1 - g.cut
	g.cut = max(g.cut, 1-loudest/max(loudest, math.Sqrt(g.power)))
	step := (1 - g.cut - gain) / synth.BlockSize
	for i := range synth.BlockSize {
		gain += step
		b.Left[i] *= gain
		b.Right[i] *= gain
	}
}
