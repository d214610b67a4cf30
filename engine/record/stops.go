package record

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

const (
	// stopEffort is the least [engine.Run.Effort] between two stops. Few runs have that much in all.
	stopEffort = 50_000_000
	// mostStops bounds a reel's memory. Past it, every other stop is dropped.
	mostStops = 32
)

// A stop is a run part-way through its reel, kept so that winding need not play all that came before.
type stop struct {
	// session has no run: each winding restores its own from the snapshot.
	session  Session
	snapshot []byte
	log      []engine.Event
}

func stopAt(s *Session, log []engine.Event) stop {
	b := s.body
	// Sessions that go on from one stop must not append to the same lists.
	b.Commands, b.Offers, b.Checkpoints = slices.Clip(b.Commands), slices.Clip(b.Offers), slices.Clip(b.Checkpoints)
	return stop{Session{lib: s.lib, body: b, pin: s.pin}, s.run.Snapshot(), slices.Clip(shortened(log, ShownEvents))}
}

func (st *stop) commands() int { return len(st.session.body.Commands) }

func (st *stop) resume() (*Session, []engine.Event) {
	s := st.session
	var err error
	if s.run, err = engine.RestoreUnder(s.body.Rules, s.lib, st.snapshot); err != nil {
		panic(err) // the engine wrote it, with this library
	}
	return &s, st.log
}

// stopBefore returns the last stop that is no further than n commands.
func (r *Reel) stopBefore(n int) *stop {
	i := len(r.stops) - 1
	for r.stops[i].commands() > n {
		i--
	}
	return &r.stops[i]
}

// placeStops plays the whole tape, and returns the run at its end.
func (r *Reel) placeStops(t *Tape, lib *content.Library) (*Session, error) {
	s, events, err := startUnder(t.Rules, lib, t.Setup)
	if err != nil {
		return nil, err
	}
	log := ExtendRoomLog(nil, events)
	r.stops = []stop{stopAt(s, log)}
	last, spacing := int64(0), int64(stopEffort)
	_, err = Play(s, t.Commands, Observer{After: func(_ int, events []engine.Event) error {
		log = ExtendRoomLog(log, events)
		if s.run.Effort()-last < spacing {
			return nil
		}
		r.stops, last = append(r.stops, stopAt(s, log)), s.run.Effort()
		if len(r.stops) > mostStops {
			r.stops, spacing = everyOther(r.stops), 2*spacing
		}
		return nil
	}})
	if err != nil {
		return nil, err
	}
	return s, nil
}

func everyOther(stops []stop) (kept []stop) {
	for i := 0; i < len(stops); i += 2 {
		kept = append(kept, stops[i])
	}
	return kept
}
