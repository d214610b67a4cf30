package scenes

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// mapScene is where the player picks the next room.
type mapScene struct {
	*table
	mapWindow
	// chosen is where the room that was picked stands, once one has been.
	chosen *geom.Point
}

func (s *mapScene) build(f *ui.Frame) {
	f.Scope = "map"
	body := layOutHUD(f.Metrics).body
	s.app.drawVault(f)
	if f.Form == ui.Wide {
		f.Heading(say.Text("Choose your way"), body.CutTop(76).Within(420, 76))
	} else if f.Form == ui.Portrait && s.view.Stats.Floors == 0 && len(s.view.Oils) == 0 {
		f.Text(say.Text("Pick a lit room"), typeset.Regular.At(15), layOutHUD(f.Metrics).oils, paint.Right, paint.Gold)
	}
	s.buildMap(f, body, &s.mapWindow, func(move engine.Command, at geom.Point) {
		s.chosen = &at
		s.issue(move)
	})
	s.app.drawMotes(f)
	s.buildHUD(f, nil, 0)
}

// mapViewer shows the map from inside a room.
type mapViewer struct {
	*table
	mapWindow
}

func (v *mapViewer) build(f *ui.Frame) {
	closer := []ui.Button{v.app.closer(say.Text("Close"), ui.Map)}
	v.app.page(f, v.view.Act.Title, v.app.back, closer, func(r geom.Rect) { v.buildMap(f, r, &v.mapWindow, nil) })
}

// A mapWindow is how far a map that is too tall for its screen has been scrolled.
type mapWindow struct {
	scroll ui.Scroll
	height float64 // that the scroll was set for
}

// buildMap adds the map and its legend. With no travel, its rooms only explain themselves.
func (t *table) buildMap(f *ui.Frame, r geom.Rect, w *mapWindow, travel func(engine.Command, geom.Point)) {
	if f.Form == ui.Compact {
		r = r.Inset(6, 0)
	}
	r = r.Within(1240, 900)
	t.drawLegend(f, &r)
	c := newChart(t.view, r, f.Form == ui.Portrait)
	if c.Area.H <= r.H+1 {
		t.buildChart(f, c, travel)
		return
	}
	if w.height != r.H {
		w.height, w.scroll.Offset = r.H, c.lanternAt().Y-r.Bottom()+c.Bay*0.7
	}
	f.Scroll(&w.scroll, r, c.Area.H, func(list geom.Rect) {
		c.Area = list
		t.buildChart(f, c, travel)
	})
	t.drawBossAbove(f, r, geom.Clamp((w.scroll.Offset-c.Apse*0.7)/12, 0, 1))
}

func (t *table) buildChart(f *ui.Frame, c chart, travel func(engine.Command, geom.Point)) {
	floor, transcribing := paint.Grey(0.86), f.Transcribing()
	if f.HighContrast {
		floor = paint.Grey(0.5)
	}
	t.app.set().DrawPlan(f.Canvas, c.Plan, floor)
	c.drawWays(f, t.app.ambient())
	defer f.Mute()()
	choices := 0
	for _, node := range t.view.Map {
		at := c.place(node)
		control := ui.Control{ID: id("node", node.ID), Rect: c.target(node), Tip: func() []ui.Note { return t.nodeNotes(node) }}
		if move := (engine.Command{Type: engine.Travel, Item: node.ID}); travel != nil && t.allows(move) {
			control.Label, control.Key, control.Final = t.nodeLabel(node), ui.Digit(choices), true
			control.Tap = func() { travel(move, at) }
			choices++
		} else if transcribing {
			if control.Label = t.distantNodeLabel(c, node); node.Room != content.BossRoom {
				control.Tip = nil // it would be the same few notes, over and over
			}
		}
		hot := f.Add(control).Hot
		if node.Room == content.BossRoom {
			t.drawBoss(f, geom.Around(at, c.Apse, c.Apse), control.Tap != nil)
		} else {
			t.drawRoom(f, c, node, control.Tap != nil, hot)
		}
	}
	t.drawKeepersLantern(f, c)
	t.drawFloorNumbers(f, c)
}

// runFloor numbers a floor of this act as the whole game does: from the start of the run.
func (t *table) runFloor(floor int) int { return t.view.Stats.Floors - len(t.view.Path) + floor }

// whereabouts names the act and the floor, for the top bar.
func (t *table) whereabouts(inFull bool) string {
	v := t.view
	switch started := len(v.Path) > 0; {
	case inFull && started:
		return say.Text("Act %d · %s · Floor %d", v.Act.Number, v.Act.Title, v.Stats.Floors)
	case inFull:
		return say.Text("Act %d · %s", v.Act.Number, v.Act.Title)
	case started:
		return say.Text("Floor %d", v.Stats.Floors)
	}
	return say.Text("Act %d", v.Act.Number)
}

func (t *table) nodeName(node engine.Node) string {
	if node.Room == content.BossRoom {
		return t.view.Boss.Title
	}
	return wording.RoomTitle(node.Room)
}

func (t *table) nodeNotes(node engine.Node) []ui.Note {
	note := ui.Note{Title: say.Text("%s, floor %d", t.nodeName(node), t.runFloor(node.Floor)), Body: t.view.Boss.Description}
	if node.Room != content.BossRoom {
		note.Icon, note.Body = roomArt(node.Room), wording.RoomTip(node.Room)
	}
	return []ui.Note{note}
}

// nodeLabel also says where a room leads, which the eye gets from the lines.
func (t *table) nodeLabel(node engine.Node) string {
	var onward []string
	for _, next := range node.Next {
		to := t.view.Map[next-1]
		if to.Room == content.BossRoom {
			onward = append(onward, t.nodeName(to))
		} else {
			onward = append(onward, say.Text("%s in lane %d", t.nodeName(to), to.Column+1))
		}
	}
	if len(onward) == 0 {
		return t.nodeNotes(node)[0].Title
	}
	return say.Text("%s, floor %d, lane %d. Leads to: %s.", t.nodeName(node), t.runFloor(node.Floor), node.Column+1, say.List(onward...))
}

// distantNodeLabel is for a room that cannot be entered now. One that never can be has none.
func (t *table) distantNodeLabel(c chart, node engine.Node) string {
	switch {
	case node.ID == c.here:
		return say.Text("You are here: %s", t.nodeLabel(node))
	case slices.Contains(t.view.Path, node.ID):
		return say.Text("Visited: %s", t.nodeNotes(node)[0].Title)
	case c.ahead[node.ID]:
		return t.nodeLabel(node)
	}
	return ""
}

func (t *table) drawFloorNumbers(f *ui.Frame, c chart) {
	for floor := 1; floor < c.floors; floor++ {
		font, ink := typeset.Regular.At(typeset.Smallest), paint.Mist.Mix(paint.Slate, 0.3)
		if floor == len(t.view.Path) {
			font, ink = typeset.Bold.At(typeset.Smallest), paint.Gold
		}
		f.Text(number(int64(t.runFloor(floor))), font, geom.Around(c.Margin(floor-1), 26, 18), paint.Centre, ink)
	}
}

// drawLegend takes what it needs from the foot of r. It names the act where the top bar has no room to.
func (t *table) drawLegend(f *ui.Frame, r *geom.Rect) {
	rooms := []content.Room{content.FightRoom, content.EliteRoom, content.EventRoom, content.ShopRoom, content.KilnRoom, content.ReliquaryRoom}
	var key, caption geom.Rect
	columns, icon, font := len(rooms), 22.0, typeset.Regular.At(14)
	switch f.Form {
	case ui.Portrait:
		key, caption, columns = r.CutBottom(50).Inset(14, 2), r.CutBottom(22), 3
	case ui.Compact:
		key = r.CutBottom(26).Inset(8, 0)
		caption = key.CutLeft(key.W*0.34).Inset(8, 0)
	case ui.Wide:
		key, icon = r.CutBottom(50), 32
	}
	if !caption.Empty() {
		act := t.view.Act
		f.Text(say.Text("Act %d · %s · Floors %d–%d", act.Number, act.Title, t.runFloor(1), t.runFloor(t.view.Map[len(t.view.Map)-1].Floor)),
			typeset.Smallcaps.At(15), caption, paint.Centre, t.app.palette().Glow)
	}
	defer f.Mute()()
	cells := key.Grid(len(rooms), columns, icon+92, icon, 2)
	if f.Form == ui.Compact { // there is no room to give every name as much as the longest
		names := 0.0
		for _, room := range rooms {
			names += font.Width(wording.RoomTitle(room))
		}
		row := cells[0].Union(cells[len(cells)-1])
		spare := (row.W - names) / float64(len(rooms))
		for i, room := range rooms {
			cells[i] = row.CutLeft(font.Width(wording.RoomTitle(room)) + spare)
		}
	}
	for i, cell := range cells {
		f.Sprite(medallion(f, rooms[i], icon), cell.CutLeft(icon).Square(), 0, paint.White)
		cell.CutLeft(5)
		f.Text(wording.RoomTitle(rooms[i]), font, cell, paint.Left, paint.Mist)
	}
}
