package screen

import (
	"github.com/glasswick/glasswick/scenes/internal/art/scenery"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A Backdrop is the scenery of the act on show, or outside a run that of the first.
type Backdrop struct {
	*scenery.Set
	InRun, BossFight bool
	// Standalone is set in a game that is not Glasswick.
	Standalone bool
}

// Ornament is what fills a bare place: Glasswick's rose, or in another game a star in the room's colours.
func (b Backdrop) Ornament() paint.Art {
	if b.Standalone {
		return b.Palette.Star()
	}
	return paint.Scenery("rose")
}

// Draw draws the act behind a screen, with its wall meeting the floor at the horizon. A brightness of 1 suits a fight.
func (b Backdrop) Draw(f *ui.Frame, horizon, brightness float64) {
	b.Set.Draw(f.Canvas, f.Bounds, horizon, scenery.Lighting{Brightness: brightness, Dread: b.BossFight, Clock: f.Ambient()})
	f.DimBackdrop()
}

// DrawVault draws a plain, dark corner of the room, for reading against.
func (b Backdrop) DrawVault(f *ui.Frame) {
	p := b.Palette
	f.Gradient(f.Bounds, 0, p.Stone.Mix(p.Shadow, 0.25), p.Shadow)
	f.Light(f.Bounds.Inset(-f.Bounds.W*0.1, 0), p.Haze.Alpha(0.2))
	f.DimBackdrop()
}

// DrawMotes draws the dust that drifts in front of a screen.
func (b Backdrop) DrawMotes(f *ui.Frame) {
	b.DrawDust(f.Canvas, f.Bounds, scenery.Lighting{Brightness: 1, Clock: f.Ambient()})
}
