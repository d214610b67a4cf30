package scenes

import (
	"errors"
	"time"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/profile"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
)

// now is the zero time where the platform has no clock.
func (a *App) now() time.Time {
	if a.config.Now == nil {
		return time.Time{}
	}
	return a.config.Now()
}

// askToReplace calls begin, once the player has agreed to give up any run in progress.
func (a *App) askToReplace(question string, begin func()) {
	if !a.profile.Playing() {
		begin()
		return
	}
	a.open(&dialog{
		app: a, title: question, verb: say.Text("Give it up"), confirm: begin,
		body: say.Text("You have a run in progress (%s). It will go into your history as given up.", progress(a.profile.Current())),
	})
}

// start begins a run of the player's choosing with today's packs, if the profile admits it.
func (a *App) start(setup engine.Setup) {
	session, events, err := record.Start(a.profile.Library(), setup)
	if err != nil {
		a.cannotStart(err)
		return
	}
	marks, err := a.profile.Admit(session, a.settings.UnlockAll)
	switch {
	case errors.Is(err, profile.DailyUnfinished):
		a.open(&dialog{app: a, title: say.Text("Play today's daily?"), body: sentence(err.Error()), verb: say.Text("Daily"), confirm: a.showDaily, harmless: true})
	case err != nil:
		a.cannotStart(err)
	default:
		a.askToReplace(say.Text("Start again?"), func() { a.begin(session, marks, events) })
	}
}

func (a *App) cannotStart(why error) {
	a.open(&dialog{app: a, title: say.Text("The run cannot start"), body: sentence(why.Error())})
}

// begin plays and saves a run in place of the saved one. The events are those of its beginning.
func (a *App) begin(session *record.Session, marks record.Marks, events []engine.Event) {
	a.profile.Begin(session, marks)
	a.sit(session, nil)
	a.table.present(events)
	if marks.Practice {
		a.toasts.tell(say.Text("Practice run: it unlocks nothing and counts in no total."))
	}
}

// resume continues one of some runs in progress. If there are several, the player picks.
func (a *App) resume(runs []*record.Session) {
	if len(runs) > 1 {
		a.open(&runPicker{app: a, runs: runs})
		return
	}
	a.profile.Resume(runs[0])
	run := a.profile.Current()
	a.sit(run, run.RoomLog())
}

// mark adds marks to the run being played, and saves them.
func (t *table) mark(marks record.Marks) {
	if recorded, ok := t.session.(*record.Session); ok {
		recorded.Mark(marks)
		t.save()
	}
}

// isCurrent reports whether the table's run is the player's own, and not a replay or a trial.
func (t *table) isCurrent() bool {
	recorded, ok := t.session.(*record.Session)
	return ok && recorded == t.app.profile.Current()
}

func (t *table) save() {
	if t.isCurrent() {
		t.app.profile.Save()
	}
}
