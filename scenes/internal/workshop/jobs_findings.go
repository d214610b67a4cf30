package workshop

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/draft"
	"github.com/glasswick/glasswick/engine/job"
	"github.com/glasswick/glasswick/scenes/internal/widget"
)

// wayTo returns what a tap on a finding does, or nil if the pack no longer has its subject.
// That is whatever begins last above the finding's line, in the pack as the job had it.
func (p *jobPage) wayTo(f job.Finding) func() {
	var (
		begins   int
		def      content.Definition
		scenario *content.Scenario
	)
	nearer := func(file string, line int) bool {
		if file != f.File || line > f.Line || line <= begins {
			return false
		}
		begins = line
		return true
	}
	for _, d := range p.draft.Definitions {
		if nearer(content.SourceOf(d)) {
			def = d
		}
	}
	for _, s := range p.draft.Library.Scenarios {
		if nearer(s.Source()) {
			scenario = s
		}
	}
	switch w := p.w; {
	case scenario != nil && w.scenarioNow(scenario) != nil:
		return func() { w.offerToRemove(scenario) }
	case scenario == nil && def != nil && w.draft.Library.Definition(content.ListOf(def), content.InfoOf(def).ID) != nil:
		return func() {
			w.host.Close()
			w.pick(content.ListOf(def), content.InfoOf(def).ID)
		}
	}
	return nil
}

// scenarioNow finds a scenario of some earlier draft in the present one. It is nil unless that is certain.
func (w *Workshop) scenarioNow(was *content.Scenario) (now *content.Scenario) {
	if slices.Contains(w.draft.Library.Scenarios, was) {
		return was
	}
	file, _ := was.Source()
	for _, s := range w.draft.Library.Scenarios {
		if in, _ := s.Source(); in == file && s.Title == was.Title {
			if now != nil {
				return nil
			}
			now = s
		}
	}
	return now
}

// offerToRemove is how an author with no text editor is rid of a scenario that an edit has outdated.
func (w *Workshop) offerToRemove(s *content.Scenario) {
	w.host.Open(&widget.Dialog{
		Host: w.host, Title: "Remove the scenario?", Verb: "Remove",
		Body: "If the pack is right and the scenario is out of date, remove it, and record another from Try it. Undo brings it back.",
		Confirm: func() {
			w.host.Close()
			w.report(w.applyAll(func() (draft.Edit, error) {
				if now := w.scenarioNow(s); now != nil {
					return w.draft.RemoveScenario(now)
				}
				return draft.Edit{}, draft.ErrChanged
			}))
		},
	})
}
