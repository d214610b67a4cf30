package route

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/play/looks"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

func (m *mapView) nodeName(node engine.Node) string {
	if node.Room == content.BossRoom {
		return m.session.View.Boss.Title
	}
	return wording.RoomTitle(node.Room)
}

func (m *mapView) nodeNotes(node engine.Node) []ui.Note {
	note := ui.Note{Title: say.Text("%s, floor %d", m.nodeName(node), m.runFloor(node.Floor)), Body: m.session.View.Boss.Description}
	if node.Room != content.BossRoom {
		note.Icon, note.Body = looks.OfRoom(node.Room).Art(), wording.RoomTip(m.session.Lib, node.Room)
	}
	return []ui.Note{note}
}

// nodeLabel also says where a room leads, which the eye gets from the lines.
func (m *mapView) nodeLabel(node engine.Node) string {
	var onward []string
	for _, next := range node.Next {
		to := m.session.View.Map[next-1]
		if to.Room == content.BossRoom {
			onward = append(onward, m.nodeName(to))
		} else {
			onward = append(onward, say.Text("%s in lane %d", m.nodeName(to), to.Column+1))
		}
	}
	if len(onward) == 0 {
		return m.nodeNotes(node)[0].Title
	}
	return say.Text("%s, floor %d, lane %d. Leads to: %s.", m.nodeName(node), m.runFloor(node.Floor), node.Column+1, say.List(onward...))
}

// distantNodeLabel is for a room that cannot be entered now. One that never can be has none.
func (m *mapView) distantNodeLabel(c layout, node engine.Node) string {
	switch {
	case node.ID == c.here:
		return say.Text("You are here: %s", m.nodeLabel(node))
	case slices.Contains(m.session.View.Path, node.ID):
		return say.Text("Visited: %s", m.nodeNotes(node)[0].Title)
	case c.ahead[node.ID]:
		return m.nodeLabel(node)
	}
	return ""
}
