package play

import (
	"slices"

	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// ScrollOffers is [ui.Frame.Scroll] for a list of which nothing may be overlooked. Its entries begin
// at tops, and a line under it counts those that are out of sight below.
func ScrollOffers(f *ui.Frame, scroll *ui.Scroll, window geom.Rect, height float64, tops []float64, fill func(list geom.Rect)) {
	const line, glimpse = 17, 24
	var foot geom.Rect
	if len(tops) > 0 && slices.Max(tops)+glimpse > window.H {
		foot = window.CutBottom(line)
	}
	f.Scroll(scroll, window, max(window.H, height), fill)
	hidden := 0
	for _, top := range tops {
		if top+glimpse > scroll.Offset+window.H {
			hidden++
		}
	}
	if hidden > 0 {
		defer f.Mute()() // a reader is given the whole list
		f.Text(say.Plural(hidden, "↓ %d more on offer", "↓ %d more on offer", hidden), theme.Badge, foot, paint.Centre, paint.Gold)
	}
}
