// Package sim has bots play many runs, and counts what happens in them.
//
// Run number n of a [Plan] depends on the plan's seed and on n alone. A
// [Report] is integer counts, which add up in any order, and rates worked out
// from them at the end. So neither the number of workers nor splitting a plan
// into shards and [Merge]-ing them can change a byte of it.
package sim

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strconv"
	"sync"
	"sync/atomic"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
)

// A Plan is all that decides a simulation's result, apart from the packs.
type Plan struct {
	Bot bot.Kind `json:"bot"`
	engine.Setup
	// Runs is the number in all shards together.
	Runs  int64 `json:"planned_runs"`
	Shard Shard `json:"shard,omitzero"`
	// Compare is the id of a card to measure, or empty. See [Comparison].
	Compare string `json:"compare,omitempty"`
}

// RunSeed returns the seed of run number n, which counts from 1.
func (p *Plan) RunSeed(n int64) string { return p.Seed + "-" + strconv.FormatInt(n, 10) }

// Share returns how many of the runs fall to the plan's shard.
func (p *Plan) Share() int64 { return p.Shard.size(p.Runs) }

// A Simulation is a plan that has been checked against its packs.
type Simulation struct {
	plan    Plan
	lib     *content.Library
	content string
	trial   *trial // nil unless a card is compared
}

// New checks a plan. With no keeper it plays the compared card's, or else the first.
func New(lib *content.Library, plan Plan) (*Simulation, error) {
	if plan.Runs < 1 {
		return nil, fmt.Errorf("the number of runs must be at least 1, not %d", plan.Runs)
	}
	var subject *content.Card
	if plan.Compare != "" {
		var err error
		if subject, err = content.Find[*content.Card](lib, plan.Compare); err != nil {
			return nil, err
		}
		if plan.Keeper == "" && subject.Keeper != nil {
			plan.Keeper = subject.Keeper.ID
		}
	}
	run, _, err := engine.New(lib, plan.Setup)
	if err != nil {
		return nil, err
	}
	keeper := run.View().Keeper
	plan.Keeper = keeper.ID
	s := &Simulation{plan: plan, lib: lib, content: contentHash(lib)}
	if subject != nil {
		s.trial, s.lib = newTrial(lib, keeper, subject), withoutCard(lib, subject)
	}
	return s, nil
}

// Play plays the shard's runs on that many workers, or on every core for 0. The
// workers call progress, unless it is nil, after each run.
//
// When ctx ends, the runs under way are finished, since dropping them would
// favour short ones, and the report is marked partial.
func (s *Simulation) Play(ctx context.Context, workers int, progress func()) (*Report, error) {
	if workers < 1 {
		workers = runtime.GOMAXPROCS(0)
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var (
		share   = s.plan.Share()
		total   = s.blankReport()
		taken   atomic.Int64
		crew    sync.WaitGroup
		handIn  sync.Mutex
		failure error
	)
	for range min(int64(workers), share) {
		crew.Go(func() {
			w := newWorker(s)
			var err error
			for err == nil && ctx.Err() == nil {
				i := taken.Add(1) - 1
				if i >= share {
					break
				}
				if err = w.playSeed(s.plan.Shard.run(i)); err != nil {
					stop()
				} else if progress != nil {
					progress()
				}
			}
			handIn.Lock()
			defer handIn.Unlock()
			total.add(w.report)
			failure = errors.Join(failure, err)
		})
	}
	crew.Wait()
	if failure != nil {
		return nil, failure
	}
	total.finish()
	return total, nil
}
