package paint

import (
	"cmp"
	"maps"
	"slices"
	"time"
)

const (
	// urgentTime is how far into a frame the studio goes on making what the screen lacks.
	// A small lack is made good in spare time, so it comes to that only over urgentFrames.
	urgentTime, urgentFrames = 4 * time.Millisecond, 16
	// spareShare is how much longer than usual it lets a frame take, to make what can wait.
	spareShare = 0.4
	// mostPasses bounds the work that making pictures gives the GPU in a frame.
	mostPasses = 6
	// enoughCalls is where a frame puts off what it can, to stay within 30 draw calls.
	enoughCalls = 12
)

// An order is a picture that is too slow to make in the middle of a frame.
type order struct {
	key     key
	drawing *drawing
	// placed and asked are the first and last frames that wanted it.
	placed, asked int
	// patient is set if something much like it can stand in. Such an order gets only spare
	// time, and waits to be asked for again, so that a growing picture is not made at every size.
	patient bool

	picture *picture
	rows    int // of the picture, done so far
	// over is set once it is filled, or dropped because nothing asks for it.
	over bool
}

// A pace is the studio's sense of time.
type pace struct {
	now       func() time.Time // nil if every order is filled at once
	began     time.Time
	deadline  time.Time
	usual     time.Duration // how long a frame takes, orders apart
	passes    int
	behind    bool          // this frame has a stand-in
	postponed int           // the last frame that left a bake for later
	spent     time.Duration // of the coming frame, before it is drawn
	starved   int           // how many frames in a row have left an urgent order over
}

func (p *pace) startClock() {
	if p.now == nil {
		return
	}
	now := p.now().Add(-p.spent)
	p.spent = 0
	// Where frames are slow anyway, a fixed slice of each would take seconds to finish.
	most := max(urgentTime, min(now.Sub(p.began)/4, 6*urgentTime))
	allowed := min(p.leisurely()+time.Duration(p.starved)*most/urgentFrames, most)
	p.began, p.deadline, p.passes, p.behind = now, now.Add(allowed), 0, false
}

// StartTimer counts the time until done is called as part of the next frame.
func (s *Renderer) StartTimer() (done func()) {
	if s.now == nil {
		return func() {}
	}
	began := s.now()
	return func() { s.spent = s.now().Sub(began) }
}

// leisurely is how long a frame may take when nothing is urgent.
func (p *pace) leisurely() time.Duration { return p.usual + time.Duration(spareShare*float64(p.usual)) }

func (s *Renderer) hasTime() bool {
	return s.now == nil || s.passes < mostPasses && s.cost.DrawCalls < enoughCalls && !s.now().After(s.deadline)
}

// ordered returns the picture of a drawing with a key, or orders it and returns nil.
func (c Canvas) ordered(k key, d *drawing, patient bool) *picture {
	s := c.studio
	if p := s.find(k); p != nil {
		return p
	}
	o := s.orders[k]
	if o == nil {
		o = &order{key: k, drawing: d, placed: s.frame}
		if s.now == nil {
			s.fill(o)
			return o.picture
		}
		s.orders[k] = o
	}
	o.patient = patient
	c.await(o)
	return nil
}

// await keeps an order alive, and notes that what is being drawn lacks it.
func (c Canvas) await(o *order) {
	o.asked, c.studio.behind = c.studio.frame, true
	if o.picture != nil {
		o.picture.lastUsed = o.asked
	}
	if c.dst.baking {
		c.dst.waits = append(c.dst.waits, o)
	}
}

// canImprove reports whether a bake should be made again, now that a picture that it lacked has come.
func (s *Renderer) canImprove(p *picture) bool {
	if !slices.ContainsFunc(p.waits, func(o *order) bool { return o.over }) || !s.hasTime() && (s.passes > 0 || s.cost.DrawCalls > 0) {
		return false
	}
	s.passes++
	return true
}

// fillOrders spends what is left of the frame's time, on the smallest pictures first.
func (s *Renderer) fillOrders() {
	if s.now == nil {
		return
	}
	// Few frames are much slower than usual, and those should not raise it much.
	s.usual += (min(s.now().Sub(s.began), 2*s.usual+time.Millisecond) - s.usual) / 16
	maps.DeleteFunc(s.orders, func(_ key, o *order) bool {
		o.over = o.asked < s.frame
		return o.over
	})
	orders := slices.SortedFunc(maps.Values(s.orders), func(o, p *order) int {
		return cmp.Or(cmp.Compare(o.key.w, p.key.w), cmp.Compare(o.key.a, p.key.a))
	})
	worked, starved := false, false
	for _, o := range orders {
		// The first always gets a slice, so that even the slowest machine finishes.
		if !o.patient && (!worked || s.hasTime()) {
			s.fill(o)
			worked = true
		}
		starved = starved || !o.patient && !o.over
	}
	s.starved++
	if !starved {
		s.starved = 0
	}
	s.deadline = s.began.Add(s.leisurely())
	for _, o := range orders {
		const mostWait = 8 // frames
		if o.patient && o.placed < s.frame && (s.hasTime() || !worked && s.frame%mostWait == 0) {
			s.fill(o)
			worked = true
		}
	}
	if len(orders) == 0 && len(s.expected) > 0 && s.hasTime() {
		s.sketchAhead()
	}
}

// Prefetch names motifs that may be shown soon. Frames with time to spare make a
// sketch of each, so that it has a stand-in from its first frame.
func (s *Renderer) Prefetch(arts []Art) { s.expected = arts }

func (s *Renderer) sketchAhead() {
	for ; len(s.expected) > 0; s.expected = s.expected[1:] {
		if d := s.drawing(s.expected[0]); d.standIn(glass, sketchSide) == nil {
			if s.sketching == nil || s.sketching.drawing != d {
				s.sketching = &order{key: d.sketchKey(glass), drawing: d}
			}
			s.fill(s.sketching)
			if s.sketching.over {
				s.sketching = nil
			}
			return
		}
	}
}
