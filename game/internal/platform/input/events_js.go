package input

import (
	"strings"
	"syscall/js"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/glasswick/glasswick/scenes"
)

// Numbers that the DOM gives to mouse buttons and to units of scrolling.
const (
	mainButton      = 0
	secondaryButton = 2
	deltaInLines    = 1
	deltaInPages    = 2
)

// lineHeight is how far a wheel that counts in lines scrolls for each, in dp.
const lineHeight = 16

// devices has nothing to poll: the page's events fill the queue.
type devices struct{}

func (*devices) poll(*queue, float64) {}

// listen subscribes for the life of the page. The canvas fills the page, so a
// CSS pixel from its corner is a dp.
func (r *Reader) listen() {
	on := func(name string, handle func(*queue, js.Value)) {
		js.Global().Call("addEventListener", name, js.FuncOf(func(_ js.Value, args []js.Value) any {
			r.with(func(q *queue) { handle(q, args[0]) })
			return nil
		}), map[string]any{"capture": true})
	}
	on("pointerdown", onPointerDown)
	on("pointermove", onPointerMove)
	on("pointerup", func(q *queue, event js.Value) { q.up(pointerOf(event)) })
	on("pointercancel", func(q *queue, event js.Value) {
		if id, _ := pointerOf(event); q.owns(id) {
			q.cancel()
		}
	})
	on("blur", func(q *queue, event js.Value) {
		if event.Get("target").Equal(js.Global()) { // and not the focus moving within the page
			q.cancel()
		}
	})
	on("visibilitychange", func(q *queue, _ js.Value) { q.cancel() })
	on("wheel", onWheel)
	on("keydown", onKeyDown)
}

func pointerOf(event js.Value) (pointerID, point) {
	return pointerID(event.Get("pointerId").Int()), point{event.Get("clientX").Float(), event.Get("clientY").Float()}
}

func onPointerDown(q *queue, event js.Value) {
	switch event.Get("button").Int() {
	case mainButton:
		q.down(pointerOf(event))
	case secondaryButton:
		q.key(scenes.KeyCancel)
	}
}

func onPointerMove(q *queue, event js.Value) {
	id, at := pointerOf(event)
	switch {
	case event.Get("button").Int() == secondaryButton:
		// A second button is reported as a move. Let neither release count as a click.
		if q.owns(id) {
			q.cancel()
			q.key(scenes.KeyCancel)
		}
	case event.Get("buttons").Int() != 0:
		q.move(id, at)
	default:
		if q.owns(id) {
			q.cancel() // it was released where the page could not see
		}
		q.hover(at)
	}
}

func onWheel(q *queue, event js.Value) {
	distance := event.Get("deltaY").Float()
	switch event.Get("deltaMode").Int() {
	case deltaInLines:
		distance *= lineHeight
	case deltaInPages:
		distance *= js.Global().Get("innerHeight").Float()
	}
	q.scroll(distance)
}

func onKeyDown(q *queue, event js.Value) {
	// Ebitengine's own listener would swallow every key, Reload and zoom included.
	event.Call("stopPropagation")
	if event.Get("altKey").Truthy() || event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy() {
		return
	}
	if r, types := typedBy(event.Get("key").String()); types {
		event.Call("preventDefault") // or Firefox would take a slash as the start of a search
		q.typed(r)
	}
	var physical ebiten.Key
	if physical.UnmarshalText([]byte(strings.TrimPrefix(event.Get("code").String(), "Key"))) != nil {
		return
	}
	if name := nameOf(physical, event.Get("key").String(), event.Get("shiftKey").Truthy()); name != "" {
		event.Call("preventDefault")
		q.press(name, event.Get("repeat").Truthy())
	}
}

// typedBy returns the character, if any, for the DOM's name of a key.
func typedBy(name string) (r rune, types bool) {
	if name == "Backspace" {
		return scenes.Backspace, true
	}
	r, size := utf8.DecodeRuneInString(name)
	return r, size > 0 && size == len(name)
}
