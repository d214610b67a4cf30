package scenes

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/glasswick/glasswick/scenes/internal/play/playback"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/ui/keymap"
)

// settings are the player's preferences, as stored.
type settings struct {
	Speed playback.Speed `json:"speed"`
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
	// UnlockAll opens every Dusk level to every keeper.
	UnlockAll bool `json:"unlock_all"`
	// Taught lists the lessons that are done or skipped.
	Taught []lessonID `json:"taught"`
}

// A lessonID names a lesson in the stored settings.
type lessonID string

const fullVolume = 100

var (
	speeds    = []playback.Speed{1, 2, 4, playback.Instant}
	textSizes = []int{100, 125, 150}
)

// parseSettings reads one field at a time, so that one that is damaged or out of
// range costs no other, and a file that is cut short keeps all before the cut.
func parseSettings(data []byte) settings {
	s := settings{Speed: speeds[0], TextSize: textSizes[0], MusicVolume: 60, EffectsVolume: 80, Haptics: true, Keys: keymap.Usual()}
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

func (s settings) inRange() bool {
	return slices.Contains(speeds, s.Speed) && slices.Contains(textSizes, s.TextSize) &&
		min(s.MusicVolume, s.EffectsVolume) >= 0 && max(s.MusicVolume, s.EffectsVolume) <= fullVolume
}

func (s settings) instant() bool { return s.Speed == playback.Instant }

func (s settings) comfort() ui.Comfort {
	return ui.Comfort{ReducedMotion: s.ReducedMotion, HighContrast: s.HighContrast, LeftHanded: s.LeftHanded, TextSize: s.TextSize}
}

func (a *App) saveSettings() {
	data, err := json.Marshal(&a.settings)
	if err != nil {
		panic(err) // they are plain data
	}
	a.profile.SetSettings(data)
}

// reloadSettings takes up settings that came from elsewhere. This window stays as full as it is.
func (a *App) reloadSettings() {
	loaded := parseSettings(a.profile.Settings())
	wasFull := loaded.Fullscreen
	loaded.Fullscreen = a.settings.Fullscreen
	if a.settings = loaded; wasFull != loaded.Fullscreen {
		a.saveSettings()
	}
	a.chooseLanguage()
	a.studio.ClearCache()
}

// A Display is a window or a page that can fill the screen.
type Display interface {
	Fullscreen() bool
	SetFullscreen(bool)
}

// SetFullscreen fills the screen or stops doing so, and remembers it for the next launch.
func (a *App) SetFullscreen(full bool) {
	a.config.Display.SetFullscreen(full)
	a.settings.Fullscreen = full
	a.saveSettings()
	a.wake()
}
