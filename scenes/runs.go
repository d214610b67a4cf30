package scenes

import (
	"time"

	"github.com/glasswick/glasswick/engine"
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

// begin plays and saves a run in place of the saved one. The events are those of its beginning.
func (a *App) begin(session *record.Session, marks record.Marks, events []engine.Event) {
	a.profile.Begin(session, marks)
	a.sit(session, nil)
	a.table.present(events)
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
