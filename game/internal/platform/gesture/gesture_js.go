// Package gesture does what a browser allows only in answer to a tap, a click or a key.
//
// The game reads its input at the next animation frame, which WebKit does not count as
// the player's doing. It does count a timer that the event started, and one started by
// that timer in turn, for a second. So each such event starts a relay of timers.
package gesture

import (
	"syscall/js"
	"time"
)

const (
	lasts    = time.Second // in WebKit; other browsers allow longer, with or without a timer
	interval = 8           // ms between timers, and so the longest that Do holds up a frame
)

// A page has one thread, so these need no lock.
var (
	began   time.Time
	timer   js.Value      // the relay's next; undefined when there is no relay
	onTimer js.Func       // set by init, since fire refers to it
	fired   chan struct{} // closed by that timer
)

func init() {
	fired = make(chan struct{})
	onTimer = callback(fire)
	// Browsers differ in which of a tap's events they count.
	for _, event := range []string{"pointerup", "touchend", "click", "keydown"} {
		js.Global().Call("addEventListener", event, callback(begin), true)
	}
}

// Do runs action where the browser still counts it as the player's doing, and returns after it.
// With no recent gesture, as from a gamepad, it runs action at once and the browser may refuse.
//
// It waits for a timer, so call it from Update or a goroutine, and never from a [js.Func].
// Holding up the frame puts action ahead of the drawing, which may take longer than a gesture lasts.
func Do(action func()) {
	if !timer.IsUndefined() {
		// Go runs every goroutine that it can before it returns from a callback, so this one goes on inside the timer's.
		<-fired
	}
	action()
}

// begin replaces any older relay, whose second would end sooner.
func begin() {
	js.Global().Call("clearTimeout", timer)
	began = time.Now()
	schedule()
}

func schedule() { timer = js.Global().Call("setTimeout", onTimer, interval) }

func fire() {
	close(fired)
	fired, timer = make(chan struct{}), js.Undefined()
	if time.Since(began) < lasts {
		schedule()
	}
}

func callback(f func()) js.Func {
	return js.FuncOf(func(js.Value, []js.Value) any {
		f()
		return nil
	})
}
