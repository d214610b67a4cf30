// Package hunt looks for small sets of cards that break the game: a burst far beyond their
// rarities, an endless loop, or a gain that grows as a fight is drawn out.
//
// It knows no card. What effects supply and depend on (topics.go) decides which sets are tried
// (candidates.go) and how (openings.go), and the engine alone says what they do (trial.go).
//
// What is found for a set depends on that set and on the first look at single cards
// and pairs, which every shard takes in full. So neither the number of workers nor
// splitting a hunt into shards and [Merge]-ing them can change a byte of its [Report].
package hunt

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/sim"
)

// A Plan is all that decides a hunt's result, apart from the packs.
type Plan struct {
	// Keeper is the id of the only keeper to hunt for, or empty for all of them.
	Keeper string `json:"keeper,omitempty"`
	// OnlyAdded limits it to the sets with a card that a pack after the first adds, replaces or changes.
	// A standalone game by itself has nothing under it, and is hunted whole.
	OnlyAdded bool      `json:"only_added"`
	Shard     sim.Shard `json:"shard,omitzero"`
	// MostSets, unless it is 0, is about how many sets of two or more cards to try.
	MostSets int `json:"most_sets,omitempty"`
	// EnoughFindings, unless it is 0, ends the hunt soon after that many, counted before like ones are folded. Each takes long to confirm.
	EnoughFindings int `json:"enough_findings,omitempty"`
}

// A Hunt is a plan that has been checked against its packs.
type Hunt struct {
	plan  Plan
	lib   *content.Library
	pools []*pool
	// added has the ids of the added cards that some keeper of the hunt can own.
	added []string
	// Under a budget, it tries one pair in pairStride, and with onlySmall no larger set. Sampled is set if it leaves any out.
	pairStride         int
	onlySmall, sampled bool
}

// New checks a plan.
func New(lib *content.Library, plan Plan) (*Hunt, error) {
	if len(lib.Keepers) == 0 || len(lib.Acts) == 0 {
		return nil, errors.New("a hunt needs a keeper and an act, and the packs lack one")
	}
	if lib.Game().Standalone && len(lib.Packs()) == 1 {
		plan.OnlyAdded = false
	}
	keepers := lib.Keepers
	if plan.Keeper != "" {
		keeper, err := content.Find[*content.Keeper](lib, plan.Keeper)
		if err != nil {
			return nil, err
		}
		keepers, plan.Keeper = []*content.Keeper{keeper}, keeper.ID
	}
	profiles := make([]profile, len(lib.Cards))
	for i, def := range lib.Cards {
		profiles[i] = profileOf(def, lib.Game().Standalone)
	}
	h, worth := &Hunt{plan: plan, lib: lib, added: []string{}}, measureWorths(lib)
	for _, keeper := range keepers {
		p := newPool(lib, keeper, profiles, worth)
		h.pools = append(h.pools, p)
		for _, c := range p.cards {
			if c.added && plan.OnlyAdded {
				h.added = append(h.added, c.def.ID)
			}
		}
	}
	slices.Sort(h.added)
	h.added = slices.Compact(h.added)
	h.fitBudget()
	return h, nil
}

// Progress is how far a hunt has come. Total is an estimate until the pairs are done.
type Progress struct{ Done, Total int64 }

// A job is one set to look at.
type job struct {
	pool  *pool
	cards set
	// own is false for a set that another shard reports on.
	own bool
}

// A crew is the workers of one hunt, and what they have found.
type crew struct {
	*Hunt
	benches  []*bench
	progress func(Progress)
	// glimpses has what the first look at each single card and pair showed. It changes only between stages.
	glimpses map[set]*glimpse

	lock   sync.Mutex // guards the rest, and calls of progress
	sofar  Progress
	report *Report
}

// Search hunts on that many workers, or on every core for 0. They call progress, unless it is nil,
// one at a time after each set, which as a rule takes a few milliseconds. A caller with one thread can yield there.
//
// When ctx ends, the sets under way are finished and the report is marked partial.
func (h *Hunt) Search(ctx context.Context, workers int, progress func(Progress)) *Report {
	if workers < 1 {
		workers = runtime.GOMAXPROCS(0)
	}
	if progress == nil {
		progress = func(Progress) {}
	}
	c := &crew{Hunt: h, progress: progress, glimpses: map[set]*glimpse{}, report: &Report{
		Format: formatVersion, Rules: engine.RulesVersion, Content: sim.ContentHash(h.lib), Plan: h.plan, Added: h.added, Sampled: h.sampled,
		Tally: Tally{Ordinary: []LeftOut{}}, Findings: []Finding{}, Titles: titlesOf(h.lib),
	}}
	for range min(workers, mostWorkers) {
		c.benches = append(c.benches, newBench())
	}
	singles, pairs := h.singles(), h.pairs()
	small := int64(len(singles) + len(pairs))
	c.sofar.Total = small + h.largerSets()/h.plan.Shard.Of()
	whole := c.work(ctx, singles) && c.work(ctx, pairs)
	if whole && !h.onlySmall {
		larger := slices.DeleteFunc(h.share(c.candidates(ctx)), func(j job) bool { return !j.own })
		if whole = ctx.Err() == nil; whole {
			c.sofar.Total = small + int64(len(larger))
			c.progress(c.sofar)
			whole = c.work(ctx, larger)
		}
	}
	c.report.Partial = !whole && ctx.Err() != nil
	c.report.Sampled = c.report.Sampled || !whole && !c.report.Partial
	c.report.finish()
	return c.report
}

// mostWorkers bounds the memory that a mistyped number of workers can take.
const mostWorkers = 1024

// concerns reports whether the hunt is to report on a set.
func (h *Hunt) concerns(s set) bool { return !h.plan.OnlyAdded || s.added() > 0 }

// share deals jobs out among the shards.
func (h *Hunt) share(jobs []job) []job {
	for i := range jobs {
		jobs[i].own = h.plan.Shard.Takes(i) && h.concerns(jobs[i].cards)
	}
	return jobs
}

// hunted returns the pools with a card that the hunt concerns.
func (h *Hunt) hunted() []*pool {
	return slices.DeleteFunc(slices.Clone(h.pools), func(p *pool) bool {
		return !slices.ContainsFunc(p.cards, func(c *card) bool { return h.concerns(set{c}) })
	})
}

func (h *Hunt) singles() (jobs []job) {
	for _, p := range h.hunted() {
		for _, c := range p.cards {
			jobs = append(jobs, job{pool: p, cards: set{c}})
		}
	}
	return h.share(jobs)
}

func (h *Hunt) pairs() (jobs []job) {
	seen := 0
	h.eachPair(func(j job) {
		if seen++; seen%h.pairStride == 0 {
			jobs = append(jobs, j)
		}
	})
	return h.share(jobs)
}

func (h *Hunt) eachPair(visit func(job)) {
	for _, p := range h.pools {
		for i, a := range p.cards {
			for _, b := range p.cards[i:] {
				if pair := (set{a, b}); (set{a}).admits(b) && h.concerns(pair) {
					visit(job{pool: p, cards: pair})
				}
			}
		}
	}
}

// work does one stage's jobs, and reports whether it did them all.
func (c *crew) work(ctx context.Context, jobs []job) bool {
	// Findings are counted between batches, so that the number of workers cannot change where it stops.
	batch, enough := len(jobs), c.plan.EnoughFindings
	if enough > 0 {
		batch = 32
	}
	glimpses, done := make([]*glimpse, len(jobs)), 0
	for done < len(jobs) && ctx.Err() == nil && (enough == 0 || len(c.report.Findings) < enough) {
		done += c.examineAll(ctx, jobs[done:min(done+batch, len(jobs))], glimpses[done:])
	}
	for i, g := range glimpses {
		if g != nil {
			c.glimpses[jobs[i].cards] = g
		}
	}
	return done == len(jobs)
}

// examineAll fills in the glimpses of some jobs, and returns how many it did.
func (c *crew) examineAll(ctx context.Context, jobs []job, glimpses []*glimpse) int {
	var (
		taken, done atomic.Int64
		workers     sync.WaitGroup
	)
	for _, b := range c.benches {
		workers.Go(func() {
			for ctx.Err() == nil {
				i := taken.Add(1) - 1
				if i >= int64(len(jobs)) {
					return
				}
				e := examiner{crew: c, bench: b, job: jobs[i]}
				glimpses[i] = e.examine()
				c.handIn(&e.Tally, e.findings)
				done.Add(1)
			}
		})
	}
	workers.Wait()
	return int(done.Load())
}

func (c *crew) handIn(t *Tally, findings []Finding) {
	c.lock.Lock()
	defer c.lock.Unlock()
	c.report.add(t)
	c.report.Findings = append(c.report.Findings, findings...)
	c.sofar.Done++
	c.progress(c.sofar)
}
