package runner

import (
	"fmt"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/job"
	"github.com/glasswick/glasswick/engine/scenario"
)

func (t task) check() job.Result {
	report := scenario.Options{Budget: t.Pairs, Workers: t.workers, Progress: func(p scenario.Progress) {
		t.progress(job.Progress{Doing: "checking " + p.Stage.String(), Done: int64(p.Done), Total: int64(p.Total)})
	}}.Check(t.ctx, t.lib)
	result := job.Result{Verdict: report.Verdict(), Ran: "it ran the pack's scenarios, played each face alone, and "}
	if result.Partial = report.Sample != nil; result.Partial {
		result.Ran += report.Sample.String() + "."
	} else {
		result.Ran += "played every dangerous pair."
	}
	// A long list is cut short, so the warnings that matter most go first.
	warnings := report.FoldedWarnings()
	lesser := slices.DeleteFunc(slices.Clone(warnings), scenario.IsEndless)
	warnings = append(slices.DeleteFunc(warnings, func(p content.Problem) bool { return !scenario.IsEndless(p) }), lesser...)
	result.Findings = slices.Concat(t.problems(job.Bad, "error", report.Errors), t.problems(job.Doubtful, "warning", warnings))
	if len(result.Findings) > 0 {
		result.Grade = result.Findings[0].Grade
	}
	return result
}

func (t task) problems(grade job.Grade, word string, problems content.Problems) (findings []job.Finding) {
	own := t.lib.Packs()[len(t.lib.Packs())-1].Name + "/"
	for _, p := range problems {
		title := fmt.Sprintf("%s in %s, line %d", word, strings.TrimPrefix(p.File, own), p.Line)
		findings = append(findings, job.Finding{Grade: grade, Title: title, Body: p.Message, File: p.File, Line: p.Line})
	}
	return findings
}
