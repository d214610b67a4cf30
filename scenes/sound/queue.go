package sound

import "math"

// Times in seconds.
const (
	// stagger is the least time between any two effects.
	stagger = 0.03
	// longestWait is how long an effect may wait for its turn before it would seem to belong to something else.
	longestWait = 0.11
	// crowdTime is how long an effect goes on counting towards a crowd.
	crowdTime = 0.8
)

// few is how many recent effects do not yet make a crowd.
const few = 4

// A queue limits how many effects are heard. However many it is given,
// it keeps one of each cue, lets them out one at a time with the most important
// first, forgets those that have waited too long, and both thins a crowd
// out and turns it down.
type queue struct {
	waiting [Cues]Effect
	until   [Cues]float64 // when each is forgotten
	rested  [Cues]float64 // when each may sound again
	last    float64       // when any last sounded
	free    float64       // when any may again
	crowd   float64
}

func (q *queue) add(h Effect, now float64) {
	if now < q.until[h.Cue] {
		h.Weight = max(h.Weight, q.waiting[h.Cue].Weight)
	}
	q.waiting[h.Cue], q.until[h.Cue] = h, now+longestWait
}

// next returns the effect that is due, if one is, and its gain.
func (q *queue) next(now float64) (h Effect, gain float64, ok bool) {
	if now < q.free {
		return Effect{}, 0, false
	}
	for cue := Cues - 1; cue > NoCue; cue-- {
		if now < q.until[cue] && now >= q.rested[cue] {
			q.crowd = q.crowd*math.Exp((q.last-now)/crowdTime) + 1
			excess := max(1, q.crowd/few)
			q.until[cue], q.rested[cue] = 0, now+recipes[cue].rest*excess
			q.last, q.free = now, now+stagger*excess
			// Power adds up, so this holds a crowd to the loudness of a few.
			return q.waiting[cue], 1 / math.Sqrt(excess), true
		}
	}
	return Effect{}, 0, false
}
