package end

import (
	"math"
	"slices"

	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// drawDawn brings the morning in through a rose window that fills the square r, with the keeper before it.
func (s *room) drawDawn(f *ui.Frame, r, panel geom.Rect, age widget.Elapsed) {
	b, clock, day := f.Bounds, f.Ambient(), age.Eased(0.2, 2.4)
	horizon := r.Y + r.H*0.9
	rose := geom.R(r.X+r.W*0.08, r.Y, r.W*0.84, r.H*0.84)
	drawMorning(f.Canvas, b, rose, panel, horizon)
	f.Fill(b, 0, theme.BeforeDawn.Alpha(0.9*(1-day)))
	decor.Glory(f.Canvas, rose.Centre(), max(b.W, b.H)*0.8, clock*0.015, paint.Gold.Alpha(0.5*day))
	f.Light(decor.Scaled(rose, 2), paint.Gold.Alpha(0.7*day))
	f.Motif(paint.Scenery("dawn_rose"), rose, paint.Grey(0.25+0.85*day))

	keeper, art := geom.R(r.X+r.W*0.19, r.Y+r.H*0.38, r.W*0.62, r.H*0.62), s.session.Art(&s.session.View.Keeper.Info)
	f.Light(geom.Around(geom.Pt(keeper.Centre().X, keeper.Bottom()), r.W*1.6, r.H*0.3), paint.Gold.Alpha(0.7*day))
	f.Light(decor.Scaled(keeper, 1.35), paint.Wine.Alpha(0.8))
	f.Figure(art, keeper)
	decor.Embers(f.Canvas, decor.Scaled(r, 1.3).Move(0, -r.H*0.15), 18, clock*0.4)
}

// drawMorning draws a sunlit wall with lancets on both sides of the rose, and their
// light on the floor. One that the panel would mostly hide is left out.
func drawMorning(c paint.Canvas, b, rose, panel geom.Rect, horizon float64) {
	c.Gradient(geom.R(0, 0, b.W, horizon), 0, theme.DawnWall.Top, theme.DawnWall.Bottom)
	c.Gradient(geom.R(0, horizon, b.W, b.H-horizon+1), 0, theme.DawnFloor.Top, theme.DawnFloor.Bottom)
	decor.Ledge(c, geom.R(-20, horizon-8, b.W+40, 10))
	tall := geom.Clamp(rose.H*0.95, 40, 330)
	for across := rose.W*0.5 + tall*0.22; across < b.W; across += tall * 0.52 {
		for _, side := range [...]float64{-1, 1} {
			lancet := geom.Around(geom.Pt(rose.Centre().X+side*across, horizon-16-tall/2), tall, tall)
			if lancet.Intersect(b).Empty() || panel.Has(lancet.Centre()) {
				continue
			}
			c.Light(lancet.Inset(0, -tall*0.2), paint.Amber.Alpha(0.45))
			c.Motif(paint.Scenery("dawn_lancet"), lancet, paint.Grey(0.92))
			foot := geom.Pt(lancet.Centre().X, horizon)
			decor.Beam(c, foot, foot.Add(side*across*0.6, tall*0.8), tall*0.6, paint.Gold.Alpha(0.35))
		}
	}
}

// drawDarkness lets the lantern gutter and go out in the square r, under whatever put it out.
func (s *room) drawDarkness(f *ui.Frame, r geom.Rect, age widget.Elapsed) {
	clock, out := f.Ambient(), age.Through(0.5, 1.2)
	flame := 1 - out
	if !f.ReducedMotion {
		flame *= 1 - 0.5*out*math.Abs(decor.Flicker(clock*3))
	}
	s.session.Host.Backdrop().Draw(f, r.Y+r.H*0.85, 0.3+0.4*flame)
	lantern := s.drawKiller(f, r, out)
	f.Light(decor.Scaled(lantern, 1.8), paint.Cobalt.Alpha(0.3*out))
	f.Light(decor.Scaled(lantern, 1.5+2.5*flame), paint.Amber.Alpha(0.8*flame))
	f.Motif(paint.Scenery("lantern_out"), lantern, paint.White.Alpha(min(1, 2*out)))
	f.Motif(paint.Scenery("lantern"), lantern, paint.White.Alpha(flame))
	decor.Smoke(f.Canvas, geom.R(lantern.X+lantern.W*0.5, lantern.Y-lantern.H*0.7, lantern.W*0.6, lantern.H*0.85), clock, out)
}

// drawKiller has the enemy that ended the run loom in the square r, if one did. It returns the room that is left for its victim.
func (s *room) drawKiller(f *ui.Frame, r geom.Rect, out float64) geom.Rect {
	art, ok := s.killerArt()
	if !ok {
		return decor.Scaled(r, 0.8).Move(0, r.H*0.1)
	}
	looming := geom.R(r.X+r.W*0.24, r.Y+r.H*0.1, r.W*0.76, r.H*0.76)
	f.Light(decor.Scaled(looming, 1.7), paint.Gloam.Alpha(0.45*out))
	f.Pool(art, looming, 0.5*out)
	f.Halo(art, looming.W, looming, 0.5*out)
	f.Motif(art, looming, paint.Grey(0.3+0.5*out))
	return geom.R(r.X-r.W*0.08, r.Y+r.H*0.48, r.W*0.52, r.H*0.52)
}

// killerArt returns the figure of the enemy that ended the run, if one did.
func (s *room) killerArt() (paint.Art, bool) {
	for _, fighter := range slices.Backward(s.session.View.Fighters) {
		if fighter.Enemy != nil && fighter.Enemy.WrittenTitle() == s.session.View.Stats.EndedBy {
			return s.session.Art(&fighter.Enemy.Info), true
		}
	}
	return nil, false
}
