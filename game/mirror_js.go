package game

import (
	"encoding/json"
	"syscall/js"

	"github.com/glasswick/glasswick/scenes"
)

// A pageMirror passes outlines to web/mirror.js, which keeps the elements.
type pageMirror struct{ script js.Value }

// newPageMirror sends what a screen reader does to add. It returns nil on a page without the script.
func newPageMirror(add func(scenes.Input)) scenes.Mirror {
	open := js.Global().Get("glasswickMirror")
	if !open.Truthy() {
		return nil
	}
	sender := func(kind scenes.InputKind) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any {
			in := scenes.Input{Kind: kind, Control: args[0].String()}
			if kind == scenes.Rewrite {
				in.Text, in.FromEnd = args[1].String(), args[2].Int()
			}
			add(in)
			return nil
		})
	}
	return pageMirror{open.Invoke(map[string]any{
		"reach": sender(scenes.Reach), "activate": sender(scenes.Activate), "rewrite": sender(scenes.Rewrite),
	})}
}

func (m pageMirror) Show(outline scenes.Outline) {
	// One string crosses to JavaScript far faster than the same data a field at a time.
	if data, err := json.Marshal(outline); err == nil { // only an item placed at NaN could fail
		m.script.Call("show", string(data))
	}
}

func (m pageMirror) Announce(news string) { m.script.Call("announce", news) }
