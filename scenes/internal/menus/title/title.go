// Package title is the first screen, and the choice among runs in progress.
package title

import (
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/scenery"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/menus"
	"github.com/glasswick/glasswick/scenes/internal/saves"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

type menu struct {
	host   screen.Host
	poster *poster // of the standalone game that was last shown
}

// New returns the title screen.
func New(host screen.Host) screen.Screen { return &menu{host: host} }

func (*menu) IsHome() {}

// The heights of the title's rows, each with its gap.
const (
	titleLead = 58
	titleRow  = 52
)

// A layout places the title's parts.
type layout struct {
	rose, logo, motto, ways, others geom.Rect
	// above is the room over the buttons.
	above                    geom.Rect
	wayColumns, otherColumns int
	horizon                  float64
}

func layOut(m ui.Metrics, ways, others int) layout {
	l := layout{wayColumns: ways, otherColumns: others}
	r := m.Safe.Inset(16, 10)
	width := 860.0
	switch m.Form {
	case ui.Portrait:
		r, width, l.wayColumns, l.otherColumns = r.Within(r.W, 780), 320, 1, 2
	case ui.Compact:
		l.otherColumns = 3
		l.rose = r.CutLeft(min(r.H+10, r.W-430)).Square()
		r = r.Inset(8, 0).Within(460, 350)
	case ui.Wide:
		r = r.Within(r.W, 700).Inset(0, 8)
	}
	rows := func(buttons, columns int) float64 { return float64((buttons + columns - 1) / columns) }
	l.others = r.CutBottom(titleRow * rows(others, l.otherColumns))
	r.CutBottom(4)
	l.ways = r.CutBottom(titleLead * rows(ways, l.wayColumns))
	l.others, l.ways = l.others.Within(width, l.others.H), l.ways.Within(min(width, 230*float64(max(2, ways))), l.ways.H)
	l.above = r
	l.motto = r.CutBottom(40)
	l.motto.CutBottom(10)
	logo := min(r.W, 700)
	l.logo = r.CutBottom(logo/scenery.LogoAspect).Within(logo, logo)
	l.horizon = l.motto.Bottom()
	if m.Form == ui.Compact {
		l.horizon = m.Bounds.H * 0.85
	} else {
		// The name lies across the foot of the window.
		r.H += l.logo.H * 0.72
		side := min(r.H, m.Safe.W*1.04)
		l.rose = geom.Around(geom.Pt(r.Centre().X, r.Bottom()-side/2), side, side)
	}
	return l
}

func (s *menu) Build(f *ui.Frame) {
	f.Scope = "title"
	ways, others := menus.WaysIn(s.host), s.otherButtons()
	l, lib := layOut(f.Metrics, len(ways), len(others)), s.host.Profile().Library()
	if lib.Game().Standalone {
		if s.poster == nil || s.poster.lib != lib {
			s.poster = newPoster(lib)
		}
		s.poster.build(f, l)
	} else {
		s.drawGlasswick(f, l)
	}
	widget.AddGrid(f, l.ways, l.wayColumns, titleLead-8, ways)
	widget.AddGrid(f, l.others, l.otherColumns, titleRow-8, others)
	if warning, ok := saves.StorageButton(s.host); ok {
		warning.Rect = geom.R(f.Safe.X+8, f.Safe.Y+6, 168, ui.Touch)
		f.Button(warning)
	}
	if version := s.host.Device().Version; version != "" && !lib.Game().Standalone {
		corner := f.Safe.Inset(8, 4)
		f.Text(say.Text("Version %s", version), theme.Footnote, corner.CutTop(18), paint.Right, paint.Parchment.Alpha(0.7))
	}
}

func lighting(f *ui.Frame) scenery.Lighting {
	light := scenery.Lighting{Brightness: 0.8, Clock: f.Ambient()}
	if f.Form == ui.Compact || f.HighContrast {
		light.Brightness = 0.45
	}
	return light
}

func (s *menu) drawGlasswick(f *ui.Frame, l layout) {
	clock := f.Ambient()
	scenery.Title().Draw(f.Canvas, f.Bounds, l.horizon, lighting(f))
	scenery.DrawRose(f.Canvas, l.rose, clock)
	menus.DrawPanes(s.host, f.Canvas, l.rose, menus.Roses(s.host)-1)
	scenery.DrawLogo(f.Canvas, l.logo, clock)
	f.Leaded(say.Text("Carry the last lantern up the dark."), theme.Motto, l.motto, paint.Parchment)
}

func (s *menu) otherButtons() []ui.Button {
	host, lib := s.host, s.host.Profile().Library()
	var buttons []ui.Button
	buttons = append(buttons, ui.Button{Control: ui.Control{ID: "history", Label: say.Text("History"), Tap: screen.To(host, screen.History)}})
	if !lib.Game().Standalone || len(lib.Feats) > 0 {
		buttons = append(buttons, ui.Button{Control: ui.Control{ID: "feats", Label: say.Text("Feats"), Tap: screen.To(host, screen.Feats)}})
	}
	if !lib.Game().Standalone {
		buttons = append(buttons, ui.Button{Control: ui.Control{ID: "window", Label: say.Text("Window"), Tap: screen.To(host, screen.Window)}})
	}
	buttons = append(buttons, ui.Button{Control: ui.Control{ID: "packs", Label: say.Text("Packs"), Tap: screen.To(host, screen.Packs)}})
	return append(buttons, menus.CommonButtons(host)...)
}
