package sim

import (
	"errors"

	"github.com/glasswick/glasswick/engine"
)

// playOwnSeed is playSeed for an [OwnBot], which may fail between the runs of one seed. They count together or not at all.
func (w *worker) playOwnSeed(n int64) (counted bool, err error) {
	seed := newWorker(w.Simulation)
	seed.driver = w.driver
	if err := seed.playSeed(n); err != nil {
		return false, err
	}
	w.report.add(seed.report)
	return true, seed.lateFault
}

// ownMoves has an [OwnBot] play a run, and returns the commands that stood.
func (w *worker) ownMoves(n int64, gift engine.Gift) (moves, error) {
	if w.lateFault != nil {
		return nil, w.lateFault
	}
	run, opening, err := w.begin(n, gift)
	if err != nil {
		return nil, err
	}
	m := newMatch(run, opening, w.plan.RunSeed(n))
	defer m.fail(nil)
	go m.watch(w.plan.Own.timeout())
	err = w.driver.Play(m)
	reached := m.reached()
	if err == nil && !reached.phase.Over() {
		err = errors.New("its driver left the run unfinished")
	}
	if err != nil {
		err = &BotError{Bot: w.plan.Own.Name, Run: n, Setup: w.setup(n), Gift: gift, Floor: reached.floor, Phase: reached.phase, Err: err}
		if !reached.phase.Over() {
			return nil, err
		}
		w.lateFault = err
	}
	return listed(m.commands), nil
}

func listed(left []engine.Command) moves {
	return func(*engine.Run) (c engine.Command, ok bool) {
		if ok = len(left) > 0; ok {
			c, left = left[0], left[1:]
		}
		return c, ok
	}
}
