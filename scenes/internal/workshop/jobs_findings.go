package workshop

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/job"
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
		return func() { w.offerToRemove(scenario, func() {}) }
	case scenario == nil && def != nil && w.draft.Library.Definition(content.ListOf(def), content.InfoOf(def).ID) != nil:
		return func() {
			w.host.Close()
			w.pick(content.ListOf(def), content.InfoOf(def).ID)
		}
	}
	return nil
}
