//go:build !js

package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"

	"github.com/glasswick/glasswick/engine/scenario"
)

// A progressLine tells how a long check is going. On a terminal it is one line that is rewritten.
// Anywhere else it is a line for each tenth of a large stage, so that a log does not depend on the machine's speed.
type progressLine struct {
	out      io.Writer
	terminal bool
	now      func() time.Time
	// On a terminal, next is the earliest time to write again, and width that of what is written.
	next  time.Time
	width int
	// Elsewhere, these are what was last written.
	stage  scenario.Stage
	tenths int
}

// leastLogged is the size of each stage that takes a few seconds.
var leastLogged = map[scenario.Stage]int{scenario.Scenarios: 5000, scenario.CardsAlone: 500, scenario.Pairs: 5000}

func newProgressLine(out io.Writer, now func() time.Time) *progressLine {
	file, isFile := out.(*os.File)
	return &progressLine{out: out, terminal: isFile && term.IsTerminal(int(file.Fd())), now: now, next: now().Add(time.Second)}
}

func (l *progressLine) show(p scenario.Progress) {
	percent := 100 * p.Done / p.Total
	text := fmt.Sprintf("checking %s: %d of %d (%d%%)", p.Stage, p.Done, p.Total, percent)
	if p.Stage != l.stage {
		l.stage, l.tenths = p.Stage, 0
	}
	switch now := l.now(); {
	case l.terminal && !now.Before(l.next):
		fmt.Fprintf(l.out, "\r%-*s", l.width, text)
		l.next, l.width = now.Add(time.Second/10), max(l.width, len(text))
	case !l.terminal && p.Total >= leastLogged[p.Stage] && percent/10 > l.tenths:
		fmt.Fprintln(l.out, text)
		l.tenths = percent / 10
	}
}

// clear leaves a terminal's line empty for the report.
func (l *progressLine) clear() {
	if l.width > 0 {
		fmt.Fprint(l.out, "\r", strings.Repeat(" ", l.width), "\r")
	}
}
