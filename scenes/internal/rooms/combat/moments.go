package combat

import (
	"math"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/art/fx"
	"github.com/glasswick/glasswick/scenes/internal/art/lantern"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

func (s *fight) drawLanternMoments(f *ui.Frame, l *frameLayout) {
	if !f.Draws() {
		return
	}
	for i := range s.lamp.moments {
		m := &s.lamp.moments[i]
		r := l.housing.Place(m.place)
		switch {
		case f.ReducedMotion && m.kind == engine.PaneLit && !m.peaked:
			f.Window(s.session.Art(&m.card.Def.Info), r, paint.White.Alpha(m.rising()))
		case f.ReducedMotion && m.kind == engine.PaneBroken && !m.peaked:
			cards.DrawCracks(f.Canvas, r, 1)
		case f.ReducedMotion && m.kind != engine.PaneLit:
			f.Window(s.session.Art(&m.card.Def.Info), r, paint.White.Alpha(max(0, 1-2*m.fading())))
		case f.ReducedMotion:
		case m.kind == engine.PaneLit:
			s.drawKindling(f, l, m, r)
		case m.kind == engine.PaneBroken:
			s.drawBreaking(f, m, r)
		case m.kind == engine.PaneSnuffed:
			decor.Smoke(f.Canvas, geom.R(r.X, r.Y-r.H*1.2, r.W, r.H*1.4), 4*m.fading(), 3*(1-m.fading()))
		default:
			s.drawBurning(f, m, r)
		}
	}
}

// panePicture is a pane baked to be broken, turned or burnt.
func (s *fight) panePicture(f *ui.Frame, card engine.Card, r geom.Rect) paint.Sprite {
	return f.Bake("loose pane "+card.Def.ID, r.W, r.H, func(c paint.Canvas) {
		cards.DrawPane(c, s.session.Art(&card.Def.Info), engine.Pane{Card: card}, geom.R(1, 1, r.W-2, r.H-2), 0)
	})
}

// drawKindling has a card rise over the lantern, turn to its pane face, drop on the wick and catch.
func (s *fight) drawKindling(f *ui.Frame, l *frameLayout, m *moment, wick geom.Rect) {
	if m.peaked {
		t := m.fading()
		fade := (1 - t) * (1 - t)
		decor.Glory(f.Canvas, wick.Centre(), wick.H*(1.2+1.8*fx.EaseOut(t)), t*0.6, paint.Gold.Alpha(fade))
		lantern.DrawFlame(f.Canvas, geom.Pt(wick.Centre().X, wick.Y+4), wick.W*(0.4+1.3*fade*min(1, 10*t)), f.Ambient())
		decor.Burst(f.Canvas, wick.Centre(), wick.H*2, t, paint.Amber)
		sweep := geom.Pt(geom.Lerp(wick.X, l.housing.Body.X, min(1, 1.6*t)), l.housing.Body.Centre().Y)
		fx.Shine(f.Canvas, geom.Around(sweep, wick.W*2.6, l.housing.Body.H*1.7), paint.Gold, 0.8*max(0, 1-1.4*t))
		return
	}
	t := m.rising()
	along := func(t float64) geom.Point {
		return fx.Arc(m.from.rect.Centre(), wick.Centre(), 0.35*m.from.rect.Centre().Distance(wick.Centre())+30, fx.EaseInOut(t))
	}
	for i := range 8 {
		behind := max(0, t-0.045*float64(i+1))
		fx.Shine(f.Canvas, geom.Around(along(behind), 56-5*float64(i), 56-5*float64(i)), paint.Amber, 0.7-0.07*float64(i))
	}
	size := m.from.towards(pose{rect: wick}, t*t).scaled(1 + 0.25*math.Sin(t*math.Pi))
	turned := math.Cos(math.Pi * geom.Clamp(t*1.7-0.2, 0, 1))
	r := geom.Around(along(t), size.rect.W*max(0.05, math.Abs(turned)), size.rect.H)
	f.ArchGlow(r, paint.Amber)
	if turned > 0 {
		s.loosePicture(f, l, m.card, m.from.rect.H).Draw(f.Canvas, r, size.angle, paint.White)
	} else {
		f.Sprite(s.panePicture(f, m.card, wick), r, size.angle, paint.Grey(1+0.6*t))
	}
}

// drawBreaking has a pane swell and crack with light behind it, hold, and fly into its cells.
func (s *fight) drawBreaking(f *ui.Frame, m *moment, place geom.Rect) {
	const swell = 1.35
	picture := s.panePicture(f, m.card, place)
	if m.peaked {
		t := m.fading()
		decor.Glory(f.Canvas, place.Centre(), place.H*(1.5+2*fx.EaseOut(t)), 0.3, paint.White.Alpha(math.Pow(1-t, 4)))
		f.Shards(picture, decor.Scaled(place, swell+1.1*fx.EaseOut(t)), t)
		return
	}
	t := m.rising()
	r := decor.Scaled(place, 1+(swell-1)*fx.EaseOut(t*2.5)).Move(2.5*t*t*math.Sin(m.age*2.4), 0)
	decor.Glory(f.Canvas, r.Centre(), r.H*(0.6+1.2*t), 0.3, paint.Gold.Alpha(t))
	f.Sprite(picture, r, 0, paint.Grey(1+0.7*t*t))
	cards.DrawCracks(f.Canvas, r, min(1, 0.5+0.25*math.Floor(t*3.2)))
	fx.Shine(f.Canvas, decor.Scaled(r, 1.2), paint.White, 0.7*t*t*t)
}

// drawBurning has a lost pane char and fall, in flames.
func (s *fight) drawBurning(f *ui.Frame, m *moment, r geom.Rect) {
	t := m.fading()
	r = r.Move(0, r.H*0.9*t*t)
	f.Sprite(s.panePicture(f, m.card, r), r, 0.5*t*t, paint.Flame.Mix(paint.Night, min(1, 1.5*t)).Alpha(min(1, 3*(1-t))))
	for i := range 3 {
		foot := geom.Pt(r.X+r.W*(0.2+0.3*float64(i)), r.Bottom()-r.H*0.7*t)
		lantern.DrawFlame(f.Canvas, foot, r.H*(0.45+0.3*paint.Noise(i))*math.Sin(t*math.Pi), m.age/9+float64(i))
	}
	decor.Burst(f.Canvas, r.Centre(), r.H*1.4, t, paint.Flame)
}
