package ui

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
)

// A Transcript is a screen for someone who cannot see it: the controls, and among
// them whatever is written that no control's label says.
type Transcript struct {
	Title, Scope string
	// Covered is set for an overlay.
	Covered bool
	// Passages are in the order of the Tab key.
	Passages []Passage
}

// A Passage is a control, or text with an ID made up from the control before it.
type Passage struct {
	Control
	// Description is the control's tip.
	Description string
	// Shown is the part in view. If there is none, it is the nearest point that is.
	Shown     geom.Rect
	Focusable bool
}

// Mute keeps what is written out of a transcript until unmute is called, and
// with it any control that is only a tip. It is for what a label says better.
func (f *Frame) Mute() (unmute func()) {
	if !f.Transcribing() {
		return func() {}
	}
	return f.Use(paint.Canvas{})
}

// A Draft is a transcript in the making. Most of the work is in wording every tip,
// which can be spread over ticks for as long as the screen does not change.
type Draft struct {
	frame *Frame
	named []Passage
	next  int // of the frame's controls
}

// Draft runs a screen for its words. The current controls stay as they are.
func (c *Controller) Draft(m Metrics, screen func(*Frame)) *Draft {
	return &Draft{frame: c.transcribe(m, screen)}
}

// Advance does a share of the work, and reports false if none was left.
func (d *Draft) Advance() bool {
	const shares, leastShare = 20, 6
	before := d.next
	d.nameUpTo(d.next + max(leastShare, len(d.frame.controls)/shares+1))
	return d.next > before
}

func (d *Draft) nameUpTo(end int) {
	for ; d.next < min(end, len(d.frame.controls)); d.next++ {
		control := &d.frame.controls[d.next]
		if p := control.passage(); p.Label != "" {
			current := d.frame.ctl.find(p.ID)
			p.Focusable = takesFocus(control) && (current == nil || takesFocus(current))
			d.named = append(d.named, p)
		}
	}
}

// Finish does all the work that is left.
func (d *Draft) Finish() Transcript {
	d.nameUpTo(len(d.frame.controls))
	f, named := d.frame, d.named
	t := Transcript{Title: f.Title, Scope: f.Scope, Covered: f.covered}
	writings, next, after := f.transcript.Entries, 0, ""
	readUpTo := func(end int) {
		unsaid := slices.DeleteFunc(slices.Clone(writings[next:end]), func(w paint.TextEntry) bool { return w.Text == f.Title || saidBy(named, w) })
		t.Passages, next = append(t.Passages, lines(unsaid, after)...), end
	}
	for _, p := range named {
		readUpTo(p.written)
		t.Passages, after = append(t.Passages, p), p.ID
	}
	readUpTo(len(writings))
	return t
}

func (c *Controller) transcribe(m Metrics, screen func(*Frame)) *Frame {
	proof := paint.NewTranscript()
	f := &Frame{Canvas: proof.Canvas(), Metrics: m, ctl: c, transcript: proof}
	screen(f)
	return f
}

// passage names a control that has no label by its tip.
func (c Control) passage() Passage {
	c.Label, c.Wording = c.Name(), nil
	p := Passage{Control: c, Shown: c.Rect}
	if c.scroll != nil {
		p.Shown = shownThrough(c.scroll.window, c.Rect)
	}
	if c.Tip == nil || c.Label == "" && c.muted {
		return p
	}
	var told []string
	label := wordsOf(p.Label)
	for _, note := range c.Tip() {
		if spoken := note.spoken(); p.Label == "" {
			p.Label, label = spoken, wordsOf(spoken)
		} else if !includes(label, spoken) {
			told = append(told, spoken)
		}
	}
	p.Description = strings.Join(told, "\n")
	return p
}

func (n Note) spoken() string {
	if n.Title == "" || n.Body == "" {
		return n.Title + n.Body
	}
	return say.Text("%s: %s", n.Title, n.Body)
}

// lines makes a passage of each writing, or of several that stand side by side.
func lines(writings []paint.TextEntry, after string) []Passage {
	var list []Passage
	for _, w := range writings {
		if last := len(list) - 1; last >= 0 && list[last].Rect.Y == w.Box.Y && list[last].Rect.H == w.Box.H && w.Box.H < Touch {
			list[last].Label, list[last].Rect = say.List(list[last].Label, w.Text), list[last].Rect.Union(w.Box)
		} else {
			list = append(list, Passage{Control: Control{ID: after + "+" + strconv.Itoa(len(list)), Label: w.Text, Rect: w.Box}})
		}
		p := &list[len(list)-1]
		p.Shown = shownThrough(w.Window, p.Rect)
	}
	return list
}

func shownThrough(window, r geom.Rect) geom.Rect {
	if window.Empty() {
		return r
	}
	if shown := r.Intersect(window); !shown.Empty() {
		return shown
	}
	return geom.R(r.X, r.Y, 0, 0).KeptIn(window)
}

// saidBy reports whether a writing adds nothing to the control that it is written on.
func saidBy(controls []Passage, w paint.TextEntry) bool {
	return len(wordsOf(w.Text)) == 0 || slices.ContainsFunc(controls, func(p Passage) bool {
		return !p.Rect.Intersect(w.Box).Empty() && (p.Label == w.Text || includes(wordsOf(p.Label), w.Text))
	})
}

// includes reports whether every word and number of a text is among some words.
func includes(words []string, text string) bool {
	for word := range strings.FieldsFuncSeq(text, isGap) {
		if !slices.Contains(words, strings.ToLower(word)) {
			return false
		}
	}
	return true
}

func wordsOf(s string) []string { return strings.FieldsFunc(strings.ToLower(s), isGap) }

func isGap(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
