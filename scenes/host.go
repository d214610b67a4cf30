package scenes

import (
	"errors"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/profile"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/scenery"
	"github.com/glasswick/glasswick/scenes/internal/guide"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/prefs"
	"github.com/glasswick/glasswick/scenes/internal/replay"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// A host is an App as its screens see it: a [screen.Host], and the little more that some ask for.
type host struct{ app *App }

func (h host) Open(overlay screen.Screen) { h.app.stack.Open(overlay) }
func (h host) Close()                     { h.app.stack.Close() }
func (h host) Stack() *screen.Stack       { return &h.app.stack }
func (h host) Profile() *profile.Profile  { return h.app.profile }
func (h host) Settings() *prefs.Store     { return h.app.settings }
func (h host) Device() *screen.Device     { return &h.app.device }
func (h host) Toasts() *ui.Toasts         { return &h.app.toasts }
func (h host) Controller() *ui.Controller { return h.app.control }
func (h host) Metrics() ui.Metrics        { return h.app.metrics }
func (h host) Redraw()                    { h.app.wake() }
func (h host) Changed()                   { h.app.changed() }
func (h host) ClearPictures()             { h.app.renderer.ClearCache() }
func (h host) Advising() bool             { return h.app.advice() != "" }

func (h host) Show(s screen.Screen) {
	h.leaveRun()
	h.replace(s)
}

func (h host) replace(s screen.Screen) {
	h.app.transition = widget.NewTransition(h.app.stack.Base(), s, &h.app.settings.Settings)
	h.app.stack.Reset(s)
}

func (h host) leaveRun() {
	if h.app.guide != nil {
		h.app.guide.DropHint()
	}
	h.app.onShow = onShow{}
}

func (h host) Play(game play.Game, log []engine.Event) {
	game.Run().SetDebug(h.app.config.Debug)
	h.showRun(game, log, nil)
}

func (h host) ShowReplay(r *replay.Replay, run *play.Watch, log []engine.Event, cut bool) *play.Session {
	h.showRun(run, log, r)
	if cut {
		h.app.transition = widget.Transition{}
	}
	return h.app.session
}

func (h host) showRun(game play.Game, log []engine.Event, watched *replay.Replay) {
	h.leaveRun()
	h.app.toasts.Clear()
	h.app.rename(game.Library())
	h.app.translate(game.Library())
	s := play.NewSession(h, game, log)
	h.app.onShow = onShow{s, guide.New(s), watched}
	s.Start()
}

func (h host) ReturnTo(s *play.Session) {
	h.Show(s.Room)
	h.app.onShow = onShow{session: s, guide: guide.New(s)}
}

func (h host) Applied(events []engine.Event) {
	h.app.guide.Applied(events)
	if h.app.config.Mirror != nil {
		h.app.mirroring.events = append(h.app.mirroring.events, events...)
	}
}

func (h host) Backdrop() screen.Backdrop {
	s, lib := h.app.session, h.library()
	b := screen.Backdrop{InRun: s != nil, Standalone: lib.Game().Standalone}
	if s == nil || s.View.Act == nil {
		b.Set = scenery.OfMenus(lib)
	} else {
		b.Set, b.BossFight = scenery.OfAct(lib, s.View.Act), s.InBossFight()
	}
	return b
}

// A copying is text on its way to the clipboard.
type copying struct {
	text   string
	result <-chan error
}

func (h host) Copy(text string) {
	if h.app.config.Clipboard == nil {
		h.showUncopied(text, errors.New(say.Text("this device gives the game no clipboard")))
		return
	}
	h.app.copying = copying{text, h.app.config.Clipboard(text)}
}

func (a *App) finishCopying() {
	select {
	case err := <-a.copying.result:
		if err != nil {
			host{a}.showUncopied(a.copying.text, err)
		} else {
			a.toasts.Tell(say.Text("Copied to the clipboard."))
		}
		a.copying = copying{}
		a.wake()
	default:
	}
}

func (h host) showUncopied(text string, why error) {
	h.Open(&widget.Dialog{Host: h, Title: say.Text("Not copied"), Body: say.Sentences(phrase.Sentence(why.Error()), say.Text("Here is the text:")) + "\n\n" + text})
}
