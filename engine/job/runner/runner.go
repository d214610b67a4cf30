// Package runner does the workshop's jobs, with the code and the words of the command line.
package runner

import (
	"context"
	"fmt"
	"runtime"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/job"
	"github.com/glasswick/glasswick/engine/scenario"
)

// A Runner is a [job.Runner] that works in this process. Its fields are its budget.
type Runner struct {
	// Pairs is the work that a check spends on dangerous pairs.
	Pairs scenario.Work
	// Runs is the number of seeds in a comparison.
	Runs int64
	// A hunt ends after about that many Sets, or Findings.
	Sets, Findings int
}

// Desktop checks and compares as the command line does by default, and hunts all the sets of a card or two.
func Desktop() Runner {
	return Runner{Pairs: scenario.UsualBudget, Runs: 1000, Sets: 60_000, Findings: 100}
}

// Small is for a phone, or for one thread of a browser.
func Small() Runner {
	return Runner{Pairs: scenario.UsualBudget / 8, Runs: 200, Sets: 3000, Findings: 15}
}

// mostFindings is how many a result lists.
const mostFindings = 100

// A task is one request under way.
type task struct {
	Runner
	ctx      context.Context
	lib      *content.Library
	progress func(job.Progress)
	workers  int
}

// Run implements [job.Runner]. It leaves one core to the screen.
func (r Runner) Run(ctx context.Context, request job.Request, progress func(job.Progress)) (result job.Result, err error) {
	progress(job.Progress{Doing: "loading the packs"})
	lib, err := content.Load(request.Packs...) // one of its own, since a screen may translate the draft's
	if err != nil {
		return result, err
	}
	for range min(request.Longer, job.Longest) {
		r = Runner{4 * r.Pairs, 4 * r.Runs, 4 * r.Sets, 4 * r.Findings}
	}
	t := task{r, ctx, lib, progress, max(1, runtime.GOMAXPROCS(0)-1)}
	switch request.Kind {
	case job.Check:
		result = t.check()
	case job.CompareCard:
		result, err = t.compareCard(request.Card)
	case job.ComparePack:
		result, err = t.comparePack()
	case job.Hunt:
		result, err = t.hunt()
	}
	if ctx.Err() != nil {
		return job.Result{}, ctx.Err()
	}
	if more := len(result.Findings) - mostFindings; more > 0 {
		rest := job.Finding{Grade: result.Findings[mostFindings].Grade, Title: fmt.Sprintf("And %d more", more), Body: "They are listed once some of these are mended."}
		result.Findings = append(result.Findings[:mostFindings], rest)
	}
	return result, err
}

// about points a finding at the first of some cards that the last pack writes.
func (t task) about(f job.Finding, ids ...string) job.Finding {
	for _, id := range ids {
		if card, err := content.Find[*content.Card](t.lib, id); err == nil && card.PackIndex() == len(t.lib.Packs())-1 {
			f.File, f.Line = content.SourceOf(card)
			break
		}
	}
	return f
}
