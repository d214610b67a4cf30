package prefs

import (
	"encoding/json"

	"github.com/glasswick/glasswick/engine/profile"
)

// A Store is the settings in force, and the profile that keeps them.
type Store struct {
	Settings
	profile *profile.Profile
}

// Open reads a profile's settings.
func Open(p *profile.Profile) *Store { return &Store{parse(p.Settings()), p} }

// Save stores the settings as they are now.
func (s *Store) Save() {
	data, err := json.Marshal(&s.Settings)
	if err != nil {
		panic(err) // they are plain data
	}
	s.profile.SetSettings(data)
}

// Reload takes up settings that came from elsewhere. This window stays as full as it is.
func (s *Store) Reload() {
	loaded, full := parse(s.profile.Settings()), s.Fullscreen
	s.Settings = loaded
	s.Fullscreen = full
	if loaded.Fullscreen != full {
		s.Save()
	}
}
