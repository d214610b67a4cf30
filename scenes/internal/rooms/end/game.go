package end

import (
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
)

// A standalone game ends in its own last room, with neither Glasswick's dawn nor its lantern.

// drawTriumph brings the light up on the keeper, in the square r.
func (s *room) drawTriumph(f *ui.Frame, r geom.Rect, age widget.Elapsed) {
	backdrop, clock, risen := s.session.Host.Backdrop(), f.Ambient(), age.Eased(0.2, 2.4)
	backdrop.BossFight = false
	backdrop.Draw(f, r.Y+r.H*0.85, 0.6+0.5*risen)
	keeper, glow := decor.Scaled(r, 0.8).Move(0, r.H*0.06), backdrop.Palette.Glow
	decor.Glory(f.Canvas, keeper.Centre(), max(f.Bounds.W, f.Bounds.H)*0.6, clock*0.015, glow.Alpha(0.4*risen))
	f.Light(decor.Scaled(keeper, 1.8), glow.Alpha(0.55*risen))
	f.Figure(s.session.Art(&s.session.View.Keeper.Info), keeper)
	decor.Embers(f.Canvas, decor.Scaled(r, 1.3).Move(0, -r.H*0.15), 18, clock*0.4)
}

// drawFall lets the keeper fade in the square r, under whatever beat them.
func (s *room) drawFall(f *ui.Frame, r geom.Rect, age widget.Elapsed) {
	out := age.Through(0.5, 1.2)
	s.session.Host.Backdrop().Draw(f, r.Y+r.H*0.85, 0.7-0.4*out)
	keeper := s.drawKiller(f, r, out)
	f.Motif(s.session.Art(&s.session.View.Keeper.Info), keeper, paint.Grey(1-0.5*out))
}
