//go:build !js

package speaker

import (
	"encoding/binary"
	"slices"
	"testing"
	"time"

	"github.com/glasswick/glasswick/scenes/sound"
)

// A tank is a buffer that fills as oto's player does.
type tank struct {
	bytes []byte
	size  int
}

func (t *tank) BufferedSize() int      { return len(t.bytes) }
func (t *tank) SetBufferSize(size int) { t.size = size }

func (t *tank) fill(s *stream) {
	for len(t.bytes) < t.size {
		p := make([]byte, t.size)
		n, _ := s.Read(p)
		t.bytes = append(t.bytes, p[:n]...)
	}
}

func TestTheStreamIsTheMixAsLittleEndianFloats(t *testing.T) {
	s, twin, r := &stream{mixer: sound.NewMixer()}, sound.NewMixer(), &tank{}
	s.mixer.Set(sound.Mood{Piece: sound.Boss, Music: 1})
	twin.Set(sound.Mood{Piece: sound.Boss, Music: 1})
	s.feed(r, 100*time.Millisecond)
	r.fill(s)
	got, want := make([]sound.Frame, sound.Rate/10), make([]sound.Frame, sound.Rate/10)
	twin.Render(want)
	if _, err := binary.Decode(r.bytes, binary.LittleEndian, got); err != nil || !slices.Equal(got, want) || got[len(got)-1] == (sound.Frame{}) {
		t.Errorf("the stream differs from the mix, or is silent: %v", err)
	}
}

func TestTheStreamGetsAheadOfAGreedyDeviceAndNoFurther(t *testing.T) {
	const start = 60 * time.Millisecond
	for gulp, most := range map[time.Duration]time.Duration{
		20 * time.Millisecond:  start,
		120 * time.Millisecond: 150 * time.Millisecond,
		time.Second:            mostAhead,
	} {
		s, r := &stream{mixer: sound.NewMixer()}, &tank{}
		s.feed(r, start)
		for range 20 {
			r.fill(s)
			r.bytes = r.bytes[min(len(r.bytes), int(gulp*sound.Rate/time.Second)*frameSize):]
		}
		if s.ahead < min(gulp, mostAhead) || s.ahead > most {
			t.Errorf("for a device that takes %v at once it is %v ahead, want at most %v", gulp, s.ahead, most)
		}
	}
}
