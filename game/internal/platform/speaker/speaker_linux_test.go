package speaker

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/scenes/sound"
)

func TestTheDeviceIsLeftAloneUntilThereIsSomethingToHear(t *testing.T) {
	for name, c := range map[string]struct {
		attended bool
		mood     sound.Mood
	}{
		"out of focus": {false, sound.Mood{Piece: sound.Title, Music: 1, Effects: 1}},
		"muted":        {true, sound.Mood{Piece: sound.Title}},
	} {
		s := New(func() bool { return c.attended }, nil)
		s.Set(c.mood)
		if s.opened || !s.mixer.Idle() {
			t.Errorf("%s: opened is %v, and asleep %v", name, s.opened, s.mixer.Idle())
		}
	}
}

func TestWithNoDeviceItComplainsOnceAndNeverBlocks(t *testing.T) {
	t.Setenv("PULSE_SERVER", "unix:"+filepath.Join(t.TempDir(), "none"))
	t.Setenv("ALSA_CONFIG_PATH", os.DevNull)
	complaints, attended := make(chan error, 2), true
	s, mood := New(func() bool { return attended }, func(err error) { complaints <- err }), sound.Mood{Piece: sound.Title, Music: 1, Effects: 1}
	s.Set(mood)
	if err := <-complaints; !strings.Contains(err.Error(), "PulseAudio") || !strings.Contains(err.Error(), "ALSA") {
		t.Errorf("the complaint is %q, want both drivers named", err)
	}
	for tick := range 10000 {
		attended = tick%100 < 50
		s.Set(mood)
		s.Play(sound.Effect{Cue: sound.Strike})
	}
	if len(complaints) > 0 {
		t.Errorf("it complained again: %v", <-complaints)
	}
}
