package scenes

import (
	"math"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/art/scenery"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// set returns the scenery of the present act, or outside a run that of the first.
func (a *App) set() *scenery.Set {
	if a.table == nil || a.table.view.Act == nil {
		return scenery.For("", 1)
	}
	return scenery.For(a.table.view.Act.ID, a.table.view.Act.Number)
}

// palette returns the colours of the present act.
func (a *App) palette() scenery.Palette { return a.set().Palette }

// ambient is the clock of whatever moves by itself. Reduced motion stops it.
func (a *App) ambient() float64 {
	if a.metrics.ReducedMotion {
		return 0
	}
	return a.clock
}

// drawBackdrop draws the present act behind a scene, with its wall meeting the
// floor at the horizon. A brightness of 1 suits a fight.
func (a *App) drawBackdrop(f *ui.Frame, horizon, brightness float64) {
	t := a.table
	dread := t != nil && t.phase == engine.InCombat && t.view.Room == content.BossRoom
	a.set().Draw(f.Canvas, f.Bounds, horizon, scenery.Lighting{Brightness: brightness, Dread: dread, Clock: a.ambient()})
	f.DimBackdrop()
}

// drawVault draws a plain, dark corner of the cathedral, for reading against.
func (a *App) drawVault(f *ui.Frame) {
	p := a.palette()
	f.Gradient(f.Bounds, 0, p.Stone.Mix(p.Shadow, 0.25), p.Shadow)
	f.Light(f.Bounds.Inset(-f.Bounds.W*0.1, 0), p.Haze.Alpha(0.2))
	f.DimBackdrop()
}

func (a *App) drawMotes(f *ui.Frame) {
	a.set().DrawDust(f.Canvas, f.Bounds, scenery.Lighting{Brightness: 1, Clock: a.ambient()})
}

// pulse swings between 0 and 1, for whatever is waiting to be tapped.
func (a *App) pulse() float64 { return 0.5 + 0.5*math.Sin(a.clock*4) }
