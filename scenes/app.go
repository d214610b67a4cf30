// Package scenes is everything that a player sees and touches.
//
// An [App] takes input and draws frames, and knows nothing of the platform. Each
// scene is a struct whose build method lays it out, draws it and declares its
// controls. Controls turn into engine commands; no scene decides a rule. After a
// command the run is saved at once, and only then does animation replay the
// command's events on a shown copy of the board.
package scenes

import (
	"io"
	"io/fs"
	"slices"
	"time"

	"github.com/glasswick/glasswick/engine/profile"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/sound"
)

// Config is what an App needs from its platform.
type Config struct {
	// Profile is the player's saves, and through its packs the content of new runs.
	Profile *profile.Profile
	// Seed, if set, is filled in for every new run. Entropy makes one for a run that has none.
	Seed    string
	Entropy func() uint64
	// Version, if set, is shown on the title.
	Version string
	// Debug, if set, receives the engine's debug log.
	Debug io.Writer
	// Now is the platform's clock. With none, there is no daily run.
	Now func() time.Time
	// Clipboard, if set, lets the player copy text.
	Clipboard Clipboard
	// Link, if set, gives an address at which a seed can be played, for a shared result.
	Link func(seed string) string
	// Speaker and Vibrate, if set, let the player hear and feel the game.
	Speaker Speaker
	Vibrate func(sound.Vibration)
	// Display, if set, lets the player choose fullscreen.
	Display Display
	// Mirror, if set, lets the player use a screen reader.
	Mirror Mirror

	// A zip is picked from Files, the player's home folder, or else by PickFile,
	// which opens the platform's own picker and leads to [App.AddZip].
	Files    fs.FS
	PickFile func()
	// Export, if set, lets the player take a file out of the game.
	Export Exporter
	// Browser, if set, is the one whose storage has the saves.
	Browser Browser
	// Crash, if set, is why the game is starting again.
	Crash *Crash

	// Workbench, if set, opens the workshop in place of the game.
	Workbench Workbench
	// Languages are those that the settings offer, the usual one first. Language, if
	// set, is one of them to start in, whatever the settings say.
	Languages []*say.Language
	Language  *say.Language

	// Watch, if set, is a replay to show in place of the title.
	Watch *record.Timeline
}

// A Screen is the size of the display in dp, and its pixels per dp.
type Screen struct {
	Width, Height float64
	Density       float64
	Insets        Insets
}

// Insets are the margins of a screen that notches and system bars cover, in dp.
type Insets struct{ Top, Right, Bottom, Left float64 }

// A scene is a screen, or an overlay on one.
type scene interface{ build(*ui.Frame) }

// An App is the whole game, from the title on.
type App struct {
	config   Config
	screen   Screen
	metrics  ui.Metrics
	control  *ui.Controller
	studio   *paint.Renderer
	settings settings
	gamepad  bool // the last key came from one

	profile  *profile.Profile
	storage  storage
	table    *table    // the run being played; nil at the title
	workshop *workshop // nil in the game itself
	waiting  []*dialog // for a moment at which nothing would sweep them away
	scene    scene
	overlays []scene
	toasts   toasts
	copying  copying

	soundtrack soundtrack
	mirroring  mirroring

	clock float64 // seconds of ambient motion
	frames

	transition transition
}

// New returns an App at the title screen.
func New(config Config) *App {
	a := &App{config: config, profile: config.Profile, control: ui.NewController(), studio: paint.NewRenderer(), settings: parseSettings(config.Profile.Settings())}
	a.control.Legend = a.legend
	if config.Display != nil && a.settings.Fullscreen {
		config.Display.SetFullscreen(true)
	}
	a.chooseLanguage()
	a.control.Listener = func(f ui.Feedback) {
		a.soundControl(f)
		a.remarkOnControl(f)
	}
	if config.Workbench != nil {
		a.openWorkshop()
	} else {
		a.showTitle()
	}
	if config.Watch != nil {
		a.watch(config.Watch, 0, a.showTitle)
	}
	a.watchStorage()
	if config.Crash != nil {
		a.apologise(config.Crash)
	}
	a.Resize(Screen{Width: 1280, Height: 720, Density: 1})
	return a
}

// Resize tells the App about its screen. A touch in progress is dropped, since
// what was under it has moved.
func (a *App) Resize(screen Screen) {
	if screen == a.screen {
		return
	}
	a.screen = screen
	a.control.Abort()
	a.layOut()
	a.wake()
}

// Update handles the input of one tick, a sixtieth of a second, and moves things on.
func (a *App) Update(inputs []Input) {
	defer a.studio.StartTimer()()
	defer a.tickSound()
	for _, input := range inputs {
		if input.Kind == PointerDown || input.Kind == KeyPress {
			a.transition.hurry()
		}
		a.catchUp()
		a.handle(input)
		a.measure()
		a.moved()
		a.wake()
	}
	a.finishCopying()
	if a.workshop != nil {
		a.workshop.tick()
	}
	a.watchStorage()
	if p := a.watching(); p != nil && p.tick() {
		a.wake()
	}
	if a.control.Tick() || a.table != nil && a.table.player.Busy() {
		a.wake()
	}
	if a.resting() {
		return
	}
	a.age()
	a.transition.tick()
	a.toasts.tick()
	if a.table != nil {
		a.table.tick()
	}
	a.moved()
	a.tickMirror()
}

// Busy reports whether an animation is playing, a hint is being worked out, or a
// press could still be taken for a repeated or a late one. Input is accepted all the same.
func (a *App) Busy() bool {
	return a.control.Arming() || a.control.Guarding() || a.table != nil && (a.table.player.Busy() || a.table.guide.hint.thinking())
}

func (a *App) measure() {
	a.translatePacks()
	s, in := a.screen, a.screen.Insets
	bounds, safe := geom.R(0, 0, s.Width, s.Height), geom.R(in.Left, in.Top, s.Width-in.Left-in.Right, s.Height-in.Top-in.Bottom)
	a.metrics = ui.Measure(bounds, safe)
	if p := a.watching(); p != nil {
		a.metrics = p.measure(bounds, safe)
	}
	a.metrics.Comfort = a.settings.comfort()
}

func (a *App) build(f *ui.Frame) {
	a.scene.build(f)
	a.transition.drawActCard(f, a.set())
	if len(a.overlays) > 0 {
		a.overlays[len(a.overlays)-1].build(f)
	} else if a.table != nil {
		a.table.buildChoice(f)
	}
	if a.table != nil {
		a.table.buildGuide(f)
	}
	a.transition.draw(f, a.set())
	if a.table != nil {
		a.table.drawRites(f)
	}
	if p := a.watching(); p != nil && len(a.overlays) == 0 {
		p.build(f)
	}
	f.NewTextLayer()
	a.toasts.build(f, a.toastArea(f))
}

func (a *App) show(s scene) {
	a.transition = a.transitionTo(s)
	a.scene, a.overlays = s, nil
}

func (a *App) showTitle() {
	if a.table != nil {
		a.table.guide.hint.drop()
	}
	a.table = nil
	a.show(&titleScene{a})
}

func (a *App) open(overlay scene) { a.overlays = append(a.overlays, overlay) }

func (a *App) back() { a.overlays = slices.Delete(a.overlays, len(a.overlays)-1, len(a.overlays)) }
