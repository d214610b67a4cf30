package scenes

import (
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// stage is a screen between fights, divided the same way on each.
type stage struct {
	heading, content, footer geom.Rect
	// sill, in portrait, is under the footer. A page that closes had its buttons there, so it is only for reading.
	sill geom.Rect
}

func layOutStage(m ui.Metrics) stage {
	body := layOutHUD(m).body
	var s stage
	switch m.Form {
	case ui.Wide:
		s.heading, s.footer = body.CutTop(80).Within(420, 80), body.CutBottom(96).Inset(0, 22)
		s.content = body.Within(1240, 640)
	case ui.Portrait:
		s.heading, s.sill = body.CutTop(geom.Clamp(body.H/14, 38, 56)).Inset(12, 0), body.CutBottom(pageFoot).Inset(12, 2)
		s.footer = body.CutBottom(ui.Touch+4).Inset(12, 2)
		s.content = body.Inset(12, 0)
	case ui.Compact:
		s.footer = body.CutBottom(52).Inset(12, 4)
		s.content = body.Inset(12, 6)
		if width := s.footer.W * 0.33; m.LeftHanded {
			s.heading = s.footer.CutLeft(width)
		} else {
			s.heading = s.footer.CutRight(width)
		}
	}
	return s
}

// setStage draws the backdrop of a screen between fights. The scene adds the HUD
// last, so that the keys visit the scene's own controls first.
func (t *table) setStage(f *ui.Frame, scope string, horizon float64) {
	f.Scope = scope
	t.app.drawBackdrop(f, horizon, 0.55)
}

// cutExit takes the place of the button that leaves a room out of the footer.
// That is clear of the buttons of any page that closes over it.
func (s *stage) cutExit(m ui.Metrics) geom.Rect {
	cut, width := s.footer.CutRight, 150.0
	if m.LeftHanded != (m.Form == ui.Compact) {
		cut = s.footer.CutLeft
	}
	switch m.Form {
	case ui.Portrait:
		return s.footer.Within(220, s.footer.H)
	case ui.Wide:
		s.footer, width = s.footer.Within(1180, s.footer.H).Inset(20, 0), 220
	default:
	}
	return cut(width)
}

// addExit adds the button that leaves a room.
func addExit(f *ui.Frame, r geom.Rect, label string, look ui.Look, tap func()) {
	f.Button(ui.Button{Look: look, Control: ui.Control{ID: "leave", Label: label, Rect: r, Final: true, Primary: look == ui.Bright, Tap: tap}})
}

// split divides a room's content between its picture and its words, which need that much height.
func split(f *ui.Frame, content geom.Rect, wordsHeight float64) (picture, words geom.Rect) {
	if f.Form == ui.Portrait {
		content = content.Within(460, wordsHeight+340)
		words = content.CutBottom(min(wordsHeight, content.H))
		return content.Inset(0, 6), words
	}
	content = content.Within(1000, 460)
	picture = content.CutLeft(content.W * 0.4)
	return picture.Inset(12, 0), content.Within(540, wordsHeight)
}

// A tablet is how one of a room's choices is coloured.
type tablet struct{ top, bottom, rim, title, ink, art paint.Colour }

// addTablet adds the control for one of a room's choices, and returns its colours.
func addTablet(f *ui.Frame, c ui.Control) (look tablet, hot bool) {
	state := f.Add(c)
	look = tablet{paint.RGB(0x33264a), paint.RGB(0x1b1428), paint.Brass, paint.Gold, paint.Parchment, paint.White}
	if f.HighContrast {
		look.top, look.bottom, look.rim = paint.Night, paint.Night, paint.Parchment
	}
	switch faded := paint.Slate.Mix(paint.Mist, 0.45); {
	case c.Disabled:
		return tablet{paint.Lead, paint.Lead, paint.Plum, faded, faded, paint.Grey(0.45)}, false
	case state.Pressed:
		look.top, look.bottom, look.rim = look.bottom, look.top, paint.Gold
	case state.Hot:
		look.top, look.rim, look.art = look.top.Mix(paint.Amber, 0.16), paint.Gold, paint.Grey(1.15)
	}
	return look, state.Hot
}

func (t tablet) draw(f *ui.Frame, r geom.Rect) {
	f.Gradient(r, 10, t.top, t.bottom)
	f.Stroke(r, 10, 1.5, t.rim)
}
