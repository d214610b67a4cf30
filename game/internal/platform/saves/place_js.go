package saves

import (
	"errors"
	"io/fs"
	"syscall/js"

	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/store"
)

// A Place is the browser's storage, through web/storage.js.
type Place struct {
	script  js.Value
	current *view
	arrived *view // for Poll to hand on
}

// Open waits until the page has read the saves. Where the browser
// forbids storage the game still plays, and the device's fault says why.
func Open(string, Access) (*Place, store.Device) {
	p := &Place{script: js.Global().Get("glasswickStorage")}
	if !p.script.Truthy() {
		return p, unavailable(errors.New(say.Text("this page gives the game no storage")))
	}
	opened := make(chan store.Device, 1)
	p.script.Call("listen", js.FuncOf(func(_ js.Value, args []js.Value) any {
		switch {
		case p.current == nil:
			p.current = &view{script: args[0]}
			opened <- p.current
		case !p.current.script.Equal(args[0]):
			p.current = &view{script: args[0]}
			p.arrived = p.current
		}
		p.current.fault = args[0].Get("fault").String()
		return nil
	}))
	return p, <-opened
}

// Poll is for every tick. It returns a new device once the saves have come to this tab, and otherwise nil.
func (p *Place) Poll() store.Device {
	arrived := p.arrived
	if arrived == nil {
		return nil
	}
	p.arrived = nil
	return arrived
}

// TakeOver takes the saves from the tab that has them. Poll then returns them.
func (p *Place) TakeOver() { p.script.Call("takeOver") }

// Strays returns, once, the history and packs that a page of format 1 has stored since the
// rest was moved, or nil. Call forget when they have been merged and stored.
func (p *Place) Strays() (files store.Memory, forget func()) {
	if p.current == nil || p.arrived != nil || p.current.searched {
		return nil, nil
	}
	p.current.searched = true
	strays := p.current.script.Get("strays")
	if !strays.Truthy() {
		return nil, nil
	}
	files = store.Memory{}
	for _, name := range keysOf(strays) {
		files[name] = bytesOf(strays.Call("get", name))
	}
	found := p.current.script
	return files, func() { found.Call("forgetStrays") }
}

// Path is always empty, since a browser has no folder.
func (*Place) Path(string) string { return "" }

// A view is the saves as the page read them, with this tab's changes since.
type view struct {
	script    js.Value
	fault     string
	searched  bool // for strays
	handovers handovers
}

func keysOf(files js.Value) []string {
	keys := js.Global().Get("Array").Call("from", files.Call("keys"))
	names := make([]string, keys.Length())
	for i := range names {
		names[i] = keys.Index(i).String()
	}
	return names
}

func bytesOf(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func arrayOf(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func (v *view) Read(name string) ([]byte, error) {
	if array := v.script.Call("read", name); array.Truthy() {
		return bytesOf(array), nil
	}
	return nil, fs.ErrNotExist
}

func (v *view) Names() ([]string, error) { return keysOf(v.script.Get("files")), nil }

func (v *view) Fault() error { return faultNamed(v.fault) }

func (v *view) Commit(changes []store.Change, done func(made int, err error)) {
	if err := v.Fault(); err != nil {
		done(0, err)
		return
	}
	pairs := js.Global().Get("Array").New()
	for _, c := range changes {
		array := js.Null()
		if !c.Remove {
			array = arrayOf(c.Data)
		}
		pairs.Call("push", []any{c.Name, array})
	}
	var answer js.Func
	answer = js.FuncOf(func(_ js.Value, args []js.Value) any {
		answer.Release()
		done(args[0].Int(), faultNamed(args[1].String()))
		return nil
	})
	v.script.Call("commit", pairs, answer)
}

func (v *view) HandOver(data []byte) {
	name, last := v.handovers.next()
	v.script.Call("handOver", name, arrayOf(data), last)
}

// faultNamed puts the name of what the page threw into words.
func faultNamed(name string) error {
	switch name {
	case "":
		return nil
	case "Elsewhere":
		return store.ErrElsewhere
	case "QuotaExceededError":
		return errors.New(say.Text("the browser's storage is full"))
	default:
		return errors.New(say.Text("the browser's storage is blocked (%s)", name))
	}
}
