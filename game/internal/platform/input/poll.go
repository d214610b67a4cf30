//go:build !js

package input

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/glasswick/glasswick/scenes"
)

const (
	// mouse is no touch's ID.
	mouse pointerID = -1
	// notch is how far one click of the wheel scrolls, in dp.
	notch = 48
)

// devices is what polling remembers from the last tick.
type devices struct {
	focused     bool
	cursor      point
	cursorKnown bool
}

func (*Reader) listen() {}

func (d *devices) poll(q *queue, density float64) {
	// Losing focus releases every button, which must not read as a click.
	focused := ebiten.IsFocused()
	if d.focused && !focused {
		q.cancel()
	}
	d.focused = focused

	inDP := func(x, y float64) point { return point{x / density, y / density} }
	pollTouches(q, inDP)
	d.pollMouse(q, inDP(ebiten.CursorPositionF()))
	pollTyping(q) // first, so that the Space that opens a text is not typed into it
	pollKeys(q)
}

func pollTouches(q *queue, inDP func(x, y float64) point) {
	for _, id := range inpututil.AppendJustReleasedTouchIDs(nil) {
		q.up(pointerID(id), q.at)
	}
	for _, id := range ebiten.AppendTouchIDs(nil) {
		if at := inDP(ebiten.TouchPositionF(id)); inpututil.TouchPressDuration(id) == 1 {
			q.down(pointerID(id), at)
		} else {
			q.move(pointerID(id), at)
		}
	}
}

func (d *devices) pollMouse(q *queue, at point) {
	if d.cursorKnown && at != d.cursor {
		q.hover(at)
		q.move(mouse, at)
	}
	d.cursor, d.cursorKnown = at, true

	pressed := inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	if pressed || !ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) {
		q.up(mouse, at) // a release and the next press can share a tick
	}
	if pressed {
		q.down(mouse, at)
	}
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight) {
		q.key(scenes.KeyCancel)
	}
	_, notches := ebiten.Wheel()
	q.scroll(-notches * notch)
}

func pollKeys(q *queue) {
	if ebiten.IsKeyPressed(ebiten.KeyAlt) || ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta) {
		return // shortcuts belong to the system
	}
	shift := ebiten.IsKeyPressed(ebiten.KeyShift)
	for _, physical := range inpututil.AppendPressedKeys(nil) {
		name, fresh := nameOf(physical, ebiten.KeyName(physical), shift), inpututil.IsKeyJustPressed(physical)
		if name != "" && (fresh || due(inpututil.KeyPressDuration(physical))) {
			q.press(name, !fresh)
		}
	}
}

func pollTyping(q *queue) {
	var typed []rune
	for physical, r := range map[ebiten.Key]rune{ebiten.KeyBackspace: scenes.Backspace, ebiten.KeyDelete: scenes.Delete} {
		if inpututil.IsKeyJustPressed(physical) || due(inpututil.KeyPressDuration(physical)) {
			typed = append(typed, r)
		}
	}
	for _, r := range ebiten.AppendInputChars(typed) {
		q.typed(r)
	}
}
