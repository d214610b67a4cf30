package kiln

import (
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// drawFurnace stands the kiln at the foot of r, with its fire and what lies about it.
func (s *room) drawFurnace(f *ui.Frame, r geom.Rect) {
	side := min(r.H, r.W*0.78, 440)
	if side < 48 {
		return
	}
	clock := f.Ambient()
	flicker := decor.Flicker(clock)
	kiln := geom.R(r.Centre().X-side/2, r.Bottom()-side-min(30, (r.H-side)/2), side, side)
	part := func(x, y, w, h float64) geom.Rect { return geom.R(kiln.X+x*side, kiln.Y+y*side, w*side, h*side) }
	mouth := part(0.31, 0.52, 0.38, 0.38)
	f.Light(decor.Scaled(mouth, 12), paint.Flame.Alpha(0.36+0.04*flicker))
	f.Light(part(-0.6, 0.82, 2.2, 0.36), paint.Amber.Alpha(0.55+0.08*flicker))
	f.Halo(paint.Scenery("kiln"), side, kiln, 0.6)
	f.Motif(paint.Scenery("kiln"), kiln, paint.Grey(0.92+0.04*flicker))

	fire := f.Glass(paint.Scenery("fire"), mouth.W)
	for i, tongue := range [...]struct{ across, size float64 }{{-0.22, 0.62}, {0.22, 0.66}, {0, 0.92}} {
		w, h := mouth.W*tongue.size*0.9, mouth.H*tongue.size*(1+0.1*decor.Flicker(clock*1.3+float64(i)*2.1))
		f.Sprite(fire, geom.R(mouth.Centre().X+mouth.W*tongue.across-w/2, mouth.Bottom()-h, w, h), 0, paint.Grey(1.15))
	}
	f.Light(decor.Scaled(mouth, 1.9).Move(0, mouth.H*0.2), paint.Gold.Alpha(0.42+0.12*flicker))
	f.Motif(paint.Scenery("bellows"), part(-0.15, 0.68, 0.32, 0.32), paint.White)
	decor.Candles(f.Canvas, part(0.88, 0.74, 0.26, 0.26), clock)
	decor.Embers(f.Canvas, part(-0.1, -0.15, 1.2, 0.95), 34, clock)
}
