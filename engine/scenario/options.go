package scenario

import (
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// Options say how a pack is checked. Only the budget can change the report.
type Options struct {
	// Budget is the work after which no more dangerous pairs are begun. With 0 it is [UsualBudget].
	Budget Work
	// Workers is how many fights are played at once, or 0 for one on each core.
	Workers int
	// Progress, unless it is nil, is called every few dozen fights, on the caller's goroutine.
	Progress func(Progress)
}

// Work is counted from what is played, and never timed, so that a pack gives the same report on
// every machine. Its unit is about a microsecond of one desktop core.
type Work int64

// The budgets.
const (
	UsualBudget Work = 45_000_000
	AllPairs    Work = 1<<63 - 1
)

// Progress is how far one stage of a check has come. While pairs are sampled, Total is an estimate.
type Progress struct {
	Stage       Stage
	Done, Total int
}

// A Stage is one part of a check.
type Stage uint8

// The stages, in their order.
const (
	Scenarios Stage = iota
	CardsAlone
	Pairs
)

func (s Stage) String() string {
	return [...]string{Scenarios: "scenarios", CardsAlone: "cards alone", Pairs: "dangerous pairs"}[s]
}

// batchSize is how many things are played between two looks at the budget and the context.
const batchSize = 64

// A checker is one check under way. Once its context has ended it plays nothing more.
type checker struct {
	Options
	ctx context.Context
}

func (c checker) report(stage Stage, done, total int) {
	if c.Progress != nil {
		c.Progress(Progress{stage, done, total})
	}
}

// playAll plays one stage's items, and returns their results in the same order.
func playAll[T, R any](c checker, stage Stage, items []T, play func(T) R) (results []R) {
	for len(results) < len(items) && c.ctx.Err() == nil {
		results = append(results, playBatch(c, items[len(results):min(len(results)+batchSize, len(items))], play)...)
		c.report(stage, len(results), len(items))
	}
	return results
}

func playBatch[T, R any](c checker, items []T, play func(T) R) []R {
	results := make([]R, len(items))
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	if c.Workers > 0 {
		workers.SetLimit(c.Workers)
	}
	for i, item := range items {
		workers.Go(func() error {
			if c.ctx.Err() == nil {
				results[i] = play(item)
			}
			return nil
		})
	}
	_ = workers.Wait() // no worker fails
	return results
}
