package input

import "github.com/glasswick/glasswick/scenes"

// A pointerID tells one finger, pen or mouse from another.
type pointerID int

type point struct{ x, y float64 }

// A queue collects inputs, and folds every finger and mouse into one pointer:
// the first to go down owns it until it lifts or is cancelled.
type queue struct {
	inputs []scenes.Input
	held   bool
	owner  pointerID
	at     point
}

func (q *queue) owns(id pointerID) bool { return q.held && q.owner == id }

func (q *queue) point(kind scenes.InputKind, at point) {
	q.at = at
	q.inputs = append(q.inputs, scenes.Input{Kind: kind, X: at.x, Y: at.y})
}

func (q *queue) down(id pointerID, at point) {
	if q.owns(id) {
		q.cancel() // its release went missing, so that was no tap
	}
	if !q.held {
		q.held, q.owner = true, id
		q.point(scenes.PointerDown, at)
	}
}

func (q *queue) move(id pointerID, at point) {
	if q.owns(id) && at != q.at {
		q.point(scenes.PointerMove, at)
	}
}

func (q *queue) up(id pointerID, at point) {
	if q.owns(id) {
		q.held = false
		q.point(scenes.PointerUp, at)
	}
}

func (q *queue) cancel() {
	if q.held {
		q.held = false
		q.point(scenes.PointerCancel, q.at)
	}
}

func (q *queue) hover(at point) {
	if !q.held {
		q.point(scenes.PointerHover, at)
	}
}

func (q *queue) scroll(distance float64) {
	if distance != 0 {
		q.inputs = append(q.inputs, scenes.Input{Kind: scenes.Scroll, Y: distance})
	}
}

func (q *queue) key(key scenes.Key) {
	q.inputs = append(q.inputs, scenes.Input{Kind: scenes.KeyPress, Key: key})
}

// press adds a key of a keyboard, whose meaning is the player's to choose.
func (q *queue) press(name scenes.KeyName, held bool) {
	q.inputs = append(q.inputs, scenes.Input{Kind: scenes.KeyPress, Name: name, Held: held})
}

// button adds a gamepad's button, if one that has been down for so many ticks counts in this one.
func (q *queue) button(key scenes.Key, ticks int) {
	if ticks == 1 || due(ticks) {
		q.inputs = append(q.inputs, scenes.Input{Kind: scenes.KeyPress, Key: key, Gamepad: true, Held: ticks > 1})
	}
}

func (q *queue) typed(r rune) { q.inputs = append(q.inputs, scenes.Input{Kind: scenes.Typed, Rune: r}) }
