package record

import (
	"errors"

	"github.com/glasswick/glasswick/engine"
)

// MayClimbOn reports whether the run is won, and its packs have an endless climb.
func (s *Session) MayClimbOn() bool { return s.run.Phase() == engine.Won && len(s.lib.Climbs) > 0 }

// ClimbOn returns a new run that has made all of a won run's moves and is endless, so that it stands
// at the last boss's reward, with the events since that room was entered. The won run stays won.
func (s *Session) ClimbOn() (*Session, []engine.Event, error) {
	if !s.MayClimbOn() {
		return nil, nil, errors.New("only a won run whose packs have a climb can go on")
	}
	setup := s.Setup()
	setup.Endless = true
	climb, log, err := startUnder(s.body.Rules, s.lib, setup)
	if err != nil {
		return nil, nil, err
	}
	_, err = Play(climb, s.Commands(), Observer{After: func(_ int, events []engine.Event) error {
		log = ExtendRoomLog(log, events)
		return nil
	}})
	return climb, log, err
}
