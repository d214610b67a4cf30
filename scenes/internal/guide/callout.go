package guide

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A callout is a line of advice that points at real controls. Lessons and hints
// both speak through one. It puts nothing out of reach.
type callout struct {
	text string
	// points, if set, picks the controls to ring.
	points play.Pointer
	// skip, if set, is offered as a button. With hides set, it puts away only this advice, and not a lesson.
	skip  func()
	hides bool
	// more, if set, is the tip of the text.
	more func() []ui.Note
}

// starting picks the controls that start a command, and confirming those that come after them.
func starting(c engine.Command) play.Pointer {
	return func(control *ui.Control) bool { return control.LeadsTo(c) && !control.Confirms }
}

func confirming(c engine.Command) play.Pointer {
	return func(control *ui.Control) bool { return control.LeadsTo(c) && control.Confirms }
}

// nextTap picks what a command needs next, once its card, pane or oil is selected. A pane's Break button comes before its targets.
func nextTap(c engine.Command, selected play.Selection) play.Pointer {
	if selected.Pane && !selected.Breaking {
		return func(control *ui.Control) bool { return control.LeadsTo(c) && control.Primary }
	}
	return confirming(c)
}

func withID(id string) play.Pointer {
	return func(control *ui.Control) bool { return control.ID == id }
}

// build rings the controls, and writes the text in a spot. If the text needs
// more height than the spot has, the panel grows upwards, but not over the lantern.
func (c *callout) build(f *ui.Frame, spot, lantern geom.Rect) {
	var ringed []geom.Rect
	f.Rework(func(control *ui.Control) {
		if c.points != nil && c.points(control) && !control.Visible().Empty() {
			ringed = append(ringed, control.Visible())
		}
	})
	for _, r := range slices.Backward(ringed) { // a card before its target
		drawPointer(f, r)
	}
	if c.text == "" {
		return
	}
	const padding, skipWidth = 10, 54
	margins := 2.0 * padding
	if c.skip != nil {
		margins += skipWidth - 4
	}
	font := theme.Strong
	for font.Size > typeset.Smallest && font.Height(c.text, spot.W-margins)+8 > max(spot.H, ui.Touch) {
		font.Size--
	}
	for font.Narrowed < typeset.MostNarrowed && font.Height(c.text, spot.W-margins)+8 > max(spot.H, ui.Touch) {
		font.Narrowed += typeset.MostNarrowed / 4
	}
	height := max(font.Height(c.text, spot.W-margins)+8, min(spot.H, 56))
	if c.skip != nil {
		height = max(height, ui.Touch)
	}
	r := geom.Around(spot.Centre(), spot.W, height)
	r.Y = min(r.Y, spot.Bottom()-height)
	if c.skip != nil { // its button stays clear of the top bar's
		r.Y = max(r.Y, min(spot.Y, f.Safe.Y+ui.Touch))
	}
	if !r.Intersect(lantern).Empty() {
		r.Y = lantern.Bottom()
	}
	r = r.KeptIn(f.Safe)
	f.Advice = r

	f.NewTextLayer()
	f.Glow(r, 10, 12, paint.Mint.Alpha(0.3))
	f.Gradient(r, 10, theme.Advice.Top, theme.Advice.Bottom)
	f.Stroke(r, 10, 1.5, paint.Mint)
	f.Block(r)
	words := ui.Control{ID: "callout", Label: c.text, Rect: r, Tip: c.more}
	if c.more == nil && f.Enlarged() { // a taller panel would hide what it points at
		words.Tip = func() []ui.Note { return []ui.Note{{Body: words.Label}} }
	}
	f.Add(words)
	if c.skip != nil {
		skip := r.CutRight(skipWidth)
		skip.H = max(ui.Touch, min(skip.H, spot.Bottom()-skip.Y))
		ink := paint.Mint
		button, word := ui.Control{ID: "skip-lesson", Label: say.Text("Skip this lesson"), Rect: skip, Tap: c.skip}, say.As("lesson", "Skip")
		if c.hides { // it only changes the view, so it works in a replay
			button.ID, button.Label, button.Views, word = "hide-advice", say.Text("Hide this advice"), true, say.As("advice", "Hide")
		}
		if f.Add(button).Hot {
			ink = paint.White
		}
		f.Fill(geom.R(skip.X, skip.Y+8, 1, skip.H-16), 0, paint.Mint.Alpha(0.4))
		f.Text(word, theme.Label, skip, paint.Centre, ink)
		r.W += 4
	}
	measure, _ := widget.EvenMeasure(c.text, f.Large(font), r.W-2*padding)
	f.Paragraph(c.text, font, r.Within(measure, r.H), paint.Centre, paint.Parchment)
}

// drawPointer rings a control, and hangs an arrow over it.
func drawPointer(f *ui.Frame, r geom.Rect) {
	pulse := f.Pulse()
	r = r.Inset(-2, -2)
	f.Stroke(r.Inset(-2-3*pulse, -2-3*pulse), 13+3*pulse, 4+3*pulse, paint.Mint.Alpha(0.25))
	f.Stroke(r, 11, 2.5, paint.Mint)
	arrow := geom.Around(geom.Pt(r.Centre().X, r.Y-6-6*pulse), 24, 17)
	if r.W > min(4*r.H, 300) { // off the words of the row above
		arrow.X = r.X + 14
	}
	f.Shape(paint.Triangle, arrow, paint.White, paint.Mint)
	f.Outline(paint.Triangle, arrow, 2, paint.Lead)
}
