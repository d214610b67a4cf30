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

// A progressLine tells how a check is going, unless it is over within a second.
// On a terminal it is one line that is rewritten, and anywhere else a new one now and then.
type progressLine struct {
	out      io.Writer
	terminal bool
	now      func() time.Time
	next     time.Time
	// width is that of the text which is now on the terminal.
	width int
}

func newProgressLine(out io.Writer, now func() time.Time) *progressLine {
	file, isFile := out.(*os.File)
	return &progressLine{out: out, terminal: isFile && term.IsTerminal(int(file.Fd())), now: now, next: now().Add(time.Second)}
}

func (l *progressLine) show(p scenario.Progress) {
	now := l.now()
	if now.Before(l.next) {
		return
	}
	text := fmt.Sprintf("checking %s: %d of %d (%d%%)", p.Stage, p.Done, p.Total, 100*p.Done/p.Total)
	if l.terminal {
		fmt.Fprintf(l.out, "\r%-*s", l.width, text)
		l.next, l.width = now.Add(time.Second/10), max(l.width, len(text))
	} else {
		fmt.Fprintln(l.out, text)
		l.next = now.Add(5 * time.Second)
	}
}

// clear leaves a terminal's line empty for the report.
func (l *progressLine) clear() {
	if l.width > 0 {
		fmt.Fprint(l.out, "\r", strings.Repeat(" ", l.width), "\r")
	}
}
