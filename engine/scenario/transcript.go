package scenario

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

const (
	// screenful is how many lines of the log a failure shows.
	screenful = 16
	// mostCandidates is how many different lines are searched for one like a missing line.
	mostCandidates = 1000
)

// A transcript holds a scenario's sentences against what is expected of them as they
// come. It sees those that the game's log would leave out, and keeps only a few.
type transcript struct {
	expect *content.Expect
	events int
	lines  int
	// met counts the expected lines that have come in order, and came has those that have come at all.
	met  int
	came map[string]bool
	// unwanted has the first line that held each text of not_in_log.
	unwanted map[string]string
	// opening has the first lines. sinceMet has those from the last that was met, which had metAt before it.
	opening, sinceMet []string
	metAt             int
	candidates        []string
}

func newTranscript(e *content.Expect) *transcript {
	t := &transcript{expect: e, came: map[string]bool{}, unwanted: map[string]string{}}
	for _, want := range e.Log {
		t.came[withoutStop(want)] = false
	}
	return t
}

func withoutStop(line string) string { return strings.TrimSuffix(line, ".") }

func (t *transcript) observe(e engine.Event) {
	t.events++
	if t.met == len(t.expect.Log) && len(t.expect.NotInLog) == 0 {
		return
	}
	line := e.String()
	if line == "" {
		return
	}
	for _, text := range t.expect.NotInLog {
		if t.unwanted[text] == "" && strings.Contains(line, text) {
			t.unwanted[text] = line
		}
	}
	if _, wanted := t.came[withoutStop(line)]; wanted {
		t.came[withoutStop(line)] = true
	}
	if t.met < len(t.expect.Log) && withoutStop(line) == withoutStop(t.expect.Log[t.met]) {
		t.met, t.metAt, t.sinceMet, t.candidates = t.met+1, t.lines, nil, nil
	} else if len(t.candidates) < mostCandidates && !slices.Contains(t.candidates, line) {
		t.candidates = append(t.candidates, line)
	}
	if len(t.opening) < screenful {
		t.opening = append(t.opening, line)
	}
	if len(t.sinceMet) < screenful {
		t.sinceMet = append(t.sinceMet, line)
	}
	t.lines++
}

// check holds that the expected lines came in order, whatever lay between them.
func (t *transcript) check(v *differences) {
	e := t.expect
	if t.met < len(e.Log) {
		want := e.Log[t.met]
		got := nearest(want, t.candidates)
		if t.came[withoutStop(want)] {
			got = "it only earlier"
		}
		v.compare(e, "log", strconv.Quote(want), got+"\n    the log was:\n      "+strings.Join(t.excerpt(), "\n      "))
	}
	for _, text := range e.NotInLog {
		if line := t.unwanted[text]; line != "" {
			v.compare(e, "not_in_log", fmt.Sprintf("no line with %q", text), strconv.Quote(line))
		}
	}
}

// excerpt is the whole of a short log, and of a long one the part where the missing line was looked for.
func (t *transcript) excerpt() []string {
	if t.lines <= screenful {
		return t.opening
	}
	lines := t.sinceMet
	if later := t.lines - t.metAt - len(lines); later > 0 {
		lines = append(lines, fmt.Sprintf("(%d more)", later))
	}
	if t.metAt > 0 {
		lines = slices.Insert(lines, 0, fmt.Sprintf("(%d earlier)", t.metAt))
	}
	return lines
}
