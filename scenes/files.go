package scenes

import (
	"errors"
	"io"
	"path"
	"strings"

	"github.com/glasswick/glasswick/engine/profile"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/scenes/internal/gfx/motif"
	"github.com/glasswick/glasswick/scenes/internal/saves"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/widget"
)

// Run returns the run that is being played or watched, or else the saved one, or nil.
func (a *App) Run() *record.Session {
	if a.session != nil {
		if recorded, ok := a.session.Record(); ok {
			return recorded
		}
	}
	return a.profile.Current()
}

const pictureEnding = ".svg"

// AddFile takes a file that was dropped or picked, and tells the player how it went.
// It is a zip of saves or of a pack, or a picture for the workshop.
func (a *App) AddFile(name string, open func() (io.ReadCloser, error)) {
	defer a.wake()
	defer a.layOut()
	defer a.followGame()
	switch {
	case strings.EqualFold(path.Ext(name), pictureEnding):
		a.addPicture(name, open)
	case a.workshop != nil:
		a.addZipInWorkshop(name, open)
	default:
		a.addZip(name, open)
	}
}

func (a *App) addZip(name string, open func() (io.ReadCloser, error)) {
	h := host{a}
	data, err := saves.ReadZip(name, open)
	var files store.Memory
	if err == nil {
		files, err = profile.OpenArchive(data)
	}
	switch {
	case errors.Is(err, profile.ErrNotSaves):
		h.addPack(name, data)
	case err != nil:
		h.Open(&widget.Dialog{Host: h, Title: say.Text("Not opened"), Body: say.Text("%s cannot be used: %v.", name, err)})
	default:
		a.storage.OfferImport(a.profile.PlanImport(files))
	}
}

// MoveTo takes up the saves that another window or tab has left. A run that
// is being played goes on where it is, unless that one played it further.
func (a *App) MoveTo(files *store.Store) {
	h, playing, runs := host{a}, a.session != nil && a.session.IsCurrent(), len(a.profile.InProgress())
	err := a.profile.MoveTo(files)
	h.ReloadSettings()
	a.followGame()
	refreshed := a.stack.Refresh()
	switch {
	case a.bench != nil:
		a.moveWorkshop()
	case refreshed:
	case playing && a.session.IsCurrent():
		a.stack.CloseAll()
	default:
		h.Go(screen.Title)
	}
	if err != nil {
		saves.ShelfChanged(h, say.Text("Not all was imported"), err)
	}
	if now := len(a.profile.InProgress()); now > max(runs, 1) {
		a.toasts.Tell(say.Text("The other run in progress is kept too, and Continue lets you pick."))
	}
	a.storage.Watch(a.animating())
	a.changed()
}

// CheckMotif reports why an SVG cannot be drawn, if it cannot.
func CheckMotif(svg []byte) error { return motif.Check(svg) }
