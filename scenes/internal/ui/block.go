package ui

import (
	"slices"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
)

// A block is something drawn over controls. No tap, drop or hover reaches those that were added before it.
type block struct {
	rect geom.Rect
	// over is how many of the frame's controls lie under it.
	over int
	// owner, if set, is the ID of the control that is drawn there.
	owner   string
	dismiss func()
}

// Block declares that r is drawn over the controls so far. A tap there does nothing.
func (f *Frame) Block(r geom.Rect) { f.addBlock(block{rect: r}) }

// BlockBriefly is Block for something that passes by itself. A tap there calls dismiss.
func (f *Frame) BlockBriefly(r geom.Rect, dismiss func()) {
	f.addBlock(block{rect: r, dismiss: dismiss})
}

// Raise declares that a control is drawn over all the others so far. Its place in the order of focus stays.
func (f *Frame) Raise(id string) {
	if control := f.Find(id); control != nil {
		f.addBlock(block{rect: control.Visible(), owner: id})
	}
}

func (f *Frame) addBlock(b block) {
	b.over = len(f.controls)
	f.blocks = append(f.blocks, b)
}

// blockAt returns the topmost block under a point, or nil.
func (f *Frame) blockAt(p geom.Point) *block {
	for i := range slices.Backward(f.blocks) {
		if f.blocks[i].rect.Has(p) {
			return &f.blocks[i]
		}
	}
	return nil
}

// at returns the topmost control of some sort under a point, unless a block hides it.
func (c *Controller) at(p geom.Point, sort func(*Control) bool) *Control {
	var top block
	if b := c.frame.blockAt(p); b != nil {
		top = *b
	}
	for i := len(c.frame.controls) - 1; i >= top.over; i-- {
		if control := &c.frame.controls[i]; sort(control) && control.Visible().Has(p) {
			return control
		}
	}
	if owner := c.find(top.owner); owner != nil && sort(owner) {
		return owner
	}
	return nil
}

// onTip reports whether a press at a point lands on the tip that is showing. One that a mouse has
// brought up by resting does not count over its own control, which the player pointed at first.
func (c *Controller) onTip(p geom.Point) bool {
	control, notes := c.Tip()
	if len(notes) == 0 || c.tip == "" && c.hovering && control.Visible().Has(p) {
		return false
	}
	r, _ := c.frame.placeTip(control.Rect, notes)
	return r.Has(p)
}

// Covered reports whether something lies over the middle of a control, and takes a tap there.
func (c *Controller) Covered(control *Control) bool {
	middle := control.Visible().Centre()
	return c.frame.blockAt(middle) != nil && c.at(middle, taps) != control
}

// Obscured is Covered, by something that will pass.
func (c *Controller) Obscured(control *Control) bool {
	return c.Covered(control) && c.frame.blockAt(control.Visible().Centre()).dismiss != nil
}
