package synth

import "math"

const (
	mostPartials = 8
	// highest is the frequency above which a partial is left out, well short of aliasing.
	highest = 15000
	// inaudible is the amplitude, relative to the note's, at which a partial is dropped: −70 dB.
	inaudible = 3e-4
)

// A resonator is a decaying sine, made by the recurrence y₀ = a·y₁ − b·y₂.
type resonator struct {
	a, b, y1, y2 float64
	left         int // frames until it is inaudible
}

// A bank is the partials of one note that still sound.
type bank struct {
	resonators [mostPartials]resonator
	count      int
}

func (k *bank) strike(n *Note) {
	*k = bank{}
	for _, p := range n.Timbre.partials {
		if n.Hz*p.ratio > highest {
			continue
		}
		turn, r, left := 2*math.Pi*n.Hz*p.ratio/Rate, 1.0, math.MaxInt
		if !n.Timbre.Held {
			r = decay(n.Length * p.life)
			left = int(math.Log(inaudible/p.gain) / math.Log(r))
		}
		// The two frames before a sine's upward crossing of zero.
		y1, y2 := -p.gain*math.Sin(turn)/r, -p.gain*math.Sin(2*turn)/(r*r)
		k.resonators[k.count] = resonator{2 * r * math.Cos(turn), r * r, y1, y2, left}
		k.count++
	}
}

// render adds the next frames to out, and reports whether there will be more.
func (k *bank) render(out []float64) bool {
	// Each recurrence waits on its last result, so four together cost little more than one.
	for i := 0; i < k.count; i += 4 {
		p, q, r, s := &k.resonators[i], &k.resonators[i+1], &k.resonators[i+2], &k.resonators[i+3]
		p1, p2, q1, q2, r1, r2, s1, s2 := p.y1, p.y2, q.y1, q.y2, r.y1, r.y2, s.y1, s.y2
		for j := range out {
			p1, p2 = p.a*p1-p.b*p2, p1
			q1, q2 = q.a*q1-q.b*q2, q1
			r1, r2 = r.a*r1-r.b*r2, r1
			s1, s2 = s.a*s1-s.b*s2, s1
			out[j] += p1 + q1 + r1 + s1
		}
		p.y1, p.y2, q.y1, q.y2, r.y1, r.y2, s.y1, s.y2 = p1, p2, q1, q2, r1, r2, s1, s2
	}
	for i := k.count - 1; i >= 0; i-- {
		k.resonators[i].left -= len(out)
		if k.resonators[i].left <= 0 {
			k.count--
			k.resonators[i], k.resonators[k.count] = k.resonators[k.count], resonator{}
		}
	}
	return k.count > 0
}
