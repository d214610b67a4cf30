package ui

import (
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
)

const noteGap, tipPadding = 8, 12

func (c Comfort) noteFonts() (title, body typeset.Font) {
	return c.Large(typeset.Bold.At(14)), c.Large(typeset.Regular.At(14))
}

func (c Comfort) noteHeights(n Note, width float64) (title, body float64) {
	titleFont, bodyFont := c.noteFonts()
	if n.Title != "" {
		title = titleFont.Size + 6
	}
	return title, bodyFont.Height(n.Body, width)
}

// NotesHeight returns how tall notes are at a width.
func (c Comfort) NotesHeight(notes []Note, width float64) float64 {
	height := -float64(noteGap)
	for _, n := range notes {
		title, body := c.noteHeights(n, width)
		height += title + body + noteGap
	}
	return max(0, height)
}

// Notes writes notes from the top of r, as large as the player wants and r allows.
func (f *Frame) Notes(notes []Note, r geom.Rect) {
	if !f.UsesText() {
		return
	}
	size := f.Comfort
	for size.Enlarged() && size.NotesHeight(notes, r.W) > r.H+1 {
		size.TextSize -= 5
	}
	titleFont, bodyFont := size.noteFonts()
	for _, n := range notes {
		title, body := size.noteHeights(n, r.W)
		if line := r.CutTop(title); n.Title != "" {
			if n.Icon != nil {
				f.Motif(n.Icon, line.CutLeft(title-2), paint.White)
				line.CutLeft(5)
			}
			f.Text(n.Title, titleFont, line, paint.Left, paint.Gold)
		}
		f.Paragraph(n.Body, bodyFont, r.CutTop(body), paint.Left, paint.Parchment)
		r.CutTop(noteGap)
	}
}

// runTogether makes one paragraph of notes that are too tall apart.
func runTogether(notes []Note) []Note {
	lines := make([]string, len(notes))
	for i, n := range notes {
		lines[i] = n.Body
		if n.Title != "" {
			lines[i] = say.Text("%s: %s", n.Title, n.Body)
		}
	}
	return []Note{{Body: strings.Join(lines, "\n")}}
}

// trimmed leaves out general notes, from the last, until the rest fit when run together at the usual size, or one is left.
func trimmed(notes []Note, width, height float64) []Note {
	for i := len(notes) - 1; i >= 0 && len(notes) > 1; i-- {
		if !notes[i].General {
			continue
		}
		if (Comfort{}).NotesHeight(runTogether(notes), width) <= height {
			break
		}
		notes = slices.Concat(notes[:i], notes[i+1:])
	}
	return notes
}

// ShowTip shows notes beside what they explain.
func (f *Frame) ShowTip(anchor geom.Rect, notes []Note) {
	r, notes := f.placeTip(anchor, notes)
	f.NewTextLayer()
	f.drawTipPane(r, anchor.Centre())
	f.Notes(notes, r.Inset(tipPadding, tipPadding))
}

// placeTip puts a tip on whichever side of its anchor has room, and returns the notes as they fit there.
func (f *Frame) placeTip(anchor geom.Rect, notes []Note) (geom.Rect, []Note) {
	const gap = 10
	safe := f.Safe.Inset(4, 4)
	width := min(274*float64(max(100, f.TextSize))/100, safe.W)
	height := func() float64 { return f.NotesHeight(notes, width-2*tipPadding) + 2*tipPadding }
	for height() > safe.H && width < safe.W {
		width = min(width+60, safe.W)
	}
	if height() > safe.H {
		notes = runTogether(trimmed(notes, width-2*tipPadding, safe.H-2*tipPadding))
	}
	r := geom.Around(anchor.Centre(), width, min(height(), safe.H))
	switch {
	case anchor.Y-gap-r.H >= safe.Y:
		r.Y = anchor.Y - gap - r.H
	case anchor.H < 100 && anchor.Bottom()+gap+r.H <= safe.Bottom():
		r.Y = anchor.Bottom() + gap
	case anchor.X-gap-r.W >= safe.X:
		r.X = anchor.X - gap - r.W
	case anchor.Right()+gap+r.W <= safe.Right():
		r.X = anchor.Right() + gap
	default:
		r.Y = anchor.Bottom() + gap
	}
	return clearOf(f.Advice, r.KeptIn(safe), anchor, safe), notes
}

// clearOf lowers a tip that hides the advice, unless it would then leave the screen or hide its anchor.
func clearOf(advice, tip, anchor, safe geom.Rect) geom.Rect {
	lower := tip
	lower.Y = advice.Bottom() + 4
	if tip.Intersect(advice).Empty() || lower.Bottom() > safe.Bottom() || !lower.Intersect(anchor).Empty() {
		return tip
	}
	return lower
}

// drawTipPane sets a jewel in the frame where it is nearest to what is explained.
func (f *Frame) drawTipPane(r geom.Rect, about geom.Point) {
	if f.HighContrast {
		f.Panel(r, 8, paint.White)
		return
	}
	f.Glow(r.Move(0, 3), 8, 18, paint.Night.Alpha(0.9))
	f.Gradient(r, 8, paint.RGB(0x281b46), paint.Lead)
	f.Stroke(r, 8, 4, paint.Lead)
	f.Stroke(r.Inset(1, 1), 7, 1.8, paint.Brass.Mix(paint.Gold, 0.3))
	if edge := r.Inset(2, 2); !r.Has(about) {
		drawJewel(f.Canvas, geom.Pt(geom.Clamp(about.X, edge.X, edge.Right()), geom.Clamp(about.Y, edge.Y, edge.Bottom())), 16, paint.Amber)
	}
}
