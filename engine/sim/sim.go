// Package sim has bots play many runs, and counts what happens in them.
//
// Run number n of a [Plan] depends on the plan's seed and on n alone. A
// [Report] is integer counts, which add up in any order, and rates worked out
// from them at the end. So neither the number of workers nor splitting a plan
// into shards and [Merge]-ing them can change a byte of it.
//
// An [OwnBot] plays in place of the built-in ones. In Go, that is a [Player].
package sim

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A Simulation is a plan that has been checked against its packs.
type Simulation struct {
	plan     Plan
	lib      *content.Library
	content  string
	keepers  []*content.Keeper
	compared *comparedGifts // nil unless a card is compared
	screened *screenedCards // nil unless cards are screened
}

// New checks a plan. With no keeper it plays the compared card's, all whose cards
// are screened, or else the first.
func New(lib *content.Library, plan Plan) (*Simulation, error) {
	if err := plan.check(); err != nil {
		return nil, err
	}
	var subject *content.Card
	if plan.Compare != "" {
		var err error
		if lib, subject, err = plan.baseline(lib); err != nil {
			return nil, err
		}
	}
	run, _, err := engine.New(lib, plan.Setup)
	if err != nil {
		return nil, err
	}
	s := &Simulation{plan: plan, lib: lib, content: contentHash(lib), keepers: slices.Clone(lib.Keepers)}
	if kind := run.Inspect().Collection().Kind; kind != nil {
		s.plan.Lantern = kind.ID
	}
	var keeper *content.Keeper
	s.plan.AllKeepers = plan.AllKeepers || plan.Screen && plan.Keeper == ""
	if !s.plan.AllKeepers {
		keeper = run.View().Keeper
		s.plan.Keeper, s.keepers = keeper.ID, []*content.Keeper{keeper}
	}
	if subject != nil {
		s.compared = newComparedGifts(lib, keeper, subject)
	}
	if plan.Screen {
		if s.screened, err = newScreenedCards(lib, plan.Cards, keeper); err != nil {
			return nil, err
		}
		s.keepers = slices.DeleteFunc(s.keepers, func(k *content.Keeper) bool { return !s.screened.concerns(k) })
	}
	return s, nil
}

// keeper returns who plays run number n.
func (s *Simulation) keeper(n int64) *content.Keeper { return s.keepers[(n-1)%int64(len(s.keepers))] }

// Play plays the shard's runs on that many workers, or on every core for 0. The
// workers call progress, unless it is nil, after each run.
//
// When ctx ends, the runs under way are finished, since dropping them would
// favour short ones, and the report is marked partial. The same follows a fault
// of an [OwnBot]: Play returns both the report and the error, a [*BotError] if it
// came in a run. Of several faults it returns that of the lowest run.
func (s *Simulation) Play(ctx context.Context, workers int, progress func()) (*Report, error) {
	if workers < 1 {
		workers = runtime.GOMAXPROCS(0)
	}
	if progress == nil {
		progress = func() {}
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var (
		share   = s.plan.Share()
		taken   atomic.Int64
		running sync.WaitGroup
		crew    = make([]*worker, min(int64(workers), share))
	)
	next := func() (n int64, ok bool) {
		if ctx.Err() != nil {
			return 0, false
		}
		i := taken.Add(1) - 1
		return s.plan.Shard.run(i), i < share
	}
	for i := range crew {
		running.Go(func() {
			crew[i] = newWorker(s)
			crew[i].work(next, progress, stop)
		})
	}
	running.Wait()

	slices.SortFunc(crew, func(a, b *worker) int { return cmp.Compare(a.lastRun, b.lastRun) })
	total := s.blankReport()
	var failure error
	for _, w := range crew {
		total.add(w.report)
		failure = cmp.Or(failure, w.failure)
	}
	if failure != nil && s.plan.Own == nil {
		return nil, failure // a defect of the game's, which left a run half counted
	}
	total.finish()
	return total, failure
}
