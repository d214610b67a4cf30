//go:build !js

package speaker

import (
	"encoding/binary"
	"math"
	"time"

	"github.com/glasswick/glasswick/scenes/sound"
)

const (
	frameSize = 8 // two float32s
	// chunk is how many frames are rendered at a time.
	chunk     = 256
	mostAhead = 300 * time.Millisecond
)

// A playerBuffer holds the bytes that have been rendered and that the device has yet to take.
type playerBuffer interface {
	BufferedSize() int
	SetBufferSize(int)
}

// A stream is a mixer as an endless file of samples. If a device asks for more
// than is ready, the rest is a gap, and devices differ in how much they ask for.
// So whenever its buffer runs dry, the stream renders further ahead.
type stream struct {
	mixer     *sound.Mixer
	frames    [chunk]sound.Frame
	reservoir playerBuffer
	ahead     time.Duration
	filled    bool // the buffer has been full since it last grew
}

func (s *stream) feed(r playerBuffer, ahead time.Duration) {
	s.reservoir, s.ahead, s.filled = r, min(ahead, mostAhead), false
	r.SetBufferSize(s.capacity())
}

func (s *stream) capacity() int { return int(s.ahead*sound.Rate/time.Second) * frameSize }

func (s *stream) Read(p []byte) (int, error) {
	held := s.reservoir.BufferedSize()
	if held == 0 && s.filled {
		s.feed(s.reservoir, s.ahead*5/4)
	}
	frames := s.frames[:min(chunk, len(p)/frameSize)]
	s.mixer.Render(frames)
	for i, frame := range frames {
		binary.LittleEndian.PutUint32(p[i*frameSize:], math.Float32bits(frame[0]))
		binary.LittleEndian.PutUint32(p[i*frameSize+4:], math.Float32bits(frame[1]))
	}
	n := len(frames) * frameSize
	s.filled = s.filled || held+n >= s.capacity()
	return n, nil
}
