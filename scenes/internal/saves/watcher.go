// Package saves tells the player whether their saves are being kept, and moves them in and out of the game.
package saves

import (
	"errors"
	"slices"

	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/shelf"
	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// A Host is what a watcher needs of the shell, beyond what any screen does.
type Host interface {
	screen.Host
	// Changed redraws a screen that something other than input has changed.
	Changed()
	// ReloadSettings takes up settings that came from elsewhere.
	ReloadSettings()
	// StoredPack returns the one that is open in the workshop, or nil.
	StoredPack() *shelf.Bench
}

// A Watcher follows the profile's storage, and keeps the [screen.Device] up to date with it.
type Watcher struct {
	host Host
	// waiting are dialogs for a moment at which nothing would sweep them away.
	waiting []*widget.Dialog
	// warning is the dialog about unsaved progress, which goes when saving works again.
	warning *widget.Dialog
	// answered, if set, is called once storage has taken or refused the latest change.
	answered func(unsaved error)
}

// NewWatcher returns a watcher that has yet to look.
func NewWatcher(host Host) *Watcher { return &Watcher{host: host} }

// Watch looks at the storage. It tells the player what is wrong once no overlay is open and nothing is animating.
func (w *Watcher) Watch(animating bool) {
	host, device := w.host, w.host.Device()
	if notices := host.Profile().Notices(); len(notices) > 0 {
		w.waiting = append(w.waiting, &widget.Dialog{Host: host, Title: say.Text("About your saves"), Body: say.Sentences(notices...)})
	}
	if !host.Profile().Storing() {
		w.followSaving(host.Profile().Unsaved())
	}
	if b := device.Browser; b != nil && b.Durability() != device.Durability {
		device.Durability = b.Durability()
		host.Changed()
	}
	if len(w.waiting) == 0 || host.Stack().Covered() || animating {
		return
	}
	host.Open(w.waiting[0])
	host.Controller().Guard()
	w.waiting = w.waiting[1:]
	host.Changed()
}

func (w *Watcher) followSaving(unsaved error) {
	was := w.host.Device().Unsaved
	w.host.Device().Unsaved = unsaved
	switch {
	case unsaved == nil && was != nil:
		w.dropWarning()
		w.host.Toasts().Tell(say.Text("Your progress is being saved again."))
		w.host.Changed()
	case unsaved != nil && (was == nil || errors.Is(was, store.ErrElsewhere) != errors.Is(unsaved, store.ErrElsewhere)):
		w.Warn("")
		w.host.Changed()
	}
	if answered := w.answered; answered != nil {
		w.answered = nil
		answered(unsaved)
		w.host.Changed()
	}
}

func (w *Watcher) dropWarning() {
	w.waiting = slices.DeleteFunc(w.waiting, func(d *widget.Dialog) bool { return d == w.warning })
	w.host.Stack().Remove(w.warning)
}

// Warn says why the saves are not being stored, after a first sentence that may be empty.
func (w *Watcher) Warn(first string) {
	w.dropWarning()
	host, why := w.host, w.host.Device().Unsaved
	d := &widget.Dialog{Host: host, Title: say.Text("Not being saved"), Body: say.Sentences(first, phrase.Sentence(why.Error())), Harmless: true}
	elsewhere := errors.Is(why, store.ErrElsewhere)
	if elsewhere {
		d.Title = say.Text("Another window is open")
		d.Body = say.Sentences(d.Body, say.Text("What you play here is added to them when that one closes, or at the next launch."))
	}
	switch {
	case MayTakeOver(host):
		d.Title, d.Verb, d.Confirm = say.Text("Another tab is open"), say.Text("Play here"), host.Device().Browser.TakeOver
	case !elsewhere && MayExport(host) && host.StoredPack() != nil:
		d.Body = say.Sentences(d.Body, say.Text("You can go on editing. To keep your work, export the pack before you close the game."))
		d.Verb, d.Confirm = say.Text("Export"), func() {
			host.Close()
			if bench := host.StoredPack(); bench != nil {
				ExportPack(host, bench.Index())
			} else { // the workshop was closed while this waited
				export(host)
			}
		}
	case !elsewhere && MayExport(host):
		d.Body = say.Sentences(d.Body, say.Text("You can play on. To keep your progress, export it before you close the game."))
		d.Verb, d.Confirm = say.Text("Export"), func() {
			host.Close()
			export(host)
		}
	}
	w.warning, w.waiting = d, append(w.waiting, d)
}
