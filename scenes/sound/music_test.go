package sound

import (
	"math"
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine/music"
	"github.com/glasswick/glasswick/scenes/sound/internal/synth"
)

func eachPiece(t *testing.T, test func(*testing.T, Piece)) {
	for piece := Silence + 1; piece < Pieces; piece++ {
		t.Run(piece.String(), func(t *testing.T) { test(t, piece) })
	}
}

func TestEndingsAreShortAndTheRestLastAMinuteAndLoop(t *testing.T) {
	eachPiece(t, func(t *testing.T, p Piece) {
		s, ending := p.score(), p == Victory || p == Defeat
		if s.Loops == ending || ending && s.Length > 30 || !ending && s.Length < 60 {
			t.Errorf("it lasts %.0f s, and loops: %v", s.Length, s.Loops)
		}
	})
}

func TestEveryActOfAnyPackHasMusic(t *testing.T) {
	for number, want := range map[int64]Piece{-1: FirstAct, 1: FirstAct, 2: SecondAct, 3: ThirdAct, 4: FirstAct, 302: SecondAct} {
		if got := ActPiece(number); got != want {
			t.Errorf("act %d has %s, want %s", number, got, want)
		}
	}
}

// The rules are those of a hymn: the voices keep their order, never move in
// parallel fifths or octaves, and start no bar a semitone from the tune.
func TestTheVoicesAreLedByTheRules(t *testing.T) {
	eachPiece(t, func(t *testing.T, p Piece) {
		s := p.score()
		names := []string{"bass", "tenor", "alto", "tune"}
		notes := slices.Clone(s.Notes)
		if s.Loops {
			notes = append(notes, music.Note{})
		}
		before := make([]music.Pitch, len(names))
		for _, n := range notes {
			bar, chord := int(n.At/s.Bar+1e-6)+1, make([]music.Pitch, len(names))
			for i, name := range names {
				chord[i], _ = s.Part(name).Sounding(n.At)
			}
			for high, pitch := range chord {
				for low := range high {
					if pitch == 0 {
						continue
					}
					interval := (pitch - chord[low]) % 12
					moved := pitch - before[high]
					switch {
					case pitch < chord[low]:
						t.Errorf("bar %d: the %s is under the %s", bar, names[high], names[low])
					case (interval == 0 || interval == 7) && moved != 0 && moved == chord[low]-before[low]:
						t.Errorf("bar %d: the %s and the %s move in parallel", bar, names[high], names[low])
					case interval == 1 && n.Downbeat:
						t.Errorf("bar %d: the %s is a semitone over the %s", bar, names[high], names[low])
					}
				}
			}
			before = chord
		}
	})
}

func TestMusicIsCleanThroughItsLoopOrToItsEnd(t *testing.T) {
	eachPiece(t, func(t *testing.T, p Piece) {
		s := p.score()
		frames := listen(NewMixer(), Mood{Piece: p, Fighting: true, Music: 1}, s.Length+10)
		checkLevels(t, frames)
		if peak(frames) > 0.95*synth.Ceiling {
			t.Errorf("it peaks at %v, so it leans on the limiter", peak(frames))
		}
		if got := sharpest(frames); got > click {
			t.Errorf("there is a click of %v", got)
		}
		if !s.Loops {
			if last := peak(during(frames, s.Length+9, 0.9)); last > 0 {
				t.Errorf("after its end it is still at %v", last)
			}
			return
		}
		for at := s.Length - 1; at < s.Length+1; at += 0.1 {
			if dip := loudness(during(frames, at, 0.1)) - loudness(frames); math.Abs(dip) > 9 {
				t.Errorf("%.1f s from the seam it is %.0f dB off its mean", at-s.Length, dip)
			}
		}
	})
}

func TestAFightBringsInThePulse(t *testing.T) {
	for _, p := range []Piece{FirstAct, SecondAct, ThirdAct} {
		calm, fight := listen(NewMixer(), Mood{Piece: p, Music: 1}, 3), listen(NewMixer(), Mood{Piece: p, Music: 1, Fighting: true}, 3)
		for i := range fight {
			fight[i][0] -= calm[i][0]
			fight[i][1] -= calm[i][1]
		}
		if under := loudness(calm) - loudness(fight); under > 15 {
			t.Errorf("%s: the pulse is %.0f dB under the rest", p, under)
		}
	}
}

func TestPiecesCrossfadeHoweverFastTheyChange(t *testing.T) {
	m := NewMixer()
	frames := listen(m, Mood{Piece: Title, Music: 1}, 2)
	for i, p := range []Piece{FirstAct, Boss, FirstAct, Title, Defeat, SecondAct} {
		frames = append(frames, listen(m, Mood{Piece: p, Music: 1}, 0.1+0.4*float64(i))...)
	}
	if got := sharpest(frames); got > click {
		t.Errorf("there is a click of %v", got)
	}
	for at := 1.0; at < 8; at += 0.2 {
		if dip := loudness(frames) - loudness(during(frames, at, 0.2)); dip > 9 {
			t.Errorf("at %.1f s there is a hole of %.0f dB", at, dip)
		}
	}
	for _, p := range m.playbacks {
		if p.track.piece != SecondAct {
			t.Errorf("%s is still being played", p.track.piece)
		}
	}
}
