package sound

import "github.com/glasswick/glasswick/scenes/sound/internal/synth"

// A degree is a note of the D minor pentatonic scale, counted up from D2. Every
// effect is made of them, so any that sound together make a chord.
type degree int

const (
	d2, _, _, a2, _ degree = 5 * iota, 5*iota + 1, 5*iota + 2, 5*iota + 3, 5*iota + 4
	d3, f3, g3, a3, c4
	d4, f4, g4, a4, c5
	d5, f5, g5, a5, c6
	d6, f6, g6, a6, c7
	d7, f7, _, a7, _
)

var scale = [...]synth.Pitch{0, 3, 5, 7, 10}

func (d degree) pitch() synth.Pitch {
	const lowest, octave = 38, degree(len(scale))
	return lowest + synth.Pitch(d/octave*12) + scale[d%octave]
}

// climb is how many degrees up a place in a chain is. Past two octaves the
// chain runs up the second again and again, and so never turns shrill.
func climb(index int) degree {
	const octave = len(scale)
	if index <= 2*octave {
		return degree(max(index, 0))
	}
	return degree(octave + 1 + (index-1)%octave)
}

// A noteSpec is one note of an effect. Times are in seconds.
type noteSpec struct {
	timbre        *synth.Timbre
	degree        degree
	gain          float64
	delay, length float64
}

// note returns the note as it sounds for one effect.
func (s noteSpec) note(h Effect, gain float64) synth.Note {
	const deepest = 4 // degrees down, for the heaviest blow
	d := max(d2, s.degree+climb(h.ChainIndex)-degree(h.Weight*deepest))
	return synth.Note{
		Timbre: s.timbre, Hz: d.pitch().Hz(), Gain: s.gain * gain * (1 + 0.6*h.Weight), Pan: h.Pan,
		Delay: s.delay, Length: s.length * (1 + 1.5*h.Weight),
	}
}
