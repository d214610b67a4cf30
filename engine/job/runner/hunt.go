package runner

import (
	"strings"

	"github.com/glasswick/glasswick/engine/hunt"
	"github.com/glasswick/glasswick/engine/hunt/huntreport"
	"github.com/glasswick/glasswick/engine/job"
)

// hunt tries the sets with an added card. For a game, or a pack that adds no card, it tries any.
func (t task) hunt() (job.Result, error) {
	report, err := t.search(len(t.lib.Packs()) > 1)
	if err == nil && report.Plan.OnlyAdded && len(report.Added) == 0 {
		report, err = t.search(false)
	}
	if err != nil {
		return job.Result{}, err
	}
	summary := huntreport.Summarise(report)
	result := job.Result{Verdict: summary.Verdict, Ran: strings.Join(summary.Tried, " "), Partial: report.Sampled}
	for i, f := range report.Findings {
		grade := job.Doubtful
		if f.IsNew() {
			grade = job.Bad
		}
		result.Grade = max(result.Grade, grade)
		words := summary.Findings[i]
		result.Findings = append(result.Findings, t.about(job.Finding{Grade: grade, Title: words.Title, Body: strings.Join(words.Lines, "\n")}, f.Cards...))
	}
	return result, nil
}

func (t task) search(onlyAdded bool) (*hunt.Report, error) {
	h, err := hunt.New(t.lib, hunt.Plan{OnlyAdded: onlyAdded, MostSets: t.Sets, EnoughFindings: t.Findings})
	if err != nil {
		return nil, err
	}
	return h.Search(t.ctx, t.workers, func(p hunt.Progress) {
		t.progress(job.Progress{Doing: "trying sets of cards", Done: p.Done, Total: p.Total})
	}), nil
}
