package content

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A Problem is one mistake in a pack.
type Problem struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Message string `json:"message"`
}

// Problems is the error that [Load] returns: every mistake that it found, up to 5,000.
type Problems []Problem

func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Message)
	}
	return strings.Join(lines, "\n")
}

func (ps *Problems) add(at position, message string) {
	for _, part := range []string{at.field, at.owner} {
		if part != "" {
			message = part + ": " + message
		}
	}
	*ps = append(*ps, Problem{at.file, at.line, message})
}

// full reports whether it is time to stop looking. A card's mistakes are found once in each form.
func (ps Problems) full() bool { return len(ps) > 2*mostProblems }

// sortAndTrim sorts the problems and drops those found once in each form of a card.
func (ps Problems) sortAndTrim() Problems {
	slices.SortFunc(ps, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Message, b.Message))
	})
	stopped := ps.full()
	ps = slices.Compact(ps)
	if len(ps) <= mostProblems && !stopped {
		return ps
	}
	ps = ps[:min(len(ps), mostProblems)]
	last := ps[len(ps)-1]
	return append(ps, Problem{last.File, last.Line, fmt.Sprintf("there are more mistakes, and at most %d are listed; mend these first", mostProblems)})
}
