package huntreport

import (
	"slices"

	"github.com/glasswick/glasswick/engine/hunt"
)

// A Summary has the words of [Text]'s, for a screen to lay out.
type Summary struct {
	Verdict string
	// Tried has sentences on what was tried and left out.
	Tried []string
	// Findings are the report's, in its order.
	Findings []Entry
}

// An Entry is one finding in words.
type Entry struct {
	Title string
	Lines []string
}

// Summarise words a report, without its scenarios.
func Summarise(r *hunt.Report) Summary {
	w := wording{Report: r, onScreen: true}
	s := Summary{Verdict: w.verdict(), Tried: slices.Concat([]string{w.heading()}, w.notes(), w.leftOut())}
	for _, f := range r.Findings {
		entry := Entry{f.Kind.String() + ": " + w.cards(f.Cards), []string{w.size(f)}}
		for _, d := range w.details(f) {
			entry.Lines = append(entry.Lines, d.Label+": "+d.Text)
		}
		s.Findings = append(s.Findings, entry)
	}
	return s
}
