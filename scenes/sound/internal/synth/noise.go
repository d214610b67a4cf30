package synth

import "math"

// A noiseVoice is one note of noise, through a state-variable filter.
type noiseVoice struct {
	noise
	random       uint32
	tuning, rise float64 // the filter's coefficient, and its factor for each frame
	level, fall  float64
	flare        float64
	low, band    float64
	dull, duller float64
}

func (h *noiseVoice) strike(n *Note, seed uint32) {
	*h = noiseVoice{
		noise: n.Timbre.noise, random: seed | 1, level: 1, fall: decay(n.Length), flare: 1,
		tuning: 2 * math.Sin(math.Pi*n.Hz/Rate), rise: math.Pow(n.Timbre.noise.sweep, 1/(n.Length*Rate)),
	}
}

// next is a xorshift generator's next number, from −1 to 1.
func (h *noiseVoice) next() float64 {
	h.random ^= h.random << 13
	h.random ^= h.random >> 17
	h.random ^= h.random << 5
	return float64(int32(h.random)) / (1 << 31)
}

// render adds the next frames to out, and reports whether there will be more.
func (h *noiseVoice) render(out []float64) bool {
	const (
		stable    = 1     // the filter's greatest coefficient, which is 8 kHz
		flareFall = 0.995 // 4 ms
		embers    = 0.3   // the level between flares
	)
	// A narrow band passes less, so this keeps every band about as loud.
	even := math.Sqrt(h.width / h.tuning)
	for i := range out {
		in := h.next() * h.level * even
		if h.crackle > 0 {
			h.flare *= flareFall
			if math.Abs(h.next()) < h.crackle/Rate {
				h.flare = 1 + h.next()/2
			}
			in *= embers + h.flare
		}
		h.low += h.tuning * h.band
		h.band += h.tuning * (in - h.low - h.width*h.band)
		// The filter's skirt is wide, and would leave a hiss far above the band.
		h.dull += (h.band - h.dull) * 0.5
		h.duller += (h.dull - h.duller) * 0.5
		out[i] += h.duller
		h.tuning, h.level = min(h.tuning*h.rise, stable), h.level*h.fall
	}
	return h.level > inaudible
}
