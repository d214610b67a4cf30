package playtest

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// Resize changes the screen, in dp.
func (h *Host) Resize(width, height float64) { h.size = geom.R(0, 0, width, height) }

func (h *Host) build(f *ui.Frame) {
	f.Clock, f.Speed = float64(h.ticks)/60, float64(h.Session.Speed())
	if h.Session.Instant() {
		f.Speed = math.Inf(1)
	}
	h.stack.Base().Build(f)
	if overlay := h.stack.Overlay(); overlay != nil {
		overlay.Build(f)
	} else {
		h.Session.BuildChoice(f)
	}
	h.Session.DrawCardChanges(f)
	h.toasts.Build(f, play.LayOutHUD(f.Metrics).Body)
}

// Input lays the screen out, and returns what takes the pointer and the keys.
func (h *Host) Input() *ui.Controller {
	h.control.Layout(h.Metrics(), h.build)
	return h.control
}

// Pass lets some ticks pass.
func (h *Host) Pass(ticks int) {
	for range ticks {
		h.ticks++
		h.control.Tick()
		h.toasts.Tick()
		h.Session.Tick()
	}
}

// Rest waits until nothing is animating, and any press would be taken as meant.
func (h *Host) Rest() {
	for h.Pass(2); h.Session.Player.Busy() || h.control.Guarding() || h.control.Arming(); {
		h.Pass(1)
	}
}

// Control returns the control with an ID, which must be there.
func (h *Host) Control(id string) ui.Control {
	h.T.Helper()
	controls := h.Input().Controls()
	i := slices.IndexFunc(controls, func(c ui.Control) bool { return c.ID == id })
	if i < 0 {
		h.T.Fatalf("there is no control %q", id)
	}
	return controls[i]
}

// Rect returns the part of a control that is in view.
func (h *Host) Rect(id string) geom.Rect {
	h.T.Helper()
	c := h.Control(id)
	return c.Visible()
}

// Click presses and releases at a point, with no time passing. As in the game, it finishes any animation.
func (h *Host) Click(p geom.Point) {
	h.Input().Down(p)
	h.Session.Skip()
	h.Input().Up(p)
}

// TapAt taps a point, and rests.
func (h *Host) TapAt(p geom.Point) {
	h.Click(p)
	h.Rest()
}

// Tap taps the middle of a control, and rests.
func (h *Host) Tap(id string) {
	h.T.Helper()
	h.TapAt(h.Rect(id).Centre())
}

// Tip returns a control's tip, with each title and body on a line of its own.
func (h *Host) Tip(id string) (text string) {
	h.T.Helper()
	for _, note := range h.Control(id).Tip() {
		text += note.Title + "\n" + note.Body + "\n"
	}
	return text
}

// Drawn returns the text that a frame draws.
func (h *Host) Drawn() []paint.TextEntry {
	var log paint.TextLog
	h.control.Draw(log.Canvas(), h.Metrics(), h.build)
	return log.Entries
}

// WantDrawn checks that each text is part of something that is drawn.
func (h *Host) WantDrawn(texts ...string) {
	h.T.Helper()
	var drawn []string
	for _, entry := range h.Drawn() {
		drawn = append(drawn, entry.Text)
	}
	for _, text := range texts {
		if !slices.ContainsFunc(drawn, func(d string) bool { return strings.Contains(d, text) }) {
			h.T.Errorf("%q is not among %q", text, drawn)
		}
	}
}

// Over returns a point at which the last text with some words in it lies over a control.
func Over(t *testing.T, drawn []paint.TextEntry, words string, control geom.Rect) geom.Point {
	t.Helper()
	for _, entry := range slices.Backward(drawn) {
		if strings.Contains(entry.Text, words) {
			both := entry.Ink.Intersect(control)
			if both.Empty() {
				t.Fatalf("%q, at %v, does not lie over %v", words, entry.Ink, control)
			}
			return both.Centre()
		}
	}
	t.Fatalf("the screen does not say %q", words)
	return geom.Point{}
}

// Transcript returns the screen as a reader is given it.
func (h *Host) Transcript() ui.Transcript { return h.Input().Draft(h.Metrics(), h.build).Finish() }

// Reveal tabs to a control, which scrolls it into view.
func (h *Host) Reveal(id string) {
	h.T.Helper()
	for range len(h.Input().Controls()) + 1 {
		if h.Input().Press(ui.Next); h.control.Focus() == id {
			return
		}
	}
	h.T.Fatalf("the Tab key does not reach %q", id)
}
