package summary

import (
	"math"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/looks"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A Route shows the rooms of a run, act by act, each to be tapped.
type Route struct {
	Legs []record.Leg
	// Marked is the floor that stands out, counted through the whole run from 1, in MarkColour.
	Marked     int
	MarkColour paint.Colour
	Pick       func(Stop)
}

// A Stop is one floor of a route.
type Stop struct {
	Floor int // counted through the whole run
	Name  string
	Room  content.Room
}

const (
	routeActTitle = 26
	routeRow      = 56
)

// columns keeps the longest act on one line if it fits, and otherwise breaks it evenly.
func (c *Route) columns(width float64) int {
	longest := 1
	for _, leg := range c.Legs {
		longest = max(longest, len(leg.Rooms))
	}
	fit := max(1, int(width/ui.Touch))
	if longest <= fit {
		return max(longest, min(fit, int(width/routeRow)))
	}
	lines := (longest + fit - 1) / fit
	return max((longest+lines-1)/lines, int(width/routeRow))
}

// Height is how tall the route is at a width.
func (c *Route) Height(width float64) float64 {
	height := 0.0
	for _, leg := range c.Legs {
		height += routeActTitle + routeRow*math.Ceil(float64(len(leg.Rooms))/float64(c.columns(width)))
	}
	return height
}

// Strip is the route as part of a column.
func (c *Route) Strip(f *ui.Frame, width float64) widget.Strip {
	return widget.Strip{Height: c.Height(width), Build: func(r geom.Rect) { c.build(f, r) }}
}

func (c *Route) build(f *ui.Frame, r geom.Rect) {
	columns, floor := c.columns(r.W), 0
	width := r.W / float64(columns)
	for _, leg := range c.Legs {
		f.Text(say.Authored(leg.Act), theme.Name, r.CutTop(routeActTitle).Inset(4, 0), paint.Left, paint.Parchment)
		var line geom.Rect
		for i, room := range leg.Rooms {
			if i%columns == 0 {
				line = r.CutTop(routeRow)
				left, length := line.Centre().Add(width/2-line.W/2, 0), float64(min(columns, len(leg.Rooms)-i)-1)*width
				f.Line(left, left.Add(length, 0), 3, paint.Amber.Mix(paint.Brass, 0.5))
			}
			floor++
			c.buildStop(f, Stop{floor, FloorName(leg.Act, floor), room}, line.CutLeft(width))
		}
	}
}

func (c *Route) buildStop(f *ui.Frame, stop Stop, r geom.Rect) {
	label := phrase.Labelled(stop.Name, wording.Room(stop.Room))
	state := f.Add(ui.Control{
		ID: ui.ID("floor", stop.Floor), Label: label, Rect: r, Tap: func() { c.Pick(stop) },
		Tip: func() []ui.Note { return []ui.Note{{Body: label}} },
	})
	window, rim := r.Within(min(r.W-8, 42), 47), paint.Brass
	if stop.Floor == c.Marked {
		rim = c.MarkColour
		f.Light(window.Inset(-26, -26), rim.Alpha(0.8))
	}
	if state.Hot {
		rim = paint.Gold
		f.ArchGlow(window, paint.Gold.Alpha(0.7))
	}
	f.Shape(paint.Arch, window, paint.Ink, paint.Lead)
	f.Outline(paint.Arch, window, 2, rim)
	f.Motif(looks.OfRoom(stop.Room).Art(), window.Inset(5, 5).Square().Move(0, 4), paint.White)
}

// FloorName names a floor with its act.
func FloorName(act string, floor int) string {
	return say.Text("%s, floor %d", say.Authored(act), floor)
}
