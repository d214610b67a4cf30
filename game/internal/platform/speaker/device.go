//go:build !js

package speaker

import (
	"cmp"
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/glasswick/glasswick/scenes/sound"
)

const (
	// deviceBuffer is what the device is asked to hold.
	deviceBuffer = 40 * time.Millisecond
	// checkEvery is longer than the buffers, so that a fade is heard out before the device sleeps.
	checkEvery = 2 * mostAhead
)

// run plays until the device fails.
func (s *Speaker) run() error {
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sound.Rate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: deviceBuffer, ApplicationName: "Glasswick",
	})
	if err != nil {
		return err
	}
	<-ready
	if err := device.Err(); err != nil {
		return err
	}
	stream, ahead := &stream{mixer: s.mixer}, deviceBuffer*3/2
	if runtime.GOOS == "android" {
		ahead = deviceBuffer * 7 / 2 // its driver takes three buffers at once
	}
	player := device.NewPlayer(stream)
	stream.feed(player, ahead)
	player.Play()
	for {
		wasAsleep := s.mixer.Idle()
		time.Sleep(checkEvery)
		if err := cmp.Or(device.Err(), player.Err()); err != nil {
			return err
		}
		if wasAsleep && s.mixer.Idle() {
			if err := device.Suspend(); err != nil {
				return err
			}
			s.sleep()
			if err := device.Resume(); err != nil {
				return err
			}
		}
	}
}
