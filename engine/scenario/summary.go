package scenario

import (
	"fmt"
	"slices"
	"strings"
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
