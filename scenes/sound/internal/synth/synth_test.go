package synth

import (
	"math"
	"math/cmplx"
	"slices"
	"testing"
)

// A sine has one partial, so that how steep it may be is known exactly.
var (
	heldSine   = &Timbre{Held: true, attack: 0.02, release: 0.02, partials: []partial{{ratio: 1, gain: 1}}}
	struckSine = &Timbre{attack: 0.002, partials: []partial{{1, 1, 1}}}
)

// record returns the left channel of so many seconds.
func record(seconds float64, render func(*Block)) (samples []float64) {
	for range int(seconds / BlockTime) {
		var b Block
		render(&b)
		samples = append(samples, b.Left[:]...)
	}
	return samples
}

func solo(n Note, seconds float64) []float64 {
	e := NewEnsemble(1)
	n.Gain, n.Pan = 1, -1
	e.Play(n)
	return record(seconds, e.Render)
}

func peak(samples []float64) float64 { return max(slices.Max(samples), -slices.Min(samples)) }

// steepest is the greatest step between two samples, counting the silence before them.
func steepest(samples []float64) (step float64) {
	last := 0.0
	for _, s := range samples {
		step, last = max(step, math.Abs(s-last)), s
	}
	return step
}

// slope is the steepest step of a sine of amplitude 1.
func slope(hz float64) float64 { return 2 * math.Pi * hz / Rate }

func amplitudeAt(samples []float64, hz float64) float64 {
	var sum complex128
	for i, s := range samples {
		sum += cmplx.Rect(s, slope(hz)*float64(i))
	}
	return 2 * cmplx.Abs(sum) / float64(len(samples))
}

func TestANoteHasItsPitchAndItsDecay(t *testing.T) {
	if hz := Pitch(57).Hz(); hz != 220 {
		t.Errorf("A3 is %v Hz", hz)
	}
	held := solo(Note{Timbre: heldSine, Hz: 440, Length: 2}, 1)
	if on, off := amplitudeAt(held, 440), amplitudeAt(held, 441); on < 0.98 || off > 0.02 {
		t.Errorf("440 Hz has amplitude %v, and 441 Hz %v", on, off)
	}
	struck := solo(Note{Timbre: struckSine, Hz: 1000, Length: 1}, 1)
	if dB := 20 * math.Log10(peak(struck[Rate/2:])); math.Abs(dB+30) > 0.1 {
		t.Errorf("half-way through its length it is at %.2f dB, want −30", dB)
	}
}

func TestADelayIsExactToTheFrame(t *testing.T) {
	note := Note{Timbre: Glass, Hz: 440, Length: 1}
	prompt := solo(note, 0.1)
	note.Delay = 1.0 / 64
	if late := solo(note, 0.2); !slices.Equal(late[Rate/64:][:len(prompt)], prompt) || peak(late[:Rate/64]) > 0 {
		t.Error("the delayed note is not the same note, later")
	}
}

func TestAPartialTooHighToPlayDoesNotAlias(t *testing.T) {
	const hz, ratio = 5000, 5.42
	if alias := amplitudeAt(solo(Note{Timbre: Glass, Hz: hz, Length: 2}, 0.2), Rate-hz*ratio); alias > 1e-4 {
		t.Errorf("the alias has amplitude %v", alias)
	}
}

func TestEveryTimbreStartsAndEndsInSilence(t *testing.T) {
	for i, timbre := range []*Timbre{Glass, Shard, Bell, Chime, Drop, Thud, Rim, Flute, Organ, Reed, Cut, Swish, Fire, Grit} {
		for _, hz := range []float64{40, 700, 14000} {
			samples := solo(Note{Timbre: timbre, Hz: hz, Length: 0.3}, 1)
			end := len(samples)
			for end > 0 && samples[end-1] == 0 {
				end--
			}
			if end < 8 || end == len(samples) || !(peak(samples) < 3) {
				t.Fatalf("timbre %d at %v Hz lasts %d frames and peaks at %v", i, hz, end, peak(samples))
			}
			if first, last := peak(samples[:2]), peak(samples[end-4:end]); first > 0.005 || last > 0.002 {
				t.Errorf("timbre %d at %v Hz starts at %v and ends at %v", i, hz, first, last)
			}
		}
	}
}

func TestAStolenVoiceFadesOut(t *testing.T) {
	const hz = 50
	e := NewEnsemble(1)
	e.Play(Note{Timbre: heldSine, Hz: hz, Gain: 1, Pan: -1, Length: 9})
	samples := record(0.107, e.Render) // ends near a crest
	e.Play(Note{Timbre: heldSine, Hz: hz, Gain: 1, Pan: 1, Length: 9})
	samples = append(samples, record(0.1, e.Render)...)
	if step := steepest(samples); step > 1.3*slope(hz) {
		t.Errorf("the steepest step is %v, and the wave's own is %v", step, slope(hz))
	}
	if left := peak(samples[len(samples)-Rate/20:]); left > 1e-9 || e.Sounding() != 1 {
		t.Errorf("the old note is still at %v, among %d", left, e.Sounding())
	}
}

func TestAFloodOfNotesKeepsToTheVoices(t *testing.T) {
	e := NewEnsemble(4)
	for range 500 {
		e.Play(Note{Timbre: Bell, Hz: 300, Gain: 1, Length: 5})
	}
	record(2*dampTime, e.Render)
	if e.Sounding() != 4 {
		t.Errorf("%d notes are sounding, want 4", e.Sounding())
	}
}

func TestAFaderNeverJumps(t *testing.T) {
	var ones Block
	for i := range ones.Left {
		ones.Left[i] = 1
	}
	var f Fader
	var samples []float64
	for _, target := range []float64{1, 0.2, 0} {
		samples = append(samples, record(0.2, func(b *Block) { f.Mix(b, &ones, target, 0.1) })...)
		if f.Level != target {
			t.Errorf("the level is %v, want %v", f.Level, target)
		}
	}
	if step := steepest(samples); step > 1.001/(0.1*Rate) {
		t.Errorf("the steepest step is %v", step)
	}
}

func TestTheLimiterTurnsDownWithoutClippingAndRemovesDC(t *testing.T) {
	const hz = 1000
	var l Limiter
	frame := 0
	through := func(amplitude, offset float64) []float64 {
		return record(2, func(b *Block) {
			for i := range b.Left {
				b.Left[i] = offset + amplitude*math.Sin(slope(hz)*float64(frame))
				frame++
			}
			l.Process(b)
		})
	}
	loud := through(8, 0)
	// A clipped wave would cross zero as steeply as the one that went in.
	if peak(loud) > Ceiling+1e-9 || steepest(loud) > 1.1*Ceiling*slope(hz) {
		t.Errorf("it peaks at %v with steps of %v", peak(loud), steepest(loud))
	}
	if quiet := through(0.5, 0.3); math.Abs(peak(quiet[len(quiet)-Rate/10:])-0.5) > 0.01 {
		t.Errorf("a wave of 0.5 on an offset comes out at %v", peak(quiet[len(quiet)-Rate/10:]))
	}
}

func TestTheHallRingsForItsTime(t *testing.T) {
	r, e := NewReverb(), NewEnsemble(1)
	e.Play(Note{Timbre: Cut, Hz: 400, Gain: 1, Length: 0.1})
	samples := record(2.5, func(b *Block) {
		var dry Block
		e.Render(&dry)
		r.Add(b, &dry)
	})
	power := func(second int) (sum float64) {
		for _, s := range samples[second*Rate:][:Rate/3] {
			sum += s * s
		}
		return sum
	}
	if fall, want := 10*math.Log10(power(1)/power(2)), 60/ReverbTime; math.Abs(fall-want) > 4 {
		t.Errorf("it falls by %.1f dB a second, want %.1f", fall, want)
	}
}
