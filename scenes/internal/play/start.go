package play

import (
	"errors"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/profile"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/play/summary"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// AskToReplace calls begin, once the player has agreed to give up any run in progress.
func AskToReplace(host screen.Host, question string, begin func()) {
	if !host.Profile().Playing() {
		begin()
		return
	}
	host.Open(&widget.Dialog{
		Host: host, Title: question, Verb: say.Text("Give it up"), Confirm: begin,
		Body: say.Text("You have a run in progress (%s). It will go into your history as given up.", summary.Progress(host.Profile().Current())),
	})
}

// Start begins a run of the player's choosing with today's packs, if the profile admits it.
func Start(host screen.Host, setup engine.Setup) {
	start(host, host.Profile().Library(), setup, host.Profile().Admit)
}

// StartShared begins a run that somebody else chose. At a locked Dusk it is a custom run.
func StartShared(host screen.Host, lib *content.Library, setup engine.Setup) {
	start(host, lib, setup, host.Profile().AdmitShared)
}

func start(host screen.Host, lib *content.Library, setup engine.Setup, admit func(*record.Session, bool) (record.Marks, error)) {
	session, events, err := record.Start(lib, setup)
	if err != nil {
		CannotStart(host, err)
		return
	}
	marks, err := admit(session, host.Settings().UnlockAll)
	switch {
	case errors.Is(err, profile.DailyUnfinished):
		host.Open(&widget.Dialog{Host: host, Title: say.Text("Play today's daily?"), Body: phrase.Sentence(err.Error()), Verb: say.Text("Daily"), Confirm: screen.To(host, screen.Daily), Harmless: true})
	case err != nil:
		CannotStart(host, err)
	default:
		AskToReplace(host, say.Text("Start again?"), screen.To(host, screen.Begin{Run: session, Marks: marks, Events: events}))
	}
}

// CannotStart tells the player why.
func CannotStart(host screen.Host, why error) {
	host.Open(&widget.Dialog{Host: host, Title: say.Text("The run cannot start"), Body: phrase.Sentence(why.Error())})
}

// TakeOver starts a practice run from part-way through a recorded one.
func TakeOver(host screen.Host, t *record.Timeline, commands int) {
	AskToReplace(host, say.Text("Take over?"), func() {
		run, log := t.Seek(commands)
		host.Go(screen.Begin{Run: run, Marks: record.Marks{Practice: true, Hinted: t.Marks.Hinted}, Log: log})
	})
}
