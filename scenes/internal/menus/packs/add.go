package packs

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/motif"
	"github.com/glasswick/glasswick/scenes/internal/saves"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
)

// Add takes the zip of a pack. It asks first where the pack may be a new version of one that is there.
func Add(host screen.Host, name string, zipped []byte) {
	packs := host.Profile().Shelf
	pack, err := content.ReadZip(name, zipped)
	if err != nil {
		packAdded(host, "", err)
		return
	}
	twin, namesake := packs.IndexByFiles(pack) >= 0, packs.IndexByName(pack)
	if check := content.MotifCheck(motif.Check); !twin && check.Problems(pack) != nil {
		_, err := check.Load(packs.Library().Packs(), pack) // to list its other mistakes too
		packAdded(host, "", err)
		return
	}
	switch {
	case twin:
		name, err := packs.Add(pack)
		if saves.ShelfChanged(host, say.Text("It cannot be switched"), err) {
			host.Toasts().Tell(say.Text("That pack is here already, as %s, and is on.", name))
		}
	case namesake < 0:
		add(host, pack)
	default:
		old := packs.Packs()[namesake].Name
		host.Open(&widget.Dialog{
			Host: host, Title: say.Text("Replace the pack?"),
			Body: say.Text("You have a pack named %s, with other contents. Replace it if this is its new version. Runs keep the packs that they began with.", old),
			Also: []ui.Button{{Control: ui.Control{ID: "keep-both", Label: say.Text("Keep both"), Tap: func() {
				host.Close()
				add(host, pack)
			}}}},
			Verb: say.Text("Replace"), Confirm: func() {
				host.Close()
				packAdded(host, old, packs.Replace(namesake, pack))
			},
		})
	}
}

func add(host screen.Host, pack content.Pack) {
	name, err := host.Profile().Shelf.Add(pack)
	packAdded(host, name, err)
}

func packAdded(host screen.Host, name string, err error) {
	if !saves.ShelfChanged(host, say.Text("The pack was not added"), err) {
		return
	}
	if _, coreOnly := host.Stack().Base().(screen.CoreOnly); coreOnly {
		host.Toasts().Tell(say.Text("%s is on, for new runs other than the daily.", name))
	} else {
		host.Toasts().Tell(say.Text("%s is on, for new runs.", name))
	}
}
