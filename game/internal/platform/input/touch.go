package input

// TouchDown adds the landing of a finger that a phone's host reports, in dp.
func (r *Reader) TouchDown(finger int, x, y float64) { r.touch((*queue).down, finger, x, y) }

// TouchMove adds a move of such a finger.
func (r *Reader) TouchMove(finger int, x, y float64) { r.touch((*queue).move, finger, x, y) }

// TouchUp adds its lifting.
func (r *Reader) TouchUp(finger int, x, y float64) { r.touch((*queue).up, finger, x, y) }

func (r *Reader) touch(add func(*queue, pointerID, point), finger int, x, y float64) {
	r.with(func(q *queue) { add(q, pointerID(finger), point{x, y}) })
}
