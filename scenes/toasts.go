package scenes

import (
	"slices"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// toasts are short messages that pass by themselves, or at a tap.
type toasts []toast

type toast struct {
	text    string
	left    int // ticks
	warning bool
	// announced is set once a screen reader has been given it.
	announced bool
}

func (ts *toasts) tell(text string) { ts.add(toast{text: text, left: 130}) }
func (ts *toasts) warn(text string) { ts.add(toast{text: text, left: 420, warning: true}) }

func (ts *toasts) add(t toast) {
	const most = 4
	*ts = append((*ts)[max(0, len(*ts)-most+1):], t)
}

func (ts *toasts) clearNews() { *ts = slices.DeleteFunc(*ts, func(t toast) bool { return !t.warning }) }

// dismiss takes away the toasts with a text.
func (ts *toasts) dismiss(text string) {
	*ts = slices.DeleteFunc(*ts, func(t toast) bool { return t.text == text })
}

func (ts *toasts) tick() {
	for i := range *ts {
		(*ts)[i].left--
	}
	*ts = slices.DeleteFunc(*ts, func(t toast) bool { return t.left <= 0 })
}

// toastArea starts under the heading, if that is at the top. An upright shop's
// sign is better hidden than the Chandler's words, which come next.
func (a *App) toastArea(f *ui.Frame) geom.Rect {
	area := layOutHUD(f.Metrics).body.Inset(12, 6)
	_, shopping := a.scene.(*shopScene)
	if f.Form == ui.Compact || f.Form == ui.Portrait && shopping || f.Headline.Y > area.Y+ui.Touch {
		return area
	}
	area.CutTop(max(0, f.Headline.Centre().Y+20-area.Y))
	return area
}

func (ts *toasts) build(f *ui.Frame, area geom.Rect) {
	defer f.Mute()()
	font := f.Large(typeset.Bold.At(15))
	f.NewTextLayer()
	for _, t := range *ts {
		width := min(font.Width(t.text)+1, area.W-28, 520)
		r := area.CutTop(font.Height(t.text, width)+20).Within(width+28, area.H).Inset(0, 2)
		alpha, colour := geom.Clamp(float64(t.left)/20, 0, 1), paint.Mint
		if t.warning {
			colour = paint.Rose
		}
		f.BlockBriefly(r, func() { ts.dismiss(t.text) })
		f.Fill(r, 16, paint.Lead.Alpha(alpha))
		f.Stroke(r, 16, 1.5, colour.Alpha(alpha))
		f.Paragraph(t.text, font, r.Inset(13, 0), paint.Centre, paint.Parchment.Alpha(alpha))
	}
}
