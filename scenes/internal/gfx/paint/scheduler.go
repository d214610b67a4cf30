package paint

import (
	"cmp"
	"maps"
	"slices"
	"time"
)

const (
	// urgentTime is how far into a frame urgent jobs may run. The allowance starts at the frame's
	// spare time, and rises to urgentTime over urgentFrames frames that leave such a job unfinished.
	urgentTime, urgentFrames = 4 * time.Millisecond, 16
	// spareShare is how much longer than usual a frame may take, to run low-priority jobs.
	spareShare = 0.4
	// mostPasses bounds the work that making pictures gives the GPU in a frame.
	mostPasses = 6
	// enoughCalls is the number of draw calls after which a frame defers what it can, to stay within 30.
	enoughCalls = 12
)

// A job makes a picture that is too slow to make in the middle of a frame.
type job struct {
	key   key
	entry *motifEntry
	// firstAsked and lastAsked are the first and last frames that asked for the picture.
	firstAsked, lastAsked int
	// lowPriority is true if a picture of a similar size can stand in. Such a job gets only spare
	// time, and waits to be asked for again, so that a growing picture is not made at every size.
	lowPriority bool

	picture *picture
	rows    int // of the picture, done so far
	// finished is true once the picture is made, or the job is dropped because nothing asks for it.
	finished bool
}

// A scheduler decides how much of a frame goes on jobs.
type scheduler struct {
	now        func() time.Time // nil if every job is run at once
	began      time.Time
	deadline   time.Time
	usual      time.Duration // how long a frame takes, jobs apart
	passes     int
	unfinished bool          // this frame has a stand-in
	deferredAt int           // the last frame that left a bake for later
	spent      time.Duration // by Update, which counts towards the next frame
	starved    int           // how many frames in a row have left an urgent job unfinished
}

func (p *scheduler) startClock() {
	if p.now == nil {
		return
	}
	now := p.now().Add(-p.spent)
	p.spent = 0
	// Where frames are slow anyway, a fixed slice of each would take seconds to finish.
	most := max(urgentTime, min(now.Sub(p.began)/4, 6*urgentTime))
	allowed := min(p.relaxedBudget()+time.Duration(p.starved)*most/urgentFrames, most)
	p.began, p.deadline, p.passes, p.unfinished = now, now.Add(allowed), 0, false
}

// StartTimer counts the time until done is called as part of the next frame.
func (s *Renderer) StartTimer() (done func()) {
	if s.now == nil {
		return func() {}
	}
	began := s.now()
	return func() { s.spent = s.now().Sub(began) }
}

// relaxedBudget is how long a frame may take when nothing is urgent.
func (p *scheduler) relaxedBudget() time.Duration {
	return p.usual + time.Duration(spareShare*float64(p.usual))
}

func (s *Renderer) hasTime() bool {
	return s.now == nil || s.passes < mostPasses && s.cost.DrawCalls < enoughCalls && !s.now().After(s.deadline)
}

// request returns the motif's picture with a key, or queues a job for it and returns nil.
func (c Canvas) request(k key, d *motifEntry, lowPriority bool) *picture {
	s := c.renderer
	if p := s.find(k); p != nil {
		return p
	}
	j := s.jobs[k]
	if j == nil {
		j = &job{key: k, entry: d, firstAsked: s.frame}
		if s.now == nil {
			s.runJob(j)
			return j.picture
		}
		s.jobs[k] = j
	}
	j.lowPriority = lowPriority
	c.await(j)
	return nil
}

// await keeps a job queued, and notes that what is being drawn lacks its picture.
func (c Canvas) await(j *job) {
	j.lastAsked, c.renderer.unfinished = c.renderer.frame, true
	if j.picture != nil {
		j.picture.lastUsed = j.lastAsked
	}
	if c.dst.baking {
		c.dst.missing = append(c.dst.missing, j)
	}
}

// canImprove reports whether a bake should be made again, now that a picture that it lacked has come.
func (s *Renderer) canImprove(p *picture) bool {
	if !slices.ContainsFunc(p.missing, func(j *job) bool { return j.finished }) || !s.hasTime() && (s.passes > 0 || s.cost.DrawCalls > 0) {
		return false
	}
	s.passes++
	return true
}

// runJobs spends what is left of the frame's time, on the smallest pictures first.
func (s *Renderer) runJobs() {
	if s.now == nil {
		return
	}
	// Few frames are much slower than usual, and those should not raise it much.
	s.usual += (min(s.now().Sub(s.began), 2*s.usual+time.Millisecond) - s.usual) / 16
	maps.DeleteFunc(s.jobs, func(_ key, j *job) bool {
		j.finished = j.lastAsked < s.frame
		return j.finished
	})
	jobs := slices.SortedFunc(maps.Values(s.jobs), func(j, p *job) int {
		return cmp.Or(cmp.Compare(j.key.w, p.key.w), cmp.Compare(j.key.a, p.key.a))
	})
	worked, starved := false, false
	for _, j := range jobs {
		// The first always gets a slice, so that even the slowest machine finishes.
		if !j.lowPriority && (!worked || s.hasTime()) {
			s.runJob(j)
			worked = true
		}
		starved = starved || !j.lowPriority && !j.finished
	}
	s.starved++
	if !starved {
		s.starved = 0
	}
	s.deadline = s.began.Add(s.relaxedBudget())
	for _, j := range jobs {
		const mostWait = 8 // frames
		if j.lowPriority && j.firstAsked < s.frame && (s.hasTime() || !worked && s.frame%mostWait == 0) {
			s.runJob(j)
			worked = true
		}
	}
	if len(jobs) == 0 && len(s.prefetch) > 0 && s.hasTime() {
		s.prefetchPreview()
	}
}

// Prefetch names motifs that may be shown soon. Frames with time to spare make a
// preview of each, so that it has a stand-in from its first frame.
func (s *Renderer) Prefetch(arts []Art) { s.prefetch = arts }

func (s *Renderer) prefetchPreview() {
	for ; len(s.prefetch) > 0; s.prefetch = s.prefetch[1:] {
		if d := s.entryFor(s.prefetch[0]); d.standIn(glass, previewSide) == nil {
			if s.prefetchJob == nil || s.prefetchJob.entry != d {
				s.prefetchJob = &job{key: d.previewKey(glass), entry: d}
			}
			s.runJob(s.prefetchJob)
			if s.prefetchJob.finished {
				s.prefetchJob = nil
			}
			return
		}
	}
}
