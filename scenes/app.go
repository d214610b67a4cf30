// Package scenes is everything that a player sees and touches.
//
// An [App] takes input and draws frames, and knows nothing of the platform. It is the shell
// round the screens, which are the packages under internal/rooms and internal/menus: it
// hosts them, and routes from one to another. Controls turn into engine commands; no screen
// decides a rule. After a command the run is saved at once, and only then does animation
// replay the command's events on a shown copy of the board.
package scenes

import (
	"math"

	"github.com/glasswick/glasswick/engine/profile"
	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/guide"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/prefs"
	"github.com/glasswick/glasswick/scenes/internal/replay"
	"github.com/glasswick/glasswick/scenes/internal/review"
	"github.com/glasswick/glasswick/scenes/internal/saves"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/workshop"
	"github.com/glasswick/glasswick/scenes/sound"
)

// An App is the whole game, from the title on.
type App struct {
	config   Config
	size     Screen
	metrics  ui.Metrics
	control  *ui.Controller
	renderer *paint.Renderer
	profile  *profile.Profile
	settings *prefs.Store
	device   screen.Device
	storage  *saves.Watcher
	gamepad  bool // the last key came from one
	// titled is the game whose title was last shown.
	titled store.Game

	stack      screen.Stack
	transition widget.Transition
	toasts     ui.Toasts
	onShow
	editing
	reviews review.Cache

	copying   copying
	judging   judging
	haptics   haptics
	mirroring mirroring
	frames
}

// onShow is the run that is being played or watched, and is zero outside one.
type onShow struct {
	session *play.Session
	guide   *guide.Guide
	replay  *replay.Replay // nil unless it is being watched
}

// New returns an App at the title screen.
func New(config Config) *App {
	a := &App{
		config: config, device: config.device(), profile: config.Profile, settings: prefs.Open(config.Profile),
		control: ui.NewController(), renderer: paint.NewRenderer(),
	}
	h := host{a}
	a.storage = saves.NewWatcher(h)
	a.control.Legend = a.legend
	a.control.Listener = func(f ui.Feedback) {
		h.Sound(sound.Effect{Cue: feedbackCues[f]})
		a.announceRefusal(f)
	}
	if config.Display != nil && a.settings.Fullscreen {
		config.Display.SetFullscreen(true)
	}
	a.chooseLanguage()
	a.rename(h.library())
	if config.Workbench != nil {
		a.workshop = workshop.Show(h, config.Workbench)
	} else {
		h.Go(screen.Title)
		h.arrive()
	}
	if config.Watch != nil {
		h.Go(screen.Watch{Timeline: config.Watch, Leave: screen.To(h, screen.Title)})
	}
	a.storage.Watch(a.animating())
	if c := config.Crash; c != nil {
		saves.ReportCrash(h, c.Name, c.Path, c.Report)
	}
	a.Resize(Screen{Width: 1280, Height: 720, Density: 1})
	return a
}

// Resize tells the App about its screen. A touch in progress is dropped, since
// what was under it has moved.
func (a *App) Resize(size Screen) {
	if size == a.size {
		return
	}
	a.size = size
	a.control.Abort()
	a.layOut()
	a.wake()
}

// Update handles the input of one tick, a sixtieth of a second, and moves things on.
func (a *App) Update(inputs []Input) {
	defer a.renderer.StartTimer()()
	defer a.tickSound()
	for _, input := range inputs {
		if input.Kind == PointerDown || input.Kind == KeyPress {
			a.transition.Hurry()
		}
		a.refreshControls()
		a.handle(input)
		a.followGame()
		a.measure()
		a.changed()
	}
	a.poll()
	if a.resting() {
		return
	}
	a.tickClock()
	a.transition.Tick()
	a.toasts.Tick()
	if run := a.onShow; run.session != nil { // a copy, since a tick can end the run
		run.session.Tick()
		if run.guide.Tick() {
			a.control.Reveal(run.guide.PointsAt, a.metrics, a.build)
		}
	}
	a.invalidate()
	a.tickMirror()
}

// poll runs all that goes on while the screen rests, and wakes it if any of that has news.
func (a *App) poll() {
	a.finishCopying()
	top, polls := a.stack.Top().(screen.Poller)
	polled := polls && top.Working() && top.Poll()
	if a.workshop != nil {
		a.workshop.Tick(a.session != nil)
	}
	a.followGame()
	a.judgeFeats()
	a.storage.Watch(a.animating())
	replayed := a.replay != nil && a.replay.Tick()
	touched := a.control.Tick()
	if polled || replayed || touched || a.animating() {
		a.wake()
	}
}

func (a *App) animating() bool { return a.session != nil && a.session.Player.Busy() }

// Busy reports whether an animation is playing, a hint is being worked out, or a
// press could still be taken for a repeated or a late one. Input is accepted all the same.
func (a *App) Busy() bool {
	return a.control.Arming() || a.control.Guarding() || a.animating() || a.guide != nil && a.guide.Thinking()
}

// CanGoBack reports whether Back, which is [KeyCancel], belongs to the game. On
// the bare title there is nothing to cancel or return to, so it is the platform's.
func (a *App) CanGoBack() bool {
	_, home := a.stack.Base().(screen.Home)
	return !home || a.stack.Covered()
}

func (a *App) measure() {
	a.translatePacks()
	s, in := a.size, a.size.Insets
	bounds, safe := geom.R(0, 0, s.Width, s.Height), geom.R(in.Left, in.Top, s.Width-in.Left-in.Right, s.Height-in.Top-in.Bottom)
	a.metrics = ui.Measure(bounds, safe)
	if a.replay != nil {
		a.metrics = a.replay.Measure(bounds, safe)
	}
	a.metrics.Comfort = a.settings.Comfort()
}

// build puts the layers of a frame together, from the back.
func (a *App) build(f *ui.Frame) {
	f.Clock, f.Speed = a.clock, a.speed()
	set := host{a}.Backdrop().Set
	a.stack.Base().Build(f)
	a.transition.DrawActCard(f, set)
	if overlay := a.stack.Overlay(); overlay != nil {
		overlay.Build(f)
	} else if a.session != nil {
		a.session.BuildChoice(f)
	}
	if a.guide != nil {
		a.guide.Overlay(f)
	}
	a.transition.Draw(f, set)
	if a.session != nil {
		a.session.DrawCardChanges(f)
	}
	if a.replay != nil && !a.stack.Covered() {
		a.replay.Overlay(f)
	}
	f.NewTextLayer()
	a.toasts.Build(f, a.toastArea(f))
}

// speed is that of animations, as [ui.Frame] has it.
func (a *App) speed() float64 {
	speed := a.settings.Speed
	if a.session != nil {
		speed = a.session.Speed()
	}
	if speed == prefs.Instant {
		return math.Inf(1)
	}
	return float64(speed)
}

// toastArea starts under the heading, if that is at the top and the screen wants it left in sight.
func (a *App) toastArea(f *ui.Frame) geom.Rect {
	area := play.LayOutHUD(f.Metrics).Body.Inset(12, 6)
	placer, places := a.stack.Base().(screen.ToastPlacer)
	if f.Form == ui.Compact || places && placer.ToastsCoverHeading(f.Form) || f.Headline.Y > area.Y+ui.Touch {
		return area
	}
	area.CutTop(max(0, f.Headline.Centre().Y+20-area.Y))
	return area
}
