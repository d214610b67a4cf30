package input

import (
	"maps"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/glasswick/glasswick/scenes"
)

var byButton = []struct {
	button ebiten.StandardGamepadButton
	key    scenes.Key
}{
	{ebiten.StandardGamepadButtonLeftLeft, scenes.KeyLeft},
	{ebiten.StandardGamepadButtonLeftRight, scenes.KeyRight},
	{ebiten.StandardGamepadButtonLeftTop, scenes.KeyUp},
	{ebiten.StandardGamepadButtonLeftBottom, scenes.KeyDown},
	{ebiten.StandardGamepadButtonRightBottom, scenes.KeyConfirm},
	{ebiten.StandardGamepadButtonRightRight, scenes.KeyCancel},
	{ebiten.StandardGamepadButtonRightLeft, scenes.KeyInspect},
	{ebiten.StandardGamepadButtonRightTop, scenes.KeyEndTurn},
	{ebiten.StandardGamepadButtonFrontTopLeft, scenes.KeyPrevious},
	{ebiten.StandardGamepadButtonFrontTopRight, scenes.KeyNext},
	{ebiten.StandardGamepadButtonFrontBottomLeft, scenes.KeyUndo},
	{ebiten.StandardGamepadButtonFrontBottomRight, scenes.KeyDeck},
	{ebiten.StandardGamepadButtonCenterLeft, scenes.KeyMap},
	{ebiten.StandardGamepadButtonCenterRight, scenes.KeyCancel},
	{ebiten.StandardGamepadButtonLeftStick, scenes.KeyLog},
	{ebiten.StandardGamepadButtonRightStick, scenes.KeyHint},
}

// A stick counts as pushed beyond one tilt, and as let go only under a smaller
// one, so that a thumb that trembles at the edge moves the focus once.
const (
	pushed = 0.6
	letGo  = 0.35
	// fullScroll is how far the right stick scrolls in a tick, in dp.
	fullScroll = 16
)

// A stick is an analogue stick read as a d-pad.
type stick struct {
	key   scenes.Key
	ticks int // for which it has pointed that way; 0 at rest
}

// tilt takes one tick's position.
func (s *stick) tilt(x, y float64) {
	leans := [...]float64{scenes.KeyLeft: -x, scenes.KeyRight: x, scenes.KeyUp: -y, scenes.KeyDown: y}
	switch most := slices.Max(leans[:]); {
	case s.ticks > 0 && leans[s.key] > letGo:
		s.ticks++
	case most > pushed:
		*s = stick{scenes.Key(slices.Index(leans[:], most)), 1}
	default:
		*s = stick{}
	}
}

// gamepads holds the left stick of each gamepad that is plugged in.
type gamepads map[ebiten.GamepadID]stick

func (g gamepads) poll(q *queue) {
	pads := ebiten.AppendGamepadIDs(nil)
	maps.DeleteFunc(g, func(pad ebiten.GamepadID, _ stick) bool { return !slices.Contains(pads, pad) })
	for _, pad := range pads {
		for _, binding := range byButton {
			q.button(binding.key, inpututil.StandardGamepadButtonPressDuration(pad, binding.button))
		}
		axis := func(a ebiten.StandardGamepadAxis) float64 { return ebiten.StandardGamepadAxisValue(pad, a) }
		left := g[pad]
		left.tilt(axis(ebiten.StandardGamepadAxisLeftStickHorizontal), axis(ebiten.StandardGamepadAxisLeftStickVertical))
		g[pad] = left
		q.button(left.key, left.ticks)
		if y := axis(ebiten.StandardGamepadAxisRightStickVertical); math.Abs(y) > letGo {
			q.scroll(y * math.Abs(y) * fullScroll)
		}
	}
}
