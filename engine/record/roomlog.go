package record

import (
	"errors"
	"slices"

	"github.com/glasswick/glasswick/engine"
)

// ShownEvents is how many of a room's latest events are always kept, for the player to read.
const ShownEvents = 1000

const (
	// mostRoomEvents is the longest that a room's log grows. It is then halved.
	mostRoomEvents = 10_000
	// mostRoomLogEffort is how long continuing a run may spend on recovering its log: under a second.
	mostRoomLogEffort = 200_000_000
)

// ExtendRoomLog adds a command's events to those since the room was entered. A room's
// log is for reading, so it keeps no boards, decks or traces of offers. When it grows
// too long, one [engine.Folded] event takes the place of the oldest.
func ExtendRoomLog(log, events []engine.Event) []engine.Event {
	if slices.ContainsFunc(events, func(e engine.Event) bool { return e.Kind == engine.Entered }) {
		log = nil
	}
	for _, e := range events {
		e.Board, e.Cards = nil, nil
		if e.Offer != nil {
			e.Offer = &engine.Offer{Floor: e.Offer.Floor, Room: e.Offer.Room, IDs: e.Offer.IDs}
		}
		log = append(log, e)
	}
	if len(log) > mostRoomEvents {
		log = shortened(log, mostRoomEvents/2)
	}
	return log
}

// shortened returns a copy of a log with a fold in place of all but its last events.
func shortened(log []engine.Event, most int) []engine.Event {
	if len(log) <= most {
		return slices.Clone(log)
	}
	latest, earlier := LatestEvents(log, most)
	return slices.Concat([]engine.Event{{Kind: engine.Folded, Amount: earlier}}, latest)
}

// LatestEvents returns the last events of a log, and how many came before them, with those that were folded.
func LatestEvents(log []engine.Event, most int) (latest []engine.Event, earlier int64) {
	first := max(0, len(log)-most)
	for i := range log[:first] {
		earlier += log[i].Count()
	}
	return log[first:], earlier
}

// RoomLog plays the record again to recover the events since the current room was entered,
// which a snapshot does not hold. It is empty if the replay diverges. If the replay would
// keep the player waiting, it has only an event that says that the rest are not shown.
func (s *Session) RoomLog() []engine.Event {
	var log []engine.Event
	s.body.Hash = s.run.Hash()
	_, err := s.body.replay(s.lib, mostRoomLogEffort, func(events []engine.Event) { log = ExtendRoomLog(log, events) })
	switch {
	case errors.Is(err, errTooMuchEffort):
		return []engine.Event{{Kind: engine.Folded}}
	case err != nil:
		return nil
	}
	return log
}
