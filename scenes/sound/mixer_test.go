package sound

import (
	"math"
	"slices"
	"testing"
)

func TestEachVolumeRulesItsOwnSounds(t *testing.T) {
	level := func(mood Mood) float64 {
		m := NewMixer()
		listen(m, mood, 0.2)
		m.Play(Effect{Cue: Pane})
		return loudness(listen(m, mood, 0.5))
	}
	music, cue := level(Mood{Piece: Title, Music: 1}), level(Mood{Effects: 1})
	for name, c := range map[string]struct{ got, want float64 }{
		"music at half":       {level(Mood{Piece: Title, Music: 0.5}), music - 12},
		"effects at half":     {level(Mood{Effects: 0.5}), cue - 12},
		"effects, music off":  {level(Mood{Piece: Title, Effects: 1}), cue},
		"effects, music full": {level(Mood{Music: 1, Effects: 1}), cue},
	} {
		if math.Abs(c.got-c.want) > 0.3 {
			t.Errorf("%s: %.1f dB, want %.1f", name, c.got, c.want)
		}
	}
	if both := level(Mood{Piece: Title}); !math.IsInf(both, -1) {
		t.Errorf("with both off it is at %.1f dB", both)
	}
}

func TestChangingAVolumeDoesNotClick(t *testing.T) {
	m := NewMixer()
	var frames []Frame
	for _, volume := range []float64{1, 0, 1, 0.3, 0.9, 0, 0.1, 1} {
		m.Play(Effect{Cue: Spared})
		frames = append(frames, listen(m, Mood{Piece: Title, Music: volume, Effects: volume}, 0.7)...)
	}
	if got := sharpest(frames); got > click {
		t.Errorf("there is a click of %v", got)
	}
}

func TestInTheBackgroundItFadesOutAndTheMusicWaits(t *testing.T) {
	for name, c := range map[string]struct {
		leave  func(*Mixer)
		within float64
	}{
		"on losing the focus": {(*Mixer).FadeOut, hushTime},
		"when the ticks stop": {func(*Mixer) {}, keepAlive + hushTime},
	} {
		t.Run(name, func(t *testing.T) {
			m, mood := NewMixer(), Mood{Piece: Title, Music: 1, Effects: 1}
			before := listen(m, mood, 2)
			if m.Idle() {
				t.Error("it is asleep while it plays")
			}
			c.leave(m)
			away := make([]Frame, 10*Rate)
			m.Render(away)
			m.Play(Effect{Cue: Shatter})
			if p := peak(during(away, c.within+0.01, 9)); p > 0 || !m.Idle() {
				t.Errorf("it is still at %v; asleep: %v", p, m.Idle())
			}
			if played := m.playbacks[0].now; played > 2.01+c.within {
				t.Errorf("the music went on to %.1f s", played)
			}
			back := listen(m, mood, 1)
			if got := sharpest(slices.Concat(before, away, back)); got > click || peak(back) < 0.05 {
				t.Errorf("it comes back at %v, with a click of %v", peak(back), got)
			}
		})
	}
}

func TestRenderingAllocatesNothing(t *testing.T) {
	// The count is the whole process's, so it may catch the runtime's own. A mixer's would be in every try.
	var counts []float64
	for range 3 {
		m, frames := NewMixer(), make([]Frame, perTick)
		counts = append(counts, testing.AllocsPerRun(1, func() {
			for range 120 {
				m.Set(Mood{Piece: Boss, Music: 1, Effects: 1})
				m.Play(Effect{Cue: Shatter})
				m.Render(frames)
			}
		}))
	}
	if slices.Min(counts) > 0 {
		t.Errorf("two seconds allocate %v times", counts)
	}
}

// An operation is one tick's sound, a sixtieth of a second.
func BenchmarkTick(b *testing.B) {
	for _, c := range []struct {
		name  string
		piece Piece
		cues  []Cue
	}{
		{"title", Title, nil},
		{"boss", Boss, nil},
		{"boss and a flood of cues", Boss, []Cue{Pane, Strike, Burn, Toll, Shatter}},
	} {
		b.Run(c.name, func(b *testing.B) {
			m, frames := NewMixer(), make([]Frame, perTick)
			for b.Loop() {
				m.Set(Mood{Piece: c.piece, Music: 1, Effects: 1})
				for _, cue := range c.cues {
					m.Play(Effect{Cue: cue})
				}
				m.Render(frames)
			}
		})
	}
}

// An operation is a new mixer and its first tick, which reads the longest score and starts the largest cue.
func BenchmarkFirstSound(b *testing.B) {
	frames := make([]Frame, perTick)
	for b.Loop() {
		m := NewMixer()
		m.Set(Mood{Piece: Boss, Music: 1, Effects: 1})
		m.Play(Effect{Cue: Shatter})
		m.Render(frames)
	}
}
