package game

import (
	"errors"
	"syscall/js"

	"github.com/glasswick/glasswick/game/internal/platform/gesture"
)

// exchangeFiles takes the page's drops and picks, and exports by download.
func (g *Game) exchangeFiles() {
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
	on(document, "drop", func(event js.Value) { g.read(event.Get("dataTransfer").Get("files")) })

	picker := document.Call("createElement", "input")
	picker.Set("type", "file")
	picker.Set("hidden", true)
	document.Get("body").Call("append", picker)
	on(picker, "change", func(js.Value) {
		g.read(picker.Get("files"))
		picker.Set("value", "") // or picking the same file again would be no change
	})
	g.setFilePicker(func(ending string) {
		picker.Set("accept", ending)
		gesture.Do(func() { picker.Call("click") })
	})
	g.setExporter(download)
}

func download(name string, data []byte) error {
	const keptFor = 60_000 // ms: Safari reads the address some time after the click
	page := js.Global()
	array := page.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	urls := page.Get("URL")
	address := urls.Call("createObjectURL", page.Get("Blob").New([]any{array}, map[string]any{"type": "application/octet-stream"}))
	link := page.Get("document").Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	gesture.Do(func() { link.Call("click") })
	page.Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, address), keptFor)
	return nil
}

func (g *Game) read(files js.Value) {
	// Enough to tell that a file is too large, without filling the memory with it.
	const most = 65 << 20
	for i := range files.Length() {
		file := files.Index(i)
		var settled js.Func
		settled = js.FuncOf(func(_ js.Value, args []js.Value) any {
			data, err := []byte(nil), errors.New("the browser could not read it")
			if args[0].InstanceOf(js.Global().Get("ArrayBuffer")) {
				data, err = make([]byte, args[0].Get("byteLength").Int()), nil
				js.CopyBytesToGo(data, js.Global().Get("Uint8Array").New(args[0]))
			}
			g.queueFile(inMemory(file.Get("name").String(), data, err))
			settled.Release()
			return nil
		})
		file.Call("slice", 0, most).Call("arrayBuffer").Call("then", settled, settled)
	}
}
