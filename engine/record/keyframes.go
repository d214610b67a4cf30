package record

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

const (
	// keyframeEffort is the least [engine.Run.Effort] between two keyframes. Few runs have that much in all.
	keyframeEffort = 50_000_000
	// mostKeyframes bounds a timeline's memory. Past it, every other keyframe is dropped.
	mostKeyframes = 32
)

// A keyframe is a run part-way through its timeline, kept so that seeking need not play all that came before.
type keyframe struct {
	// session has no run: each seek restores its own from the snapshot.
	session  Session
	snapshot []byte
	log      []engine.Event
}

func keyframeAt(s *Session, log []engine.Event) keyframe {
	b := s.body
	// Sessions that go on from one keyframe must not append to the same lists.
	b.Commands, b.Offers, b.Checkpoints = slices.Clip(b.Commands), slices.Clip(b.Offers), slices.Clip(b.Checkpoints)
	return keyframe{Session{lib: s.lib, body: b, pin: s.pin}, s.run.Snapshot(), slices.Clip(shortened(log, ShownEvents))}
}

func (k *keyframe) commands() int { return len(k.session.body.Commands) }

func (k *keyframe) resume() (*Session, []engine.Event) {
	s := k.session
	var err error
	if s.run, err = engine.RestoreUnder(s.body.Rules, s.lib, k.snapshot); err != nil {
		panic(err) // the engine wrote it, with this library
	}
	return &s, k.log
}

// keyframeBefore returns the index of the last keyframe that is no further than n commands.
func (r *Timeline) keyframeBefore(n int) int {
	i := len(r.keyframes) - 1
	for r.keyframes[i].commands() > n {
		i--
	}
	return i
}

// placeKeyframes plays the whole recording, and returns the run at its end.
func (r *Timeline) placeKeyframes(t *Recording, lib *content.Library, pause func()) (*Session, error) {
	s, events, err := startUnder(t.Rules, lib, t.Setup)
	if err != nil {
		return nil, err
	}
	log := ExtendRoomLog(nil, events)
	r.keyframes = []keyframe{keyframeAt(s, log)}
	last, spacing := int64(0), int64(keyframeEffort)
	_, err = Play(s, t.Commands, Observer{After: func(_ int, events []engine.Event) error {
		log = ExtendRoomLog(log, events)
		pause()
		if s.run.Effort()-last < spacing {
			return nil
		}
		r.keyframes, last = append(r.keyframes, keyframeAt(s, log)), s.run.Effort()
		if len(r.keyframes) > mostKeyframes {
			r.keyframes, spacing = everyOther(r.keyframes), 2*spacing
		}
		return nil
	}})
	if err != nil {
		return nil, err
	}
	return s, nil
}

func everyOther(keyframes []keyframe) (kept []keyframe) {
	for i := 0; i < len(keyframes); i += 2 {
		kept = append(kept, keyframes[i])
	}
	return kept
}
