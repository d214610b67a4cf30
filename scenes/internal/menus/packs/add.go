package packs

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/shelf"
	"github.com/glasswick/glasswick/scenes/internal/gfx/motif"
	"github.com/glasswick/glasswick/scenes/internal/saves"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
)

// Add takes the zip of a pack. It asks first where the pack is, or may be, another version of one that is there.
func Add(host screen.Host, name string, zipped []byte) {
	packs := host.Profile().Shelf
	pack, err := content.ReadZip(name, zipped)
	if err != nil {
		packAdded(host, "", err)
		return
	}
	twin, version, namesake := packs.IndexByFiles(pack) >= 0, packs.IndexByID(pack), packs.IndexByName(pack)
	if check := content.MotifCheck(motif.Check); !twin && check.Problems(pack) != nil {
		_, err := check.Load(packs.Under(pack), pack) // to list its other mistakes too
		packAdded(host, "", err)
		return
	}
	switch {
	case twin:
		name, err := packs.Add(pack)
		if saves.ShelfChanged(host, say.Text("It cannot be switched"), err) {
			host.Toasts().Tell(say.Text("That pack is here already, as %s, and is on.", listed(host, name).Title))
		}
	case version >= 0:
		askToUpdate(host, packs.Packs()[version], pack)
	case namesake >= 0:
		askToReplace(host, packs.Packs()[namesake], pack)
	default:
		add(host, pack)
	}
}

func askToUpdate(host screen.Host, old shelf.Listing, pack content.Pack) {
	m := pack.Manifest()
	body := say.Text("You have %s, with other contents.", old.Title)
	if old.Version != m.Version && old.Version != "" && m.Version != "" {
		body = say.Text("You have version %s of %s, and this is version %s.", old.Version, old.Title, m.Version)
	}
	if old.Author != m.Author && old.Author != "" && m.Author != "" {
		body = say.Sentences(body, say.Text("Yours is by %s, and this is by %s.", old.Author, m.Author))
	}
	question := &widget.Dialog{
		Host: host, Title: say.Text("Update the pack?"), Body: say.Sentences(body, say.Text("Runs keep the packs that they began with.")),
		Verb: say.Text("Update"), Confirm: func() { replace(host, old.Name, pack) },
	}
	if old.Edited {
		question.Also = keepBoth(host, pack)
	}
	host.Open(guardEdits(question, old))
}

func keepBoth(host screen.Host, pack content.Pack) []ui.Button {
	return []ui.Button{{Control: ui.Control{ID: "keep-both", Label: say.Text("Keep both"), Tap: func() {
		host.Close()
		add(host, pack)
	}}}}
}

func askToReplace(host screen.Host, old shelf.Listing, pack content.Pack) {
	host.Open(guardEdits(&widget.Dialog{
		Host: host, Title: say.Text("Replace the pack?"),
		Body: say.Text("You have a pack named %s, with other contents. Replace it if this is its new version. Runs keep the packs that they began with.", old.Name),
		Also: keepBoth(host, pack), Verb: say.Text("Replace"), Confirm: func() { replace(host, old.Name, pack) },
	}, old))
}

// replace finds the pack by its name, since another zip may have been added while the question was open.
func replace(host screen.Host, name string, pack content.Pack) {
	host.Close()
	if i := indexOf(host, name); i >= 0 {
		packAdded(host, name, host.Profile().Shelf.Replace(i, pack))
	} else {
		add(host, pack)
	}
}

func indexOf(host screen.Host, name string) int {
	return slices.IndexFunc(host.Profile().Shelf.Packs(), func(l shelf.Listing) bool { return l.Name == name })
}

func listed(host screen.Host, name string) shelf.Listing {
	return host.Profile().Shelf.Packs()[indexOf(host, name)]
}

func add(host screen.Host, pack content.Pack) {
	name, err := host.Profile().Shelf.Add(pack)
	packAdded(host, name, err)
}

func packAdded(host screen.Host, name string, err error) {
	if !saves.ShelfChanged(host, say.Text("The pack was not added"), err) {
		return
	}
	pack := listed(host, name)
	switch _, coreOnly := host.Stack().Base().(screen.CoreOnly); {
	case pack.Note != "":
		host.Toasts().Tell(say.Sentences(say.Text("%s is added.", pack.Title), pack.Note))
	case pack.Standalone:
		host.Toasts().Tell(say.Text("You are now playing %s. Packs has the way back.", pack.Title))
	case coreOnly:
		host.Toasts().Tell(say.Text("%s is on, for new runs other than the daily.", pack.Title))
	default:
		host.Toasts().Tell(say.Text("%s is on, for new runs.", pack.Title))
	}
}
