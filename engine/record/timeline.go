package record

import (
	"errors"
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A Timeline is a recording that has been checked by playing it, and can seek to any command.
type Timeline struct {
	Commands []engine.Command
	Marks    Marks
	Route    []Leg

	// keyframes are what seeking starts from, in order. The first is the run's beginning.
	keyframes []keyframe
	floors    []int // see StartOf
}

// Timeline plays the whole recording with the content that it is pinned to, and fails unless it ends as the run did.
func (t *Recording) Timeline(lib *content.Library) (*Timeline, error) {
	return t.PausingTimeline(lib, func() {})
}

// PausingTimeline is [Recording.Timeline] for a caller that has frames to draw. It calls pause after each command.
func (t *Recording) PausingTimeline(lib *content.Library, pause func()) (*Timeline, error) {
	if t.Rules > engine.RulesVersion {
		return nil, fmt.Errorf("%w (rules %d)", ErrNewer, t.Rules)
	}
	r := &Timeline{Commands: t.Commands, Marks: t.Marks, floors: []int{0}}
	whole, err := r.placeKeyframes(t, lib, pause)
	if err != nil {
		return nil, err
	} else if t.Hash != "" && whole.run.Hash() != t.Hash {
		return nil, errors.New("the replay diverges: it does not end as the run did")
	}
	r.Route = whole.Route()
	for i, c := range t.Commands {
		if c.Type == engine.Travel {
			r.floors = append(r.floors, i+1)
		}
	}
	return r, nil
}

// StartOf returns how many commands lead into a floor's room. Floors count
// through the whole run, and floor 0 is its beginning.
func (r *Timeline) StartOf(floor int) int { return r.floors[min(floor, len(r.floors)-1)] }

// FloorAfter returns the floor that the run is on after n commands.
func (r *Timeline) FloorAfter(n int) int {
	next, _ := slices.BinarySearch(r.floors, n+1)
	return next - 1
}

// Seek plays the first n commands. It returns a new, unmarked run that stands
// there and may go its own way, with the events since its room was entered.
func (r *Timeline) Seek(n int) (*Session, []engine.Event) { return r.seek(n, func() {}) }

// Prepare does the work of seeking to n commands ahead of time. It calls pause after each command.
func (r *Timeline) Prepare(n int, pause func()) {
	prepared := keyframeAt(r.seek(n, pause))
	r.keyframes = slices.Insert(r.keyframes, r.keyframeBefore(n)+1, prepared)
}

func (r *Timeline) seek(n int, pause func()) (*Session, []engine.Event) {
	from := &r.keyframes[r.keyframeBefore(n)]
	s, log := from.resume()
	_, err := Play(s, r.Commands[from.commands():n], Observer{After: func(_ int, events []engine.Event) error {
		log = ExtendRoomLog(log, events)
		pause()
		return nil
	}})
	if err != nil {
		panic(err) // every command has been played once, and the engine is deterministic
	}
	return s, log
}
