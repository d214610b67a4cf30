package sound

import (
	"slices"
	"testing"
)

func TestEveryCueIsHeardPromptlyAndEndsCleanly(t *testing.T) {
	names := map[string]bool{}
	for cue := NoCue + 1; cue < Cues; cue++ {
		if names[cue.String()] || cue.String() == "" {
			t.Errorf("cue %d is named %q", cue, cue)
		}
		names[cue.String()] = true
		t.Run(cue.String(), func(t *testing.T) {
			frames := hear(6, Effect{Cue: cue})
			checkLevels(t, frames)
			start := slices.IndexFunc(frames, func(f Frame) bool { return peak([]Frame{f}) > 1e-9 })
			if start > Rate/100 || peak(frames[start:][:2]) > click {
				t.Errorf("it starts at frame %d, at %v", start, peak(frames[start:][:2]))
			}
			if end := peak(during(frames, 5.9, 0.1)); end > 1e-4 {
				t.Errorf("it ends at %v", end)
			}
			checkLevels(t, hear(2, Effect{Cue: cue, Weight: 1, ChainIndex: 10, Pan: 1}))
		})
	}
}

func TestAChainClimbsTheScaleAndNeverTurnsShrill(t *testing.T) {
	// D5 up to D7 by the notes of D minor pentatonic, then the top octave again.
	want := []int{74, 77, 79, 81, 84, 86, 89, 91, 93, 96, 98, 89, 91, 93, 96, 98, 89}
	pane := recipes[Pane].notes[0]
	for index, pitch := range want {
		if got := (pane.degree + climb(index)).pitch(); int(got) != pitch {
			t.Errorf("rung %d has pitch %d, want %d", index, got, pitch)
		}
	}
	if first, last := pane.note(Effect{}, 1), pane.note(Effect{ChainIndex: 500}, 1); last.Hz <= first.Hz || last.Hz > 4.001*first.Hz {
		t.Errorf("a chain goes from %v Hz to %v", first.Hz, last.Hz)
	}
}

func TestAHeavyBlowIsLowerLouderAndLonger(t *testing.T) {
	crossings := func(frames []Frame) (n int) {
		for i := 1; i < len(frames); i++ {
			if frames[i-1][0] < 0 && frames[i][0] >= 0 {
				n++
			}
		}
		return n
	}
	lightHit, heavyHit := Effect{Cue: Strike}, Effect{Cue: Strike, Weight: 1}
	light, heavy := hear(0.2, lightHit), hear(0.2, heavyHit)
	if l, h := crossings(light), crossings(heavy); h >= l {
		t.Errorf("it crosses zero %d times, and a light one %d", h, l)
	}
	if gain := loudness(heavy) - loudness(light); gain < 4 {
		t.Errorf("it is only %.1f dB louder", gain)
	}
	if l, h := lightHit.Vibration(), heavyHit.Vibration(); h.Length <= l.Length || h.Strength <= l.Strength || h.Strength > 1 {
		t.Errorf("it buzzes %v, and a light one %v", h, l)
	}
}

func TestFiveHundredHitsAtOnceAreTheFewThatMatter(t *testing.T) {
	var q queue
	for n := range 500 {
		q.add(Effect{Cue: []Cue{Draw, Pane, Strike, Discard, Shatter, Boon, Tick}[n%7], Weight: float64(n%3) / 2}, 0)
	}
	var heard []Effect
	for now := 0.0; now < 1; now += 0.001 {
		if h, _, ok := q.next(now); ok {
			heard = append(heard, h)
		}
	}
	want := []Effect{{Cue: Shatter, Weight: 1}, {Cue: Strike, Weight: 1}, {Cue: Pane, Weight: 1}, {Cue: Boon, Weight: 1}}
	if !slices.Equal(heard, want) {
		t.Errorf("heard %v, want %v", heard, want)
	}
}

func TestACueRestsBetweenSoundings(t *testing.T) {
	var q queue
	heard := 0
	for now := 0.0; now < 0.99; now += 0.001 {
		q.add(Effect{Cue: Shatter}, now)
		if _, _, ok := q.next(now); ok {
			heard++
		}
	}
	if want := int(1 / recipes[Shatter].rest); heard != want {
		t.Errorf("it sounded %d times in a second, want %d", heard, want)
	}
}

func TestACrowdIsThinnedOut(t *testing.T) {
	var q queue
	heard := map[Cue]int{}
	for now := 0.0; now < 10; now += 0.001 {
		for _, cue := range []Cue{Strike, Pane, Draw, Shield, Tap} {
			q.add(Effect{Cue: cue}, now)
		}
		h, _, _ := q.next(now)
		heard[h.Cue]++
	}
	if all := heard[Strike] + heard[Pane] + heard[Draw] + heard[Shield] + heard[Tap]; all > 150 || heard[Pane] < all/5 {
		t.Errorf("ten seconds have %v, want at most 15 a second, and panes among the blows", heard)
	}
}

func TestALongChainIsNoLouderThanOneHeavyBlow(t *testing.T) {
	m, mood := NewMixer(), Mood{Effects: 1}
	var frames []Frame
	for n := range 500 {
		m.Play(Effect{Cue: []Cue{Pane, Strike, Shield, Burn, Hurt, Toll, Energy}[n%7], ChainIndex: n % 4, Weight: float64(n%5) / 8})
		frames = append(frames, listen(m, mood, 1.0/60)...)
	}
	checkLevels(t, frames)
	if chain, blow := loudness(frames), loudness(hear(0.15, Effect{Cue: Strike, Weight: 1})); chain > blow {
		t.Errorf("the chain is at %.1f dB, and the blow at %.1f", chain, blow)
	}
}
