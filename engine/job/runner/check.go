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
	// A card that no scenario tries is the commonest warning and the least, and a long list is cut short.
	untried := func(p content.Problem) bool { return strings.HasSuffix(p.Message, scenario.Untried) }
	tried := func(p content.Problem) bool { return !untried(p) }
	warnings := slices.Concat(slices.DeleteFunc(slices.Clone(report.Warnings), untried), slices.DeleteFunc(report.Warnings, tried))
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
