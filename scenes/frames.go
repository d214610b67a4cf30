package scenes

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
)

// Times in ticks.
const (
	// restAfter is how long without input the screen goes on moving, and so being drawn.
	restAfter = 4 * 60
	// Ambient motion slows to a stop before a rest, and picks up after one.
	slowingTicks, wakingTicks = 90, 10
	// mostLag is how far the controls may fall behind while nothing draws or asks for them.
	mostLag = 12
)

// frames is what an App needs to know to do no more work than it must.
type frames struct {
	clock       float64 // seconds of ambient motion
	idle        int     // ticks since anything happened
	ambientRate float64 // how fast that clock runs, from 0 to 1
	stale       bool    // the last frame drawn is out of date
	lag         int     // changes since the controls were laid out
	// expecting is the view for which the renderer was last told what may come.
	expecting *engine.View
}

// SetClock has the App spread slow pictures over several frames by a clock, with
// stand-ins meanwhile. Without it, every frame is finished however long it takes.
func (a *App) SetClock(now func() time.Time) { a.renderer.SetClock(now) }

// A Cost is what one frame asked of the GPU.
type Cost = paint.Cost

// Cost returns that of the last frame drawn.
func (a *App) Cost() Cost { return a.renderer.Cost() }

// Draw draws the frame in device pixels. If nothing has changed since the last
// one it leaves the image as it is, and returns false.
func (a *App) Draw(image *ebiten.Image) bool {
	if !a.stale {
		return false
	}
	if a.session != nil && a.expecting != a.session.View {
		a.expecting = a.session.View
		a.renderer.Prefetch(a.session.UpcomingArt())
	}
	a.measure()
	a.renderer.HighContrast = a.settings.HighContrast
	a.control.Draw(a.renderer.Begin(image, a.size.Density*a.metrics.Zoom), a.metrics, a.build)
	a.stale, a.lag = a.renderer.End(), 0
	return true
}

func (a *App) layOut() {
	a.measure()
	a.control.Layout(a.metrics, a.build)
	a.lag = 0
}

// invalidate notes that an input or a tick has changed the screen. Drawing lays it out, so that is not done here too.
func (a *App) invalidate() {
	a.stale = true
	a.lag++
	if a.lag >= mostLag {
		a.layOut()
	}
}

// changed redraws the screen, even from rest.
func (a *App) changed() {
	a.invalidate()
	a.wake()
}

// refreshControls lays the screen out again, if anything has changed since it last was.
func (a *App) refreshControls() {
	if a.lag > 0 {
		a.layOut()
	}
}

func (a *App) wake() { a.idle, a.stale = 0, true }

func (a *App) resting() bool { return a.idle >= restAfter && len(a.toasts) == 0 }

// tickClock lets a tick pass on the ambient clock.
func (a *App) tickClock() {
	a.idle++
	a.ambientRate = max(0, min(a.ambientRate+1.0/wakingTicks, float64(restAfter-a.idle)/slowingTicks, 1))
	a.clock += a.ambientRate / 60
}
