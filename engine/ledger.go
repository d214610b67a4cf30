package engine

import (
	"fmt"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
)

// After returns the number as it stood once the first n lines had been applied.
func (l *Ledger) After(n int) int64 {
	if n == len(l.Lines) && l.More > 0 {
		return l.Result
	}
	calc := calculation{value: l.Base, most: maxNumber}
	for _, line := range l.Lines[:n] {
		if !line.Lost {
			calc.apply(line.Op, line.Value, line.Times)
		}
	}
	return calc.result()
}

// A Ledger shows how a number came about.
type Ledger struct {
	Base  int64   `json:"base"`
	Lines []Entry `json:"lines"`
	// More counts the lines past mostLines, which apply but are not listed.
	More   int   `json:"more,omitempty"`
	Result int64 `json:"result"`
}

const mostLines = 100

// An Entry is one modifier in a ledger. A multiplier's Value is in hundredths
// and applies Times times.
type Entry struct {
	Source Source     `json:"source"`
	Op     content.Op `json:"op"`
	Value  int64      `json:"value"`
	Times  int64      `json:"times,omitempty"`
	// Lost marks a modifier that a stronger copy or a higher priority beat.
	Lost bool `json:"lost,omitempty"`
}

var changePhrases = [...]say.Phrase{
	content.OpBase: say.Mark("base %s"), content.OpOverride: say.Mark("becomes %s"),
	content.OpAtLeast: say.Mark("at least %s"), content.OpAtMost: say.Mark("at most %s"),
	content.OpAfterShield: say.Mark("%s past shield"),
}

// Change spells what the entry does: "+2", "×1.5", "at most 12".
func (e Entry) Change() string {
	text := wording.Modifier(e.Op, e.Value)
	if phrase := changePhrases[e.Op]; phrase != "" {
		text = phrase.Text(text)
	}
	switch {
	case e.Times > 3:
		text += fmt.Sprintf("^%d", e.Times)
	case e.Times > 1:
		text += [...]string{2: "²", 3: "³"}[e.Times]
	}
	return text
}

// String reads "4 base, +2 Spark pane, ×1.5 Prism pane = 9".
func (l *Ledger) String() string {
	steps := append([]string{say.Text("%d base", l.Base)}, l.Steps()...)
	return fmt.Sprintf("%s = %d", say.List(steps...), l.Result)
}

// Steps words each change to the base, as in "+2 Spark pane".
func (l *Ledger) Steps() (steps []string) {
	for _, e := range l.Lines {
		step := say.As("change, source", "%s %s", e.Change(), e.Source)
		if e.Lost {
			step = say.Text("%s (lost)", step)
		}
		steps = append(steps, step)
	}
	if l.More > 0 {
		steps = append(steps, say.Plural(l.More, "%d more change", "%d more changes", l.More))
	}
	return steps
}

// add lists a line, or counts it if there are too many.
func (l *Ledger) add(e Entry) {
	if len(l.Lines) < mostLines {
		l.Lines = append(l.Lines, e)
	} else {
		l.More++
	}
}

// idle reports whether a modifier with that value changes no number.
func idle(op content.Op, value int64) bool {
	return op == content.OpAdd && value == 0 || op == content.OpMultiply && value == int64(content.Whole)
}
