// Package lantern draws a lantern as an object: its housing, its slots and wicks, its panes and the
// lead between them. How one looks follows from its fields, so a pack's lantern has a look too.
package lantern

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
)

// A Layout places the parts of a lantern. Its places are the slots, from the left, and then the wicks.
type Layout struct {
	// Places has the arch of each place, and Touch what a finger may take for it.
	Places, Touch []geom.Rect
	// Body is the frame around the places, and Whole that with the roof.
	Body, Whole geom.Rect

	form      *content.Lantern
	slots     int
	staggered bool
	// rail is the strip of lead along which panes are linked.
	rail geom.Rect
}

const (
	pillar = 4
	// leastSlot is the narrowest that an empty slot gets, to leave room for those that are tapped.
	leastSlot = 18
)

// A Reach is what fingers need of a lantern.
type Reach struct {
	// Touch is the least width and height of each wick, and of the first Slots slots.
	Touch float64
	Slots int
}

// Staggers reports whether a lantern of some width needs two tiers.
func (reach Reach) Staggers(owned engine.Collection, width float64) bool {
	return reach.Touch > 0 && float64(reach.Slots+int(owned.Form().Wicks))*reach.Touch+float64(owned.Slots-reach.Slots)*leastSlot > width-2*pillar
}

// LayOut is [Reach.LayOut] for a lantern whose every place is tapped, or with a touch of 0, none.
func LayOut(owned engine.Collection, r geom.Rect, touch float64) Layout {
	return Reach{touch, owned.Slots}.LayOut(owned, r)
}

// LayOut stands a lantern on the bottom of r. If a row would be too tight for fingers, its places go up and down in two tiers.
func (reach Reach) LayOut(owned engine.Collection, r geom.Rect) Layout {
	l := Layout{form: owned.Form(), slots: owned.Slots, staggered: reach.Staggers(owned, r.W)}
	if n := owned.Slots + int(l.form.Wicks); l.staggered {
		l.stagger(r, n, reach.Touch)
	} else {
		l.align(r, n, reach)
	}
	roof := geom.Clamp(l.Body.Y-r.Y, 0, l.Body.H*0.75)
	l.Whole = geom.R(l.Body.X, l.Body.Y-roof, l.Body.W, l.Body.H+roof)
	return l
}

func (l *Layout) align(r geom.Rect, n int, reach Reach) {
	rail := geom.Clamp(r.H*0.09, 4, 12)
	height := max(min(r.H-rail-4, reach.Touch+12), (r.H-rail)*0.62)
	pitch := min((r.W-2*pillar)/float64(n), max(reach.Touch, height*0.92))
	wide := max(pitch, reach.Touch)
	narrow := pitch - (wide-pitch)*float64(n-l.slots+reach.Slots)/float64(max(1, l.slots-reach.Slots))
	height = min(height, wide*1.6)
	l.Body = r.CutBottom(height+rail+4).Within(pitch*float64(n)+2*pillar, height+rail+4)
	row := l.Body.Inset(pillar, 0)
	l.rail = geom.R(row.X, row.Bottom()-rail, row.W, rail)
	for i := range n {
		cell := geom.R(row.X, row.Y, wide, row.H)
		if i >= reach.Slots && i < l.slots {
			cell.W = narrow
		}
		row.X += cell.W
		l.Touch = append(l.Touch, cell)
		l.Places = append(l.Places, geom.R(cell.X, cell.Y+4, cell.W, height).Inset(max(1, wide*0.06), 0))
	}
}

// stagger puts the last place in the lower tier, next to the hand.
func (l *Layout) stagger(r geom.Rect, n int, touch float64) {
	const rail = 8
	tier := max(touch, min(r.H*0.39, 60))
	pitch := min((r.W-2*pillar-touch)/float64(n-1), tier*0.8)
	l.Body = r.CutBottom(2*tier+2).Within(pitch*float64(n-1)+touch+2*pillar, 2*tier+2)
	middle := l.Body.Centre().Y
	l.rail = geom.R(l.Body.X+pillar, middle-rail/2, l.Body.W-2*pillar, rail)
	for i := range n {
		side := float64(1 - (n-1-i)%2*2)
		at := geom.Pt(l.rail.X+touch/2+pitch*float64(i), middle+side*tier/2)
		l.Touch = append(l.Touch, geom.Around(at, max(touch, 2*pitch), tier).Intersect(l.Body))
		l.Places = append(l.Places, geom.Around(at.Add(0, side), min(touch-2, tier*0.88), tier-rail/2-2))
	}
}

// PlaceOf returns the place of the pane at an index of a collection's lantern.
func PlaceOf(owned engine.Collection, index int) int {
	if set := len(owned.SetPanes()); index >= set {
		return owned.Slots + index - set
	}
	return index
}

// Place returns the arch of a place, or of the last if there is no such place.
func (l *Layout) Place(place int) geom.Rect { return l.Places[min(place, len(l.Places)-1)] }

// Wicks returns what a finger may take for any of the wicks.
func (l *Layout) Wicks() (r geom.Rect) {
	for _, touch := range l.Touch[l.slots:] {
		r = r.Union(touch)
	}
	return r
}

func (l *Layout) roof() geom.Rect {
	return geom.R(l.Whole.X, l.Whole.Y, l.Whole.W, l.Body.Y-l.Whole.Y)
}
