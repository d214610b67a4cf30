package play

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
)

// RoomLayout divides the screen of a room between fights.
type RoomLayout struct {
	Heading, Content, Footer geom.Rect
	// Sill, in portrait, is under the footer. A page that closes had its buttons there, so it is for reading, unless room is short.
	Sill geom.Rect
}

// LayOutRoom lays one out under the top bar.
func LayOutRoom(m ui.Metrics) RoomLayout {
	body := LayOutHUD(m).Body
	var s RoomLayout
	switch m.Form {
	case ui.Wide:
		s.Heading, s.Footer = body.CutTop(80).Within(420, 80), body.CutBottom(96).Inset(0, 22)
		s.Content = body.Within(1240, 640)
	case ui.Portrait:
		s.Heading, s.Sill = body.CutTop(geom.Clamp(body.H/14, 38, 56)).Inset(12, 0), body.CutBottom(widget.PageFoot).Inset(12, 2)
		s.Footer = body.CutBottom(ui.Touch+4).Inset(12, 2)
		s.Content = body.Inset(12, 0)
	case ui.Compact:
		s.Footer = body.CutBottom(52).Inset(12, 4)
		s.Content = body.Inset(12, 6)
		if width := s.Footer.W * 0.33; m.LeftHanded {
			s.Heading = s.Footer.CutLeft(width)
		} else {
			s.Heading = s.Footer.CutRight(width)
		}
	}
	return s
}

// DrawBackdrop draws the backdrop of a screen between fights. The screen adds the HUD
// last, so that the keys visit the screen's own controls first.
func (s *Session) DrawBackdrop(f *ui.Frame, scope string, horizon float64) {
	f.Scope = scope
	s.Host.Backdrop().Draw(f, horizon, 0.55)
}

// CutExit takes the place of the button that leaves a room out of the footer.
// That is clear of the buttons of any page that closes over it.
func (s *RoomLayout) CutExit(m ui.Metrics) geom.Rect {
	cut, width := s.Footer.CutRight, 150.0
	if m.LeftHanded != (m.Form == ui.Compact) {
		cut = s.Footer.CutLeft
	}
	switch m.Form {
	case ui.Portrait:
		return s.Footer.Within(220, s.Footer.H)
	case ui.Wide:
		s.Footer, width = s.Footer.Within(1180, s.Footer.H).Inset(20, 0), 220
	case ui.Compact:
	}
	return cut(width)
}

// AddExit adds the button that leaves a room.
func AddExit(f *ui.Frame, r geom.Rect, label string, look ui.Look, tap func()) {
	f.Button(ui.Button{Look: look, Control: ui.Control{ID: "leave", Label: label, Rect: r, Command: engine.Command{Type: engine.Leave}, Final: true, Primary: look == ui.Bright, Tap: tap}})
}
