package game

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"runtime/debug"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/glasswick/glasswick/engine/link"
	"github.com/glasswick/glasswick/game/internal/platform/clipboard"
	"github.com/glasswick/glasswick/scenes"
)

// A page has no other thread to collect garbage on, so each collection costs frames, or delays the title.
const launchingGCPercent, playingGCPercent = 1600, 200

// Main plays in the page, and returns an exit status if the game ever stops.
//
// Given packs, such as an [embed.FS] of a pack's folder, it plays the game that they make.
func Main(embedded ...fs.FS) int {
	debug.SetGCPercent(launchingGCPercent)
	widenNewStacks()
	p := &page{Game: newGame()}
	if err := p.ship(embedded); err != nil {
		fmt.Fprintln(os.Stderr, "glasswick:", err)
		return 1
	}
	p.readAddress()
	p.browser = newBrowser(p.Game)
	p.config.Browser = p.browser
	p.exchangeFiles()
	p.config.Display = newPageDisplay()
	p.config.Mirror = newPageMirror(p.input.Add)
	p.setClipboard(clipboard.Write)
	p.followScreen()
	p.followBack()

	if err := ebiten.RunGameWithOptions(p, &ebiten.RunGameOptions{DisableHiDPI: p.inPixels}); err != nil {
		fmt.Fprintln(os.Stderr, "glasswick:", err)
		return 1
	}
	return 0
}

// readAddress takes the link out of the page's address, so that a reload does not bring it back.
func (p *page) readAddress() {
	here := js.Global().Get("location")
	p.config.Address = here.Get("origin").String() + here.Get("pathname").String()
	p.config.Link = here.Get("search").String() + here.Get("hash").String()
	p.inspectable = js.Global().Get("URLSearchParams").New(here.Get("search")).Call("has", "inspect").Bool()
	if shared, err := link.Parse(p.config.Link); err == nil && shared == nil {
		return
	}
	bare := p.config.Address
	if p.inspectable {
		bare += "?inspect"
	}
	defer func() { _ = recover() }() // a sandboxed frame may not change its address
	history := js.Global().Get("history")
	history.Call("replaceState", history.Get("state"), "", bare)
}

// A page is the game in a browser.
type page struct {
	*Game
	browser     *browser
	inspectable bool
	shownTitle  string
	shown       bool
	inPixels    bool // web/screen.js has Ebitengine measure the page in the device's pixels

	setCanGoBack js.Value // web/back.js's, on a page that has it
	couldGoBack  bool     // what it was last told
	wentBack     bool     // it awaits the outcome of a press
}

func (p *page) followScreen() {
	script := js.Global().Get("glasswickScreen")
	p.inPixels = script.Truthy()
	if !p.inPixels {
		return
	}
	script.Invoke(js.FuncOf(func(_ js.Value, args []js.Value) any {
		p.screen.Density = args[0].Float()
		p.SetInsets(args[1].Float(), args[2].Float(), args[3].Float(), args[4].Float())
		return nil
	}))
}

func (p *page) followBack() {
	script := js.Global().Get("glasswickBack")
	if !script.Truthy() {
		return
	}
	p.setCanGoBack = script.Invoke(js.FuncOf(func(js.Value, []js.Value) any {
		p.Back()
		p.wentBack = true
		return nil
	}))
}

// Update also tells the page whether Back is the game's.
func (p *page) Update() error {
	wentBack := p.wentBack
	p.wentBack = false
	if err := p.Game.Update(); err != nil {
		return err
	}
	if p.app != nil {
		p.browser.mergeStrays()
		p.followGame()
	}
	if can := p.canGoBack(); (can != p.couldGoBack || wentBack) && p.setCanGoBack.Truthy() {
		p.couldGoBack = can
		p.setCanGoBack.Invoke(can)
	}
	return nil
}

// LayoutF asks for exactly the canvas's pixels, so that nothing is scaled.
func (p *page) LayoutF(width, height float64) (pixelsWide, pixelsHigh float64) {
	if !p.inPixels {
		return p.Game.LayoutF(width, height)
	}
	pixelsWide, pixelsHigh = max(width, 1), max(height, 1)
	p.screen.Width, p.screen.Height = pixelsWide/p.screen.Density, pixelsHigh/p.screen.Density
	return pixelsWide, pixelsHigh
}

// Draw also tells the loader when there is something to see.
func (p *page) Draw(screen *ebiten.Image) {
	p.Game.Draw(screen)
	if p.shown || p.app == nil {
		return
	}
	p.shown = true
	debug.SetGCPercent(playingGCPercent)
	if p.inspectable {
		js.Global().Set("glasswickInspect", js.FuncOf(func(js.Value, []js.Value) any { return p.inspect() }))
	}
	js.Global().Call("dispatchEvent", js.Global().Get("Event").New("glasswickready"))
}

// inspect describes the screen to a test. Tick lets it wait for its input to be read.
func (p *page) inspect() string {
	if p.app == nil {
		return `{"Controls":[],"Busy":true}`
	}
	data, err := json.Marshal(struct {
		Controls []scenes.Control
		Busy     bool
		Tick     int64
	}{p.app.Controls(), p.app.Busy() || len(p.app.Unready()) > 0 || p.saves.files.Busy(), ebiten.Tick()})
	if err != nil {
		panic(err) // only a control placed at NaN could cause it
	}
	return string(data)
}
