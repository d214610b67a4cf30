package widget

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/scenery"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/prefs"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A Transition reveals a screen that is already there. It is only drawn over it,
// and adds no control, so input never waits for one.
type Transition struct {
	reveal reveal
	// from is where an iris opens.
	from geom.Point
	// act, if set, is announced by a title card.
	act *content.Act
	// age is in ticks at normal speed, and pace is how many of those pass in a tick.
	age, pace float64
}

// A reveal is a way to uncover a screen.
type reveal uint8

const (
	atOnce reveal = iota
	byFade
	byQuarries
	byIris
)

const (
	revealTicks  = 24
	actCardTicks = 130
)

// NewTransition picks the way from one screen to the next.
func NewTransition(from, to screen.Screen, settings *prefs.Settings) Transition {
	if settings.Speed == prefs.Instant {
		return Transition{}
	}
	t := Transition{reveal: byQuarries, pace: float64(settings.Speed)}
	if origin, ok := from.(screen.IrisOrigin); ok {
		if at, chosen := origin.IrisFrom(); chosen {
			t.reveal, t.from = byIris, at
		}
	}
	if settings.ReducedMotion {
		t.reveal = byFade
	}
	if opener, ok := to.(screen.ActOpener); ok {
		t.act = opener.OpensAct()
	}
	return t
}

// Tick lets a sixtieth of a second pass.
func (t *Transition) Tick() {
	t.age += t.pace
	if t.age >= revealTicks {
		t.reveal = atOnce
	}
	if t.age >= actCardTicks {
		*t = Transition{}
	}
}

// Hurry starts to clear the title card, for a player who is already acting.
func (t *Transition) Hurry() {
	if t.reveal == atOnce {
		t.age = max(t.age, actCardTicks-10)
	}
}

// Draw covers what is yet to be revealed.
func (t *Transition) Draw(f *ui.Frame, set *scenery.Set) {
	progress := t.age / revealTicks
	switch t.reveal {
	case byFade:
		f.Fill(f.Bounds, 0, set.Palette.Shadow.Alpha(max(0, 1-progress*1.6)))
	case byQuarries:
		set.Palette.DrawQuarries(f.Canvas, f.Bounds, progress)
	case byIris:
		set.Palette.DrawIris(f.Canvas, f.Bounds, t.from, progress)
	case atOnce:
	}
}

// DrawActCard names the act over the middle of its map, clear of the first rooms.
func (t *Transition) DrawActCard(f *ui.Frame, set *scenery.Set) {
	if t.act == nil {
		return
	}
	r := f.Safe.Within(min(f.Safe.W-40, 420), min(f.Safe.H*0.66, f.Safe.W*0.76, 330))
	f.BlockBriefly(r, func() { t.act = nil })
	if !f.UsesText() {
		return
	}
	f.NewTextLayer()
	const fadeTicks = 22
	alpha, p := min(1, (actCardTicks-t.age)/fadeTicks), set.Palette
	f.Fill(f.Bounds, 0, p.Shadow.Alpha(0.4*alpha))
	f.Glow(r.Inset(-20, -10), 60, 70, p.Shadow.Alpha(0.96*alpha))
	name, number := r.CutBottom(r.H*0.19), r.CutBottom(r.H*0.17)
	emblem := r.Inset(0, 6).Square()
	scenery.Shine(f.Canvas, emblem.Inset(-emblem.W*0.7, -emblem.W*0.6), p.Glass.Alpha(0.7*alpha))
	f.Motif(set.Art(set.Emblem), emblem, paint.White.Alpha(alpha))
	f.Text(say.Text("Act %d", t.act.Number), theme.OptionTitle, number, paint.Centre, paint.Mist.Alpha(alpha))
	f.Text(t.act.Title, typeset.Smallcaps.At(min(name.H*0.8, name.W/7.5)), name, paint.Centre, p.Glow.Alpha(alpha))
	for _, side := range [...]float64{-1, 1} {
		near := number.Centre().Add(side*64, 0)
		f.Line(near, near.Add(side*70, 0), 1.5, paint.Brass.Alpha(alpha))
		f.Shape(paint.Diamond, geom.Around(near, 8, 8), p.Glow.Alpha(alpha), p.Glow.Alpha(alpha))
	}
}
