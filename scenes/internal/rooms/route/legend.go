package route

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/looks"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// drawLegend takes what it needs from the foot of r. It names the act where the top bar has no room to.
func (m *mapView) drawLegend(f *ui.Frame, r *geom.Rect) {
	rooms := slices.DeleteFunc(slices.Collect(content.Rooms()), func(r content.Room) bool { return !looks.OfRoom(r).InLegend })
	if m.session.Lib.Game().Standalone { // it may have no such room anywhere
		rooms = slices.DeleteFunc(rooms, func(room content.Room) bool {
			return room != content.FightRoom && !slices.ContainsFunc(m.session.View.Map, func(n engine.Node) bool { return n.Room == room })
		})
	}
	var key, caption geom.Rect
	columns, icon, font := len(rooms), 22.0, theme.Caption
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
		act := m.session.View.Act
		f.Text(say.Text("Act %d · %s · Floors %d–%d", act.Number, act.Title, m.runFloor(1), m.runFloor(m.session.View.Map[len(m.session.View.Map)-1].Floor)),
			theme.SmallName, caption, paint.Centre, m.session.Host.Backdrop().Palette.Glow)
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
