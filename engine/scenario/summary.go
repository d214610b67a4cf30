package scenario

import (
	"fmt"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
)

// A Sample says that only some of the dangerous pairs were played.
type Sample struct {
	Played int `json:"played"`
	Of     int `json:"of"`
}

func (s *Sample) String() string {
	return fmt.Sprintf("sampled %d of %d dangerous pairs, with every dangerous face and every pairing of families among them", s.Played, s.Of)
}

// String lists the counts. Of the definitions, it leaves out the kinds of which there are none.
func (c Counts) String() string {
	parts := slices.DeleteFunc([]string{
		counted(c.Keepers, "keeper", "keepers"), counted(c.Lanterns, "lantern", "lanterns"), counted(c.Cards, "card", "cards"),
		counted(c.Oils, "oil", "oils"), counted(c.Enemies, "enemy", "enemies"), counted(c.Events, "event", "events"), counted(c.Feats, "feat", "feats"),
	}, func(part string) bool { return strings.HasPrefix(part, "0 ") })
	return strings.Join(append(parts, counted(c.Scenarios, "scenario", "scenarios"), counted(c.Pairs, "dangerous pair", "dangerous pairs")), ", ")
}

// Verdict is the report in one line.
func (r *Report) Verdict() string {
	if len(r.Errors) > 0 {
		return "the pack has " + counted(len(r.Errors), "error", "errors")
	}
	return "ok: " + r.Counts.String()
}

func counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

// FoldedWarnings are the warnings for a reader. Of many that differ only in whom they are about, the first few are kept, and the last of those counts the rest.
func (r *Report) FoldedWarnings() (folded content.Problems) {
	const mostAlike = 10
	all, seen := map[string]int{}, map[string]int{}
	for _, p := range r.Warnings {
		all[gistOf(p)]++
	}
	for _, p := range r.Warnings {
		gist := gistOf(p)
		seen[gist]++
		if more := all[gist] - mostAlike; seen[gist] == mostAlike && more > 0 {
			p.Message += fmt.Sprintf(" (and %d more like this)", more)
		}
		if seen[gist] <= mostAlike {
			folded = append(folded, p)
		}
	}
	return folded
}

// gistOf is a message without the id that it begins with, there or as a motif's name.
func gistOf(p content.Problem) string {
	kind, rest, _ := strings.Cut(p.Message, `"`)
	id, rest, _ := strings.Cut(rest, `"`)
	return kind + strings.Replace(rest, " "+id+".svg", "", 1)
}
