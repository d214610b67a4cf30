package ui

import (
	"slices"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
)

// Key is what a key or a gamepad button means.
type Key uint8

// The keys. The ten digits follow Digit0.
const (
	NoKey Key = iota
	Left
	Right
	Up
	Down
	Next
	Previous
	Confirm
	Cancel
	EndTurn
	Undo
	Log
	Map
	Deck
	Inspect
	Hint
	Digit0
)

// Digit returns the key for the item at index i of a list: 1 to 9, then 0.
func Digit(i int) Key {
	if i > 9 {
		return NoKey
	}
	return Digit0 + Key((i+1)%10)
}

// Moves reports whether all that a key does is to move the focus.
func (k Key) Moves() bool { return k >= Left && k <= Previous }

var directions = [...]geom.Point{Left: {X: -1}, Right: {X: 1}, Up: {Y: -1}, Down: {Y: 1}}

// Press handles a key.
func (c *Controller) Press(key Key) {
	hadTip, wasKeyboard := c.tip != "", c.keyboard
	hasty := c.guard.hasty(c.now, key, geom.Point{})
	c.Abort()
	c.touring = c.touring && hadTip
	if c.touring && key.Moves() {
		c.tour(key)
		return
	}
	if c.touring && key == Confirm && c.tip != c.focus {
		key = NoKey // what is being explained is not what would be tapped
	}
	c.tip, c.touring = "", false
	// Cancel is also the right mouse button, which should not bring the focus ring up.
	if key != Cancel {
		c.ShowFocus()
	}
	switch key {
	case NoKey:
	case Left, Right, Up, Down:
		if wasKeyboard {
			c.step(directions[key])
		}
	case Next:
		c.cycle(1)
	case Previous:
		c.cycle(-1)
	case Inspect:
		if !hadTip {
			c.startTour()
		}
	case Confirm:
		c.tapByKey(c.find(c.focus), key, hasty)
	case Cancel:
		if !hadTip && !c.shortcut(key, hasty) {
			c.cancel()
		}
	case EndTurn, Undo, Log, Map, Deck, Hint, Digit0:
		c.shortcut(key, hasty)
	default: // the other digits
		c.shortcut(key, hasty)
	}
}

// Spend notes a key that has done its work elsewhere, so that its repeat is known for one.
func (c *Controller) Spend(key Key) { c.guard.hasty(c.now, key, geom.Point{}) }

func (c *Controller) shortcut(key Key, hasty bool) bool {
	i := slices.IndexFunc(c.frame.controls, func(c Control) bool { return c.Key == key })
	if i < 0 || key == Cancel && c.frame.Cancel != nil {
		return false
	}
	c.tapByKey(&c.frame.controls[i], key, hasty)
	return true
}

func (c *Controller) tapByKey(control *Control, key Key, hasty bool) {
	switch {
	case control == nil || control.Final && hasty:
	case control.Tap == nil || control.Disabled:
		c.tip = control.ID
		c.tell(control.feedback())
	default:
		c.actedAt, c.actedKey = c.now, key
		c.tell(control.feedback())
		control.Tap()
	}
}
