package scenes

import (
	"errors"
	"slices"

	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// storage is what the player has been shown of whether their saves are being kept.
type storage struct {
	unsaved error
	// warning is the dialog about that, which goes when saving works again.
	warning *dialog
	// answered, if set, is called once storage has taken or refused the latest change.
	answered   func(unsaved error)
	durability Durability
}

// watchStorage follows the profile, and tells the player what is wrong once nothing would sweep the message away.
func (a *App) watchStorage() {
	if notices := a.profile.Notices(); len(notices) > 0 {
		a.waiting = append(a.waiting, &dialog{app: a, title: say.Text("About your saves"), body: say.Sentences(notices...)})
	}
	if !a.profile.Storing() {
		a.followSaving(a.profile.Unsaved())
	}
	if b := a.config.Browser; b != nil && b.Durability() != a.storage.durability {
		a.storage.durability = b.Durability()
		a.changed()
	}
	if len(a.waiting) == 0 || len(a.overlays) > 0 || a.table != nil && a.table.player.Busy() {
		return
	}
	a.open(a.waiting[0])
	a.control.Guard()
	a.waiting = a.waiting[1:]
	a.changed()
}

// changed redraws a screen that something other than input has changed.
func (a *App) changed() {
	a.moved()
	a.wake()
}

func (a *App) followSaving(unsaved error) {
	s := &a.storage
	was := s.unsaved
	switch s.unsaved = unsaved; {
	case unsaved == nil && was != nil:
		a.dropWarning()
		a.toasts.tell(say.Text("Your progress is being saved again."))
		a.changed()
	case unsaved != nil && (was == nil || errors.Is(was, store.ErrElsewhere) != errors.Is(unsaved, store.ErrElsewhere)):
		a.warnUnsaved("")
		a.changed()
	}
	if answered := s.answered; answered != nil {
		s.answered = nil
		answered(unsaved)
		a.changed()
	}
}

func (a *App) dropWarning() {
	warning := a.storage.warning
	a.waiting = slices.DeleteFunc(a.waiting, func(d *dialog) bool { return d == warning })
	a.overlays = slices.DeleteFunc(a.overlays, func(s scene) bool { return s == scene(warning) })
}

// warnUnsaved says why the saves are not being stored, after a first sentence that may be empty.
func (a *App) warnUnsaved(first string) {
	a.dropWarning()
	why := a.storage.unsaved
	d := &dialog{app: a, title: say.Text("Not being saved"), body: say.Sentences(first, sentence(why.Error())), harmless: true}
	elsewhere := errors.Is(why, store.ErrElsewhere)
	if elsewhere {
		d.title = say.Text("Another window is open")
		d.body = say.Sentences(d.body, say.Text("What you play here is added to them when that one closes, or at the next launch."))
	}
	switch {
	case a.mayTakeOver():
		d.title, d.verb, d.confirm = say.Text("Another tab is open"), say.Text("Play here"), a.config.Browser.TakeOver
	case !elsewhere && a.mayExport():
		d.body = say.Sentences(d.body, say.Text("You can play on. To keep your progress, export it before you close the game."))
		d.verb, d.confirm = say.Text("Export"), func() {
			a.back()
			a.exportSaves()
		}
	}
	a.storage.warning, a.waiting = d, append(a.waiting, d)
}

func (a *App) mayTakeOver() bool {
	return a.config.Browser != nil && errors.Is(a.storage.unsaved, store.ErrElsewhere)
}

func (a *App) playHereButton() ui.Button {
	return ui.Button{Look: ui.Danger, Control: ui.Control{ID: "play-here", Label: say.Text("Play here"), Tap: a.config.Browser.TakeOver}}
}

// storageButton is the title's reminder of saves that are not being stored, or may be cleared.
func (a *App) storageButton() (b ui.Button, needed bool) {
	switch {
	case a.mayTakeOver():
		return a.playHereButton(), true
	case a.storage.unsaved != nil:
		return ui.Button{Look: ui.Danger, Control: ui.Control{ID: "unsaved", Label: say.Text("Not saved"), Tap: func() { a.warnUnsaved("") }}}, true
	default:
		played := a.profile.Current() != nil || a.profile.History.Len() > 0
		return ui.Button{Control: ui.Control{ID: "keep-saves", Label: say.Text("Keep your saves"), Tap: a.explainDurability}}, played && a.storage.durability != Durable
	}
}

// MoveTo takes up the saves that another window or tab has left. A run that
// is being played goes on where it is, unless that one played it further.
func (a *App) MoveTo(files *store.Store) {
	playing, runs := a.table != nil && a.table.isCurrent(), len(a.profile.InProgress())
	err := a.profile.MoveTo(files)
	a.reloadSettings()
	if s, ok := a.scene.(refresher); ok {
		s.refresh()
	} else if playing && a.table.isCurrent() {
		a.overlays = nil
	} else {
		a.showTitle()
	}
	if err != nil {
		a.shelfChanged(say.Text("Not all was imported"), err)
	}
	if now := len(a.profile.InProgress()); now > max(runs, 1) {
		a.toasts.tell(say.Text("The other run in progress is kept too, and Continue lets you pick."))
	}
	a.watchStorage()
	a.changed()
}
