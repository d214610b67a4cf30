package ui

import (
	"cmp"
	"slices"
)

// A tour is how keys reach every tip, even of things that take no focus. The
// inspect key starts one, the keys that move go from tip to tip, and any other ends it.

func hasNotes(c *Control) bool { return c.Tip != nil && len(c.Tip()) > 0 }

// startTour explains the focused control, or the nearest that has something to say.
func (c *Controller) startTour() {
	focused, stops := c.find(c.focus), c.all(hasNotes)
	if focused == nil || len(stops) == 0 {
		return
	}
	if !hasNotes(focused) {
		at := focused.Rect.Centre()
		focused = slices.MinFunc(stops, func(a, b *Control) int {
			return cmp.Compare(a.Rect.Centre().Distance(at), b.Rect.Centre().Distance(at))
		})
	}
	c.tip, c.touring = focused.ID, true
	c.tell(Explained)
	focused.reveal()
}

func (c *Controller) tour(key Key) {
	var next *Control
	stops := c.all(hasNotes)
	if step, cycles := map[Key]int{Next: 1, Previous: -1}[key]; cycles {
		next = after(c.tip, stops, step)
	} else {
		next = nearestTo(c.find(c.tip), stops, directions[key])
	}
	if next == nil {
		return
	}
	c.tip = next.ID
	if takesFocus(next) {
		c.moveFocus(next)
	} else {
		next.reveal()
		c.tell(Focused)
	}
}
