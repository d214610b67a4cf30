// Package game joins the scenes to a platform: its window, input and storage.
//
// On a desktop and in a browser, Main does everything. On a phone the host app
// owns the loop, so it is handed a [Phone] and reports to it what only a host knows.
package game

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/profile"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/game/internal/packs"
	"github.com/glasswick/glasswick/game/internal/packs/languages"
	"github.com/glasswick/glasswick/game/internal/platform/clipboard"
	"github.com/glasswick/glasswick/game/internal/platform/input"
	"github.com/glasswick/glasswick/game/internal/platform/version"
	"github.com/glasswick/glasswick/scenes"
)

// A Game is Glasswick as an [ebiten.Game]. The methods that are not that
// interface's may be called from any goroutine.
type Game struct {
	config scenes.Config
	input  *input.Reader
	app    *scenes.App // nil until the first Update, and just after a panic
	screen scenes.Screen

	// library is the built-in pack, and those of the command line.
	library   *content.Library
	saves     storage
	lastCrash *scenes.Crash // until the player next does something
	fatal     error
	// fixedTitle, if set, names the window or the page whichever game is played.
	fixedTitle string

	mu        sync.Mutex // guards what a host sets
	clipboard scenes.Clipboard
	dataDir   string
	insets    scenes.Insets
	exporter  scenes.Exporter
	picker    func(ending string)
	arrived   []incomingFile
}

// newGame returns a game with the built-in pack. It loads nothing until its first
// Update, because a phone runs Go's init before its host can name a directory.
func newGame() *Game {
	ebiten.SetScreenClearedEveryFrame(false) // an idle scene draws nothing
	return &Game{
		config: scenes.Config{Entropy: rand.Uint64, Now: time.Now, Version: version.String(), Speaker: newSpeaker(), Vibrate: vibrate, Jobs: newRunner()},
		input:  input.NewReader(),
		screen: scenes.Screen{Density: 1},
	}
}

// setDataDir says where saves go. It has no effect after the first Update.
func (g *Game) setDataDir(dir string) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.dataDir = dir
}

// setClipboard says how to copy text. It has no effect after the first Update.
func (g *Game) setClipboard(write func(text string) error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.clipboard = clipboard.Through(write)
}

// SetInsets says how many dp at each edge are covered by notches and system bars.
func (g *Game) SetInsets(top, right, bottom, left float64) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.insets = scenes.Insets{Top: top, Right: right, Bottom: bottom, Left: left}
}

// Back does what Esc does.
func (g *Game) Back() { g.input.Press(scenes.KeyCancel) }

// CancelTouch abandons the touch in progress, so that its end is not a tap.
func (g *Game) CancelTouch() { g.input.Cancel() }

// Update advances the game by one tick.
func (g *Game) Update() error {
	if g.fatal == nil {
		g.update()
	}
	return g.fatal
}

func (g *Game) update() {
	defer g.recoverPanic()
	g.mu.Lock()
	dataDir := g.dataDir
	g.screen.Insets, g.config.Clipboard = g.insets, g.clipboard
	g.config.Export, g.config.PickFile = g.exporter, g.picker
	g.mu.Unlock()

	if g.saves.files == nil {
		g.fatal = g.load(dataDir)
		if g.fatal != nil {
			return
		}
	}
	if g.app == nil {
		g.start()
	}
	g.app.Resize(g.screen)
	if g.saves.poll() {
		g.app.MoveTo(g.saves.files)
	}
	g.deliverFiles()
	inputs := g.input.Read(g.screen.Density)
	if slices.ContainsFunc(inputs, isDeliberate) {
		g.lastCrash = nil
	}
	g.app.Update(inputs)
}

func isDeliberate(in scenes.Input) bool {
	return in.Kind == scenes.PointerUp || in.Kind == scenes.KeyPress || in.Kind == scenes.Activate
}

// load opens all that outlasts a panic.
func (g *Game) load(dataDir string) (err error) {
	if g.library == nil {
		if g.library, err = packs.Load(); err != nil {
			return err
		}
	}
	if g.config.Languages, err = languages.Offered(assets.Languages(), g.config.Language); err != nil {
		return err
	}
	g.saves.open(dataDir)
	return nil
}

// start reads the profile afresh, since a panic can leave its run half-changed.
func (g *Game) start() {
	g.config.Profile = profile.Open(g.saves.files, g.library, g.config.Now)
	config, lib := g.config, g.config.Profile.Library()
	config.Crash = g.lastCrash
	g.config.Watch, g.config.Link, g.config.Challenge = nil, "", "" // once only
	g.app = scenes.New(config)
	g.app.SetClock(time.Now)
	// The first save needs the packs compressed, which neither its frame nor the title's can wait for.
	time.AfterFunc(time.Second/2, func() { record.PreparePacks(lib) })
}

// played returns the content of new runs, or nil until there is any.
func (g *Game) played() *content.Library {
	if g.config.Profile != nil {
		return g.config.Profile.Library()
	}
	return g.library
}

// title names the window or the page. There must be a library.
func (g *Game) title() string { return cmp.Or(g.fixedTitle, g.played().GameTitle()) }

// canGoBack reports whether Back is the game's, and not the platform's.
func (g *Game) canGoBack() bool { return g.app == nil || g.app.CanGoBack() }

// Draw draws the current scene, if it has changed.
func (g *Game) Draw(screen *ebiten.Image) {
	defer g.recoverPanic()
	if g.app != nil && g.fatal == nil {
		g.app.Resize(g.screen) // a frame can follow a resize with no tick between
		g.app.Draw(screen)
	}
}

// LayoutF asks for an image with every pixel of the device, so that text and lead lines stay sharp.
func (g *Game) LayoutF(width, height float64) (pixelsWide, pixelsHigh float64) {
	if monitor := ebiten.Monitor(); monitor != nil {
		g.screen.Density = monitor.DeviceScaleFactor()
	}
	g.screen.Width, g.screen.Height = max(width, 1), max(height, 1)
	return math.Ceil(g.screen.Width * g.screen.Density), math.Ceil(g.screen.Height * g.screen.Density)
}

// Layout is LayoutF in whole numbers. Ebitengine requires it, and calls LayoutF.
func (g *Game) Layout(width, height int) (pixelsWide, pixelsHigh int) {
	wide, high := g.LayoutF(float64(width), float64(height))
	return int(wide), int(high)
}
