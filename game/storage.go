package game

import (
	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/game/internal/platform/saves"
)

// storage is the saves. It outlasts a panic, with all that its device has refused.
type storage struct {
	access saves.Access
	place  *saves.Place
	device store.Device
	files  *store.Store // nil until it is opened
	// faulty is whether the device had a fault at the last tick.
	faulty bool
}

func (s *storage) open(dir string) {
	s.place, s.device = saves.Open(dir, s.access)
	s.files = store.New(s.device)
}

// poll reports whether files has been replaced, because another window or tab has given the saves up.
func (s *storage) poll() (moved bool) {
	if device := s.place.Poll(); device != nil {
		s.device, s.files, moved = device, store.New(device), true
	}
	wasFaulty := s.faulty
	s.faulty = s.device.Fault() != nil
	if wasFaulty && !s.faulty {
		s.files.Flush()
	}
	return moved
}

// saveReport stores a crash's report in place of the last, and returns its path if it has one.
func (s *storage) saveReport(report []byte) (where string) {
	s.files.Write(store.Crash, report)
	s.files.Flush()
	if s.files.Waiting(store.Crash) {
		return ""
	}
	return s.place.Path(store.Crash)
}
