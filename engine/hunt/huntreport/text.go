package huntreport

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"

	"github.com/glasswick/glasswick/engine/hunt"
)

// mostScenarios is how many scenarios the text has, so that it stays within what a pack's file may hold.
const mostScenarios = 50

// Text returns the report as a pack's file, with all but the scenarios in comments.
// The summary comes last, so that it is in sight when a terminal has scrolled.
func Text(r *hunt.Report) []byte {
	var b bytes.Buffer
	comment := func(lines ...string) {
		for _, line := range lines {
			fmt.Fprintln(&b, strings.TrimSpace("# "+strings.Map(graphic, line)))
		}
	}
	w := wording{Report: r}
	if len(r.Findings) > 0 {
		comment(w.verdict() + " The scenarios come first, and the summary is at the end.")
		b.WriteString("scenarios:\n")
		for _, f := range r.Findings[:min(len(r.Findings), mostScenarios)] {
			fmt.Fprintln(&b, strings.TrimPrefix(f.Scenario, "scenarios:\n"))
		}
		comment(strings.Repeat("=", 34) + " SUMMARY " + strings.Repeat("=", 35))
	}
	comment(w.heading())
	if r.Partial {
		comment(partial)
	}
	comment(w.notes()...)
	if lines := w.leftOut(); len(lines) > 0 {
		comment("")
		comment(lines...)
	}
	for _, f := range r.Findings {
		comment("", fmt.Sprintf("%-6s %s: %s", f.Kind, w.cards(f.Cards), w.size(f)))
		for _, d := range w.details(f) {
			comment(fmt.Sprintf("       %-11s %s", d.Label, d.Text))
		}
	}
	comment("", w.verdict())
	if len(r.Findings) > mostScenarios {
		comment(fmt.Sprintf("The scenarios of the first %d are above, and --json and --html have all.", mostScenarios))
	}
	if len(r.Findings) > 0 {
		comment("To keep the scenarios, save all this output as a .yaml file of your pack.")
	}
	return b.Bytes()
}

// graphic keeps a pack's text from ending a comment or steering the terminal.
func graphic(r rune) rune {
	if unicode.IsGraphic(r) {
		return r
	}
	return ' '
}
