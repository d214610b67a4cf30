package sound

import (
	"math"
	"testing"

	"github.com/glasswick/glasswick/scenes/sound/internal/synth"
)

const perTick = Rate / 60

// listen runs a mixer for a time, as the game does.
func listen(m *Mixer, mood Mood, seconds float64) []Frame {
	frames := make([]Frame, int(math.Round(seconds*60))*perTick)
	for at := 0; at < len(frames); at += perTick {
		m.Set(mood)
		m.Render(frames[at:][:perTick])
	}
	return frames
}

// hear returns some effects, all played in one tick at full volume.
func hear(seconds float64, hits ...Effect) []Frame {
	m, mood := NewMixer(), Mood{Effects: 1}
	listen(m, mood, 0.2)
	for _, h := range hits {
		m.Play(h)
	}
	return listen(m, mood, seconds)
}

func during(frames []Frame, from, seconds float64) []Frame {
	return frames[int(from*Rate):][:int(seconds*Rate)]
}

func peak(frames []Frame) float64 {
	var most float32
	for _, f := range frames {
		most = max(most, f[0], -f[0], f[1], -f[1])
	}
	return float64(most)
}

// loudness is the mean power in dB.
func loudness(frames []Frame) float64 {
	sum := 0.0
	for _, f := range frames {
		sum += float64(f[0]*f[0] + f[1]*f[1])
	}
	return 10 * math.Log10(sum/float64(2*len(frames)))
}

// click is the least step that counts as one: −54 dB.
const click = 0.002

// sharpest is the size of the worst break in the wave. The twelfth difference
// is all but blind to the partials of music, which lie under 8 kHz, and it is
// scaled so that a step reads as its own height.
func sharpest(frames []Frame) (worst float64) {
	const order, stepReads = 12, 462
	for side := range 2 {
		var last [order]float64
		for _, f := range frames {
			d := float64(f[side])
			for i := range last {
				d, last[i] = d-last[i], d
			}
			if size := math.Abs(d) / stepReads; size > worst {
				worst = size
			}
		}
	}
	return worst
}

func checkLevels(t *testing.T, frames []Frame) {
	t.Helper()
	if p := peak(frames); !(p > 0.01 && p <= synth.Ceiling+1e-6) {
		t.Errorf("it peaks at %v", p)
	}
	for side := range 2 {
		sum := 0.0
		for _, f := range frames {
			sum += float64(f[side])
		}
		if dc := sum / float64(len(frames)); math.Abs(dc) > 1e-4 {
			t.Errorf("channel %d has DC of %v", side, dc)
		}
	}
}

func TestTheEarFindsAPlantedClick(t *testing.T) {
	frames := listen(NewMixer(), Mood{Piece: Boss, Music: 1}, 2)
	for i := Rate; i < len(frames); i++ {
		frames[i][1] += 2 * click
	}
	if got := sharpest(frames); got < 1.5*click {
		t.Errorf("a step of %v reads as %v", 2*click, got)
	}
}
