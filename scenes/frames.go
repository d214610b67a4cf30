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
	slowingTicks, rousingTicks = 90, 10
	// mostLag is how far the controls may fall behind while nothing draws or asks for them.
	mostLag = 12
)

// frames is what an App needs to know to do no more work than it must.
type frames struct {
	idle  int     // ticks since anything happened
	tempo float64 // of ambient motion, from 0 to 1
	stale bool    // the last frame drawn is out of date
	lag   int     // changes since the controls were laid out
	// expecting is the view for which the studio was last told what may come.
	expecting *engine.View
}

// Pace has the App spread slow pictures over several frames by a clock, with
// stand-ins meanwhile. Without it, every frame is finished however long it takes.
func (a *App) Pace(now func() time.Time) { a.studio.SetClock(now) }

// A Cost is what one frame asked of the GPU.
type Cost = paint.Cost

// Cost returns that of the last frame drawn.
func (a *App) Cost() Cost { return a.studio.Cost() }

// Draw draws the frame in device pixels. If nothing has changed since the last
// one it leaves the image as it is, and returns false.
func (a *App) Draw(screen *ebiten.Image) bool {
	if !a.stale {
		return false
	}
	if a.table != nil && a.expecting != a.table.view {
		a.expecting = a.table.view
		a.studio.Prefetch(a.table.upcomingArt())
	}
	a.measure()
	a.studio.HighContrast = a.settings.HighContrast
	a.control.Draw(a.studio.Begin(screen, a.screen.Density*a.metrics.Zoom), a.metrics, a.build)
	a.stale, a.lag = a.studio.End(), 0
	return true
}

func (a *App) layOut() {
	a.measure()
	a.control.Layout(a.metrics, a.build)
	a.lag = 0
}

// moved notes that an input or a tick has changed the screen. Drawing lays it out, so that is not done here too.
func (a *App) moved() {
	a.stale = true
	if a.lag++; a.lag >= mostLag {
		a.layOut()
	}
}

// catchUp brings the controls up to date.
func (a *App) catchUp() {
	if a.lag > 0 {
		a.layOut()
	}
}

func (a *App) wake() { a.idle, a.stale = 0, true }

func (a *App) resting() bool { return a.idle >= restAfter && len(a.toasts) == 0 }

// age lets a tick pass on the ambient clock.
func (a *App) age() {
	a.idle++
	a.tempo = max(0, min(a.tempo+1.0/rousingTicks, float64(restAfter-a.idle)/slowingTicks, 1))
	a.clock += a.tempo / 60
}

// upcomingArt lists the motifs that the next screens may show, the likeliest first.
func (t *table) upcomingArt() []paint.Art {
	lib := t.session.Library()
	var arts []paint.Art
	add := func(icon string) { arts = append(arts, lib.Motif(icon)) }
	if t.view.Reward != nil { // the fight's end may still be playing
		for _, card := range t.view.Reward.Cards {
			add(card.Icon)
		}
	}
	add(t.view.Keeper.Icon)
	for _, card := range t.view.Deck {
		add(card.Def.Icon)
	}
	for _, encounter := range lib.Encounters {
		if encounter.Act == t.view.Act {
			for _, enemy := range encounter.Enemies {
				add(enemy.Icon)
			}
		}
	}
	return arts
}
