package game

import (
	"syscall/js"

	"github.com/glasswick/glasswick/game/internal/platform/gesture"
	"github.com/glasswick/glasswick/scenes"
)

// A pageDisplay fills the screen with the whole page. Ebitengine would do it with
// the canvas alone, and leave out the elements that a screen reader uses.
type pageDisplay struct{ document js.Value }

// newPageDisplay returns nil in a browser that has no fullscreen, as on an iPhone.
func newPageDisplay() scenes.Display {
	if document := js.Global().Get("document"); document.Get("fullscreenEnabled").Truthy() {
		return pageDisplay{document}
	}
	return nil
}

func (d pageDisplay) Fullscreen() bool { return d.document.Get("fullscreenElement").Truthy() }

// ignoreRefusal is for a browser that wants a tap or a key first, as all do at launch.
var ignoreRefusal = js.FuncOf(func(js.Value, []js.Value) any { return nil })

func (d pageDisplay) SetFullscreen(full bool) {
	switch {
	case full == d.Fullscreen():
	case full:
		gesture.Do(func() { d.document.Get("documentElement").Call("requestFullscreen").Call("catch", ignoreRefusal) })
	default:
		d.document.Call("exitFullscreen").Call("catch", ignoreRefusal)
	}
}
