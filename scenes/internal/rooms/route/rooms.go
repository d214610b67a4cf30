package route

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/art/scenery"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/play/looks"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// medallion is a room's sign in a frame whose shape is the room's own.
func medallion(f *ui.Frame, room content.Room, size float64) paint.Sprite {
	if !f.Draws() {
		return paint.Sprite{}
	}
	return f.Bake("medallion "+room.String(), size, size, func(c paint.Canvas) {
		r := geom.R(0, 0, size, size)
		c.Motif(paint.Scenery(looks.OfRoom(room).Medallion), r, paint.White)
		c.Motif(looks.OfRoom(room).Art(), r.Inset(size*0.24, size*0.24), paint.Grey(1.1))
	})
}

func (m *mapView) drawRoom(f *ui.Frame, c layout, node engine.Node, open, hot bool) {
	at, size, tint := c.place(node), c.icon, paint.White
	switch {
	case open:
		swell := 0.5
		if hot {
			swell = 1.3
		} else if !f.ReducedMotion {
			swell = f.Pulse()
		}
		size, tint = c.icon*(1.06+0.08*swell), paint.Grey(1.2)
		scenery.Shine(f.Canvas, geom.Around(at, size*3, size*3), paint.Amber.Alpha(0.8+0.2*swell))
		ring := geom.Around(at, c.icon*1.32, c.icon*1.32)
		f.Stroke(ring, ring.W/2, 2, paint.Gold.Alpha(min(1, 0.6+0.4*swell)))
	case slices.Contains(m.session.View.Path, node.ID):
		size, tint = c.icon*0.86, paint.Gold.Mix(paint.Brass, 0.3)
		scenery.Shine(f.Canvas, geom.Around(at, size*2.6, size*2.6), paint.Amber.Alpha(0.5))
	case !c.ahead[node.ID]:
		size, tint = c.icon*0.74, paint.Grey(0.36)
	}
	if node.ID != c.here {
		f.Sprite(medallion(f, node.Room, c.icon*1.14), geom.Around(at, size, size), 0, tint)
	}
}

func (m *mapView) drawKeepersLantern(f *ui.Frame, c layout) {
	at, size := c.lanternAt(), c.icon*1.05
	if c.atBoss() {
		return // the lit way ends there, and the lantern would hide the boss
	}
	if c.here == 0 {
		size = c.icon * 0.8
	}
	scenery.Shine(f.Canvas, geom.Around(at, size*3.4, size*3.4), paint.Amber.Alpha(0.6*scenery.Flicker(f.Ambient())))
	f.Dot(at, size*0.5, paint.Lead)
	f.Stroke(geom.Around(at, size, size), size/2, 2, paint.Amber)
	bearer := paint.Scenery("lantern")
	if m.session.Lib.Game().Standalone {
		bearer = m.session.Art(&m.session.View.Keeper.Info)
	}
	f.Motif(bearer, geom.Around(at, size*0.94, size*0.94), paint.White)
}

// bossArt is that of the mightiest enemy in the boss's fight.
func (m *mapView) bossArt() paint.Art {
	chief := slices.MaxFunc(m.session.View.Boss.Enemies, func(a, b *content.Enemy) int { return cmp.Compare(a.HP, b.HP) })
	return m.session.Art(&chief.Info)
}

func (m *mapView) drawBoss(f *ui.Frame, r geom.Rect, open bool) {
	glow, ink, tint := paint.Ruby.Alpha(0.6), paint.Rose, paint.Grey(0.92)
	if open {
		glow, ink, tint = paint.Flame.Alpha(0.8+0.2*f.Pulse()), paint.Gold, paint.Grey(1.15)
	}
	scenery.Shine(f.Canvas, r.Inset(-r.W*0.7, -r.W*0.7), glow)
	halo := r.Inset(r.W*0.04, r.W*0.04)
	f.Sprite(f.Glass(paint.Scenery(looks.OfRoom(content.BossRoom).Medallion), halo.W), halo, f.Ambient()*0.03, paint.Grey(0.8))
	f.Motif(m.bossArt(), r.Inset(r.W*0.1, r.W*0.1).Move(0, -r.W*0.04), tint)

	// Lying down, a plan leaves the name only the apse's width, and so two lines.
	name, font, most := m.session.View.Boss.Title, typeset.Smallcaps.At(geom.Clamp(r.W/12, typeset.Smallest, 17)), r.W*0.9
	if f.Form == ui.Portrait {
		most = r.W * 2
	}
	width := min(font.Width(name)+20, most)
	plate := geom.R(r.Centre().X-width/2, r.Y+r.H*0.82, width, font.Height(name, width-12)+6)
	f.Panel(plate, 11, ink)
	f.Paragraph(name, font, plate.Inset(6, 0), paint.Centre, ink)
}

// drawBossAbove keeps the boss looming over a map whose apse has scrolled out of r.
func (m *mapView) drawBossAbove(f *ui.Frame, r geom.Rect, alpha float64) {
	if alpha == 0 {
		return
	}
	f.NewTextLayer()
	shadow, band := m.session.Host.Backdrop().Palette.Shadow.Alpha(alpha), r.CutTop(46)
	f.Block(band)
	f.Fill(band, 0, shadow)
	f.Gradient(r.CutTop(22), 0, shadow, shadow.Alpha(0))
	scenery.Shine(f.Clipped(band), band.Inset(-30, -40), paint.Ruby.Alpha(0.55*alpha))
	name, font := m.nodeNotes(m.session.View.Map[len(m.session.View.Map)-1])[0].Title, theme.SmallName
	band = band.Inset(8, 0).Within(font.Width(name)+64, band.H)
	f.Motif(m.bossArt(), band.CutLeft(58).Inset(0, -4).Move(0, 4), paint.White.Alpha(alpha))
	f.Text(name, font, band, paint.Centre, paint.Rose.Alpha(alpha))
}
