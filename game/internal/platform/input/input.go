// Package input turns touches, the mouse, keys and gamepads into the inputs
// that scenes take. Desktops and phones are polled once a tick. In a browser
// polling loses quick taps and never sees a cancelled touch, so there the page's
// own events are queued instead.
package input

import (
	"sync"

	"github.com/glasswick/glasswick/scenes"
)

// A Reader gathers input. Its methods are safe for concurrent use.
type Reader struct {
	mu      sync.Mutex
	queue   queue
	devices devices
	pads    gamepads
}

// NewReader starts listening.
func NewReader() *Reader {
	r := &Reader{pads: gamepads{}}
	r.listen()
	return r
}

// Read returns what has happened since it was last called. Call it once a tick,
// with the screen's pixels per dp.
func (r *Reader) Read(density float64) (inputs []scenes.Input) {
	r.with(func(q *queue) {
		r.devices.poll(q, density)
		r.pads.poll(q)
		inputs, q.inputs = q.inputs, nil
	})
	return inputs
}

// Press adds a key press that the platform reports some other way.
func (r *Reader) Press(key scenes.Key) { r.with(func(q *queue) { q.key(key) }) }

// Add adds an input that needs no translating.
func (r *Reader) Add(in scenes.Input) { r.with(func(q *queue) { q.inputs = append(q.inputs, in) }) }

// Cancel abandons the touch or click in progress, if there is one.
func (r *Reader) Cancel() { r.with((*queue).cancel) }

func (r *Reader) with(use func(*queue)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	use(&r.queue)
}
