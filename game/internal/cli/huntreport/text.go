package huntreport

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/glasswick/glasswick/engine/hunt"
)

// mostScenarios is how many scenarios a terminal is shown.
const mostScenarios = 10

// Text returns the report for a terminal. The scenarios come first, as one file's
// worth to paste, so that the findings are in sight when it has scrolled by.
func Text(r *hunt.Report) []byte {
	var b bytes.Buffer
	for i, f := range r.Findings[:min(len(r.Findings), mostScenarios)] {
		if i > 0 {
			f.Scenario = strings.TrimPrefix(f.Scenario, "scenarios:\n")
		}
		fmt.Fprintln(&b, f.Scenario)
	}
	fmt.Fprintln(&b, heading(r))
	if r.Partial {
		fmt.Fprintln(&b, partial)
	}
	fmt.Fprintln(&b, strings.Join(notes(r), "\n"))
	for _, f := range r.Findings {
		fmt.Fprintf(&b, "\n%-6s %s: %s\n", f.Kind, cards(f.Cards), size(f))
		for _, d := range details(f) {
			fmt.Fprintf(&b, "       %-11s %s\n", d.Label, d.Text)
		}
	}
	fmt.Fprint(&b, "\n", verdict(r))
	switch n := len(r.Findings); {
	case n > mostScenarios:
		fmt.Fprintf(&b, " The scenarios of the first %d are above, and --json and --html have all.", mostScenarios)
	case n > 0:
		fmt.Fprint(&b, " The scenarios above can be pasted into a pack.")
	}
	fmt.Fprintln(&b)
	return b.Bytes()
}
