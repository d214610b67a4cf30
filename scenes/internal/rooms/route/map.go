package route

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A mapView draws the map, and scrolls one that is too tall for its screen.
type mapView struct {
	session *play.Session
	scroll  ui.Scroll
	height  float64 // that the scroll was set for
}

// buildMap adds the map and its legend. With no travel, its rooms only explain themselves.
func (m *mapView) buildMap(f *ui.Frame, r geom.Rect, travel func(engine.Command, geom.Point)) {
	if f.Form == ui.Compact {
		r = r.Inset(6, 0)
	}
	r = r.Within(1240, 900)
	m.drawLegend(f, &r)
	c := newLayout(m.session.View, r, f.Form == ui.Portrait)
	if c.Area.H <= r.H+1 {
		m.buildNodes(f, c, travel)
		return
	}
	if m.height != r.H {
		m.height, m.scroll.Offset = r.H, c.lanternAt().Y-r.Bottom()+c.Bay*0.7
	}
	f.Scroll(&m.scroll, r, c.Area.H, func(list geom.Rect) {
		c.Area = list
		m.buildNodes(f, c, travel)
	})
	m.drawBossAbove(f, r, geom.Clamp((m.scroll.Offset-c.Apse*0.7)/12, 0, 1))
}

func (m *mapView) buildNodes(f *ui.Frame, c layout, travel func(engine.Command, geom.Point)) {
	floor, transcribing := paint.Grey(0.86), f.Transcribing()
	if f.HighContrast {
		floor = paint.Grey(0.5)
	}
	m.session.Host.Backdrop().DrawPlan(f.Canvas, c.Plan, floor)
	c.drawWays(f, f.Ambient())
	defer f.Mute()()
	choices := 0
	for _, node := range m.session.View.Map {
		at := c.place(node)
		control := ui.Control{ID: ui.ID("node", node.ID), Rect: c.target(node), Tip: func() []ui.Note { return m.nodeNotes(node) }}
		move := engine.Command{Type: engine.Travel, Item: node.ID}
		open := m.session.Allows(move)
		if open {
			control.Command = move // in the viewer too, where a hint points at it
		}
		if open && travel != nil {
			control.Label, control.Key, control.Final = m.nodeLabel(node), ui.Digit(choices), true
			control.Tap = func() { travel(move, at) }
			choices++
		} else if transcribing {
			control.Label = m.distantNodeLabel(c, node)
			if node.Room != content.BossRoom {
				control.Tip = nil // it would be the same few notes, over and over
			}
		}
		hot := f.Add(control).Hot
		if node.Room == content.BossRoom {
			m.drawBoss(f, geom.Around(at, c.Apse, c.Apse), control.Tap != nil)
		} else {
			m.drawRoom(f, c, node, control.Tap != nil, hot)
		}
	}
	m.drawKeepersLantern(f, c)
	m.drawFloorNumbers(f, c)
}

// runFloor numbers a floor of this act as the whole game does: from the start of the run.
func (m *mapView) runFloor(floor int) int {
	return m.session.View.Stats.Floors - len(m.session.View.Path) + floor
}

func (m *mapView) drawFloorNumbers(f *ui.Frame, c layout) {
	for floor := 1; floor < c.floors; floor++ {
		font, ink := theme.Footnote, paint.Mist.Mix(paint.Slate, 0.3)
		if floor == len(m.session.View.Path) {
			font, ink = theme.Badge, paint.Gold
		}
		f.Text(phrase.Number(int64(m.runFloor(floor))), font, geom.Around(c.Margin(floor-1), 26, 18), paint.Centre, ink)
	}
}
