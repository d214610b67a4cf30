package scenes

import (
	"math"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A routeChart shows the rooms of a run, act by act, each to be tapped.
type routeChart struct {
	legs []record.Leg
	// marked is the floor that stands out, counted through the whole run from 1, in markColour.
	marked     int
	markColour paint.Colour
	pick       func(routeStop)
}

// A routeStop is one floor of a route.
type routeStop struct {
	floor int // counted through the whole run
	name  string
	room  content.Room
}

const (
	routeActTitle = 26
	routeRow      = 56
)

// columns keeps the longest act on one line if it fits, and otherwise breaks it evenly.
func (c *routeChart) columns(width float64) int {
	longest := 1
	for _, leg := range c.legs {
		longest = max(longest, len(leg.Rooms))
	}
	fit := max(1, int(width/ui.Touch))
	if longest <= fit {
		return max(longest, min(fit, int(width/routeRow)))
	}
	lines := (longest + fit - 1) / fit
	return max((longest+lines-1)/lines, int(width/routeRow))
}

func (c *routeChart) height(width float64) float64 {
	height := 0.0
	for _, leg := range c.legs {
		height += routeActTitle + routeRow*math.Ceil(float64(len(leg.Rooms))/float64(c.columns(width)))
	}
	return height
}

func (c *routeChart) strip(f *ui.Frame, width float64) strip {
	return strip{c.height(width), func(r geom.Rect) { c.build(f, r) }}
}

func (c *routeChart) build(f *ui.Frame, r geom.Rect) {
	columns, floor := c.columns(r.W), 0
	width := r.W / float64(columns)
	for _, leg := range c.legs {
		f.Text(say.Authored(leg.Act), typeset.Smallcaps.At(17), r.CutTop(routeActTitle).Inset(4, 0), paint.Left, paint.Parchment)
		var line geom.Rect
		for i, room := range leg.Rooms {
			if i%columns == 0 {
				line = r.CutTop(routeRow)
				left, length := line.Centre().Add(width/2-line.W/2, 0), float64(min(columns, len(leg.Rooms)-i)-1)*width
				f.Line(left, left.Add(length, 0), 3, paint.Amber.Mix(paint.Brass, 0.5))
			}
			floor++
			c.buildStop(f, routeStop{floor, floorName(leg.Act, floor), room}, line.CutLeft(width))
		}
	}
}

func (c *routeChart) buildStop(f *ui.Frame, stop routeStop, r geom.Rect) {
	label := labelled(stop.name, wording.Room(stop.room))
	state := f.Add(ui.Control{
		ID: id("floor", stop.floor), Label: label, Rect: r, Tap: func() { c.pick(stop) },
		Tip: func() []ui.Note { return []ui.Note{{Body: label}} },
	})
	window, rim := r.Within(min(r.W-8, 42), 47), paint.Brass
	if stop.floor == c.marked {
		rim = c.markColour
		f.Light(window.Inset(-26, -26), rim.Alpha(0.8))
	}
	if state.Hot {
		rim = paint.Gold
		f.ArchGlow(window, paint.Gold.Alpha(0.7))
	}
	f.Shape(paint.Arch, window, paint.Ink, paint.Lead)
	f.Outline(paint.Arch, window, 2, rim)
	f.Motif(roomArt(stop.room), window.Inset(5, 5).Square().Move(0, 4), paint.White)
}
