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
	"slices"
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
	// Screen measures the cards with the ids in Cards, or with none every collectible card. See [Screen].
	Screen bool     `json:"screen,omitempty"`
	Cards  []string `json:"cards,omitempty"`
	// AllKeepers has the keepers take the runs in turn, as they do in a screen with no Keeper.
	AllKeepers bool       `json:"all_keepers,omitempty"`
	Panes      PanePolicy `json:"panes,omitzero"`
}

// RunSeed returns the seed of run number n, which counts from 1.
func (p *Plan) RunSeed(n int64) string { return p.Seed + "-" + strconv.FormatInt(n, 10) }

// Share returns how many of the runs fall to the plan's shard.
func (p *Plan) Share() int64 { return p.Shard.size(p.Runs) }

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
		if lib, subject, err = content.WithoutCard(lib, plan.Compare); err != nil {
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
		if len(keeper.Deck) == 0 {
			return nil, fmt.Errorf("%s cannot be compared for %s, whose deck has no other card", subject.ID, keeper.ID)
		}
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

func (p *Plan) check() error {
	switch {
	case p.Runs < 1:
		return fmt.Errorf("the number of runs must be at least 1, not %d", p.Runs)
	case p.AllKeepers && p.Keeper != "":
		return errors.New("play either one keeper or all of them")
	case p.Compare != "" && (p.Screen || p.AllKeepers):
		return errors.New("a comparison is of one card and one keeper, and cannot be part of a screen or play all keepers")
	case len(p.Cards) > 0 && !p.Screen:
		return errors.New("cards can be named only for a screen")
	}
	return nil
}

// keeper returns who plays run number n.
func (s *Simulation) keeper(n int64) *content.Keeper { return s.keepers[(n-1)%int64(len(s.keepers))] }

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
