package widget

import (
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// AddTab adds a tab with a name over a smaller line. The control's Toggle says whether it is the open one.
func AddTab(f *ui.Frame, c ui.Control, name, detail string) {
	r, ink, rim := c.Rect, paint.Mist, paint.Plum
	if f.Add(c).Hot {
		ink, rim = paint.Parchment, paint.Brass
	}
	f.Fill(r, 9, paint.Lead.Alpha(0.7))
	if c.Toggle == ui.On {
		ink, rim = paint.Gold, paint.Amber
		f.Gradient(r, 9, theme.OpenTab.Top, theme.OpenTab.Bottom)
		f.Shape(paint.Diamond, geom.Around(geom.Pt(r.Centre().X, r.Bottom()), 11, 9), paint.Gold, paint.Amber)
	}
	f.Stroke(r, 9, 1.5, rim)
	r = r.Within(r.W-6, 36)
	f.Text(name, typeset.Smallcaps.At(geom.Clamp(r.W/5, 16, 20)), r.CutTop(20), paint.Centre, ink)
	f.Text(detail, theme.Footnote, r, paint.Centre, ink.Alpha(0.8))
}

// AddIconTab adds a tab that shows a picture or, if it has none, a word.
func AddIconTab(f *ui.Frame, c ui.Control, icon paint.Art, word string) {
	r, top, rim, tint, ink := c.Rect, paint.Ink, paint.Plum, paint.Grey(0.7), paint.Mist
	if f.Add(c).Hot {
		rim = paint.Brass
	}
	if c.Toggle == ui.On {
		top, rim, tint, ink = paint.Plum.Mix(paint.Amber, 0.2), paint.Gold, paint.Grey(1.1), paint.Gold
	}
	f.Gradient(r, 9, top, paint.Ink)
	f.Stroke(r, 9, 1.5, rim)
	if word != "" {
		f.Text(word, theme.OptionTitle, r, paint.Centre, ink)
	} else {
		f.Motif(icon, r.Inset(3, 3).Square(), tint)
	}
}

// ChipWidth is how wide a chip must be for a word.
func ChipWidth(word string) float64 { return max(theme.Tag.Width(word)+28, 50) }

// AddChip adds a small switch with a word on it. The control's Toggle says whether it is on.
func AddChip(f *ui.Frame, c ui.Control, word string) {
	state, r, on := f.Add(c), c.Rect.Inset(3, 5), c.Toggle == ui.On
	top, bottom, rim, ink := paint.Plum, paint.Ink, paint.Sepia, paint.Parchment
	if on {
		top, bottom, rim, ink = paint.Gold, paint.Amber, paint.Gold, paint.Lead
	} else if state.Hot {
		rim = paint.Gold
	}
	f.Gradient(r, r.H/2, top, bottom)
	f.Stroke(r, r.H/2, 1.2, rim)
	f.Text(word, theme.Tag, r.Inset(4, 0), paint.Centre, ink)
	if on {
		mark := geom.Around(geom.Pt(r.Centre().X, r.Y), 10, 10)
		f.Shape(paint.Diamond, mark, paint.White, paint.Gold)
		f.Outline(paint.Diamond, mark, 1.2, paint.Lead)
	}
}
