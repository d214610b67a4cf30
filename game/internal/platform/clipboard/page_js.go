package clipboard

import (
	"errors"
	"syscall/js"

	"github.com/glasswick/glasswick/game/internal/platform/gesture"
)

// start begins a write within the player's gesture. It cannot wait for a promise there, so it has a goroutine.
func start(write func()) { gesture.Do(func() { go write() }) }

// Write uses the Clipboard API. A page that is not on HTTPS lacks it and a frame
// may be refused it, so the older copy command is the fallback.
func Write(text string) error {
	api := js.Global().Get("navigator").Get("clipboard")
	if api.Truthy() && fulfilled(api.Call("writeText", text)) || copySelection(text) {
		return nil
	}
	return errors.New("the browser does not let this page use the clipboard")
}

func fulfilled(promise js.Value) bool {
	outcome := make(chan bool, 1)
	report := func(ok bool) js.Func {
		return js.FuncOf(func(js.Value, []js.Value) any {
			outcome <- ok
			return nil
		})
	}
	yes, no := report(true), report(false)
	defer yes.Release()
	defer no.Release()
	promise.Call("then", yes, no)
	return <-outcome
}

func copySelection(text string) bool {
	document := js.Global().Get("document")
	focused, area := document.Get("activeElement"), document.Call("createElement", "textarea")
	area.Set("value", text)
	area.Set("readOnly", true) // or a phone would raise its keyboard
	area.Get("style").Set("cssText", "position: fixed; top: 0; opacity: 0")
	document.Get("body").Call("append", area)
	area.Call("select")
	copied := document.Call("execCommand", "copy").Truthy()
	area.Call("remove")
	if focused.Truthy() {
		focused.Call("focus")
	}
	return copied
}
