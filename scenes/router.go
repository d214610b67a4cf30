package scenes

import (
	"cmp"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/menus/compendium"
	"github.com/glasswick/glasswick/scenes/internal/menus/feats"
	"github.com/glasswick/glasswick/scenes/internal/menus/help"
	"github.com/glasswick/glasswick/scenes/internal/menus/history"
	"github.com/glasswick/glasswick/scenes/internal/menus/newrun"
	"github.com/glasswick/glasswick/scenes/internal/menus/packs"
	"github.com/glasswick/glasswick/scenes/internal/menus/pause"
	"github.com/glasswick/glasswick/scenes/internal/menus/rose"
	"github.com/glasswick/glasswick/scenes/internal/menus/settings"
	"github.com/glasswick/glasswick/scenes/internal/menus/title"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/replay"
	"github.com/glasswick/glasswick/scenes/internal/rooms/combat"
	"github.com/glasswick/glasswick/scenes/internal/rooms/end"
	"github.com/glasswick/glasswick/scenes/internal/rooms/event"
	"github.com/glasswick/glasswick/scenes/internal/rooms/kiln"
	"github.com/glasswick/glasswick/scenes/internal/rooms/reward"
	"github.com/glasswick/glasswick/scenes/internal/rooms/route"
	"github.com/glasswick/glasswick/scenes/internal/rooms/shop"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// This is the one file that knows every screen.

// phaseScreens has the screen of each phase of a run.
var phaseScreens = map[engine.Phase]func(*play.Session) screen.Screen{
	engine.OnMap:    route.New,
	engine.InCombat: combat.New,
	engine.AtReward: reward.New,
	engine.InShop:   shop.New,
	engine.AtKiln:   kiln.New,
	engine.AtEvent:  event.New,
	engine.Won:      end.New,
	engine.Lost:     end.New,
}

// places has the way to each place.
func (h host) places() map[screen.Place]func() {
	return map[screen.Place]func(){
		screen.Title:       h.showTitle,
		screen.NewRun:      func() { newrun.Show(h) },
		screen.Daily:       func() { newrun.ShowDaily(h) },
		screen.Challenges:  func() { newrun.ShowChallenges(h) },
		screen.History:     func() { history.Show(h) },
		screen.Feats:       func() { h.Open(feats.New(h)) },
		screen.Window:      func() { h.Open(rose.New(h)) },
		screen.Packs:       func() { h.Open(packs.New(h)) },
		screen.Compendium:  func() { h.Open(compendium.New(h, h.library())) },
		screen.Settings:    func() { h.Open(settings.New(h)) },
		screen.Help:        func() { h.Open(help.New(h, h.library())) },
		screen.PickZip:     func() { h.pickFile(".zip") },
		screen.PickPicture: func() { h.pickFile(pictureEnding) },
		screen.Unsaved:     func() { h.app.storage.Warn("") },
		screen.Pause:       h.pause,
		screen.Map:         func() { h.Open(route.NewViewer(h.app.session)) },
		screen.Hint:        func() { h.app.guide.AskHint() },
	}
}

func (h host) Go(to screen.Route) {
	switch to := to.(type) {
	case screen.Place:
		h.places()[to]()
	case screen.Begin:
		h.begin(to)
	case screen.Continue:
		h.resume(to.Runs)
	case screen.Watch:
		replay.Show(h, to)
	case screen.LeadPane:
		rose.Choose(h, to.Run)
	case screen.Workshop:
		h.enterWorkshop(to.Pack)
	case screen.Review:
		h.app.reviews.Show(h, to)
	}
}

func (h host) ShowRoom(s *play.Session) screen.Screen {
	if h.app.workshop != nil && h.app.workshop.EndsSandbox(s.Phase) {
		return nil
	}
	room := phaseScreens[s.Phase](s)
	h.replace(room)
	return room
}

// library is the content of the run on show, or else that of new runs.
func (h host) library() *content.Library {
	if h.app.session != nil {
		return h.app.session.Lib
	}
	return cmp.Or(h.app.profile.Library(), noContent)
}

// noContent stands in for the library of a workshop that was opened by itself.
var noContent = new(content.Library)

// arrive shows what the game was opened with, if that is a link or a challenge.
func (h host) arrive() {
	if id := h.app.config.Challenge; id != "" {
		newrun.ShowChallenge(h, id)
	}
	newrun.FollowLink(h, h.app.config.Link)
}

func (h host) showTitle() {
	h.app.titled = h.app.profile.Game()
	h.Show(title.New(h))
}

func (h host) pause() {
	var exits []ui.Button
	if h.app.workshop != nil {
		exits = h.app.workshop.SandboxButtons()
	}
	h.Open(pause.New(h.app.session, exits))
}

func (h host) pickFile(ending string) {
	if h.app.config.Files == nil {
		h.app.config.PickFile(ending)
		return
	}
	h.Open(packs.NewFilePicker(h, h.app.config.Files, ending, h.app.AddFile))
}

func (h host) addPack(name string, zipped []byte) { packs.Add(h, name, zipped) }

func (h host) begin(to screen.Begin) {
	if h.refuseOtherGame(to.Run) {
		return
	}
	h.app.profile.Begin(to.Run, to.Marks)
	h.app.device.LinkedSeed = ""
	h.Play(to.Run, to.Log)
	h.app.session.Present(to.Events)
	if to.Marks.Practice {
		h.app.toasts.Tell(say.Text("Practice run: it unlocks nothing and counts in no total."))
	}
}

func (h host) resume(runs []*record.Session) {
	if len(runs) > 1 {
		h.Open(title.NewRunPicker(h, runs))
		return
	}
	h.app.profile.Resume(runs[0])
	run := h.app.profile.Current()
	h.Play(run, run.RoomLog())
}
