package menus

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// HowToOpen names a feat, and says what it asks.
func HowToOpen(feat *content.Feat) string {
	return say.Text("Opened by the feat %s: %s", feat.Title, wording.Feat(feat))
}

// DrawPadlock marks the picture in r as locked.
func DrawPadlock(f *ui.Frame, r geom.Rect) {
	side := geom.Clamp(min(r.W, r.H)*0.34, 22, 48)
	body := geom.Around(r.Centre().Add(0, side*0.25), side, side*0.75)
	shackle := geom.Around(geom.Pt(body.Centre().X, body.Y), side*0.64, side*1.05)
	f.Stroke(shackle.Inset(-1.5, -1.5), shackle.W/2+1.5, side*0.13+3, paint.Lead)
	f.Stroke(shackle, shackle.W/2, side*0.13, paint.Mist)
	f.Fill(body.Inset(-2, -2), 5, paint.Lead)
	f.Fill(body, 3, paint.Amber)
	f.Dot(body.Centre(), side*0.12, paint.Lead)
}
