package scenario

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// compareFeats judges the commands that a scenario's run accepted, if it expects anything of feats.
func compareFeats(lib *content.Library, s *content.Scenario, commands []engine.Command) content.Problems {
	e := &s.Expect
	if len(e.Feats)+len(e.NotFeats) == 0 {
		return nil
	}
	judge, err := engine.NewScenarioJudge(lib, &s.Given)
	for _, c := range engine.Kept(nil, commands) {
		if err == nil {
			err = judge.Apply(c)
		}
	}
	if err != nil {
		return content.Problems{s.ProblemAt("expect", "the feats cannot be judged: "+err.Error())}
	}
	var v differences
	for _, feat := range e.Feats {
		if !slices.Contains(judge.Earned(), feat) {
			v.compare(e, "feats", feat.ID+" to be earned", "no such feat earned")
		}
	}
	for _, feat := range e.NotFeats {
		if slices.Contains(judge.Earned(), feat) {
			v.compare(e, "not_feats", "no "+feat.ID, "it earned")
		}
	}
	return v.problems
}

// unproved returns those of the feats that no scenario earns.
func unproved(feats []*content.Feat, scenarios []*content.Scenario) []*content.Feat {
	return slices.DeleteFunc(feats, func(feat *content.Feat) bool {
		return slices.ContainsFunc(scenarios, func(s *content.Scenario) bool { return slices.Contains(s.Expect.Feats, feat) })
	})
}
