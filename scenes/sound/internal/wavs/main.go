// Wavs writes every effect and piece of music as a WAV file, to be listened to or plotted:
//
//	go run ./scenes/sound/internal/wavs -out dist/sound
//
// Given score files, it writes those instead, as they sound in a fight.
package main

import (
	"bytes"
	"encoding/binary"
	"flag"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/glasswick/glasswick/engine/music"
	"github.com/glasswick/glasswick/scenes/sound"
)

const ticksPerSecond = 60

// In seconds. A piece runs on by overlap, to show its loop or its ending.
const overlap, longest = 8, 600

// A clip is one file: how long it is, and what the game does at each tick.
type clip struct {
	name    string
	seconds float64
	mood    sound.Mood
	hits    func(tick int) []sound.Effect
}

func main() {
	out := flag.String("out", "dist/sound", "the `folder` to write to")
	only := flag.String("only", "", "write only the files whose names match this `regexp`")
	flag.Parse()
	if err := writeAll(*out, *only, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "wavs:", err)
		os.Exit(1)
	}
}

func writeAll(folder, only string, scores []string) error {
	wanted, err := regexp.Compile(only)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	list := clips()
	if len(scores) > 0 {
		if list, err = clipsOf(scores); err != nil {
			return err
		}
	}
	for _, t := range list {
		if !wanted.MatchString(t.name) {
			continue
		}
		if err := os.WriteFile(filepath.Join(folder, t.name+".wav"), wav(t.render()), 0o644); err != nil {
			return err
		}
	}
	return nil
}

func clipsOf(scores []string) (list []clip, err error) {
	for _, path := range scores {
		file, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		s, err := music.Parse(file)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
		list = append(list, clip{name: name, seconds: min(s.Length+overlap, longest), mood: sound.Mood{Score: string(file), Fighting: true, Music: 1}})
	}
	return list, nil
}

func clips() []clip {
	// every sounds a hit so many ticks apart, so many times.
	every := func(ticks, times int, hit func(n int) sound.Effect) func(int) []sound.Effect {
		return func(tick int) []sound.Effect {
			if n := tick/ticks - 1; tick%ticks == 0 && n >= 0 && n < times {
				return []sound.Effect{hit(n)}
			}
			return nil
		}
	}
	effects := sound.Mood{Effects: 1}
	list := []clip{
		{"demo-chain", 5, effects, every(8, 20, func(n int) sound.Effect { return sound.Effect{Cue: sound.Pane, ChainIndex: n} })},
		{"demo-weights", 6, effects, every(50, 5, func(n int) sound.Effect { return sound.Effect{Cue: sound.Strike, Weight: float64(n) / 4} })},
		{"demo-flood", 10, effects, every(1, 500, func(n int) sound.Effect {
			return sound.Effect{Cue: []sound.Cue{sound.Pane, sound.Strike, sound.Pane, sound.Shield, sound.Burn}[n%5], ChainIndex: n % 2 * n / 8}
		})},
	}
	for cue := sound.NoCue + 1; cue < sound.Cues; cue++ {
		list = append(list, clip{"cue-" + cue.String(), 5, effects, every(12, 1, func(int) sound.Effect { return sound.Effect{Cue: cue} })})
	}
	for piece := sound.Silence + 1; piece < sound.Pieces; piece++ {
		list = append(list, clip{name: "music-" + piece.String(), seconds: piece.Seconds() + overlap, mood: sound.Mood{Piece: piece, Music: 1}})
		if piece >= sound.FirstAct && piece <= sound.ThirdAct {
			fight := list[len(list)-1]
			fight.name, fight.mood.Fighting = fight.name+"-fight", true
			list = append(list, fight)
		}
	}
	return list
}

func (t clip) render() []sound.Frame {
	const perTick = sound.Rate / ticksPerSecond
	mixer, ticks := sound.NewMixer(), int(t.seconds*ticksPerSecond)
	frames := make([]sound.Frame, ticks*perTick)
	for tick := range ticks {
		mixer.Set(t.mood)
		if tick > ticks-ticksPerSecond/4 {
			mixer.FadeOut()
		}
		if t.hits != nil {
			for _, hit := range t.hits(tick) {
				mixer.Play(hit)
			}
		}
		mixer.Render(frames[tick*perTick:][:perTick])
	}
	return frames
}

// wav encodes frames as 16-bit stereo PCM.
func wav(frames []sound.Frame) []byte {
	const pcm, channels, bits, frameSize = 1, 2, 16, 4
	size, le := uint32(len(frames)*frameSize), binary.LittleEndian
	data := bytes.Join([][]byte{
		[]byte("RIFF"), le.AppendUint32(nil, 36+size), []byte("WAVEfmt "), le.AppendUint32(nil, 16),
		le.AppendUint16(nil, pcm), le.AppendUint16(nil, channels), le.AppendUint32(nil, sound.Rate), le.AppendUint32(nil, sound.Rate*frameSize),
		le.AppendUint16(nil, frameSize), le.AppendUint16(nil, bits), []byte("data"), le.AppendUint32(nil, size),
	}, nil)
	for _, frame := range frames {
		for _, sample := range frame {
			data = le.AppendUint16(data, uint16(int16(math.Round(float64(sample)*math.MaxInt16))))
		}
	}
	return data
}
