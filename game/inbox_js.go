package game

import (
	"bytes"
	"errors"
	"io"
	"syscall/js"

	"github.com/glasswick/glasswick/scenes"
)

// An inbox holds the files that were dropped on the page or picked, until the next tick.
type inbox struct{ arrived []arrival }

type arrival struct {
	name string
	data []byte
	err  error
}

// listen takes the page's drops, and returns a func that opens the browser's file picker.
func (in *inbox) listen() (pick func()) {
	document := js.Global().Get("document")
	on := func(target js.Value, event string, handle func(js.Value)) {
		// Capturing comes before Ebitengine's own handler on the canvas.
		target.Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
			args[0].Call("preventDefault")
			args[0].Call("stopPropagation")
			handle(args[0])
			return nil
		}), true)
	}
	on(document, "dragover", func(js.Value) {})
	on(document, "drop", func(event js.Value) { in.read(event.Get("dataTransfer").Get("files")) })

	picker := document.Call("createElement", "input")
	picker.Set("type", "file")
	picker.Set("accept", ".zip")
	picker.Set("hidden", true)
	document.Get("body").Call("append", picker)
	on(picker, "change", func(js.Value) {
		in.read(picker.Get("files"))
		picker.Set("value", "") // or picking the same file again would be no change
	})
	return func() { picker.Call("click") }
}

func (in *inbox) read(files js.Value) {
	// Enough to tell that a file is too large, without filling the memory with it.
	const most = 65 << 20
	for i := range files.Length() {
		file := files.Index(i)
		var settled js.Func
		settled = js.FuncOf(func(_ js.Value, args []js.Value) any {
			a := arrival{name: file.Get("name").String(), err: errors.New("the browser could not read it")}
			if args[0].InstanceOf(js.Global().Get("ArrayBuffer")) {
				a.data, a.err = make([]byte, args[0].Get("byteLength").Int()), nil
				js.CopyBytesToGo(a.data, js.Global().Get("Uint8Array").New(args[0]))
			}
			in.arrived = append(in.arrived, a)
			settled.Release()
			return nil
		})
		file.Call("slice", 0, most).Call("arrayBuffer").Call("then", settled, settled)
	}
}

func (in *inbox) deliver(app *scenes.App) {
	arrived := in.arrived
	in.arrived = nil
	for _, a := range arrived {
		app.AddZip(a.name, func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(a.data)), a.err })
	}
}
