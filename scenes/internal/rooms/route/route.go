// Package route is the map: the screen on which the next room is picked, and its viewer inside a room.
package route

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A room is where the player picks the next room.
type room struct {
	mapView
	// chosen is where the room that was picked stands, once one has been.
	chosen *geom.Point
}

// New returns the map of a session that is between rooms.
func New(s *play.Session) screen.Screen { return &room{mapView: mapView{session: s}} }

func (*room) Title() string { return say.Text("Choose your way") }

func (s *room) IrisFrom() (geom.Point, bool) {
	if s.chosen == nil {
		return geom.Point{}, false
	}
	return *s.chosen, true
}

func (s *room) OpensAct() *content.Act {
	if len(s.session.View.Path) > 0 {
		return nil
	}
	return s.session.View.Act
}

// AdviceSpot is over the legend, where there is no heading.
func (*room) AdviceSpot(f *ui.Frame) geom.Rect {
	spot := f.Headline
	if f.Form != ui.Wide {
		body := play.LayOutHUD(f.Metrics).Body.Inset(8, 4)
		spot = body.CutBottom(geom.Clamp(body.H/10, 26, 50))
	}
	return play.FitAdvice(spot, f.Form == ui.Compact)
}

func (s *room) Build(f *ui.Frame) {
	f.Scope = "map"
	body := play.LayOutHUD(f.Metrics).Body
	s.session.Host.Backdrop().DrawVault(f)
	if f.Form == ui.Wide {
		f.Heading(say.Text("Choose your way"), body.CutTop(76).Within(420, 76))
	} else if f.Form == ui.Portrait && s.session.View.Stats.Floors == 0 && len(s.session.View.Oils) == 0 {
		f.Text(say.Text("Pick a lit room"), theme.Small, play.LayOutHUD(f.Metrics).Oils, paint.Right, paint.Gold)
	}
	s.buildMap(f, body, func(move engine.Command, at geom.Point) {
		s.chosen = &at
		s.session.Issue(move)
	})
	s.session.Host.Backdrop().DrawMotes(f)
	s.session.BuildHUD(f, nil, 0)
}

// A viewer shows the map from inside a room.
type viewer struct{ mapView }

// NewViewer returns an overlay that shows the map.
func NewViewer(s *play.Session) screen.Screen { return &viewer{mapView{session: s}} }

func (v *viewer) Build(f *ui.Frame) {
	closer := []ui.Button{widget.CloseButton(v.session.Host, say.Text("Close"), ui.Map)}
	widget.Page(v.session.Host, f, v.session.View.Act.Title, v.session.Host.Close, closer, func(r geom.Rect) { v.buildMap(f, r, nil) })
}
