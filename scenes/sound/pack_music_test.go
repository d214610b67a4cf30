package sound

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/scenes/sound/internal/synth"
)

func TestAPacksScoreIsPlayedAsWrittenInPlaceOfThePiece(t *testing.T) {
	file, err := fs.ReadFile(assets.Music(), "boss.score")
	if err != nil {
		t.Fatal(err)
	}
	got, want := listen(NewMixer(), Mood{Piece: Title, Score: string(file), Music: 1}, 8), listen(NewMixer(), Mood{Piece: Boss, Music: 1}, 8)
	if !slices.Equal(got, want) {
		t.Errorf("the boss's score, brought by a pack, is at %.1f dB and is not the boss's piece at %.1f dB", loudness(got), loudness(want))
	}
}

func TestTwoScoresForOnePieceAreNotConfused(t *testing.T) {
	const head = "tempo 60\nmetre 1\nloop\npart a 0.2 0 flute\n"
	m := NewMixer()
	listen(m, Mood{Piece: Title, Score: head + "a C4", Music: 1}, 1)
	if after := listen(m, Mood{Piece: Title, Score: head + "a .", Music: 1}, 9); peak(during(after, 8, 0.9)) > 0 {
		t.Error("the first score is still heard")
	}
}

func TestTheLoudestScoreIsAboutAsLoudAsTheBosss(t *testing.T) {
	boss := loudness(listen(NewMixer(), Mood{Piece: Boss, Music: 1}, 4))
	for _, part := range []struct{ instrument, bar string }{{"reed", "B7"}, {"organ", "C2"}, {"bell", strings.Repeat("A5 ", 32)}} {
		score := "tempo 60\nmetre 1\nloop\n"
		for i := range 16 {
			score += fmt.Sprintf("part p%d 1 0 %s\np%d %s\n", i, part.instrument, i, part.bar)
		}
		frames := listen(NewMixer(), Mood{Score: score, Music: 1}, 2)
		if over := loudness(frames) - boss; !(over <= 6 && peak(frames) <= synth.Ceiling+1e-6) {
			t.Errorf("%s: it is %.1f dB louder, and peaks at %v", part.instrument, over, peak(frames))
		}
	}
}
