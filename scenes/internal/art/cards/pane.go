package cards

import (
	"reflect"
	"strconv"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
)

// DrawPane draws a card set in the lantern, glowing as much as flare says.
func DrawPane(c paint.Canvas, art paint.Art, pane engine.Pane, r geom.Rect, flare float64) {
	tint, rim := paint.Grey(0.95+0.5*flare), paint.Brass.Mix(paint.Gold, 0.3+0.7*flare)
	if flare > 0 {
		c.Light(r.Inset(-r.W*0.8, -r.W*0.8), paint.Amber.Alpha(flare))
		c.ArchGlow(r, paint.Gold.Alpha(flare*flare))
	}
	if pane.Cracked || pane.Stolen || pane.Spent != 0 {
		tint, rim = paint.Grey(0.35), paint.Slate
	}
	c.Window(art, r, tint)
	if pane.Cracked {
		DrawCracks(c, r, 1)
	}
	c.Outline(paint.Arch, r, 2, rim)
}

// DrawCracks draws the cracks of a pane, which have run a fraction of the way to its rim.
func DrawCracks(c paint.Canvas, r geom.Rect, reach float64) {
	at := func(x, y float64) geom.Point { return geom.Pt(r.X+x*r.W, r.Y+y*r.H) }
	blow := at(0.56, 0.48)
	for _, arm := range [...][4]float64{{.5, .3, .66, .1}, {.3, .42, .02, .5}, {.44, .7, .3, 1}, {.74, .66, .8, 1}, {.76, .4, .98, .44}} {
		bend := at(arm[0], arm[1])
		c.Line(blow, blow.Towards(bend, min(1, 2*reach)), 2, paint.Parchment)
		c.Line(bend, bend.Towards(at(arm[2], arm[3]), max(0, 2*reach-1)), 1, paint.Mist)
	}
}

// DrawCachedPane is DrawPane for a pane that keeps its size from frame to frame.
func DrawCachedPane(c paint.Canvas, art paint.Art, pane engine.Pane, r geom.Rect, flare float64) {
	if flare > 0 {
		DrawPane(c, art, pane, r, flare)
		return
	}
	name := strconv.AppendUint(append(make([]byte, 0, 32), "pane "...), uint64(reflect.ValueOf(pane.Def).Pointer()), 32)
	name = strconv.AppendBool(strconv.AppendBool(name, pane.Cracked), pane.Stolen || pane.Spent != 0)
	c.Cached(string(name), r, func(c paint.Canvas, r geom.Rect) { DrawPane(c, art, pane, r, 0) })
}

// DrawEmptySlot draws a slot of the lantern that holds no pane.
func DrawEmptySlot(c paint.Canvas, r geom.Rect) {
	c.Shape(paint.Arch, r, paint.Lead.Alpha(0.8), paint.Lead.Alpha(0.8))
	c.Outline(paint.Arch, r, 2, paint.Brass.Alpha(0.6))
}
