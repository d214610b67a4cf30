// Package scenario tests content. It runs the scenarios that packs hold, finds
// the cards that none of them tries, and plays every face alone and the
// dangerous pairs against the engine's invariants.
package scenario

import (
	"context"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
)

// A Report is what [Check] found in one pack.
type Report struct {
	Errors   content.Problems `json:"errors"`
	Warnings content.Problems `json:"warnings"`
	Counts   Counts           `json:"counts"`
	// Sample is nil if every dangerous pair was played.
	Sample *Sample `json:"sampled,omitempty"`
}

// Counts are of what a pack defines, and of the dangerous pairs that it has a part in.
type Counts struct {
	Keepers   int `json:"keepers"`
	Lanterns  int `json:"lanterns"`
	Cards     int `json:"cards"`
	Oils      int `json:"oils"`
	Enemies   int `json:"enemies"`
	Events    int `json:"events"`
	Feats     int `json:"feats"`
	Scenarios int `json:"scenarios"`
	Pairs     int `json:"pairs"`
}

// Check tests the last of a library's packs. A card that no scenario tries is an
// error in the built-in pack, and a warning in any other.
func Check(lib *content.Library) Report { return Options{}.Check(context.Background(), lib) }

// Check is [Check] with options. If ctx ends it returns soon, with a report that is not to be trusted.
func (o Options) Check(ctx context.Context, lib *content.Library) Report {
	c := checker{o, ctx}
	pack := len(lib.Packs()) - 1
	cards, scenarios := from(pack, lib.Cards), from(pack, lib.Scenarios)
	r := c.playScenarios(lib, pack, scenarios)
	r.Warnings = slices.Concat(lib.Replacements(), lib.Warnings())
	for _, conflict := range lib.Conflicts() {
		r.Warnings = append(r.Warnings, conflict.Problem)
	}
	gaps := &r.Warnings
	if pack == 0 && !lib.Game().Standalone {
		gaps = &r.Errors
	}
	for _, card := range untried(slices.DeleteFunc(slices.Clone(cards), (*content.Card).Changed), scenarios) {
		*gaps = append(*gaps, card.ProblemAt("id", "no scenario tries this card together with another card, pane or status"))
	}
	for _, feat := range unproved(from(pack, lib.Feats), scenarios) {
		*gaps = append(*gaps, feat.ProblemAt("id", "no scenario earns this feat; name it under `expect: {feats: …}`"))
	}
	r.Warnings = append(r.Warnings, lib.MissingMotifs()...)
	alone, faulty := c.playAlone(lib, pack)
	m := c.playPairs(lib, pack, faulty)
	r.Sample = m.sample
	r.Errors, r.Warnings, r.Counts.Pairs = slices.Concat(r.Errors, alone.broken, m.broken), slices.Concat(r.Warnings, alone.endless, m.endless), m.pairs
	return r
}

// CheckMatching runs those of the last pack's scenarios whose titles hold all
// the words, in any case, and nothing else. Its count of scenarios is of those.
func CheckMatching(lib *content.Library, words string) Report {
	pack, wanted := len(lib.Packs())-1, strings.Fields(strings.ToLower(words))
	return checker{ctx: context.Background()}.playScenarios(lib, pack, slices.DeleteFunc(from(pack, lib.Scenarios), func(s *content.Scenario) bool {
		title := strings.ToLower(s.Title)
		return slices.ContainsFunc(wanted, func(word string) bool { return !strings.Contains(title, word) })
	}))
}

func (c checker) playScenarios(lib *content.Library, pack int, scenarios []*content.Scenario) Report {
	r := Report{Counts: Counts{
		Keepers: len(from(pack, lib.Keepers)), Lanterns: len(from(pack, lib.Lanterns)), Cards: len(from(pack, lib.Cards)), Oils: len(from(pack, lib.Oils)),
		Enemies: len(from(pack, lib.Enemies)), Events: len(from(pack, lib.Events)), Feats: len(from(pack, lib.Feats)), Scenarios: len(scenarios),
	}}
	r.Errors = slices.Concat(playAll(c, Scenarios, scenarios, func(s *content.Scenario) content.Problems { return playScenario(lib, s) })...)
	return r
}

func from[T interface{ PackIndex() int }](pack int, all []T) []T {
	return slices.DeleteFunc(slices.Clone(all), func(item T) bool { return item.PackIndex() != pack })
}
