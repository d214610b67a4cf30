package pilot

import (
	"math"
	"slices"

	"github.com/glasswick/glasswick/scenes"
)

// PressNamed presses the key of a keyboard with that name, whatever it is bound to.
func (p *Pilot) PressNamed(name scenes.KeyName) {
	p.Tick(scenes.Input{Kind: scenes.KeyPress, Name: name})
	p.Tick()
}

// Focused returns the control that has the focus, if any does.
func (p *Pilot) Focused() scenes.Control {
	controls := p.App.Controls()
	if i := slices.IndexFunc(controls, func(c scenes.Control) bool { return c.Focused }); i >= 0 {
		return controls[i]
	}
	return scenes.Control{}
}

// towards is the gamepad's button that a player would press to get nearer a
// control: the d-pad at first, and a shoulder button if that has not got there.
func (p *Pilot) towards(c scenes.Control, presses int) scenes.Key {
	const patience = 12
	from := p.Focused()
	dx, dy := c.X+c.Width/2-from.X-from.Width/2, c.Y+c.Height/2-from.Y-from.Height/2
	switch across := math.Abs(dx) > math.Abs(dy); {
	case presses >= patience:
		return scenes.KeyNext
	case across && dx < 0:
		return scenes.KeyLeft
	case across:
		return scenes.KeyRight
	case dy < 0:
		return scenes.KeyUp
	default:
		return scenes.KeyDown
	}
}
