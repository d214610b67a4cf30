package scenes

import (
	"io"
	"path"
	"strings"

	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/shelf"
	"github.com/glasswick/glasswick/scenes/internal/saves"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/workshop"
)

// editing is the pack that is open in the workshop, and is zero outside it.
type editing struct {
	workshop *workshop.Workshop
	// bench is nil if the pack is a folder. The workshop is then the whole program, and is never left.
	bench *shelf.Bench
}

func (h host) StoredPack() *shelf.Bench { return h.app.bench }

func (h host) enterWorkshop(pack int) {
	h.app.bench = h.app.profile.Shelf.Bench(pack)
	h.app.workshop = workshop.Show(h, h.app.bench)
}

// CloseWorkshop goes back to the Packs screen.
func (h host) CloseWorkshop() {
	bench := h.app.bench
	switchedOff, err := bench.Close()
	h.leaveWorkshop()
	h.Go(screen.Packs)
	switch pack := bench.Listing(); {
	case !saves.ShelfChanged(h, say.Text("New runs do not have your changes yet"), err):
	case len(switchedOff) > 0:
		h.Open(&widget.Dialog{Host: h, Title: say.Text("Switched off"), Body: say.Text(
			"Your changes are kept. These packs no longer load with the rest, and are now off: %s. Switch one on to see why.", say.List(switchedOff...))})
	case pack.Edited && !pack.On && !pack.Standalone:
		h.app.toasts.Tell(say.Text("%s is off. Switch it on for new runs to have it.", pack.Title))
	}
}

// leaveWorkshop drops all that the workshop had, and shows the title.
func (h host) leaveWorkshop() {
	h.app.workshop.StopJobs()
	h.app.editing = editing{}
	h.app.toasts.Clear()
	h.ClearPictures()
	h.Go(screen.Title)
}

// moveWorkshop follows the pack to the saves as another window or tab has left them.
func (a *App) moveWorkshop() {
	h, was := host{a}, a.bench.Listing()
	if !a.bench.MoveTo(a.profile.Shelf) {
		h.leaveWorkshop()
		a.toasts.Tell(say.Text("%s was removed in another window or tab.", was.Title))
	} else if now := a.bench.Listing(); now.Name != was.Name {
		h.Open(&widget.Dialog{Host: h, Title: say.Text("Two versions"), Body: say.Text(
			"Another window or tab changed the packs too, so both versions of %s are kept. The one that you are editing is now %s, and is off.", was.Title, now.Name)})
	}
}

// addZipInWorkshop keeps a zip from changing the packs under the author's hands.
func (a *App) addZipInWorkshop(name string, open func() (io.ReadCloser, error)) {
	h := host{a}
	d := &widget.Dialog{Host: h, Title: "Not opened", Body: "The workshop takes only .svg pictures, and " + name + " is not one."}
	if a.bench != nil && strings.EqualFold(path.Ext(name), ".zip") {
		d.Title, d.Body = "Close the workshop?", "It must be closed before "+name+" is added. Your edits are kept."
		d.Verb, d.Harmless, d.Confirm = "Close and add", true, func() {
			a.workshop.Leave()
			a.addZip(name, open)
		}
	}
	h.Open(d)
}

func (a *App) addPicture(name string, open func() (io.ReadCloser, error)) {
	if a.workshop == nil || a.session != nil {
		h := host{a}
		h.Open(&widget.Dialog{Host: h, Title: say.Text("Not opened"), Body: say.Text("A picture is added in the workshop, to what is picked there. Packs has the way in.")})
		return
	}
	a.workshop.AddPicture(name, open)
}
