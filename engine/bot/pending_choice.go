package bot

import (
	"iter"

	"github.com/glasswick/glasswick/engine"
)

// A PendingChoice is one [Bot.Choose], worked out a step at a time for a caller that has
// frames to draw. It runs only inside Step, so it needs no second thread.
type PendingChoice struct {
	next    func() (struct{}, bool)
	stop    func()
	command engine.Command
}

// endStep ends a step, if the player is working for a PendingChoice.
func (gp *greedyPlayer) endStep() {
	if gp.pause != nil {
		gp.pause()
	}
}

// cancelled unwinds the search of a choice that is no longer wanted.
type cancelled struct{}

// StartChoice starts the choice that a new bot would make. It copies what a player can
// see of the run at once, so the run may change meanwhile.
func StartChoice(kind Kind, seed string, run *engine.Run) *PendingChoice {
	b, t := New(kind, seed), new(PendingChoice)
	run.Imagine(&b.imagined, b.rolls.Uint64())
	t.next, t.stop = iter.Pull(func(yield func(struct{}) bool) {
		defer func() {
			if cause := recover(); cause != nil && cause != (cancelled{}) {
				panic(cause)
			}
		}()
		b.greedy.pause = func() {
			if !yield(struct{}{}) {
				panic(cancelled{})
			}
		}
		t.command = b.chooseImagined()
	})
	return t
}

// Step thinks for about one imagined command. It returns the choice once there is one.
func (t *PendingChoice) Step() (c engine.Command, done bool) {
	_, more := t.next()
	return t.command, !more
}

// Cancel frees a choice that will not be stepped to its end.
func (t *PendingChoice) Cancel() { t.stop() }
