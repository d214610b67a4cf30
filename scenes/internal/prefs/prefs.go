// Package prefs has the player's settings.
package prefs

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/ui/keymap"
)

// Settings are the player's preferences, as stored.
type Settings struct {
	Speed Speed `json:"speed"`
	// TextSize and the volumes are in percent.
	TextSize      int        `json:"text_size"`
	ReducedMotion bool       `json:"reduced_motion"`
	HighContrast  bool       `json:"high_contrast"`
	LeftHanded    bool       `json:"left_handed"`
	Fullscreen    bool       `json:"fullscreen"`
	MusicVolume   int        `json:"music_volume"`
	EffectsVolume int        `json:"effects_volume"`
	Haptics       bool       `json:"haptics"`
	Keys          keymap.Map `json:"keys"`
	// Language is a tag, such as "de". With none, it is English.
	Language string `json:"language,omitempty"`
	// UnlockAll opens every keeper, lantern and Dusk level.
	UnlockAll bool `json:"unlock_all"`
	// Taught lists the lessons that are done or skipped.
	Taught []Lesson `json:"taught"`
	// Learning is how far the lesson in progress has come.
	Learning Bookmark `json:"learning,omitzero"`
}

// Speed is how many times faster than normal animations play.
type Speed int

// Instant is the speed at which nothing is animated.
const Instant Speed = 0

// A Lesson names a lesson in the stored settings.
type Lesson string

// The lessons.
const (
	FightLesson Lesson = "fight"
	KilnLesson  Lesson = "kiln"
	LightLesson Lesson = "light"
	KeepLesson  Lesson = "keep"
	BreakLesson Lesson = "break"
)

// A Bookmark is a step of a lesson, counted from 0.
type Bookmark struct {
	Lesson Lesson `json:"lesson"`
	Step   uint8  `json:"step"`
}

// FullVolume is the loudest setting.
const FullVolume = 100

// The values that can be chosen, the usual one first.
var (
	Speeds    = []Speed{1, 2, 4, Instant}
	TextSizes = []int{100, 125, 150}
)

// parse reads one field at a time, so that one that is damaged or out of
// range costs no other, and a file that is cut short keeps all before the cut.
func parse(data []byte) Settings {
	s := Settings{Speed: Speeds[0], TextSize: TextSizes[0], MusicVolume: 60, EffectsVolume: 80, Haptics: true, Keys: keymap.Usual()}
	fields := json.NewDecoder(bytes.NewReader(data))
	if start, err := fields.Token(); err != nil || start != json.Delim('{') {
		return s
	}
	for fields.More() {
		var value json.RawMessage
		token, err := fields.Token()
		if err != nil || fields.Decode(&value) != nil {
			break
		}
		name, _ := token.(string)
		field, err := json.Marshal(map[string]json.RawMessage{name: value})
		if trial := s; err == nil && json.Unmarshal(field, &trial) == nil && trial.inRange() {
			s = trial
		}
	}
	return s
}

func (s Settings) inRange() bool {
	return slices.Contains(Speeds, s.Speed) && slices.Contains(TextSizes, s.TextSize) &&
		min(s.MusicVolume, s.EffectsVolume) >= 0 && max(s.MusicVolume, s.EffectsVolume) <= FullVolume
}

// Comfort returns those of the settings that layouts honour.
func (s Settings) Comfort() ui.Comfort {
	return ui.Comfort{ReducedMotion: s.ReducedMotion, HighContrast: s.HighContrast, LeftHanded: s.LeftHanded, TextSize: s.TextSize}
}
