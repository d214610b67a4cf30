package synth

import (
	"math"
	"slices"
)

// dampTime is how long a voice takes to make way for another, in seconds.
const dampTime = 0.02

// A voice is a note that is sounding, or about to.
type voice struct {
	bank        bank
	hiss        noiseVoice
	timbre      *Timbre
	left, right float64
	wait, hold  int // frames until it starts, and until it is let go
	// The gate opens at the start and closes at the end, so that neither is a step.
	gate, slope float64
	damped      bool
}

// An Ensemble plays a limited number of notes at once.
type Ensemble struct {
	voices []voice // oldest first
	most   int
	seed   uint32
}

// NewEnsemble returns an ensemble of so many voices.
func NewEnsemble(voices int) *Ensemble {
	// The spare places are for voices that are being damped.
	return &Ensemble{voices: make([]voice, 0, 2*voices), most: voices}
}

// Sounding is the number of notes that are not yet over.
func (e *Ensemble) Sounding() int { return len(e.voices) }

// Clear forgets every note at once, so it is only for an ensemble that is not being heard.
func (e *Ensemble) Clear() { e.voices = e.voices[:0] }

// Play starts a note, damping an old one if every voice is taken. If notes come
// faster than others can be damped, it is dropped.
func (e *Ensemble) Play(n Note) {
	if len(e.voices) == cap(e.voices) {
		return
	}
	e.makeRoom()
	sin, cos := math.Sincos((min(max(n.Pan, -1), 1) + 1) * math.Pi / 4)
	v := voice{
		timbre: n.Timbre, left: n.Gain * cos, right: n.Gain * sin,
		wait: int(n.Delay * Rate), hold: math.MaxInt, slope: 1 / (n.Timbre.attack * Rate),
	}
	if n.Timbre.Held {
		v.hold = int(n.Length * Rate)
	}
	if n.Timbre.partials != nil {
		v.bank.strike(&n)
	} else {
		e.seed += 0x9e3779b9
		v.hiss.strike(&n, e.seed)
	}
	e.voices = append(e.voices, v)
}

// makeRoom damps the oldest voice, though a struck one, which has faded, before a held one.
func (e *Ensemble) makeRoom() {
	var oldest *voice
	live := 0
	for i := range e.voices {
		if v := &e.voices[i]; !v.damped {
			live++
			if oldest == nil || oldest.timbre.Held && !v.timbre.Held {
				oldest = v
			}
		}
	}
	if live >= e.most {
		oldest.damped, oldest.wait, oldest.slope = true, 0, -1/(dampTime*Rate)
	}
}

// Render writes the next block.
func (e *Ensemble) Render(out *Block) {
	*out = Block{}
	for i := len(e.voices) - 1; i >= 0; i-- {
		if !e.voices[i].render(out) {
			e.voices = slices.Delete(e.voices, i, i+1)
		}
	}
}

// render adds the voice's next block to out, and reports whether there will be more.
func (v *voice) render(out *Block) (more bool) {
	if v.wait >= BlockSize {
		v.wait -= BlockSize
		return true
	}
	var mono [BlockSize]float64
	part := mono[v.wait:]
	v.wait = 0
	if v.timbre.partials != nil {
		more = v.bank.render(part)
	} else {
		more = v.hiss.render(part)
	}
	v.hold -= len(part)
	if v.hold < 0 && v.slope > 0 {
		v.slope = -1 / (v.timbre.release * Rate)
	}
	if v.gate < 1 || v.slope < 0 {
		v.shape(part)
	}
	left, right := v.left, v.right
	for i := range mono {
		out.Left[i] += mono[i] * left
		out.Right[i] += mono[i] * right
	}
	return more && v.gate > 0
}

func (v *voice) shape(part []float64) {
	gate := v.gate
	for i := range part {
		gate += v.slope
		if gate > 1 {
			gate = 1
		} else if gate < 0 {
			gate = 0
		}
		part[i] *= gate * gate * (3 - 2*gate)
	}
	v.gate = gate
}
