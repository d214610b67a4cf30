package review

import (
	"iter"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
)

// Run reviews a recording, with the content that it is pinned to. It fails if that does not play as the run did.
func Run(recording *record.Recording, lib *content.Library) (*Report, error) {
	r := newReviewer(func() {})
	err := r.review(recording, lib)
	return &r.report, err
}

// A Pending is one [Run], worked out a step at a time for a caller that has frames
// to draw. It runs only inside Step, so it needs no second thread.
type Pending struct {
	reviewer *reviewer
	next     func() (struct{}, bool)
	stop     func()
	done     bool
	err      error
}

// cancelled unwinds a review that is no longer wanted.
type cancelled struct{}

// Start readies a review. All of its work is left to [Pending.Step].
func Start(recording *record.Recording, lib *content.Library) *Pending {
	p := new(Pending)
	var yield func(struct{}) bool
	p.reviewer = newReviewer(func() {
		if !yield(struct{}{}) {
			panic(cancelled{})
		}
	})
	p.next, p.stop = iter.Pull(func(y func(struct{}) bool) {
		defer func() {
			if cause := recover(); cause != nil && cause != (cancelled{}) {
				panic(cause)
			}
		}()
		yield = y
		p.err = p.reviewer.review(recording, lib)
	})
	return p
}

// Step works for a fraction of a millisecond.
func (p *Pending) Step() {
	_, more := p.next()
	p.done = !more
}

// Done reports whether the review has ended, with its whole report or with an error.
func (p *Pending) Done() bool { return p.done }

// Err is why the run cannot be reviewed, or nil.
func (p *Pending) Err() error { return p.err }

// Progress is roughly the share of the work that has been done. It never falls.
func (p *Pending) Progress() float64 { return p.reviewer.progress }

// Report is what has been found so far. The prospects come floor by floor, and the mistakes at the end.
func (p *Pending) Report() *Report { return &p.reviewer.report }

// Timeline is nil until the run has been played again. Once the review is done, it seeks to a mistake at once.
func (p *Pending) Timeline() *record.Timeline { return p.reviewer.timeline }

// Cancel frees a review that will not be stepped to its end.
func (p *Pending) Cancel() { p.stop() }
